#pragma once

#include <memory>
#include <vector>

#include "game/guideline/field.hpp"
#include "game/guideline/scoring.hpp"
#include "yokotame/sega.hpp"

/// The modern rules, untimed: there is no gravity, and only a hard drop locks.
namespace yokotame::guideline {

inline constexpr int kPreviews = 5;

inline constexpr std::uint8_t kCounterClockwiseButton = kButtonA;
inline constexpr std::uint8_t kClockwiseButton = kButtonB;
inline constexpr std::uint8_t kHoldButton = kButtonC;

/// One lock, and what came of it.
struct Lock {
  std::int64_t frame = 0;  ///< 0 before the first.
  Location location;
  int fall = 0;             ///< Rows of its hard drop.
  Column cleared_rows = 0;  ///< Where they were.
  Clear clear;
  std::int64_t points = 0;  ///< Without those for the drop.

  bool operator==(const Lock&) const = default;
};

/// A game without its piece list: only what a player can see or count. It holds no pointer.
struct State {
  Well well;
  /// The piece in play, with the spin that a lock would be. Once over, the one that ended the game.
  Placement active;
  std::array<Piece, kPreviews> previews{};
  std::optional<Piece> hold;
  bool hold_used = false;  ///< Since the latest lock.
  bool held_now = false;   ///< On the latest frame.
  bool over = false;
  bool locked_out = false;  ///< It ended by a lock above the well, not by a blocked spawn.
  Chain chain;
  Lock latest;
  Input input;  ///< The controls on the latest frame.
  int revision = kLatestRevision;
  int level = 1;
  std::int64_t score = 0;
  std::int64_t lines = 0;
  std::int64_t pieces = 0;  ///< Pieces locked.
  std::int64_t frames = 0;

  bool operator==(const State&) const = default;
};

/// A hard drop also spawns the next piece, and takes full rows away at once.
using Events = sega::Events;

/// Deals shuffled bags of all seven pieces, or else the setup's queue.
class Bag {
 public:
  explicit Bag(const Setup& setup);

  Piece draw();

  bool operator==(const Bag& other) const;

 private:
  friend struct yokotame::MemberAccess;
  void members(auto visit) { visit(queue_, seed_, drawn_); }

  std::shared_ptr<const std::vector<Piece>> queue_;  // Never changes, so copies can share it.
  std::uint32_t seed_;
  std::uint64_t drawn_ = 0;
};

/// A whole game. A copy is a save state.
class Game {
 public:
  /// The first piece is in play at once. The level starts at the setup's, and at 1 or more.
  /// Throws std::invalid_argument for other rules, a value out of range, or a full starting row.
  explicit Game(const Setup& setup = {.rules = Ruleset::guideline});

  /// Plays one frame: a hold, then turns, then the lever. Does nothing once the game is over.
  Events step(Input input);

  const State& state() const { return state_; }
  bool over() const { return state_.over; }

  bool operator==(const Game&) const = default;

 private:
  friend struct yokotame::MemberAccess;
  void members(auto visit) { visit(state_, bag_); }

  Piece take_preview();
  void spawn(Piece piece);
  void hold();
  void turn(Rotation rotation, Events& events);
  bool move(int right, int up);
  void work_lever(Lever lever, Events& events);
  void hard_drop(Events& events);

  State state_;
  Bag bag_;
};

}  // namespace yokotame::guideline
