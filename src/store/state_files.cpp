#include "store/state_files.hpp"

#include <fmt/format.h>

#include "formats/movie_text.hpp"
#include "formats/text.hpp"

namespace yokotame {
namespace {

StateFiles::Hash hash_of_bytes(std::string_view bytes) {
  return std::hash<std::string_view>()(bytes) | 1U;
}

/// A file that cannot be read is still something, and is never taken for an empty slot.
std::string bytes_if_readable(const std::filesystem::path& path) {
  try {
    return read_file(path, kMaxMovieBytes);
  } catch (const FileError&) {
    return "";
  }
}

std::optional<std::string> why_newer(std::string_view bytes, const std::filesystem::path& path) {
  try {
    parse_save_state(bytes, utf8(path));
  } catch (const NewerFileError& error) {
    return error.what();
  } catch (const FileError&) {
    return std::nullopt;  // Whoever reads it is told.
  }
  return std::nullopt;
}

}  // namespace

StateFiles::StateFiles(UserFolder& folder) : folder_(folder) {
  for (int slot = 1; slot <= kSlots; ++slot) {
    reread(slot);
    meet(slot);
  }
}

void StateFiles::reread(int slot) {
  Slot& held = slot_at(slot);
  const auto use = [&](const std::filesystem::path& name) {
    held.name = name;
    held.info = file_info(path_of(slot));
    const bool there = file_exists(path_of(slot));
    std::string bytes = there ? bytes_if_readable(path_of(slot)) : "";
    held.hash = there ? hash_of_bytes(bytes) : 0;
    return bytes;
  };
  const Hash before = held.hash;
  const std::filesystem::path usual = fmt::format("states/slot-{}.state", slot);
  const std::filesystem::path apart = name_apart(usual, kSaveStateVersion);
  const std::string bytes = use(usual);
  if (held.hash == 0) {
    if (file_exists(folder_.path(apart))) use(apart);
  } else if (const auto error =
                 held.hash == before ? std::nullopt : why_newer(bytes, path_of(slot))) {
    folder_.report(kept_apart_text(*error, apart));
    use(apart);
  }
}

StateFiles::Hash StateFiles::look(int slot) {
  if (file_info(path_of(slot)) != slot_at(slot).info) reread(slot);
  return slot_at(slot).hash;
}

std::optional<SaveState> StateFiles::read(int slot) const {
  if (slots_.at(slot - 1).hash == 0) return std::nullopt;
  return parse_save_state(read_file(path_of(slot), kMaxMovieBytes), utf8(path_of(slot)));
}

void StateFiles::make_room(int slot, Saved& saved) {
  const Slot& held = slot_at(slot);
  try {
    read(slot);
  } catch (const FileError& error) {
    return folder_.set_aside(held.name, error.what());
  }
  if (held.hash == 0 || held.hash == held.met) return;
  for (int other = 1; other <= kSlots; ++other) {
    reread(other);
    if (slot_at(other).hash != 0) continue;
    folder_.move(held.name, slot_at(other).name);
    saved.moved_to_slot = other;
    return reread(other);
  }
  saved.moved_to_file = folder_.path(folder_.remove(held.name));
}

StateFiles::Hash StateFiles::write(int slot, const SaveState& state) {
  const std::string bytes = format_save_state(state);
  Slot& held = slot_at(slot);
  folder_.write(held.name, bytes);
  held.info = file_info(path_of(slot));
  return held.hash = hash_of_bytes(bytes);
}

StateFiles::Saved StateFiles::save(int slot, const SaveState& state) {
  Saved saved;
  if (!folder_.in_use()) return saved;
  const auto lock = folder_.lock();
  reread(slot);
  make_room(slot, saved);
  saved.hash = write(slot, state);
  meet(slot);
  return saved;
}

StateFiles::Hash StateFiles::rename(int first_slot, Hash seen, const std::string& name) {
  if (seen == 0) return 0;
  const auto lock = folder_.lock();
  for (int i = 0; i < kSlots; ++i) {
    const int slot = 1 + (first_slot - 1 + i) % kSlots;
    reread(slot);
    std::optional<SaveState> state = slot_at(slot).hash == seen ? read(slot) : std::nullopt;
    if (!state) continue;
    state->name = name;
    const Hash named = write(slot, *state);
    if (slot_at(slot).met == seen) meet(slot);
    return named;
  }
  throw FileError(tr("Another window has replaced that state, so it was not named"));
}

}  // namespace yokotame
