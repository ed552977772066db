#include "session/lookahead.hpp"

#include <cassert>

namespace yokotame {

void Lookahead::follow(const Track& track) {
  if (following_ || track.topped_out()) return;
  following_ = true;
  autopilot_ = Autopilot::at_end_of(track);
}

void Lookahead::stop() {
  job_.stop();
  following_ = false;
  autopilot_.reset();
  records_.clear();
  failure_ = nullptr;
}

void Lookahead::collect(PlayedFrames frames) {
  std::ranges::move(frames.records, std::back_inserter(records_));
  if (!frames.end) return;
  job_.stop();
  autopilot_->match = std::move(*frames.end);
  autopilot_->new_player = false;
  autopilot_->checkpoints.clear();
  if (autopilot_->match.topped_out()) autopilot_.reset();
}

void Lookahead::poll(std::int64_t lead, Time deadline) {
  while (autopilot_ && !failure_) {
    if (!job_.running() && std::ssize(records_) < lead * autopilot_->match.wells()) {
      autopilot_->frames = lead;
      job_.start<run_autopilot>(*autopilot_);
    }
    try {
      std::optional<PlayedFrames> frames = job_.take(ready() ? Time() : deadline);
      if (!frames) return;
      collect(std::move(*frames));
    } catch (...) {
      failure_ = std::current_exception();
    }
  }
  // The game first plays up to the piece that failed, so that it can be looked at.
  if (failure_ && !ready()) std::rethrow_exception(failure_);
}

void Lookahead::take(Track& track) {
  assert(std::ssize(records_) >= track.wells());
  std::array<InputRecord, kMaxWells> frame;
  std::move(records_.begin(), records_.begin() + track.wells(), frame.begin());
  records_.erase(records_.begin(), records_.begin() + track.wells());
  track.append(frame);
}

std::optional<ControllerMemory> Lookahead::next_decision(int well) const {
  return ready() ? records_[well].decision : std::nullopt;
}

}  // namespace yokotame
