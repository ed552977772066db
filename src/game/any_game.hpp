#pragma once

#include <variant>

#include "game/guideline/game.hpp"
#include "yokotame/sega.hpp"

/// Where the rulesets meet. Code that serves both reads a Status and Events. Code that differs is
/// written as overloads, one for each ruleset's State or Game, and called through visit().
namespace yokotame {

using Events = sega::Events;
using Phase = sega::Phase;

/// What every ruleset's state has.
struct Status {
  Stack stack;  ///< The rows that are shown.
  Phase phase = Phase::entry;
  Pose active;  ///< Outside the active phase, the piece that locked or could not appear.
  Input input;
  int level = 0;
  std::int64_t score = 0;
  std::int64_t lines = 0;
  std::int64_t pieces = 0;
  std::int64_t frames = 0;
  std::optional<Piece> hold{};
  bool held_now = false;  ///< A piece went into the hold on the latest frame.

  /// The stack with the piece in play, as far as that is in the rows shown.
  Stack with_active() const;

  bool operator==(const Status&) const = default;
};

using AnyState = std::variant<sega::State, guideline::State>;

Status status_of(const sega::State& state);
Status status_of(const guideline::State& state);
Status status_of(const AnyState& state);

/// Where the piece is that locked on the latest frame.
inline Pose locked_pose(const sega::State& state) {
  return state.active.pose;
}
inline Pose locked_pose(const guideline::State& state) {
  return pose_of(state.latest.location);
}

/// A game under the rules that its setup names. A copy is a save state.
class AnyGame {
 public:
  AnyGame() : AnyGame(Setup{}) {}
  explicit AnyGame(const Setup& setup);

  /// Calls `use` with the ruleset's own Game.
  template <typename Use>
  decltype(auto) visit(Use use) const {
    return std::visit(use, game_);
  }
  /// Calls `use` with the ruleset's own State.
  template <typename Use>
  decltype(auto) visit_state(Use use) const {
    return visit([&](const auto& game) -> decltype(auto) { return use(game.state()); });
  }
  /// For code that is only reached under one ruleset.
  template <typename Game>
  const Game& as() const {
    return std::get<Game>(game_);
  }

  Events step(Input input) {
    return std::visit([input](auto& game) { return game.step(input); }, game_);
  }
  bool over() const {
    return visit([](const auto& game) { return game.over(); });
  }
  AnyState state() const {
    return visit_state([](const auto& state) { return AnyState(state); });
  }
  Status status() const {
    return visit_state([](const auto& state) { return status_of(state); });
  }

  bool operator==(const AnyGame&) const = default;

 private:
  friend struct MemberAccess;
  void members(auto visit) { visit(game_); }

  std::variant<sega::Game, guideline::Game> game_;
};

/// Where a piece appears.
Pose spawn_pose(Ruleset rules, Piece piece);

/// `count` pieces of a game's list, after skipping `skip`.
std::vector<Piece> dealt_pieces(const Setup& setup, std::int64_t skip, std::size_t count);

/// `setup` under other rules, without the hold and the hidden rows if they have none.
Setup under_rules(Setup setup, Ruleset rules);

/// Where a game that began from `start` stands, as a position: the stack that the next piece to
/// lock falls onto, the level and the hold. Its queue has that piece and those to come, `pieces` in
/// all, which must be above 0.
Setup position_of(const AnyState& state, Setup start, std::size_t pieces);

}  // namespace yokotame
