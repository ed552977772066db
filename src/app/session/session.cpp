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
    longest = std::max(longest, track.played());
    if (!track.topped_out()) shortest_alive = std::min(shortest_alive, track.played());
  }
  return std::min(longest, shortest_alive);
}

int Session::level() const {
  int highest = 0;
  for (const Moment& moment : moments_) highest = std::max(highest, moment.state().level);
  return highest;
}

std::vector<Seat> Session::seats() const {
  std::vector<Seat> all(levers());
  for (int lever = 0; lever < levers(); ++lever) all[lever] = seat(first_well(lever));
  return all;
}

Driver Session::driver(int well) const {
  const Track& played = track(well);
  if (played.replaying()) return Driver::movie;
  if (!seat(well).person) return Driver::ai;
  // A person who has since handed back is only watched again.
  return frame_ >= played.last_stint().start ? Driver::person : Driver::movie;
}

bool Session::stopped(int well) const {
  return any_over(std::span(moments_).subspan(first_well(lever_of(well)), wells_a_lever()));
}

bool Session::over() const {
  return stopped(0) && stopped(wells() - 1);
}

bool Session::movie_ended() const {
  return std::ranges::any_of(tracks_, [&](const Track& track) {
    return track.replaying() && frame_ >= track.recorded() && !track.topped_out();
  });
}

bool Session::person_playing() const {
  for (int well = 0; well < wells(); ++well) {
    if (driver(well) == Driver::person && !stopped(well)) return true;
  }
  return false;
}

bool Session::needs_ai(int well) const {
  return driver(well) == Driver::ai && !stopped(well) && frame_ >= track(well).recorded();
}

bool Session::unlimited() const {
  return fast_forward_ || speed_ == kUnlimitedSpeed || (goal_ && !person_playing());
}

bool Session::busy() const {
  if (goal_ || (!paused_ && !over())) return true;
  return std::ranges::any_of(lookaheads_, &Lookahead::thinking) ||
         std::ranges::any_of(analysts_, &Analyst::busy);
}

PilotMemory Session::intention(int well) const {
  const PilotMemory& memory = now(well).memory;
  if (driver(well) == Driver::person || stopped(well)) return {};
  // A change of hand leaves the old plan in the past, where it is no longer the intention.
  const bool fresh = driver(well) == Driver::ai && track(well).stint_at(frame_).start == frame_;
  if (!fresh && !memory.planned().empty()) return memory;

  std::optional<PilotMemory> decision;
  if (frame_ < track(well).recorded()) decision = history(well).move(frame_ + 1).decision;
  if (needs_ai(well)) decision = lookaheads_[lever_of(well)].next_decision(well % wells_a_lever());
  return decision.value_or(fresh ? PilotMemory{} : memory);
}

std::vector<Input> Session::planned(int well) const {
  const Track& played = track(well);
  if (played.replaying() || played.last_stint().seat.person) return {};
  // An agent that serves one well at a time keeps the lever's plan with that well.
  PilotMemory memory;
  for (int own = 0; own < played.wells() && memory.planned().empty(); ++own) {
    memory = needs_ai(well) ? intention(first_well(lever_of(well)) + own)
                            : played.history(own).end().memory;
  }
  std::vector<Input> inputs(memory.planned().begin(), memory.planned().end());
  const std::int64_t recorded = played.recorded();
  for (auto pin = played.pins().upper_bound(recorded); pin != played.pins().end(); ++pin) {
    inputs.resize(std::max<std::int64_t>(std::ssize(inputs), pin->first - recorded));
    inputs[pin->first - recorded - 1] = pin->second;
  }
  return inputs;
}

std::shared_ptr<const Analysis> Session::analysis(int well, Analysis::Depth depth) {
  const bool moving = !patient_ && (!paused_ || goal_);
  const auto ask = [&] {
    return analysts_[well].ask(now(well), track(well).stint_at(frame_), depth, moving);
  };
  if (patient_ && !ask()) analysts_[well].wait();
  return ask();
}

