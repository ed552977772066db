#include "app/screens/name_entry.hpp"

#include <utility>

#include "game/sega/rules.hpp"

namespace yokotame::app {

bool NameEntry::step(Input input) {
  if (done()) return false;
  --frames_left_;
  held_ = input.lever == last_.lever ? held_ + 1 : 1;
  const bool pressed = is_press(std::exchange(last_, input), input);
  const bool turns = direction(input.lever) != 0 &&
                     (held_ == 1 || (held_ >= sega::kRevisions.back().das_delay && held_ % 4 == 0));
  if (turns) wheel_ = (wheel_ + direction(input.lever) + kWheelSize) % kWheelSize;
  if (pressed) take();
  return turns || pressed;
}

void NameEntry::pick(int offset) {
  wheel_ = (wheel_ + offset + kWheelSize) % kWheelSize;
  take();
}

void NameEntry::take() {
  if (wheel_ == kRubOut) return rub_out();
  if (wheel_ == kEnd) return finish();
  if (game_.name.size() < kNameLength) game_.name += kNameLetters[wheel_];
  if (game_.name.size() == kNameLength) wheel_ = kEnd;
}

void NameEntry::rub_out() {
  if (game_.name.empty()) return;
  if (wheel_ == kEnd) wheel_ = static_cast<int>(kNameLetters.find(game_.name.back()));
  game_.name.pop_back();
}

HighScore NameEntry::game() const {
  HighScore game = game_;
  game.name.resize(kNameLength, '-');
  return game;
}

}  // namespace yokotame::app
