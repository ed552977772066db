#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "yokotame/board.hpp"
#include "yokotame/input.hpp"
#include "yokotame/setup.hpp"

namespace yokotame {
struct MemberAccess;
}  // namespace yokotame

/// The rules of the 1988 arcade game, one frame at a time.
namespace yokotame::sega {

inline constexpr int kFramesPerSecond = 60;
inline constexpr int kMaxScore = 999'999;

enum class Phase : std::uint8_t { entry, active, clear, over };

/// The piece in play, with its two timers.
struct Falling {
  Pose pose;
  std::uint8_t fall = 0;  ///< Frames in the air since it last fell a row or stood on something.
  std::uint8_t lock = 0;  ///< Frames on the ground since it last fell a row.

  bool operator==(const Falling&) const = default;
};

/// A game without its piece list: only what a player can see or count. It holds no pointer.
struct State {
  Stack stack;  ///< Full rows stay in it until the clear phase ends.
  Phase phase = Phase::entry;
  Difficulty difficulty = Difficulty::normal;
  Piece next = Piece::I;  ///< The preview. During a delay, it is the piece about to appear.
  Falling active;         ///< Outside the active phase, the piece that locked or could not appear.
  Input input;            ///< The controls on the latest frame.
  int held = 0;   ///< The DAS charge: frames that the lever has been where it is. See `reversed`.
  int delay = 0;  ///< Frames of the entry or clear phase gone by.
  int score = 0;  ///< Stops at kMaxScore.
  int level = 0;
  int level_lines = 0;             ///< Lines since the level last rose.
  int level_timer = 0;             ///< Frames since the level last rose.
  std::int64_t lines = 0;          ///< Does not stop at 999, though the cabinet's display does.
  std::int64_t pieces = 0;         ///< Pieces locked.
  std::int64_t frames = 0;         ///< Frames played.
  std::int64_t lock_frame = 0;     ///< The frame of the latest lock, or 0.
  int revision = kLatestRevision;  ///< Of the rules.
  /// The lever came straight from the other side. From revision 2, `held` then began at 0.
  bool reversed = false;
  bool repeated = false;           ///< Auto-repeat moved the piece on the latest frame.
  std::uint8_t since_press = 255;  ///< Frames since a button was pressed. Stops at 255.

  bool operator==(const State&) const = default;
};

/// What happened on one frame.
struct Events {
  bool spawned = false;
  bool was_grounded = false;  ///< The piece stood on something as the frame began.
  bool turned = false;
  bool turn_blocked = false;
  bool shifted = false;
  bool repeated = false;  ///< The shift came from auto-repeat.
  bool shift_blocked = false;
  bool fell = false;
  bool landed = false;  ///< This was the first frame on the ground since the piece last fell.
  bool locked = false;
  bool all_clear = false;
  bool level_up = false;
  bool rows_vanished = false;
  bool topped_out = false;
  std::uint8_t lines = 0;  ///< Rows filled by this frame's lock.
  int points = 0;          ///< Earned on this frame, whether or not the counter has stopped.

  bool operator==(const Events&) const = default;
};

/// Deals the pieces of one game.
class Dealer {
 public:
  explicit Dealer(const Setup& setup);

  Piece draw();

  bool operator==(const Dealer& other) const;

 private:
  friend struct yokotame::MemberAccess;
  void members(auto visit) { visit(queue_, randomizer_, first_state_, state_, drawn_); }

  std::shared_ptr<const std::vector<Piece>> queue_;  // Never changes, so copies can share it.
  Randomizer randomizer_;
  std::uint32_t first_state_;
  std::uint32_t state_;
  std::uint64_t drawn_ = 0;
};

/// A whole game. A copy is a save state.
class Game {
 public:
  /// Throws std::invalid_argument for other rules than Sega's, a seed, level or revision out of
  /// range, a full starting row, a hold piece or hidden rows.
  explicit Game(const Setup& setup = {});

  /// Plays one frame. Does nothing once the game is over.
  Events step(Input input);

  const State& state() const { return state_; }
  bool over() const { return state_.phase == Phase::over; }

  bool operator==(const Game&) const = default;

 private:
  friend struct yokotame::MemberAccess;
  void members(auto visit) { visit(state_, dealer_); }

  State state_;
  Dealer dealer_;
};

/// Frames that a piece takes to fall one row.
int gravity(Difficulty difficulty, int level);

}  // namespace yokotame::sega
