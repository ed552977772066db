#include "ai/sega/controller.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "ai/sega/decision.hpp"
#include "ai/sega/habits.hpp"
#include "ai/sega/skill/choice.hpp"
#include "platform/stop.hpp"

namespace yokotame::sega {
namespace {

std::vector<Input> rest_for(int frames, HandMemory memory, const HandLimits& limits) {
  std::vector<Input> inputs;
  for (int frame = 0; frame < frames; ++frame) {
    inputs.push_back(resting_input(memory, limits));
    memory.record(inputs.back(), false);
  }
  return inputs;
}

/// The candidates with what will probably come of trying for each, and ranked by that.
std::vector<Candidate> with_risks(std::vector<Candidate> candidates,
                                  const skill::Rehearsal& rehearsal, const skill::Worth& worth) {
  std::multimap<double, Candidate*, std::greater<>> order;
  for (Candidate& candidate : candidates) {
    throw_if_stopped();
    const skill::Attempt attempt = rehearsal.attempt(candidate.placement, worth);
    candidate.chance = 1 - static_cast<double>(attempt.misses) / kAlwaysSlips;
    candidate.otherwise = attempt.otherwise;
    candidate.add({"risk", -attempt.loss});
    order.emplace(candidate.value, &candidate);
  }
  std::vector<Candidate> ranked;
  ranked.reserve(order.size());
  for (const auto& [value, candidate] : order) ranked.push_back(std::move(*candidate));
  return ranked;
}

}  // namespace

Controller::Controller(std::shared_ptr<const Agent> agent, HandSettings hand, std::uint32_t seed)
    : agent_(std::move(agent)),
      hand_(hand.hand),
      skill_(hand.skill.value_or(kFlawless)),
      seed_(seed) {
  check_skill(skill_);
}

skill::Belief Controller::belief(const State& state, const ControllerMemory& memory) const {
  if (!memory.skill_) return {state, memory.preview_age_ >= skill_.reaction};
  return skilled().belief(state, *memory.skill_);
}

bool Controller::will_think(const State& state, const ControllerMemory& memory) {
  if (state.phase == Phase::over) return false;
  return memory.skill_ ? memory.played_ >= memory.stint_ : memory.planned().empty();
}

void Controller::think(const State& state, ControllerMemory& memory) const {
  const ReachProblem problem(state, memory.hand_, hand_, skill_.taps);
  const Observation seen = observation_of(state, hand_, skill_);
  if (state.phase == Phase::active) return memory.adopt(decide_placement(*agent_, seen, problem));
  std::vector<Input> inputs;
  if (hand_ == Hand::human || hand_ == Hand::tas) inputs = decide_charge(*agent_, seen, problem);
  if (inputs.empty()) inputs = rest_for(frames_to_spawn(state), memory.hand_, problem.limits());
  memory.adopt(std::nullopt, std::move(inputs));
}

Input Controller::next_input(const State& state, ControllerMemory& memory) const {
  if (state.phase == Phase::over) return {};
  if (!will_think(state, memory)) return memory.planned().front();
  if (skill_.is_fallible()) {
    // A copy, so that a search that is called off leaves the memory as it was.
    skill::Memory next = memory.skill_.value_or(skilled().take_over(state, memory.preview_age_));
    skill::Stint stint = skilled().next_stint(state, next, memory.target_);
    memory.adopt(stint.target, std::move(stint.inputs));
    memory.skill_ = std::move(next);
    memory.stint_ = stint.length;
  } else {
    think(state, memory);
  }
  return memory.planned().front();
}

std::vector<Candidate> Controller::candidates(const AnyState& well, const ControllerMemory& memory,
                                              std::size_t plans) const {
  const auto& state = std::get<State>(well);
  Observation seen = observation_of(state, hand_, skill_);
  if (memory.preview_age_ < skill_.reaction) seen.preview.reset();
  const std::vector<Rated> ranking =
      rank_placements(*agent_, seen, ReachProblem(state, memory.hand_, hand_, skill_.taps));
  std::vector<Candidate> all;
  for (const auto [placement, value, half_pushes] : ranking) {
    throw_if_stopped();
    Candidate& candidate = all.emplace_back(Candidate{placement});
    for (const Term& term : agent_->explain(seen, placement, value)) candidate.add(term);
    if (hand_ == Hand::human && agent_->push_cost() != 0)
      candidate.add({"lever work", -work_cost(*agent_, half_pushes)});
    candidate.value = value - work_cost(*agent_, half_pushes);
  }
  if (hand_ == Hand::naive) return all;
  if (skill_.is_fallible() && state.phase == Phase::active)
    all =
        with_risks(std::move(all), {state, hand_, skill_}, skill::worth_to(*agent_, seen, ranking));
  for (Candidate& candidate : std::span(all).first(std::min(plans, all.size()))) {
    throw_if_stopped();
    candidate.plan = plan_to(state, memory.hand_, hand_, candidate.placement, skill_.taps);
  }
  return all;
}

std::vector<Reach> Controller::reach(const AnyState& well, const ControllerMemory& memory) const {
  std::vector<Reach> all;
  const auto add = [&](Hand hand, bool Reach::*flag) {
    for (const Pose placement : reachable(std::get<State>(well), memory.hand_, hand, skill_.taps)) {
      auto known = std::ranges::find(all, placement, &Reach::placement);
      if (known == all.end()) known = all.insert(known, {placement});
      if (flag != nullptr) (*known).*flag = true;
    }
  };
  add(Hand::tas, &Reach::tas);
  add(Hand::mash, &Reach::mash);
  add(Hand::human, &Reach::human);
  add(Hand::naive, nullptr);
  return all;
}

Hint Controller::hint(const AnyState& well, ControllerMemory memory,
                      std::optional<Pose> earlier) const {
  const auto& state = std::get<State>(well);
  if (auto plan =
          earlier ? plan_to(state, memory.hand_, hand_, *earlier, skill_.taps) : std::nullopt) {
    memory.adopt(std::move(*plan));
  } else if (skill_.is_fallible()) {
    skill::Stint advice = skilled().advice(state, memory.preview_age_);
    memory.adopt(advice.target, std::move(advice.inputs));
  } else {
    think(state, memory);
  }
  const std::span<const Input> inputs = memory.planned();
  const std::size_t spawn = state.phase == Phase::active ? 0 : frames_to_spawn(state);
  const int charge = spawn == 0 ? 0 : direction(inputs[std::min(spawn, inputs.size()) - 1].lever);
  return {charge, memory.target(), {inputs.begin(), inputs.end()}};
}

Events Controller::play_frame(Game& game, ControllerMemory& memory) const {
  const Input input = next_input(game.state(), memory);
  const Events events = game.step(input);
  memory.record(input, events);
  return events;
}

}  // namespace yokotame::sega
