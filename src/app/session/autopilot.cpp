#include "app/session/autopilot.hpp"

#include <algorithm>
#include <ctime>
#include <set>
#include <utility>

namespace yokotame::app {
namespace {

/// Unlike the wall clock, it leaves out the time that other programs had the processor.
double thread_time_ms() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Every plan begins at the start or after a lock. In a match it can outlast other wells' pieces.
std::set<std::int64_t> latest_locks(const Track& track) {
  const std::size_t count = std::min(track.wells() + 1, 3);
  std::set<std::int64_t> frames;
  for (int well = 0; well < track.wells(); ++well) {
    const std::vector<PieceRecord> locks = track.history(well).pieces(track.played(), count);
    if (locks.size() < count) frames.insert(0);
    for (const PieceRecord& lock : locks) frames.insert(lock.frame);
  }
  return frames;
}

}  // namespace

Autopilot::Autopilot(const Track& track)
    : wells_(track.at(track.played())),
      memories_(memories_of(wells_)),
      pilot_(track.last_stint().pilot),
      pins_(track.pins().upper_bound(track.played()), track.pins().end()) {
  const Stint& stint = track.last_stint();
  if (stint.match_pilot) match_pilot_ = *stint.match_pilot;
  if (stint.start == track.played()) std::ranges::for_each(memories_, &PilotMemory::forget_plan);
  if (track.played() == 0 || std::ranges::count(wells_, Author::movie, &Moment::author) == 0)
    return;

  for (const std::int64_t start : latest_locks(track)) {
    RunUp& run_up = run_ups_.emplace_back(RunUp{track.at(start)});
    for (std::int64_t frame = start + 1; frame <= track.played(); ++frame) {
      run_up.inputs.push_back(track.history().move(frame).input);
    }
  }
}

bool Autopilot::will_think() const {
  return match_pilot_ ? match_pilot_->will_think(sega_states(wells_), memories_)
                      : pilot_->will_think(wells_.front().game, memories_.front());
}

Input Autopilot::next_input(std::span<const Moment> wells, std::span<PilotMemory> memories) {
  return match_pilot_ ? match_pilot_->next_input(sega_states(wells), memories)
                      : pilot_->next_input(wells.front().game, memories.front());
}

/// What the AI has in mind after a run-up, if it would have given those very inputs.
std::optional<std::vector<PilotMemory>> Autopilot::rehearse(RunUp run_up) {
  std::vector<PilotMemory> memories = memories_of(run_up.wells);
  std::ranges::for_each(memories, &PilotMemory::forget_plan);
  for (const Input input : run_up.inputs) {
    if (next_input(run_up.wells, memories) != input) return std::nullopt;
    for (std::size_t well = 0; well < memories.size(); ++well) {
      run_up.wells[well].play({input});
      memories[well].record(input, run_up.wells[well].events);
    }
  }
  return memories;
}

/// A movie holds no plans. But if this pilot would have given the very inputs that lead here, it
/// knows what it had in mind, and the game goes on as if it had never been interrupted.
void Autopilot::recover_plan() {
  std::ranges::for_each(memories_, &PilotMemory::forget_plan);
  for (RunUp& run_up : std::exchange(run_ups_, {})) {
    if (auto memories = rehearse(std::move(run_up))) {
      memories_ = std::move(*memories);
      return;
    }
  }
}

void Autopilot::play_frame(std::vector<Move>& moves) {
  Move shared{{}, Author::ai};
  if (const auto pin = pins_.find(wells_.front().frame() + 1); pin != pins_.end()) {
    shared = {pin->second, Author::edit};
  } else if (will_think()) {
    const double start = thread_time_ms();
    shared.input = next_input(wells_, memories_);
    shared.thinking_ms = static_cast<float>(thread_time_ms() - start);
  } else {
    shared.input = next_input(wells_, memories_);
  }
  for (std::size_t well = 0; well < wells_.size(); ++well) {
    Move& move = moves.emplace_back(shared);
    if (memories_[well] != wells_[well].memory) move.decision = memories_[well];
    wells_[well].play(move);
    memories_[well] = wells_[well].memory;
  }
}

std::vector<Move> Autopilot::play_batch() {
  constexpr std::size_t kLongestBatch = 256;
  if (!run_ups_.empty()) recover_plan();
  std::vector<Move> batch;
  do {
    play_frame(batch);
  } while (batch.size() < kLongestBatch && !over() && !will_think());
  return batch;
}

}  // namespace yokotame::app
