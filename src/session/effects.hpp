#pragma once

#include <cstdint>

#include "game/any_game.hpp"

namespace yokotame {

/// What the picture remembers of one well's past. Keep it with the game, so that a rewound game
/// looks as it did. A new value is the start of a game.
struct Effects {
  /// The latest lock that filled rows.
  struct Clear {
    std::int64_t frame = 0;  ///< 0 before the first.
    std::int64_t points = 0;
    std::uint32_t rows = 0;  ///< As bits counted from the floor.
    std::uint8_t lines = 0;
    std::uint8_t top_row = 0;
    bool emptied_well = false;

    bool operator==(const Clear&) const = default;
  };

  /// The latest lock that scored under Guideline rules.
  struct Award {
    std::int64_t frame = 0;
    guideline::Clear clear;

    bool operator==(const Award&) const = default;
  };

  /// The controls over the last 64 frames. Bit 0 is the latest.
  struct Trail {
    std::uint64_t left = 0;
    std::uint64_t right = 0;
    std::uint64_t down = 0;
    std::uint64_t presses = 0;
    std::uint64_t obeyed = 0;  ///< The controls shifted, turned or lowered the piece.

    bool operator==(const Trail&) const = default;
  };

  Clear clear;
  Award award;
  Trail trail;
  std::int64_t level_frame = 0;  ///< The frame of the latest rise in level, or 0.
  int tetrises = 0;
  std::uint8_t buttons = 0;          ///< Those down on the latest frame.
  std::uint8_t pressed_buttons = 0;  ///< Those that made the latest press.

  /// Notes one frame: `state` is the game after the step that returned `events`.
  void record(const sega::State& state, const Events& events);
  void record(const guideline::State& state, const Events& events);

  /// Pushes of the lever and presses in the last 60 frames.
  int inputs_a_second() const;

  bool operator==(const Effects&) const = default;

 private:
  void note(std::int64_t frame, Input input, const Events& events, std::uint32_t full_rows);
};

}  // namespace yokotame
