#include "app/screens/name_entry_screen.hpp"

#include "app/ui/card.hpp"

namespace yokotame::app {

NameEntryScreen::NameEntryScreen(Cabinet& cabinet, Store& store, std::deque<NameEntry> entries,
                                 Next next)
    : cabinet_(cabinet), store_(store), entries_(std::move(entries)), next_(std::move(next)) {
  for (const char* id : {"take-over", "start-1", "start-2", "free-play"})
    on(id, [this] { entries_.front().finish(); });
  on("step-back", [this] { entries_.front().rub_out(); });
  on("coin", [&cabinet] { cabinet.add_credit(); });
  on("back", [&cabinet] { cabinet.watch(); });
}

/// Someone who tries to type their name must not start anything.
bool NameEntryScreen::refuses(const Command& command) {
  return command.chords.empty() && (command.scope != Scope::window || command.id == "hints");
}

void NameEntryScreen::advance(int ticks, Sound& sound) {
  Commands& commands = stack().game().commands;
  sound.tune = stack().session().timeline.level();
  age_ += ticks;
  NameEntry& entry = entries_.front();
  for (int i = 0; i < ticks; ++i) {
    if (entry.step(commands.sticks[entry.player()].take())) sound.cues.insert(Cue::letter);
  }
  if (!entry.done()) return;
  sound.cues.insert(Cue::clear);
  close();
  entries_.pop_front();
  if (entries_.empty()) return next_(place_);
  stack().push<NameEntryScreen>(cabinet_, store_, std::move(entries_), next_);
}

TouchControls NameEntryScreen::touch_controls() const {
  return {{{"step-back", msg("ERASE")}, {"take-over", msg("a name", "DONE")}}, true};
}

void NameEntryScreen::draw_windows(const Layout& layout) {
  for (int offset = -kWheelReach; offset <= kWheelReach; ++offset) {
    if (hot_spot("letter " + std::to_string(offset), layout.on_screen(wheel_place(offset))))
      entries_.front().pick(offset);
  }
}

Drawing NameEntryScreen::draw() {
  const NameEntry& entry = entries_.front();
  return still_drawing(draw_name_entry(age_, entry, store_.scores()), entry.player(),
                       entry.input());
}

}  // namespace yokotame::app
