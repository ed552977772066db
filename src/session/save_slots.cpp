#include "session/save_slots.hpp"

#include "formats/commas.hpp"
#include "platform/files.hpp"
#include "session/saved_game.hpp"

namespace yokotame {

void SaveSlots::keep_in(StateFiles& files) {
  files_ = &files;
  refresh();
}

void SaveSlots::refresh() {
  for (int slot = 1; files_ != nullptr && slot <= kCount; ++slot) {
    const StateFiles::Hash file = files_->look(slot);
    if (held_in(slot).unwritten || held_in(slot).file == file) continue;
    held_in(slot) = {.file = file, .unread = true};
    ++version_;
  }
}

void SaveSlots::fill(int slot, Snapshot game, std::string name) {
  const Track& first = game.tracks.front();
  const Status state = first.at(game.frame).front().state();
  const int wells = first.wells() * static_cast<int>(game.tracks.size());
  held_in(slot).slot = {std::move(game), state, wells, std::move(name)};
  held_in(slot).unread = false;
  ++version_;
}

bool SaveSlots::read(int slot) {
  held_in(slot).unread = false;
  return notices_.attempt([&] {
    if (const std::optional<SaveState> saved = files_->read(slot))
      fill(slot, game_of(*saved, utf8(files_->path_of(slot))), saved->name);
  });
}

const SaveSlots::Slot* SaveSlots::find(int slot) {
  const Held& held = held_in(slot);
  if (held.unread) read(slot);
  return held.slot ? &*held.slot : nullptr;
}

void SaveSlots::write(int slot) {
  const Slot& state = *find(slot);
  SaveState saved = saved_state_of(state.game);
  saved.name = state.name;
  StateFiles::Saved result;
  try {
    if (files_ != nullptr) result = files_->save(slot, saved);
  } catch (const FileError& error) {
    held_in(slot).unwritten = true;
    return notices_.trouble(tr("State {slot} is kept only until you quit. {cause}",
                               {{"slot", slot}, {"cause", error.what()}}));
  }
  held_in(slot).file = result.hash;
  held_in(slot).unwritten = false;
  if (result.moved_to_slot != 0) {
    notices_.trouble(
        tr("Saved state {slot}. Another window's state was there, and is now state {other}",
           {{"slot", slot}, {"other", result.moved_to_slot}}));
  } else if (!result.moved_to_file.empty()) {
    notices_.trouble(tr("Saved state {slot}. Another window's state was there, and is now {file}",
                        {{"slot", slot}, {"file", utf8(result.moved_to_file)}}));
  } else {
    notices_.news(tr("Saved state {slot} at frame {frame}",
                     {{"slot", slot}, {"frame", with_commas(saved.frame)}}));
  }
  refresh();
}

void SaveSlots::save(int slot, Snapshot game) {
  refresh();
  const std::optional<Slot>& old = held_in(slot).slot;
  std::string name = old && old->game.identity == game.identity ? old->name : "";
  fill(slot, std::move(game), std::move(name));
  write(slot);
}

void SaveSlots::rename(int slot, std::string name) {
  Held& held = held_in(slot);
  if (find(slot) == nullptr || !held.slot) return;
  held.slot->name = std::move(name);
  if (held.unwritten) return write(slot);
  if (files_ == nullptr) return;
  notices_.attempt([&] { held.file = files_->rename(slot, held.file, held.slot->name); });
  refresh();
}

void SaveSlots::load(int slot) {
  refresh();
  const std::optional<Slot>& held = held_in(slot).slot;
  if (!held && files_ != nullptr && !read(slot)) return;
  if (!held)
    return notices_.news(tr("State {slot} is empty. Shift+F{slot} saves it.", {{"slot", slot}}));
  if (files_ != nullptr && !held_in(slot).unwritten) files_->meet(slot);
  editor_.replace(tr("loading of state {slot}", {{"slot", slot}}), held->game, Editor::Then::pause);
  notices_.news(
      tr(held->name.empty() ? msg("Loaded state {slot} at frame {frame}")
                            : msg("Loaded state {slot} ({name}) at frame {frame}"),
         {{"slot", slot}, {"name", held->name}, {"frame", with_commas(timeline_.frame())}}));
}

}  // namespace yokotame
