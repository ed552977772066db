#pragma once

#include <array>
#include <cstdint>
#include <span>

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

  /// How the hand has worked under Sega rules, counted as `sim` counts it.
  struct Style {
    int pieces = 0;
    int charged = 0;    ///< Pieces that auto-repeat moved.
    int corrected = 0;  ///< Pieces that were turned or shifted after landing.
    /// Pushes of the lever, by their rate a second since the last push to the same side.
    std::array<int, sega::kFramesPerSecond / 2 + 1> pushes_by_rate{};

    int peak_tap_rate() const;
    /// Only what has been added to `earlier`.
    Style since(const Style& earlier) const;

    bool operator==(const Style&) const = default;
  };

  /// What brought a piece to a pose. A turn in the air counts as part of the fall.
  enum class Move : std::uint8_t { fall, tap, slide, correction };

  /// A pose that the piece passed through.
  struct Step {
    Pose pose;
    Move move = Move::fall;
    std::uint16_t frame = 0;  ///< Counted from the spawn.

    bool operator==(const Step&) const = default;
  };

  /// What the AI knows to have gone wrong with a piece.
  enum class Mishap : std::uint8_t { none, noticed, saved, misdrop };

  /// What was done with the latest piece under Sega rules. A frame of 0 is never.
  struct Handling {
    std::array<Step, 32> steps{};
    int step_count = 0;
    std::int64_t spawn_frame = 0;
    std::int64_t slide_frame = 0;       ///< The latest shift by auto-repeat.
    std::int64_t tap_frame = 0;         ///< The latest shift by a push.
    std::int64_t correction_frame = 0;  ///< The latest turn, or shift by a push, on the ground.
    int slid = 0;                       ///< Columns moved by the latest slide.
    int burst = 0;                      ///< Taps in quick succession, up to the latest.
    int burst_frames = 0;               ///< From the first of those to the last.
    int ground_turns = 0;
    int ground_taps = 0;
    bool charged = false;    ///< It appeared with auto-repeat ready for its first move.
    bool corrected = false;  ///< As Style counts it, which takes in a slide along the ground.
    Mishap mishap = Mishap::none;
    std::int64_t mishap_frame = 0;
    Pose meant{};  ///< After a misdrop.

    /// The latest steps, oldest first.
    std::span<const Step> path() const { return std::span(steps).first(step_count); }
    /// Taps a second within the burst, or 0 for a lone tap.
    int burst_rate() const;

    bool operator==(const Handling&) const = default;
  };

  Clear clear;
  Award award;
  Trail trail;
  Style style;
  Handling handling;
  std::int64_t level_frame = 0;  ///< The frame of the latest rise in level, or 0.
  int tetrises = 0;
  std::uint8_t buttons = 0;          ///< Those down on the latest frame.
  std::uint8_t pressed_buttons = 0;  ///< Those that made the latest press.

  /// Notes one frame: `state` is the game after the step that returned `events`.
  void record(const sega::State& state, const Events& events);
  void record(const guideline::State& state, const Events& events);
  /// Notes, after that, what the AI meant on the frame, and whether it was putting the piece right.
  void record_intention(const Status& status, const Events& events, Pose meant, bool recovering);

  /// Pushes of the lever and presses in the last 60 frames.
  int inputs_a_second() const;

  bool operator==(const Effects&) const = default;

 private:
  void note(std::int64_t frame, Input input, const Events& events, std::uint32_t full_rows);
  void note_handling(const sega::State& state, const Events& events);
  void note_style(const Events& events);
};

}  // namespace yokotame
