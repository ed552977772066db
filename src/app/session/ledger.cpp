#include "app/session/ledger.hpp"

namespace yokotame::app {

const std::map<std::int64_t, Ledger::Entry>& Ledger::entries(const Session& session,
                                                             bool scrubbed) {
  // Each piece costs a table. This many frames a turn keep up with any speed that can be watched.
  constexpr std::int64_t kRunningFrames = 16;
  const Track& track = session.track(0);
  const auto& original = track.stint_at(session.frame()).match_pilot;
  if (revision_ != session.revision() || original_ != original) entries_.clear();
  if (original_ != original) pilot_ = *original;
  revision_ = session.revision();
  original_ = original;

  const std::int64_t last = session.frame();
  std::erase_if(entries_, [&](const auto& entry) {
    return entry.first <= last - kFrames || entry.first > last;
  });
  const bool still = !scrubbed && (session.over() || (session.paused() && !session.goal()));
  std::int64_t frame = std::max<std::int64_t>(last - (still ? kFrames : kRunningFrames), 0) + 1;
  while (entries_.contains(frame)) ++frame;
  if (frame > last) return entries_;

  for (std::vector<Moment> wells = track.at(frame - 1); frame <= last; ++frame) {
    const Input input = track.history().move(frame).input;
    if (!entries_.contains(frame)) {
      Entry& entry = entries_[frame];
      entry.stakes = pilot_->stakes(sega_states(wells), memories_of(wells));
      for (const Moment& well : wells) entry.in_play.push_back(well.state().phase == Phase::active);
      entry.lever = input.lever;
      entry.press = is_press(wells.front().state().input, input);
    }
    for (Moment& well : wells) well.play({input});
  }
  return entries_;
}

}  // namespace yokotame::app
