#include "ai/guideline/controller.hpp"

#include "ai/guideline/planner.hpp"

namespace yokotame::guideline {

struct Controller::Options {
  Observation seen;
  Planner planner;
  std::vector<Rating> ratings;

  Plan plan(std::size_t option, int pace, Input before) const {
    return {pose_of(planner.placements()[option].location),
            inputs_for(planner.actions(option), pace, before)};
  }
};

Controller::Options Controller::rate_options(const State& state) const {
  Observation seen = observe(state, hand_.holds);
  Planner planner(seen.field, state.active, state.hold_used ? std::nullopt : seen.swap(),
                  seen.revision);
  std::vector<Rating> ratings = agent_->rate(seen, planner.placements());
  return {std::move(seen), std::move(planner), std::move(ratings)};
}

Input Controller::next_input(const State& state, ControllerMemory& memory) const {
  if (state.over) return {};
  if (will_think(state, memory)) {
    const Options options = rate_options(state);
    const auto best = std::ranges::max_element(options.ratings) - options.ratings.begin();
    memory.adopt(options.plan(best, hand_.pace, state.input));
  }
  return memory.planned().front();
}

std::vector<Candidate> Controller::candidates(const AnyState& well,
                                              const ControllerMemory& /*memory*/,
                                              std::size_t /*plans*/) const {
  const auto& state = std::get<State>(well);
  const Options options = rate_options(state);
  std::vector<Candidate> all;
  for (const std::size_t option : best_first(options.ratings)) {
    const Value value = options.ratings[option].value;
    const Plan plan = options.plan(option, hand_.pace, state.input);
    const Placement placement = options.planner.placements()[option];
    Candidate& candidate = all.emplace_back(Candidate{.placement = plan.target, .plan = plan});
    for (const Term& term : agent_->explain(options.seen, placement, value)) candidate.add(term);
    candidate.value = value;
  }
  return all;
}

std::vector<Reach> Controller::reach(const AnyState& /*well*/,
                                     const ControllerMemory& /*memory*/) const {
  return {};  // These rules have no hands.
}

Hint Controller::hint(const AnyState& well, ControllerMemory memory,
                      std::optional<Pose> earlier) const {
  const std::vector<Candidate> all = candidates(well, memory, 0);
  if (all.empty()) return {};
  const auto kept =
      std::ranges::find_if(all, [&](const Candidate& each) { return each.placement == earlier; });
  const Candidate& chosen = kept != all.end() ? *kept : all.front();
  return {.target = chosen.placement, .inputs = chosen.plan->inputs};
}

Events Controller::play_frame(Game& game, ControllerMemory& memory) const {
  const Input input = next_input(game.state(), memory);
  const Events events = game.step(input);
  memory.record(input, events);
  return events;
}

}  // namespace yokotame::guideline
