#include "app/session/lookahead.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

namespace yokotame::app {
namespace {

/// Unlike the wall clock, it leaves out the time that other programs had the processor.
double thread_time_ms() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

}  // namespace

/// The AI's own copy of a well.
struct Lookahead::Job {
  Moment moment;
  std::shared_ptr<const AnyPilot> pilot;
  Pins pins;
  PilotMemory memory;                    // What the next input is chosen from.
  std::optional<Moment> run_up_start{};  // Two pieces back, if the AI takes over from a movie.
  std::vector<Input> run_up{};           // The inputs from there to `moment`.

  explicit Job(const Track& track);

  void recover_plan();
  Move play();
  std::vector<Move> play_batch();
};

Lookahead::Job::Job(const Track& track)
    : moment(track.history().end()),
      pilot(track.last_stint().pilot),
      pins(track.pins().upper_bound(moment.frame()), track.pins().end()),
      memory(moment.memory) {
  if (track.last_stint().start == moment.frame()) memory.forget_plan();
  if (moment.author != Author::movie || moment.frame() == 0) return;

  const History& history = track.history();
  const std::vector<PieceRecord> locks = history.pieces(moment.frame(), 2);
  run_up_start = history.at(locks.size() < 2 ? 0 : locks.front().frame);
  for (std::int64_t frame = run_up_start->frame() + 1; frame <= moment.frame(); ++frame) {
    run_up.push_back(history.move(frame).input);
  }
}

/// A movie holds no plans. But if this pilot would have given the very inputs that lead here, it
/// knows what it had in mind, and the game goes on as if it had never been interrupted.
void Lookahead::Job::recover_plan() {
  Moment shadow = *std::exchange(run_up_start, std::nullopt);
  shadow.memory.forget_plan();
  bool agrees = true;
  for (const Input input : run_up) {
    agrees = agrees && pilot->next_input(shadow.game, shadow.memory) == input;
    shadow.play({input});
    if (!agrees) shadow.memory.forget_plan();
    agrees = agrees || shadow.events.locked;
  }
  memory = shadow.memory;
}

Move Lookahead::Job::play() {
  Move move{{}, Author::ai};
  if (const auto pin = pins.find(moment.frame() + 1); pin != pins.end()) {
    move = {pin->second, Author::edit};
  } else if (pilot->will_think(moment.game, memory)) {
    const double start = thread_time_ms();
    move.input = pilot->next_input(moment.game, memory);
    move.thinking_ms = static_cast<float>(thread_time_ms() - start);
  } else {
    move.input = pilot->next_input(moment.game, memory);
  }
  if (memory != moment.memory) move.decision = memory;
  moment.play(move);
  memory = moment.memory;
  return move;
}

/// Plays up to the next search, so that no move that is ready waits behind one.
std::vector<Move> Lookahead::Job::play_batch() {
  constexpr std::size_t kLongestBatch = 256;
  if (run_up_start) recover_plan();
  std::vector<Move> batch;
  do {
    batch.push_back(play());
  } while (batch.size() < kLongestBatch && !moment.game.over() &&
           !pilot->will_think(moment.game, memory));
  return batch;
}

Lookahead::~Lookahead() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  wake_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Lookahead::follow(const Track& track) {
  if (following_ || track.history().end().game.over()) return;
  following_ = true;
  auto job = std::make_shared<Job>(track);
  if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
  const std::scoped_lock lock(mutex_);
  job_ = std::move(job);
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

Move Lookahead::take() {
  Move move = std::move(taken_.front());
  taken_.pop_front();
  return move;
}

std::optional<PilotMemory> Lookahead::next_decision() const {
  if (!taken_.empty()) return taken_.front().decision;
  const std::scoped_lock lock(mutex_);
  return moves_.empty() ? std::nullopt : moves_.front().decision;
}

bool Lookahead::thinking() const {
  const std::scoped_lock lock(mutex_);
  return job_ && taken_.empty() && moves_.empty();
}

void Lookahead::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    wake_.wait(lock, [&] { return closing_ || (job_ && moves_.size() < lead_); });
    if (closing_) return;
    const std::shared_ptr<Job> job = job_;
    lock.unlock();
    std::vector<Move> batch = job->play_batch();
    lock.lock();
    if (job != job_) continue;
    std::ranges::move(batch, std::back_inserter(moves_));
    if (job->moment.game.over()) job_.reset();
    made_move_.notify_one();
  }
}

}  // namespace yokotame::app
