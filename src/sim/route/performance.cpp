#include "sim/route/performance.hpp"

#include <algorithm>

#include "ai/habits.hpp"
#include "ai/reach/path_search.hpp"

namespace yokotame::route {

sega::Events Performance::play(Input input) {
  const sega::Events events = game.step(input);
  memory.record(input, events.repeated);
  movie.append(input);
  return events;
}

bool Performance::play(Move move, Hand hand, bool hurry) {
  const Start start(state(), memory, hand);
  const auto inputs = hurry && !move.dawdle ? find_quickest_path(start, move.placement)
                                            : find_path(start, move.placement);
  if (!inputs) return false;
  moves.push_back(move);

  // Leaving out the final run of down changes nothing but the time, unless a turn goes with it.
  auto steering_end = inputs->end();
  while (move.dawdle && steering_end != inputs->begin() && steering_end[-1] == Input{Lever::down})
    --steering_end;
  const std::int64_t pieces = state().pieces;
  std::for_each(inputs->begin(), steering_end, [this](Input input) { play(input); });
  while (state().pieces == pieces && !game.over()) play(resting_input(memory, limits_of(hand)));
  return state().active.pose == move.placement;
}

bool Performance::beats(const Performance& other) const {
  if (!finished() || !other.finished()) return finished();
  return std::tie(state().lines, state().frames) <
         std::tie(other.state().lines, other.state().frames);
}

}  // namespace yokotame::route
