#include "app/cabinet/hinter.hpp"

#include <algorithm>

namespace yokotame::app {
namespace {

/// How often a target is checked to be still in reach.
constexpr int kHintFrames = 12;

Hint work_out_hint(const std::shared_ptr<const Agent>& agent, Moment moment,
                   std::optional<Pose> earlier) {
  const Pilot pilot(agent, {Hand::human}, 0);
  moment.memory.forget_plan();
  if (moment.state().phase != sega::Phase::active) {
    while (!moment.game.over() && moment.state().phase != sega::Phase::active) {
      pilot.play_frame(moment.game, moment.memory);
    }
    return {.charge = direction(moment.state().input.lever)};
  }
  // A target that jumped about would be no help, so it stays for as long as it can be reached.
  const std::vector<Pose> in_reach = reachable(moment.state(), moment.memory.hand(), Hand::human);
  if (std::ranges::count(in_reach, earlier) > 0) return {.target = earlier};
  pilot.next_input(moment.state(), moment.memory);
  return {.target = moment.memory.target()};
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
  if (const AgentSettings& wanted = session.seat(well).agent;
      !agent_ || agent_settings_ != wanted) {
    agent_settings_ = wanted;
    try {
      agent_ = make_agent(wanted);
    } catch (const FileError&) {
      agent_ = make_agent({wanted.kind});  // The weights file has gone since the game began.
    }
  }
  asked_about_ = subject;
  asked_on_frame_ = moment.frame();
  answer_ = std::async(std::launch::async, work_out_hint, agent_, moment, hint_.target);
  return hint_;
}

}  // namespace yokotame::app
