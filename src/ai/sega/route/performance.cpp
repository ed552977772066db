#include "ai/sega/route/performance.hpp"

#include <algorithm>

#include "ai/sega/habits.hpp"
#include "ai/sega/reach/path_search.hpp"

namespace yokotame::route {

sega::Events Performance::play(Input input) {
  const sega::Events events = game.step(input);
  memory.record(input, events.repeated);
  movie.append(input);
  return events;
}

/// Leaves a piece that can still reach its placement, or has locked there.
void Performer::dawdle(Performance& route, Pose placement) {
  const sega::State& state = route.state();
  const std::vector<Input>& inputs =
      staller_.inputs(board_to_place_on(state), sega::gravity(state), placement);
  if (inputs.empty()) return;
  while (state.phase != sega::Phase::active)
    route.play(resting_input(route.memory, limits_of(hand_, state.revision)));
  for (const Input input : inputs) {
    if (state.level_timer >= sega::level_timer_limit(state.level)) return;
    route.play(input);
  }
}

bool Performer::play(Performance& route, Move move, bool hurry) {
  const std::int64_t pieces = route.state().pieces;
  route.moves.push_back(move);
  if (move.dawdle) dawdle(route, move.placement);
  if (route.state().pieces > pieces) return true;
  const Start start(route.state(), route.memory, hand_);
  const auto inputs =
      hurry ? find_quickest_path(start, move.placement) : find_path(start, move.placement);
  for (const Input input : inputs.value_or(std::vector<Input>{})) route.play(input);
  return inputs.has_value();
}

bool Performance::beats(const Performance& other) const {
  if (!finished() || !other.finished()) return finished();
  return std::tie(state().lines, state().frames) <
         std::tie(other.state().lines, other.state().frames);
}

}  // namespace yokotame::route
