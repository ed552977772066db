#include "session/cost_log.hpp"

#include <cassert>

namespace yokotame {
namespace {

struct CostRequest {
  PlayerConfig player;
  Match match;
  std::vector<Input> inputs{};

  void members(auto visit) { visit(player, match, inputs); }
};

void find_costs(const CostRequest& request, const Reply<CostLog::Entries>& reply) {
  assert(request.player.wells > 1);  // Every agent for several wells has this controller.
  auto& controller =
      static_cast<wells::Controller&>(controller_for(request.player, Ruleset::sega, 0));
  Match match = request.match;
  CostLog::Entries entries;
  for (const Input input : request.inputs) {
    CostLog::Entry& entry = entries[match.frames() + 1];
    entry.well_costs = controller.well_costs(match.states(), match.memories());
    for (int well = 0; well < match.wells(); ++well) {
      entry.in_play[well] = status_of(match.states()[well]).phase == Phase::active;
    }
    entry.lever = input.lever;
    entry.press = is_press(status_of(match.states().front()).input, input);
    match.step(input);
  }
  reply(entries);
}

}  // namespace

void CostLog::ask(const Timeline& timeline, bool moving) {
  // Each piece costs a table. This many frames at a time keep up with any speed that can be
  // watched.
  constexpr std::int64_t kMovingFrames = 16;
  if (version_ != timeline.version() || player_ != timeline.player(0)) {
    job_.stop();
    entries_.clear();
    version_ = timeline.version();
    player_ = timeline.player(0);
  }
  const std::int64_t last = timeline.frame();
  std::erase_if(entries_, [&](const auto& entry) {
    return entry.first <= last - kFrames || entry.first > last;
  });
  std::int64_t frame = std::max<std::int64_t>(last - (moving ? kMovingFrames : kFrames), 0) + 1;
  while (entries_.contains(frame)) ++frame;
  if (frame > last || busy()) return;
  CostRequest request = {player_, match_of(timeline.track(0).at(frame - 1))};
  for (; frame <= last; ++frame) request.inputs.push_back(timeline.history(0).record(frame).input);
  job_.start<find_costs>(request);
}

void CostLog::poll(Time deadline) {
  while (auto found = job_.take(deadline)) entries_.merge(*found);
}

}  // namespace yokotame
