// The cursor and the passing of time. session_changes.cpp and session_files.cpp have the rest.

#include "app/session/session.hpp"

#include <algorithm>

namespace yokotame::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kSixteenths = 1 << -kSlowestSpeed;
/// The part of a turn of the main loop that may go to playing frames.
constexpr std::chrono::milliseconds kTurnBudget{4};
constexpr int kMostFramesATurn = 16'384;
constexpr std::size_t kMostHappenings = 8;

}  // namespace

std::string speed_name(int speed) {
  if (speed >= kUnlimitedSpeed) return "max";
  return speed < 0 ? "1/" + std::to_string(1 << -speed) : std::to_string(1 << speed);
}

std::int64_t Session::length() const {
  std::int64_t longest = 0;
  std::int64_t shortest_alive = kLongestGame;
  for (const Track& track : tracks_) {
    const Moment& end = track.history().end();
    longest = std::max(longest, end.frame());
    if (!end.game.over()) shortest_alive = std::min(shortest_alive, end.frame());
  }
  return std::min(longest, shortest_alive);
}

std::vector<Seat> Session::seats() const {
  std::vector<Seat> all(wells());
  for (int well = 0; well < wells(); ++well) all[well] = seat(well);
  return all;
}

Driver Session::driver(int well) const {
  const Track& played = tracks_[well];
  if (played.replaying()) return Driver::movie;
  if (!seat(well).person) return Driver::ai;
  // A person who has since handed back is only watched again.
  return frame_ >= played.last_stint().start ? Driver::person : Driver::movie;
}

bool Session::over() const {
  return std::ranges::all_of(moments_, [](const Moment& moment) { return moment.game.over(); });
}

bool Session::movie_ended() const {
  return std::ranges::any_of(tracks_, [&](const Track& track) {
    const History& history = track.history();
    return track.replaying() && frame_ >= history.recorded() && !history.end().game.over();
  });
}

bool Session::person_playing() const {
  for (int well = 0; well < wells(); ++well) {
    if (driver(well) == Driver::person && !now(well).game.over()) return true;
  }
  return false;
}

bool Session::needs_ai(int well) const {
  return driver(well) == Driver::ai && !now(well).game.over() &&
         frame_ >= tracks_[well].history().recorded();
}

bool Session::unlimited() const {
  return fast_forward_ || speed_ == kUnlimitedSpeed || (goal_ && !person_playing());
}

bool Session::busy() const {
  if (goal_ || (!paused_ && !over())) return true;
  for (int well = 0; well < wells(); ++well) {
    if (lookaheads_[well].thinking() || analysts_[well].busy()) return true;
  }
  return false;
}

PilotMemory Session::intention(int well) const {
  const PilotMemory& memory = now(well).memory;
  const History& history = tracks_[well].history();
  if (driver(well) == Driver::person || now(well).game.over()) return {};
  // A change of hand leaves the old plan in the past, where it is no longer the intention.
  const bool fresh = driver(well) == Driver::ai && tracks_[well].stint_at(frame_).start == frame_;
  if (!fresh && !memory.planned().empty()) return memory;

  std::optional<PilotMemory> decision;
  if (frame_ < history.recorded()) decision = history.move(frame_ + 1).decision;
  if (needs_ai(well)) decision = lookaheads_[well].next_decision();
  return decision.value_or(fresh ? PilotMemory{} : memory);
}

std::vector<Input> Session::planned(int well) const {
  const Track& played = tracks_[well];
  if (played.replaying() || played.last_stint().seat.person) return {};
  const PilotMemory memory = needs_ai(well) ? intention(well) : played.history().end().memory;
  std::vector<Input> inputs(memory.planned().begin(), memory.planned().end());
  const std::int64_t recorded = played.history().recorded();
  for (auto pin = played.pins().upper_bound(recorded); pin != played.pins().end(); ++pin) {
    inputs.resize(std::max<std::int64_t>(std::ssize(inputs), pin->first - recorded));
    inputs[pin->first - recorded - 1] = pin->second;
  }
  return inputs;
}

std::shared_ptr<const Analysis> Session::analysis(int well, Analysis::Depth depth) {
  const bool moving = !patient_ && (!paused_ || goal_);
  const auto ask = [&] {
    return analysts_[well].ask(now(well), tracks_[well].stint_at(frame_), depth, moving);
  };
  if (patient_ && !ask()) analysts_[well].wait();
  return ask();
}

void Session::set_paused(bool paused) {
  paused_ = paused;
  goal_.reset();
  owed_ = 0;
  if (!paused && movie_ended() && wells() == 1) move_cursor(0);
}

void Session::set_speed(int speed) {
  speed_ = std::clamp(speed, kSlowestSpeed, kUnlimitedSpeed);
  owed_ = 0;
}

void Session::step_frame() {
  // Steps that the AI has not yet caught up with add up, so that none is lost.
  const bool stepping = paused_ && goal_ && goal_->kind == Goal::Kind::frame;
  goal_ = Goal{Goal::Kind::frame, (stepping ? goal_->number : frame_) + 1};
  paused_ = true;
  pure_ = {};
}

