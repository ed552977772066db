#include "ai/sega/route/route_game.hpp"

#include <algorithm>

#include "ai/sega/habits.hpp"
#include "ai/sega/reach/path_search.hpp"
#include "platform/stop.hpp"

namespace yokotame::route {

sega::Events RouteGame::play(Input input) {
  const sega::Events events = game.step(input);
  memory.record(input, events.repeated);
  movie.append(input);
  return events;
}

/// They leave a piece that has locked at the placement, or is on its way there as the timer ends.
std::vector<Input> RoutePlayer::stalling_inputs(const RouteGame& route, Pose placement) {
  const sega::State& state = route.state();
  const std::vector<Input>& in_play =
      staller_.inputs(board_to_place_on(state), sega::gravity(state), placement);
  if (in_play.empty()) return {};
  std::vector<Input> inputs;
  HandMemory memory = route.memory;
  for (int frame = 0; frame < sega::frames_to_spawn(state); ++frame) {
    inputs.push_back(resting_input(memory, limits_of(hand_, state.revision)));
    memory.record(inputs.back(), false);
  }
  const std::ptrdiff_t timer_left =
      sega::level_timer_limit(state.level) - state.level_timer - std::ssize(inputs);
  inputs.insert(inputs.end(), in_play.begin(),
                in_play.begin() + std::clamp<std::ptrdiff_t>(timer_left, 0, std::ssize(in_play)));
  return inputs;
}

bool RoutePlayer::play(RouteGame& route, Move move, bool hurry) {
  throw_if_stopped();
  std::vector<Input> inputs;
  if (move.stall) inputs = stalling_inputs(route, move.placement);
  sega::Game game = route.game;
  HandMemory memory = route.memory;
  for (const Input input : inputs) memory.record(input, game.step(input).repeated);

  if (game.state().pieces == route.state().pieces) {
    const ReachProblem problem(game.state(), memory, hand_);
    const auto rest =
        hurry ? find_quickest_path(problem, move.placement) : find_path(problem, move.placement);
    if (!rest) return false;
    inputs.insert(inputs.end(), rest->begin(), rest->end());
  }
  for (const Input input : inputs) route.play(input);
  route.moves.push_back(move);
  return true;
}

}  // namespace yokotame::route
