#include "app/cabinet/hinter.hpp"

#include <algorithm>

namespace yokotame::app {
namespace {

/// How often a target is checked to be still in reach.
constexpr int kHintFrames = 12;

Hint hint_from(const Pilot& pilot, sega::Game game, PilotMemory memory,
               std::optional<Pose> earlier) {
  const sega::State& state = game.state();
  if (state.phase != Phase::active) {
    while (!game.over() && state.phase != Phase::active) pilot.play_frame(game, memory);
    return {.charge = direction(state.input.lever)};
  }
  // A target that jumped about would be no help, so it stays for as long as it can be reached.
  const std::vector<Pose> in_reach = reachable(state, memory.hand(), Hand::human);
  if (std::ranges::count(in_reach, earlier) > 0) return {.target = earlier};
  pilot.next_input(state, memory);
  return {.target = memory.target()};
}

Hint hint_from(const guideline::Pilot& pilot, const guideline::Game& game,
               const PilotMemory& /*memory*/, std::optional<Pose> earlier) {
  std::optional<Pose> target;
  for (const auto& [candidate, plan] : pilot.candidates(game.state())) {
    if (!target || plan.target == earlier) target = plan.target;
  }
  return {.target = target};
}

Hint work_out_hint(const AnyAgent& agent, Moment moment, std::optional<Pose> earlier) {
  moment.memory.forget_plan();
  return AnyPilot(agent, {Hand::human}, 0).visit([&](const auto& pilot) {
    return hint_from(pilot, moment.game.as<GameOf<decltype(pilot)>>(), moment.memory, earlier);
  });
}

}  // namespace

bool Hinter::ready() const {
  return busy() && answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void Hinter::rest() {
  if (ready()) answer_ = {};
  subject_.reset();
}

Hint Hinter::hint(const Session& session, int well) {
  const Moment& moment = session.now(well);
  const bool in_play = moment.state().phase == sega::Phase::active;
  const Subject subject = {session.revision(), moment.state().pieces, in_play};
  if (ready()) {
    hint_ = answer_.get();
    subject_ = asked_about_;
  }
  if (subject_ != subject) hint_ = {};

  const bool stale = in_play && std::abs(moment.frame() - asked_on_frame_) >= kHintFrames;
  if (busy() || (subject_ == subject && !stale)) return hint_;
  const Ruleset rules = session.setup().rules;
  if (const AgentSettings wanted = session.seat(well).lone_agent();
      made_for_ != std::pair(rules, wanted)) {
    made_for_ = {rules, wanted};
    try {
      agent_ = make_agent(rules, wanted);
    } catch (const FileError&) {
      agent_ = make_agent(rules, {wanted.kind});  // The weights file has gone since the game began.
    }
  }
  asked_about_ = subject;
  asked_on_frame_ = moment.frame();
  answer_ = std::async(std::launch::async, work_out_hint, agent_, moment, hint_.target);
  return hint_;
}

}  // namespace yokotame::app
