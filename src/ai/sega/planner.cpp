#include "ai/sega/planner.hpp"

#include "ai/sega/habits.hpp"
#include "ai/sega/reach/exact_reach.hpp"
#include "ai/sega/reach/path_search.hpp"

namespace yokotame {
namespace {

/// The first frame of a game on this board.
sega::State state_at_entry(const Observation& position) {
  check_skill(position.skill());
  sega::State state = sega::Game({.difficulty = position.difficulty,
                                  .level = position.level,
                                  .revision = position.revision})
                          .state();
  state.next = position.piece;
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      if (position.board.filled({x, y})) state.stack.set({x, y}, Tile::garbage);
    }
  }
  return state;
}

/// The naive hand's one try, if that ends at `target`.
std::optional<std::vector<Input>> naive_path(const ReachProblem& problem, Pose target) {
  if (problem.entries().empty()) return std::nullopt;
  const EntryPlan& entry = problem.entries().front();
  std::vector<Input> inputs = problem.inputs(entry);
  if (entry.locked) return entry.state.piece.pose == target ? std::optional(inputs) : std::nullopt;
  const std::vector<Input> steering = naive_inputs(problem, target);
  SearchState state = entry.state;
  for (const Input input : steering) problem.play(state, input);
  if (state.piece.pose != target) return std::nullopt;
  inputs.insert(inputs.end(), steering.begin(), steering.end());
  return inputs;
}

}  // namespace

std::vector<Pose> reachable(const sega::State& state, const HandMemory& memory, Hand hand,
                            int taps) {
  const PoseList placements = placements_in_reach(ReachProblem(state, memory, hand, taps));
  return {placements.begin(), placements.end()};
}

std::optional<Plan> plan_to(const sega::State& state, const HandMemory& memory, Hand hand,
                            Pose target, int taps) {
  const Board board = board_to_place_on(state);
  if (target.piece != piece_to_place(state) || target.turn < 0 ||
      target.turn >= turn_count(target.piece) || !board.fits(target) ||
      board.dropped(target) != target) {
    return std::nullopt;
  }
  const ReachProblem problem(state, memory, hand, taps);
  auto inputs = hand == Hand::naive ? naive_path(problem, target) : find_path(problem, target);
  if (!inputs) return std::nullopt;
  return Plan{target, std::move(*inputs)};
}

std::vector<Pose> reachable(const sega::State& state, Hand hand) {
  return reachable(state, HandMemory::of(state), hand);
}

std::optional<Plan> plan_to(const sega::State& state, Hand hand, Pose target) {
  return plan_to(state, HandMemory::of(state), hand, target);
}

std::vector<Pose> reachable(const Observation& position) {
  return reachable(state_at_entry(position), {}, position.hand, position.taps);
}

std::optional<Plan> plan_to(const Observation& position, Pose target) {
  return plan_to(state_at_entry(position), {}, position.hand, target, position.taps);
}

}  // namespace yokotame