void Session::set_paused(bool paused) {
  paused_ = paused;
  goal_.reset();
  owed_ = 0;
  if (!paused && movie_ended() && levers() == 1) move_cursor(0);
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
  for (int well = 0; well < wells(); ++well) {
    spawn = std::max(spawn, history(well).at(frame_ - 1).spawn_frame);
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
  for (const Track& track : tracks_)
    std::ranges::move(track.at(frame_), std::back_inserter(moments_));
}

void Session::wake_ai() {
  constexpr std::size_t kSmoothLead = 2 * sega::kFramesPerSecond;
  std::size_t lead = paused_ ? 1 : kSmoothLead << std::max(speed_, 0);
  if (!paused_ && unlimited()) lead = kMostFramesATurn;
  for (int lever = 0; lever < levers(); ++lever) {
    lookaheads_[lever].set_lead(lead);
    if (needs_ai(first_well(lever))) lookaheads_[lever].follow(tracks_[lever]);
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
  } else if (frame_ >= kLongestGame / wells_a_lever()) {
    notify(std::string(is_match() ? "These wells together have" : "This game has") +
           " lasted a week, which is all that is kept. Restart to go on.");
  } else if (!over()) {
    return true;
  }
  if (goal_ || !over()) set_paused(true);
  return false;
}

bool Session::ai_ready(Lookahead::Deadline deadline) {
  for (int lever = 0; lever < levers(); ++lever) {
    if (!needs_ai(first_well(lever))) continue;
    lookaheads_[lever].follow(tracks_[lever]);
    if (!lookaheads_[lever].ready(deadline)) return false;
  }
  return true;
}

void Session::advance(int ticks, const Controls& controls) {
  happenings_.clear();
  wake_ai();
  const Clock::time_point start = Clock::now();
  const Clock::time_point end = start + (patient_ ? std::chrono::hours(1) : kTurnBudget);
  // At full speed the AI is always behind, and waiting for it would only hold up the window.
  const Clock::time_point wait_until = !paused_ && unlimited() && !patient_ ? start : end;

  for (int due = frames_due(ticks); due > 0 && (!paused_ || goal_) && can_play(); --due) {
    if (!ai_ready(wait_until)) break;
    if (speed_ < 0) pure_ = {};
    read_controls(controls);
    play_frame();
    owed_ = std::max(owed_ - kSixteenths, 0);
    if (due % 64 == 0 && Clock::now() >= end) break;
  }
  if (happenings_.size() > kMostHappenings) {
    happenings_.erase(happenings_.begin(), happenings_.end() - kMostHappenings);
  }
}

/// Records the next frame of each lever that a person has.
void Session::read_controls(const Controls& controls) {
  for (int lever = 0; lever < levers(); ++lever) {
    const int well = first_well(lever);
    if (driver(well) != Driver::person || stopped(well)) continue;
    const Input input = controls(well);
    if (frame_ < tracks_[lever].recorded()) {
      if (paused_ && input == Input{}) continue;  // A step with nothing held only looks.
      remember("recording from frame " + std::to_string(frame_ + 1), frame_ + 1);
      tracks_[lever].truncate(frame_);
      ++revision_;
    }
    tracks_[lever].append(input, Author::person);
  }
}

void Session::play_frame() {
  bool reached = false;
  for (int lever = 0; lever < levers(); ++lever) {
    if (stopped(first_well(lever))) continue;
    if (needs_ai(first_well(lever))) lookaheads_[lever].take(tracks_[lever]);
    for (int well = first_well(lever); well < first_well(lever + 1); ++well) {
      Moment& moment = moments_[well];
      moment.play(history(well).move(frame_ + 1));
      if (moment.events != sega::Events{}) happenings_.push_back({well, moment.events});
      reached = reached || (goal_ && goal_->met(moment.state(), moment.events));
    }
  }
  ++frame_;
  if (reached) set_paused(true);
}

}  // namespace yokotame::app
