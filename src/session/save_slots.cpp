#include "session/save_slots.hpp"

#include <fmt/format.h>

#include "formats/commas.hpp"
#include "formats/movie_text.hpp"
#include "platform/files.hpp"
#include "session/saved_game.hpp"

namespace yokotame {

void SaveSlots::set_folder(const std::filesystem::path& folder) {
  folder_ = folder;
  looked_on_disk_ = {};
}

std::filesystem::path SaveSlots::path_of(int slot) const {
  return folder_ / fmt::format("slot-{}.state", slot);
}

void SaveSlots::fill(int slot, Snapshot game, std::string name) {
  const Track& first = game.tracks.front();
  const Status state = first.at(game.frame).front().state();
  const int wells = first.wells() * static_cast<int>(game.tracks.size());
  slots_.at(slot - 1) = {std::move(game), state, wells, std::move(name)};
  ++version_;
}

bool SaveSlots::read(int slot) {
  looked_on_disk_.at(slot - 1) = true;
  const std::filesystem::path path = path_of(slot);
  if (slots_[slot - 1] || folder_.empty() || !file_exists(path)) return true;
  return notices_.attempt([&] {
    const std::string name = utf8(path);
    const SaveState saved = parse_save_state(read_file(path, kMaxMovieBytes), name);
    fill(slot, game_of(saved, name), saved.name);
  });
}

const SaveSlots::Slot* SaveSlots::find(int slot) {
  if (!looked_on_disk_.at(slot - 1)) read(slot);
  return slots_[slot - 1] ? &*slots_[slot - 1] : nullptr;
}

bool SaveSlots::write(int slot) {
  if (folder_.empty()) return true;
  SaveState saved = saved_state_of(slots_[slot - 1]->game);
  saved.name = slots_[slot - 1]->name;
  try {
    make_folder(folder_);
    write_file(path_of(slot), format_save_state(saved));
    return true;
  } catch (const FileError& error) {
    notices_.trouble(tr("State {slot} is kept only until you quit. {cause}",
                        {{"slot", slot}, {"cause", error.what()}}));
    return false;
  }
}

void SaveSlots::save(int slot, Snapshot game) {
  const std::optional<Slot>& old = slots_.at(slot - 1);
  const bool same_game = old && old->game.identity == game.identity;
  const std::string frame = with_commas(game.frame);
  fill(slot, std::move(game), same_game ? old->name : "");
  if (!write(slot)) return;
  notices_.news(tr("Saved state {slot} at frame {frame}", {{"slot", slot}, {"frame", frame}}));
}

void SaveSlots::rename(int slot, std::string name) {
  if (find(slot) == nullptr) return;
  slots_[slot - 1]->name = std::move(name);
  write(slot);
}

void SaveSlots::load(int slot) {
  if (!read(slot)) return;
  const std::optional<Slot>& held = slots_[slot - 1];
  if (!held)
    return notices_.news(tr("State {slot} is empty. Shift+F{slot} saves it.", {{"slot", slot}}));
  editor_.replace(tr("loading of state {slot}", {{"slot", slot}}), held->game, Editor::Then::pause);
  notices_.news(
      tr(held->name.empty() ? msg("Loaded state {slot} at frame {frame}")
                            : msg("Loaded state {slot} ({name}) at frame {frame}"),
         {{"slot", slot}, {"name", held->name}, {"frame", with_commas(timeline_.frame())}}));
}

}  // namespace yokotame
