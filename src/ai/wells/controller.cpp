#include "ai/wells/controller.hpp"

#include "ai/sega/agents.hpp"
#include "ai/sega/habits.hpp"
#include "ai/wells/neediest.hpp"
#include "platform/files.hpp"

namespace yokotame::wells {
namespace {

/// Boards that the agent may judge for each piece.
constexpr int kJudgingEffort = 200;
/// A plan is made afresh this often, and whenever a piece appears or locks.
constexpr int kReplanFrames = 4;

bool any_in_phase(std::span<const AnyState> states, Phase phase) {
  return std::ranges::any_of(
      states, [&](const AnyState& state) { return std::get<sega::State>(state).phase == phase; });
}

WellStart start_of(const sega::State& state, const Survey& survey, int weight) {
  if (state.phase == sega::Phase::active) return {&survey, weight, state.active};
  return {&survey, weight, {sega::spawn_pose(state.next)}, sega::frames_to_spawn(state)};
}

/// Where a piece in play locks: by `inputs`, and after them as suits it best.
Pose destination(const Survey& survey, const LeverStates& lever_states, SearchState state,
                 std::span<const Input> inputs) {
  for (const Input input : inputs) {
    if (state.play(survey.map(), survey.gravity(), lever_states.rules(), input).locked)
      return state.piece.pose;
  }
  while (true) {
    const auto best =
        survey.losses().best_outcome(survey.map(), survey.gravity(), lever_states, state);
    if (best.locked) return best.state.piece.pose;
    state = best.state;
  }
}

/// Every input that the hand may give next, at no cost.
std::vector<WellCosts::Cost> free_inputs(const HandMemory& hand, const HandLimits& limits) {
  const SearchState state = {{}, hand};
  std::vector<WellCosts::Cost> costs;
  for (const Lever lever : kLevers) {
    if (!hand.may_use(limits, lever)) continue;
    costs.push_back({state.input(lever, false)});
    if (state.can_press(limits)) costs.push_back({state.input(lever, true)});
  }
  return costs;
}

}  // namespace

std::optional<Value> WellCosts::cost_of(Lever lever, bool press) const {
  for (const auto& [input, loss] : costs) {
    if (input.lever == (lever == Lever::up ? Lever::neutral : lever) &&
        (input.buttons != 0) == press)
      return loss;
  }
  return std::nullopt;
}

Controller::Controller(const AgentSettings& agent, Hand hand)
    : Controller(agent, hand,
                 agent.kind == AgentKind::neediest || agent.weights.empty()
                     ? load_weights({})
                     : parse_weights(agent.weights_bytes(), utf8(agent.weights))) {}

Controller::Controller(const AgentSettings& agent, Hand hand, const Weights& weights)
    : serves_one_(agent.kind == AgentKind::neediest),
      agent_(make_agent(serves_one_ ? AgentSettings{AgentKind::survive, agent.effort, agent.weights,
                                                    agent.loaded_weights}
                                    : AgentSettings{agent.kind, kJudgingEffort})),
      effort_(agent.effort > 0 ? agent.effort : kDefaultEffort),
      weights_(weights),
      hand_(hand),
      lever_states_(shared_lever_states(hand, kLatestRevision)) {}

void Controller::follow_revision(const sega::State& state) {
  if (lever_states_.rules() == sega::revision_of(state.revision)) return;
  lever_states_ = shared_lever_states(hand_, state.revision);
}

bool Controller::will_think(std::span<const AnyState> states,
                            std::span<const ControllerMemory> memories) const {
  if (serves_one_) return is_free(memories) && any_in_phase(states, Phase::active);
  return std::get<sega::State>(states.front()).frames % kReplanFrames == 0 ||
         std::ranges::any_of(
             memories, [](const ControllerMemory& memory) { return memory.planned().empty(); });
}

Input Controller::next_input(std::span<const AnyState> states,
                             std::span<ControllerMemory> memories) {
  if (any_in_phase(states, Phase::over)) return {};
  follow_revision(std::get<sega::State>(states.front()));
  if (serves_one_) return neediest_input(*agent_, hand_, sega_states(states), memories);
  if (will_think(states, memories)) think(sega_states(states), memories);
  // The plan takes up for neutral, but a person may have left the lever there.
  return within_limits(shared_hand(memories), lever_states_.limits(),
                       memories.front().planned().front());
}

void Controller::think(std::span<const sega::State> wells, std::span<ControllerMemory> memories) {
  std::vector<WellStart> starts;
  for (std::size_t well = 0; well < wells.size(); ++well) {
    Survey& survey = surveys_[well];
    survey.update(wells[well], *agent_, lever_states_, weights_);
    if (survey.can_appear())
      starts.push_back(start_of(wells[well], survey, priority_of(wells, well, weights_).weight()));
  }
  const HandMemory hand = shared_hand(memories);
  const std::vector<Input> inputs = beam_.search(starts, hand, lever_states_, weights_, effort_);
  for (std::size_t well = 0; well < wells.size(); ++well) {
    std::optional<Pose> target;
    if (wells[well].phase == sega::Phase::active)
      target = destination(surveys_[well], lever_states_, {wells[well].active, hand}, inputs);
    memories[well].adopt(target, inputs);
  }
}

std::vector<WellCosts> Controller::well_costs(std::span<const AnyState> states,
                                              std::span<const ControllerMemory> memories) {
  const std::vector<sega::State> wells = sega_states(states);
  const HandMemory hand = shared_hand(memories);
  follow_revision(wells.front());
  std::vector<WellCosts> well_costs;
  for (std::size_t well = 0; well < wells.size(); ++well) {
    WellCosts& of_well = well_costs.emplace_back(
        WellCosts{priority_of(wells, well, weights_), free_inputs(hand, lever_states_.limits())});
    if (wells[well].phase != sega::Phase::active || of_well.costs.empty()) continue;
    Survey& survey = surveys_[well];
    survey.update(wells[well], *agent_, lever_states_, weights_);
    const SearchState state = {wells[well].active, hand};
    for (auto& [input, loss] : of_well.costs) {
      loss = survey.losses()
                 .outcome_of(survey.map(), survey.gravity(), lever_states_, state, input)
                 .loss;
    }
    const Value least = std::ranges::min(of_well.costs, {}, &WellCosts::Cost::loss).loss;
    for (WellCosts::Cost& cost : of_well.costs) cost.loss -= least;
  }
  return well_costs;
}

}  // namespace yokotame::wells
