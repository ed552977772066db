#include "ai/sega/controller.hpp"

#include <algorithm>
#include <utility>

#include "ai/sega/decision.hpp"
#include "ai/sega/habits.hpp"
#include "game/random.hpp"
#include "platform/stop.hpp"

namespace yokotame::sega {
namespace {

/// Keeps the stream of delays apart from the uniform randomizer's, which has the same seed.
constexpr std::uint64_t kJitterStream = std::uint64_t{1} << 40;

std::vector<Input> rest_for(int frames, HandMemory memory, const HandLimits& limits) {
  std::vector<Input> inputs;
  for (int frame = 0; frame < frames; ++frame) {
    inputs.push_back(resting_input(memory, limits));
    memory.record(inputs.back(), false);
  }
  return inputs;
}

/// Keeps the piece in play for `frames` more frames, by not pressing down before then.
void hold_back_down(std::vector<Input>& inputs, const HandMemory& memory, int frames) {
  Lever before = memory.input.lever;
  for (int frame = 0; frame < std::min<int>(frames, std::ssize(inputs)); ++frame) {
    if (inputs[frame].lever == Lever::down && before != Lever::down) {
      inputs.resize(frame + 1);
      inputs.back().lever = Lever::neutral;
      inputs.resize(frames);
      return;
    }
    before = inputs[frame].lever;
  }
}

}  // namespace

Controller::Controller(std::shared_ptr<const Agent> agent, HandSettings hand,
                       std::uint32_t jitter_seed)
    : agent_(std::move(agent)), hand_(hand), jitter_seed_(jitter_seed) {}

bool Controller::sees_preview(const ControllerMemory& memory) const {
  return memory.preview_age_ >= hand_.reaction;
}

Observation Controller::observe(const State& state, const ControllerMemory& memory) const {
  Observation seen = observation_of(state, hand_.hand);
  if (!sees_preview(memory)) seen.preview.reset();
  seen.jitter = hand_.jitter;
  return seen;
}

bool Controller::will_think(const State& state, const ControllerMemory& memory) const {
  if (state.phase == Phase::over) return false;
  if (memory.planned().empty() || memory.notice_at_ == memory.played_) return true;
  return memory.blind_ && sees_preview(memory) && !memory.notice_at_;
}

void Controller::think(const State& state, ControllerMemory& memory) const {
  const Start start(state, memory.hand_, hand_.hand);
  const bool active = state.phase == Phase::active;
  if (std::exchange(memory.notice_at_, std::nullopt) && !memory.planned().empty()) {
    // An input was late. The plan stands if it still works.
    if (hand_.hand == Hand::naive && active) {
      memory.plan_ = naive_inputs(start, *memory.target_);
      memory.played_ = 0;
      return;
    }
    const bool informed = memory.blind_ && sees_preview(memory);
    if (!active || (!informed && rehearse(start, memory.planned()) == memory.target_)) return;
  }

  memory.forget_plan();
  const int frames_blind = hand_.reaction - memory.preview_age_;
  if (active) {
    Plan plan = decide_placement(*agent_, observe(state, memory), start);
    memory.target_ = plan.target;
    memory.plan_ = std::move(plan.inputs);
    memory.blind_ = frames_blind > 0 && hand_.hand != Hand::naive;
    if (memory.blind_) hold_back_down(memory.plan_, memory.hand_, frames_blind);
    return;
  }

  const int frames_left = frames_to_spawn(state);
  const bool charges = hand_.hand == Hand::human || hand_.hand == Hand::tas;
  if (charges && frames_blind <= 0) {
    memory.plan_ = decide_charge(*agent_, observe(state, memory), start,
                                 hand_.reaction == 0 && hand_.jitter == 0);
  }
  if (memory.plan_.empty()) {
    memory.plan_ = rest_for(frames_blind > 0 ? std::min(frames_blind, frames_left) : frames_left,
                            memory.hand_, start.limits());
  }
}

void Controller::apply_jitter(const State& state, ControllerMemory& memory) const {
  const Input intended = memory.planned().front();
  const Input late = late_input(memory.hand_, limits_of(hand_.hand, state.revision), intended);
  if (late == intended || memory.notice_at_) return;
  const int delay = Random::at(kJitterStream + jitter_seed_, state.frames).below(hand_.jitter + 1);
  if (delay == 0) return;
  memory.plan_.insert(memory.plan_.begin() + memory.played_, delay, late);
  memory.notice_at_ = memory.played_ + delay + 1;
}

Input Controller::next_input(const State& state, ControllerMemory& memory) const {
  if (state.phase == Phase::over) return {};
  if (will_think(state, memory)) think(state, memory);
  if (hand_.jitter > 0) apply_jitter(state, memory);
  // A late hand can find itself in a slide that the plan did not foresee.
  return within_limits(memory.hand_, limits_of(hand_.hand, state.revision),
                       memory.planned().front());
}

std::vector<Candidate> Controller::candidates(const AnyState& well, const ControllerMemory& memory,
                                              std::size_t plans) const {
  const auto& state = std::get<State>(well);
  const Observation seen = observe(state, memory);
  std::vector<Candidate> all;
  for (const auto [placement, value, half_pushes] :
       rank_placements(*agent_, seen, Start(state, memory.hand_, hand_.hand))) {
    throw_if_stopped();
    const Value cost = work_cost(*agent_, half_pushes);
    all.push_back({placement, value - cost, agent_->explain(seen, placement, value)});
    if (hand_.hand == Hand::human) all.back().terms.push_back({"lever work", -cost});
    if (all.size() <= plans && hand_.hand != Hand::naive) {
      all.back().plan = plan_to(state, memory.hand_, hand_.hand, placement);
    }
  }
  return all;
}

std::vector<Reach> Controller::reach(const AnyState& well, const ControllerMemory& memory) const {
  std::vector<Reach> all;
  const auto add = [&](Hand hand, bool Reach::*flag) {
    for (const Pose placement : reachable(std::get<State>(well), memory.hand_, hand)) {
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
  if (auto plan = earlier ? plan_to(state, memory.hand_, hand_.hand, *earlier) : std::nullopt) {
    memory.adopt(std::move(*plan));
  } else {
    memory.forget_plan();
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
