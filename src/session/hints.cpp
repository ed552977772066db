#include "session/hints.hpp"

#include <utility>

namespace yokotame {
namespace {

/// How often a target is checked to be still in reach.
constexpr int kHintFrames = 12;

struct HintRequest {
  struct Well {
    int number = 0;
    PlayerConfig player;
    AnyState state;
    ControllerMemory memory;
    std::optional<Pose> earlier;
  };
  Ruleset rules = Ruleset::sega;
  std::vector<Well> wells{};
};

void find_hints(const HintRequest& request, const Reply<Hints::ByWell>& reply) {
  Hints::ByWell hints;
  for (const auto& [number, player, state, memory, earlier] : request.wells) {
    hints[number] = solo_controller_for(player, request.rules).hint(state, memory, earlier);
    // On a shared lever a charge for one well would drag the pieces of the others.
    if (player.wells > 1) hints[number].charge = 0;
  }
  reply(hints);
}

}  // namespace

void Hints::ask(const Timeline& timeline) {
  HintRequest request = {timeline.setup().rules};
  bool changed = false;
  bool in_play = false;
  for (int well = 0; well < kMaxWells; ++well) {
    std::optional<Subject> subject;
    if (well < timeline.wells() && timeline.driver(well) == Driver::person &&
        !timeline.stopped(well)) {
      subject = {timeline.version(), timeline.state(well).pieces,
                 timeline.state(well).phase == Phase::active};
    }
    if (std::exchange(subjects_[well], subject) != subject) {
      hints_[well] = {};
      changed = true;
    }
    if (!subject) continue;
    in_play = in_play || std::get<bool>(*subject);
    PlayerConfig player = timeline.player(well);
    player.hand = {Hand::human};
    const FrameState& now = timeline.now(well);
    request.wells.push_back({well, player, now.game.state(), now.memory, hints_[well].target});
  }
  if (request.wells.empty()) return job_.stop();
  const bool stale = in_play && std::abs(timeline.frame() - asked_on_frame_) >= kHintFrames;
  if (!changed && (busy() || !stale)) return;
  asked_on_frame_ = timeline.frame();
  job_.start<find_hints>(request);
}

void Hints::clear() {
  job_.stop();
  subjects_ = {};
  hints_ = {};
}

void Hints::poll(Time deadline) {
  while (const auto hints = job_.take(deadline)) hints_ = *hints;
}

}  // namespace yokotame