void Session::step_piece() {
  goal_ = Goal{Goal::Kind::spawn};
  paused_ = true;
  pure_ = {};
}

void Session::step_frame_back() {
  seek(frame_ - 1);
}

void Session::step_piece_back() {
  std::int64_t spawn = 0;
  for (const Track& track : tracks_) {
    spawn = std::max(spawn, track.history().at(frame_ - 1).spawn_frame);
  }
  seek(spawn);
}

void Session::run_until(Goal goal) {
  if (goal.kind == Goal::Kind::frame && goal.number <= length()) return seek(goal.number);
  if (goal.kind == Goal::Kind::frame && !person_playing()) seek(length());
  goal_ = goal;
  paused_ = false;
}

void Session::seek(std::int64_t frame) {
  set_paused(true);
  pure_ = {};
  move_cursor(frame);
}

void Session::move_cursor(std::int64_t frame) {
  frame_ = std::clamp<std::int64_t>(frame, 0, length());
  moments_.clear();
  for (const Track& track : tracks_) moments_.push_back(track.history().at(frame_));
}

void Session::wake_ai() {
  constexpr std::size_t kSmoothLead = 2 * sega::kFramesPerSecond;
  std::size_t lead = paused_ ? 1 : kSmoothLead << std::max(speed_, 0);
  if (!paused_ && unlimited()) lead = kMostFramesATurn;
  for (int well = 0; well < wells(); ++well) {
    lookaheads_[well].set_lead(lead);
    if (needs_ai(well)) lookaheads_[well].follow(tracks_[well]);
  }
}

/// Adds the time that has passed to what is owed, and returns the whole frames among it.
int Session::frames_due(int ticks) {
  if (paused_) return goal_ ? kMostFramesATurn : 0;
  if (unlimited()) return ticks > 0 || !patient_ ? kMostFramesATurn : 0;
  // A late AI may be caught up with, but not in a rush after a long search.
  constexpr int kCatchUpTicks = 3;
  const int per_tick = 1 << (speed_ - kSlowestSpeed);
  owed_ = std::min(owed_, kSixteenths + kCatchUpTicks * per_tick) + ticks * per_tick;
  return owed_ / kSixteenths;
}

bool Session::can_play() {
  if (movie_ended()) {
    notify("The movie has ended. Take over, or hand it to the AI, to go on.");
  } else if (frame_ >= kLongestGame) {
    notify("This game has lasted a week, which is all that is kept. Restart to go on.");
  } else if (!over()) {
    return true;
  }
  if (goal_ || !over()) set_paused(true);
  return false;
}

void Session::advance(int ticks, const Controls& controls) {
  happenings_.clear();
  wake_ai();
  const Clock::time_point start = Clock::now();
  const Clock::time_point end = start + (patient_ ? std::chrono::hours(1) : kTurnBudget);
  // At full speed the AI is always behind, and waiting for it would only hold up the window.
  const Clock::time_point wait_until = !paused_ && unlimited() && !patient_ ? start : end;
  const auto ai_ready = [&](int well) {
    if (!needs_ai(well)) return true;
    lookaheads_[well].follow(tracks_[well]);
    return lookaheads_[well].ready(wait_until);
  };

  for (int due = frames_due(ticks); due > 0 && (!paused_ || goal_) && can_play(); --due) {
    if (!ai_ready(0) || (wells() > 1 && !ai_ready(1))) break;
    if (speed_ < 0) pure_ = {};
    read_controls(controls);
    play_frame();
    owed_ = std::max(owed_ - kSixteenths, 0);
    if (due % 256 == 0 && Clock::now() >= end) break;
  }
  if (happenings_.size() > kMostHappenings) {
    happenings_.erase(happenings_.begin(), happenings_.end() - kMostHappenings);
  }
}

/// Records the next frame of each well that a person plays.
void Session::read_controls(const Controls& controls) {
  for (int well = 0; well < wells(); ++well) {
    if (driver(well) != Driver::person || now(well).game.over()) continue;
    const Input input = controls(well);
    if (frame_ < tracks_[well].history().recorded()) {
      if (paused_ && input == Input{}) continue;  // A step with nothing held only looks.
      remember("recording from frame " + std::to_string(frame_ + 1), frame_ + 1);
      tracks_[well].truncate(frame_);
      ++revision_;
    }
    tracks_[well].append({input, Author::person});
  }
}

void Session::play_frame() {
  bool reached = false;
  for (int well = 0; well < wells(); ++well) {
    Moment& moment = moments_[well];
    if (moment.game.over()) continue;
    if (needs_ai(well)) tracks_[well].append(lookaheads_[well].take());
    moment.play(tracks_[well].history().move(frame_ + 1));
    if (moment.events != sega::Events{}) happenings_.push_back({well, moment.events});
    reached = reached || (goal_ && goal_->met(moment.state(), moment.events));
  }
  ++frame_;
  if (reached) set_paused(true);
}

}  // namespace yokotame::app
