#include "app/session/lookahead.hpp"

#include <algorithm>
#include <utility>

namespace yokotame::app {

Lookahead::~Lookahead() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  wake_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Lookahead::follow(const Track& track) {
  if (following_ || track.topped_out()) return;
  following_ = true;
  auto job = std::make_shared<Autopilot>(track);
  if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
  const std::scoped_lock lock(mutex_);
  job_ = std::move(job);
  wells_ = track.wells();
  wake_.notify_one();
}

void Lookahead::cancel() {
  following_ = false;
  taken_.clear();
  const std::scoped_lock lock(mutex_);
  job_.reset();
  moves_.clear();
}

void Lookahead::set_lead(std::size_t frames) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(lead_, frames) < frames) wake_.notify_one();
}

bool Lookahead::ready(Deadline deadline) {
  if (!taken_.empty()) return true;
  std::unique_lock lock(mutex_);
  if (!made_move_.wait_until(lock, deadline, [&] { return !moves_.empty(); })) return false;
  taken_.swap(moves_);
  wake_.notify_one();
  return true;
}

void Lookahead::take(Track& track) {
  std::array<Move, wells::kMostWells> frame;
  std::move(taken_.begin(), taken_.begin() + track.wells(), frame.begin());
  taken_.erase(taken_.begin(), taken_.begin() + track.wells());
  track.append(frame);
}

std::optional<PilotMemory> Lookahead::next_decision(int well) const {
  if (!taken_.empty()) return taken_[well].decision;
  const std::scoped_lock lock(mutex_);
  return moves_.empty() ? std::nullopt : moves_[well].decision;
}

bool Lookahead::thinking() const {
  const std::scoped_lock lock(mutex_);
  return job_ && taken_.empty() && moves_.empty();
}

void Lookahead::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    wake_.wait(lock, [&] { return closing_ || (job_ && moves_.size() < lead_ * wells_); });
    if (closing_) return;
    const std::shared_ptr<Autopilot> job = job_;
    lock.unlock();
    std::vector<Move> batch = job->play_batch();
    lock.lock();
    if (job != job_) continue;
    std::ranges::move(batch, std::back_inserter(moves_));
    if (job->over()) job_.reset();
    made_move_.notify_one();
  }
}

}  // namespace yokotame::app
