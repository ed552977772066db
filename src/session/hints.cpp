#include "session/hints.hpp"

#include <utility>

namespace yokotame {
namespace {

struct HintRequest {
  struct Well {
    int number = 0;
    PlayerConfig player;
    AnyState state;
    ControllerMemory memory;
    std::optional<Pose> earlier;

    void members(auto visit) { visit(number, player, state, memory, earlier); }
  };
  Ruleset rules = Ruleset::sega;
  std::vector<Well> wells{};

  void members(auto visit) { visit(rules, wells); }
};

void find_hints(const HintRequest& request, const Reply<Hints::ByWell>& reply) {
  Hints::ByWell hints;
  for (const auto& [number, player, state, memory, earlier] : request.wells) {
    hints[number] = solo_controller_for(player, request.rules).hint(state, memory, earlier);
    // On a shared lever a charge for one well would drag the pieces of the others.
    if (player.wells > 1 && !hints[number].target) hints[number] = {};
  }
  reply(hints);
}

/// Whether a hint for `earlier` may no longer hold. Where a hand is timed, any frame can matter.
bool outdates(const Mode& mode, const Status& now, const Status& earlier) {
  return mode.charges ? now.frames != earlier.frames : now.active != earlier.active;
}

}  // namespace

void Hints::ask(const Timeline& timeline, std::optional<Pose> aim) {
  HintRequest request = {timeline.setup().rules};
  const bool reaimed = std::exchange(aim_, aim) != aim;
  bool changed = false;
  bool stale = false;
  for (int well = 0; well < kMaxWells; ++well) {
    std::optional<Subject> subject;
    if (well < timeline.wells() && timeline.driver(well) == Driver::person &&
        !timeline.stopped(well)) {
      subject = {timeline.version(), timeline.state(well).pieces,
                 timeline.state(well).phase == Phase::active};
    }
    if (std::exchange(subjects_[well], subject) != subject || reaimed) {
      hints_[well] = {};
      marks_[well].clear();
      changed = true;
    }
    if (!subject) continue;
    PlayerConfig player = timeline.player(well);
    player.hand = {Hand::human};
    const FrameState& now = timeline.now(well);
    stale = stale || outdates(timeline.mode(), now.state(), asked_of_[well].status());
    request.wells.push_back(
        {well, player, now.game.state(), now.memory, aim ? aim : hints_[well].target});
  }
  if (request.wells.empty()) return job_.stop();
  if (!changed && (busy() || !stale)) return;
  for (const HintRequest::Well& well : request.wells)
    asked_of_[well.number] = timeline.now(well.number).game;
  job_.start<find_hints>(request);
}

void Hints::clear() {
  job_.stop();
  subjects_ = {};
  hints_ = {};
  marks_ = {};
}

void Hints::poll(Time deadline) {
  while (auto hints = job_.take(deadline)) {
    hints_ = std::move(*hints);
    for (int well = 0; well < kMaxWells; ++well) {
      if (aim_ && hints_[well].target != aim_) hints_[well] = {};
      marks_[well] = marks_of(asked_of_[well], hints_[well].inputs);
    }
  }
}

}  // namespace yokotame
