#include "game/any_game.hpp"

#include "game/sega/rules.hpp"

namespace yokotame {
namespace {

template <typename Dealer>
std::vector<Piece> draw_from(Dealer dealer, std::int64_t skip, std::size_t count) {
  for (std::int64_t i = 0; i < skip; ++i) dealer.draw();
  std::vector<Piece> pieces(count);
  for (Piece& piece : pieces) piece = dealer.draw();
  return pieces;
}

std::variant<sega::Game, guideline::Game> game_under_its_rules(const Setup& setup) {
  if (setup.rules == Ruleset::guideline) return guideline::Game(setup);
  return sega::Game(setup);
}

}  // namespace

Stack Status::with_active() const {
  Stack all = stack;
  for (const Cell cell : cells(active)) {
    if (phase == Phase::active && cell.y >= 0) all.set(cell, tile_of(active.piece));
  }
  return all;
}

Status status_of(const sega::State& state) {
  return {state.stack, state.phase, state.active.pose, state.input, state.level,
          state.score, state.lines, state.pieces,      state.frames};
}

Status status_of(const guideline::State& state) {
  return {state.well.shown(),
          state.over ? Phase::over : Phase::active,
          pose_of(state.active.location),
          state.input,
          state.level,
          state.score,
          state.lines,
          state.pieces,
          state.frames,
          state.hold,
          state.held_now};
}

Status status_of(const AnyState& state) {
  return std::visit([](const auto& own) { return status_of(own); }, state);
}

AnyGame::AnyGame(const Setup& setup) : game_(game_under_its_rules(setup)) {}

Pose spawn_pose(Ruleset rules, Piece piece) {
  if (rules == Ruleset::guideline) return pose_of(guideline::spawn_location(piece));
  return sega::spawn_pose(piece);
}

std::vector<Piece> dealt_pieces(const Setup& setup, std::int64_t skip, std::size_t count) {
  if (setup.rules == Ruleset::guideline) return draw_from(guideline::Bag(setup), skip, count);
  return draw_from(sega::Dealer(setup), skip, count);
}

Setup under_rules(Setup setup, Ruleset rules) {
  setup.rules = rules;
  if (rules == Ruleset::guideline) return setup;
  setup.hold.reset();
  setup.hidden_rows = {};
  return setup;
}

Setup position_of(const AnyState& state, Setup start, std::size_t pieces) {
  const Status now = status_of(state);
  // The first hold of a game takes a piece from the list; later ones only swap.
  start.queue = dealt_pieces(start, now.pieces + (now.hold && !start.hold ? 1 : 0), pieces);
  if (now.phase == Phase::active) start.queue.front() = now.active.piece;
  start.hold = now.hold;
  start.level = std::min(now.level, kMaxLevel);
  start.stack = now.stack;
  start.stack.clear_full_rows();
  if (const auto* modern = std::get_if<guideline::State>(&state)) {
    start.hidden_rows = modern->well.hidden();
  }
  return start;
}

}  // namespace yokotame
