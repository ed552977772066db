#pragma once

#include "formats/scores.hpp"
#include "yokotame/sega.hpp"

namespace yokotame::app {

/// A player signing a game: the lever turns a wheel of letters, and a button takes one.
class NameEntry {
 public:
  /// The wheel has the name's letters, then these two.
  static constexpr int kRubOut = static_cast<int>(kNameLetters.size());
  static constexpr int kEnd = kRubOut + 1;
  static constexpr int kWheelSize = kEnd + 1;

  NameEntry(int player, int score, int lines, std::string movie = {})
      : player_(player), game_{"", score, lines, std::move(movie)} {}

  /// Plays one frame, and returns whether anything moved.
  bool step(Input input);
  /// Takes what stands `offset` places along the wheel.
  void pick(int offset);
  void rub_out();
  void finish() { frames_left_ = 0; }

  int player() const { return player_; }
  const std::string& letters() const { return game_.name; }
  Input input() const { return last_; }
  int wheel() const { return wheel_; }
  int seconds_left() const { return (frames_left_ - 1) / sega::kFramesPerSecond + 1; }
  bool done() const { return frames_left_ == 0; }
  /// With gaps for the letters that were not given.
  HighScore game() const;

 private:
  void take();

  int player_;
  HighScore game_;
  int wheel_ = 0;
  int frames_left_ = 30 * sega::kFramesPerSecond;
  // Buttons that are still down from the game are not presses.
  Input last_{.buttons = kButtonA | kButtonB | kButtonC};
  int held_ = 0;
};

}  // namespace yokotame::app
