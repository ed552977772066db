#include "ai/sega/planner.hpp"

#include "ai/sega/reach/exact_reach.hpp"
#include "ai/sega/reach/path_search.hpp"

namespace yokotame {

std::vector<Pose> reachable(const sega::State& state, const HandMemory& memory, Hand hand) {
  const PoseList placements = placements_in_reach(Start(state, memory, hand));
  return {placements.begin(), placements.end()};
}

std::optional<Plan> plan_to(const sega::State& state, const HandMemory& memory, Hand hand,
                            Pose target) {
  const Board board = board_to_place_on(state);
  if (target.piece != piece_to_place(state) || !board.fits(target) ||
      board.dropped(target) != target) {
    return std::nullopt;
  }
  auto inputs = find_path(Start(state, memory, hand), target);
  if (!inputs) return std::nullopt;
  return Plan{target, std::move(*inputs)};
}

}  // namespace yokotame
