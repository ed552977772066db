#include "ai/guideline/pilot.hpp"

#include "ai/guideline/planner.hpp"

namespace yokotame::guideline {

struct Pilot::Thought {
  Observation seen;
  Planner planner;
  std::vector<Rating> ratings;

  Plan plan(std::size_t option, int pace, Input before) const {
    return {pose_of(planner.placements()[option].location),
            inputs_for(planner.actions(option), pace, before)};
  }
};

Pilot::Thought Pilot::think(const State& state) const {
  Observation seen = observe(state, hand_.holds);
  Planner planner(seen.field, state.active, state.hold_used ? std::nullopt : seen.swap());
  std::vector<Rating> ratings = agent_->rate(seen, planner.placements());
  return {std::move(seen), std::move(planner), std::move(ratings)};
}

Input Pilot::next_input(const State& state, PilotMemory& memory) const {
  if (state.over) return {};
  if (will_think(state, memory)) {
    const Thought thought = think(state);
    const auto best = std::ranges::max_element(thought.ratings) - thought.ratings.begin();
    memory.adopt(thought.plan(best, hand_.pace, state.input));
  }
  return memory.planned().front();
}

std::vector<std::pair<Candidate, Plan>> Pilot::candidates(const State& state) const {
  std::vector<std::pair<Candidate, Plan>> all;
  if (state.over) return all;
  const Thought thought = think(state);
  for (const std::size_t option : best_first(thought.ratings)) {
    const Value value = thought.ratings[option].value;
    const Plan plan = thought.plan(option, hand_.pace, state.input);
    const Placement placement = thought.planner.placements()[option];
    all.emplace_back(Candidate{plan.target, value, agent_->explain(thought.seen, placement, value)},
                     plan);
  }
  return all;
}

Events Pilot::play_frame(Game& game, PilotMemory& memory) const {
  const Input input = next_input(game.state(), memory);
  const Events events = game.step(input);
  memory.record(input, events);
  return events;
}

}  // namespace yokotame::guideline
