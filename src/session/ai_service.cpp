#include "session/ai_service.hpp"

#include <algorithm>

namespace yokotame {

Time AiService::advice_deadline() const {
  return blocking_ ? steady_time() + std::chrono::hours(1) : Time();
}

bool AiService::busy() const {
  return std::ranges::any_of(lookaheads_, &Lookahead::thinking) || analyst_.busy() ||
         cost_log_.busy() || hints_.busy();
}

void AiService::follow(Time deadline) {
  if (std::exchange(followed_version_, timeline_.version()) != timeline_.version()) {
    std::ranges::for_each(lookaheads_, &Lookahead::stop);
    health_ = Health::good;
  }
  for (int seat = 0; seat < timeline_.seats() && health_ == Health::good; ++seat) {
    const int well = timeline_.first_well(seat);
    const bool needed = timeline_.needs_ai(well);
    if (needed) lookaheads_[seat].follow(timeline_.track(well));
    if (notices_.attempt([&] { lookaheads_[seat].poll(lead_, needed ? deadline : Time()); }))
      continue;
    std::ranges::for_each(lookaheads_, &Lookahead::stop);
    health_ = Health::failed;
  }
}

void AiService::update(std::int64_t lead) {
  lead_ = lead;
  follow({});
  notices_.attempt([this] { analyst_.poll(); });
  notices_.attempt([this] { cost_log_.poll(); });
  notices_.attempt([this] { hints_.poll(); });
}

AiService::Readiness AiService::record_next_frame(Time deadline) {
  const auto all_ready = [this] {
    for (int seat = 0; seat < timeline_.seats(); ++seat) {
      if (timeline_.needs_ai(timeline_.first_well(seat)) && !lookaheads_[seat].ready())
        return false;
    }
    return followed_version_ == timeline_.version();
  };
  if (!all_ready()) {
    if (health_ == Health::halted) health_ = Health::good;
    follow(deadline);
    if (health_ == Health::failed) {
      health_ = Health::halted;
      return Readiness::failed;
    }
    if (!all_ready()) return Readiness::thinking;
  }
  for (int seat = 0; seat < timeline_.seats(); ++seat) {
    const int well = timeline_.first_well(seat);
    if (timeline_.needs_ai(well)) lookaheads_[seat].take(timeline_.writable_track(well));
  }
  return Readiness::ready;
}

ControllerMemory AiService::intention(int well) const {
  const Driver driver = timeline_.driver(well);
  if (driver == Driver::person || timeline_.stopped(well)) return {};
  const ControllerMemory& memory = timeline_.now(well).memory;
  const Track& track = timeline_.track(well);
  const std::int64_t frame = timeline_.frame();
  // A change of hand leaves the old plan in the past, where it is no longer the intention.
  const bool fresh = driver == Driver::ai && track.segment_at(frame).start == frame;
  if (!fresh && !memory.planned().empty()) return memory;
  std::optional<ControllerMemory> decision;
  if (frame < track.recorded()) decision = timeline_.history(well).record(frame + 1).decision;
  if (timeline_.needs_ai(well) && followed_version_ == timeline_.version()) {
    decision = lookaheads_[timeline_.seat_of(well)].next_decision(well % track.wells());
  }
  return decision.value_or(fresh ? ControllerMemory{} : memory);
}

std::vector<Input> AiService::planned(int well) const {
  const Track& track = timeline_.track(well);
  if (track.replaying() || track.last_segment().player.person) return {};
  // An agent that serves one well at a time keeps the lever's plan with that well.
  ControllerMemory memory;
  for (int own = 0; own < track.wells() && memory.planned().empty(); ++own) {
    memory = timeline_.needs_ai(well)
                 ? intention(timeline_.first_well(timeline_.seat_of(well)) + own)
                 : track.history(own).end().memory;
  }
  std::vector<Input> inputs(memory.planned().begin(), memory.planned().end());
  const std::int64_t recorded = track.recorded();
  for (auto entry = track.forced_inputs().upper_bound(recorded);
       entry != track.forced_inputs().end(); ++entry) {
    inputs.resize(std::max<std::int64_t>(std::ssize(inputs), entry->first - recorded));
    inputs[entry->first - recorded - 1] = entry->second;
  }
  return inputs;
}

std::shared_ptr<const Analysis> AiService::analysis(int well, Analysis::Depth depth, bool moving) {
  const Analysis request = {timeline_.now(well), timeline_.player(well), timeline_.setup().rules,
                            depth};
  analyst_.ask(request, moving && !blocking_);
  notices_.attempt([this] { analyst_.poll(advice_deadline()); });
  return analyst_.answer(request);
}

const CostLog::Entries& AiService::well_costs(bool moving) {
  cost_log_.ask(timeline_, moving);
  if (blocking_) notices_.attempt([this] { cost_log_.poll(advice_deadline()); });
  return cost_log_.entries();
}

void AiService::want_hints(bool wanted) {
  if (!(wanted || always_hint_) || !timeline_.person_playing()) return hints_.clear();
  timeline_.note_aid(msg("Hints are on, so this game does not count for the high scores"));
  hints_.ask(timeline_, hint_aim_);
  notices_.attempt([this] { hints_.poll(advice_deadline()); });
}

}  // namespace yokotame
