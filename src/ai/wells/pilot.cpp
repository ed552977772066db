#include "ai/wells/pilot.hpp"

#include "ai/habits.hpp"
#include "ai/wells/neediest.hpp"

namespace yokotame::wells {
namespace {

constexpr int kUsualEffort = 3'000;
/// Boards that the agent may judge for each piece.
constexpr int kJudgingEffort = 200;
/// A plan is made afresh this often, and whenever a piece appears or locks.
constexpr int kBeat = 4;

Contender contender_of(const sega::State& state, const Survey& survey, int weight) {
  if (state.phase == sega::Phase::active) return {&survey, weight, state.active};
  return {&survey, weight, {sega::spawn_pose(state.next)}, sega::frames_to_spawn(state)};
}

/// Where a piece in play locks: by `inputs`, and after them as suits it best.
Pose destination(const Survey& survey, const Grips& grips, Stance stance,
                 std::span<const Input> inputs) {
  for (const Input input : inputs) {
    if (stance.play(survey.space(), survey.gravity(), input).locked) return stance.piece.pose;
  }
  while (true) {
    const auto best = survey.losses().best_outcome(survey.space(), survey.gravity(), grips, stance);
    if (best.locked) return best.stance.piece.pose;
    stance = best.stance;
  }
}

/// Every input that the hand may give next, at no cost.
std::vector<Stake::Cost> free_inputs(const HandMemory& hand, const HandLimits& limits) {
  const Stance stance = {{}, hand};
  std::vector<Stake::Cost> costs;
  for (const Lever lever : kLevers) {
    if (!hand.may_use(limits, lever)) continue;
    costs.push_back({stance.input(lever, false)});
    if (stance.can_press(limits)) costs.push_back({stance.input(lever, true)});
  }
  return costs;
}

}  // namespace

int default_effort(AgentKind kind) {
  return kind == AgentKind::neediest ? yokotame::default_effort(AgentKind::survive) : kUsualEffort;
}

std::optional<Value> Stake::cost_of(Lever lever, bool press) const {
  for (const auto& [input, loss] : costs) {
    if (input.lever == (lever == Lever::up ? Lever::neutral : lever) &&
        (input.buttons != 0) == press)
      return loss;
  }
  return std::nullopt;
}

MatchPilot::MatchPilot(const AgentSettings& agent, Hand hand)
    : MatchPilot(agent, hand,
                 load_weights(agent.kind == AgentKind::neediest ? "" : agent.weights)) {}

MatchPilot::MatchPilot(const AgentSettings& agent, Hand hand, const Weights& weights)
    : serves_one_(agent.kind == AgentKind::neediest),
      agent_(make_agent(serves_one_ ? AgentSettings{AgentKind::survive, agent.effort, agent.weights}
                                    : AgentSettings{agent.kind, kJudgingEffort})),
      effort_(agent.effort > 0 ? agent.effort : kUsualEffort),
      weights_(weights),
      hand_(hand),
      grips_(shared_grips(hand)) {}

bool MatchPilot::will_think(std::span<const sega::State> wells,
                            std::span<const PilotMemory> memories) const {
  if (serves_one_)
    return is_free(memories) &&
           std::ranges::count(wells, sega::Phase::active, &sega::State::phase) > 0;
  return wells.front().frames % kBeat == 0 ||
         std::ranges::any_of(memories,
                             [](const PilotMemory& memory) { return memory.planned().empty(); });
}

Input MatchPilot::next_input(std::span<const sega::State> wells, std::span<PilotMemory> memories) {
  if (std::ranges::count(wells, sega::Phase::over, &sega::State::phase) > 0) return {};
  if (serves_one_) return neediest_input(*agent_, hand_, wells, memories);
  if (will_think(wells, memories)) think(wells, memories);
  // The plan takes up for neutral, but a person may have left the lever there.
  return within_limits(shared_hand(memories), limits_of(hand_), memories.front().planned().front());
}

void MatchPilot::think(std::span<const sega::State> wells, std::span<PilotMemory> memories) {
  std::vector<Contender> contenders;
  for (std::size_t well = 0; well < wells.size(); ++well) {
    Survey& survey = surveys_[well];
    survey.update(wells[well], *agent_, grips_, weights_);
    if (survey.can_appear())
      contenders.push_back(
          contender_of(wells[well], survey, need_of(wells, well, weights_).weight()));
  }
  const HandMemory hand = shared_hand(memories);
  const std::vector<Input> inputs = beam_.search(contenders, hand, grips_, weights_, effort_);
  for (std::size_t well = 0; well < wells.size(); ++well) {
    std::optional<Pose> target;
    if (wells[well].phase == sega::Phase::active)
      target = destination(surveys_[well], grips_, {wells[well].active, hand}, inputs);
    memories[well].adopt(target, inputs);
  }
}

std::vector<Stake> MatchPilot::stakes(std::span<const sega::State> wells,
                                      std::span<const PilotMemory> memories) {
  const HandMemory hand = shared_hand(memories);
  std::vector<Stake> stakes;
  for (std::size_t well = 0; well < wells.size(); ++well) {
    Stake& stake = stakes.emplace_back(
        Stake{need_of(wells, well, weights_), free_inputs(hand, limits_of(hand_))});
    if (wells[well].phase != sega::Phase::active || stake.costs.empty()) continue;
    Survey& survey = surveys_[well];
    survey.update(wells[well], *agent_, grips_, weights_);
    const Stance stance = {wells[well].active, hand};
    for (auto& [input, loss] : stake.costs) {
      loss =
          survey.losses().outcome_of(survey.space(), survey.gravity(), grips_, stance, input).loss;
    }
    const Value least = std::ranges::min(stake.costs, {}, &Stake::Cost::loss).loss;
    for (Stake::Cost& cost : stake.costs) cost.loss -= least;
  }
  return stakes;
}

}  // namespace yokotame::wells
