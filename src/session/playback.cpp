#include "session/playback.hpp"

#include <algorithm>

#include "formats/commas.hpp"

namespace yokotame {
namespace {

constexpr int kSixteenths = 1 << -kSlowestSpeed;
/// The part of an update that may go to playing frames.
constexpr std::chrono::milliseconds kUpdateBudget{4};
constexpr int kMostFramesAtOnce = 16'384;
constexpr std::size_t kMostRecentEvents = 8;

}  // namespace

std::string speed_name(int speed) {
  if (speed >= kUnlimitedSpeed) return tr(msg("speed", "max"));
  return speed < 0 ? "1/" + std::to_string(1 << -speed) : std::to_string(1 << speed);
}

bool Playback::unlimited() const {
  return fast_forward_ || speed_ == kUnlimitedSpeed || (goal_ && !timeline_.person_playing());
}

void Playback::set_paused(bool paused) {
  paused_ = paused;
  goal_.reset();
  owed_ = 0;
  joined_ = {};
  if (!paused && timeline_.movie_ended() && timeline_.seats() == 1) timeline_.move_cursor(0);
}

void Playback::set_speed(int speed) {
  speed_ = std::clamp(speed, kSlowestSpeed, kUnlimitedSpeed);
  owed_ = 0;
}

std::int64_t Playback::destination() const {
  return paused_ && goal_ && goal_->kind == Goal::Kind::frame ? goal_->number : timeline_.frame();
}

void Playback::step_frame() {
  // Steps that the AI has not yet caught up with add up, so that none is lost.
  goal_ = Goal{Goal::Kind::frame, destination() + 1};
  paused_ = true;
  timeline_.note_aid();
}

void Playback::step_piece() {
  goal_ = Goal{Goal::Kind::spawn};
  paused_ = true;
  timeline_.note_aid();
}

void Playback::step_frame_back() {
  seek(timeline_.frame() - 1);
}

void Playback::step_piece_back() {
  std::int64_t spawn = 0;
  for (int well = 0; well < timeline_.wells(); ++well) {
    spawn = std::max(spawn, timeline_.history(well).at(timeline_.frame() - 1).spawn_frame);
  }
  seek(spawn);
}

void Playback::seek(std::int64_t frame) {
  set_paused(true);
  timeline_.note_aid();
  timeline_.move_cursor(frame);
}

void Playback::step_to(std::int64_t frame) {
  seek(frame);
  if (timeline_.frame() < frame) goal_ = Goal{Goal::Kind::frame, frame};
}

void Playback::run_until(Goal goal) {
  const bool to_frame = goal.kind == Goal::Kind::frame;
  if (to_frame && goal.number <= timeline_.length()) return seek(goal.number);
  if (to_frame && !timeline_.person_playing()) seek(timeline_.length());
  goal_ = goal;
  paused_ = false;
}

/// How many frames the AI may play ahead of the cursor.
std::int64_t Playback::lead() const {
  constexpr int kSmoothLead = 2 * sega::kFramesPerSecond;
  if (paused_) return 1;
  return unlimited() ? kMostFramesAtOnce : kSmoothLead << std::max(speed_, 0);
}

/// Adds the time that has passed to what is owed, and returns the whole frames among it.
int Playback::frames_due(int ticks) {
  if (paused_) return goal_ ? kMostFramesAtOnce : 0;
  if (unlimited()) return ticks > 0 || !ai_.blocking() ? kMostFramesAtOnce : 0;
  // A late AI may be caught up with, but not in a rush after a long search.
  constexpr int kCatchUpTicks = 3;
  const int per_tick = 1 << (speed_ - kSlowestSpeed);
  owed_ = std::min(owed_, kSixteenths + kCatchUpTicks * per_tick) + ticks * per_tick;
  return owed_ / kSixteenths;
}

bool Playback::can_play() {
  if (timeline_.movie_ended()) {
    notices_.news(tr("The movie has ended. Take over, or hand it to the AI, to go on."));
  } else if (timeline_.frame() >= kLongestGame / timeline_.wells_per_seat()) {
    notices_.news(
        tr("This game has as many frames as are kept: a week of one well. Restart to go on."));
  } else if (!timeline_.over()) {
    return true;
  }
  if (goal_ || !timeline_.over()) set_paused(true);
  return false;
}

bool Playback::record_ai(Time deadline) {
  const AiService::Readiness readiness = ai_.record_next_frame(deadline);
  if (readiness == AiService::Readiness::failed) set_paused(true);
  if (readiness == AiService::Readiness::thinking && !paused_ && !unlimited()) ++late_updates_;
  return readiness == AiService::Readiness::ready;
}

void Playback::advance(int ticks, const Controls& controls) {
  recent_events_.clear();
  begin_waiting_players(false);
  ai_.update(lead());
  play_frames(ticks, controls);
  if (recent_events_.size() > kMostRecentEvents) {
    recent_events_.erase(recent_events_.begin(), recent_events_.end() - kMostRecentEvents);
  }
}

void Playback::play_frames(int ticks, const Controls& controls) {
  const Time start = steady_time();
  const Time end = start + (ai_.blocking() ? std::chrono::hours(1) : kUpdateBudget);
  // At full speed the AI is always behind, and waiting for it would only hold up the window.
  const Time wait_until = !paused_ && unlimited() && !ai_.blocking() ? start : end;
  for (int due = frames_due(ticks); due > 0 && (!paused_ || goal_) && can_play(); --due) {
    begin_waiting_players(true);
    if (!record_ai(wait_until)) break;
    if (speed_ < 0) timeline_.note_aid();
    record_people(controls);
    play_frame();
    owed_ = std::max(owed_ - kSixteenths, 0);
    if (due % 64 == 0 && steady_time() >= end) break;
  }
}

/// Lets the well's player record from the cursor on. Any later frames go, as a step to undo.
void Playback::replace_later_frames(int well) {
  const std::int64_t frame = timeline_.frame();
  Track& track = timeline_.writable_track(well);
  const PlayerSegment segment = {frame, timeline_.player(well)};
  if (const std::int64_t later = track.recorded() - frame; later > 0) {
    // After an undo, an AI that still waited would drop the frames again at once.
    if (!segment.player.person) track.stop_waiting();
    undo_stack_.remember(tr("recording from frame {frame}", {{"frame", with_commas(frame + 1)}}),
                         frame + 1);
    notices_.news(tr_n("Recording over {count} later frame. Undo (Ctrl+Z) brings it back",
                       "Recording over {count} later frames. Undo (Ctrl+Z) brings them back",
                       later));
    track.set_rerecords(track.notes().rerecords + 1);
  }
  track.begin(segment);
  timeline_.changed();
}

/// A player who waits begins where nothing more is recorded; an AI, also when its frame is due.
void Playback::begin_waiting_players(bool about_to_play) {
  for (int seat = 0; seat < timeline_.seats(); ++seat) {
    const int well = timeline_.first_well(seat);
    if (!timeline_.track(well).waiting() || timeline_.stopped(well)) continue;
    const bool at_end = timeline_.frame() >= timeline_.track(well).recorded();
    if (at_end || (about_to_play && !timeline_.player(well).person)) replace_later_frames(well);
  }
}

/// Records the next frame of each seat that a person has.
void Playback::record_people(const Controls& controls) {
  const std::int64_t frame = timeline_.frame();
  for (int seat = 0; seat < timeline_.seats(); ++seat) {
    const int well = timeline_.first_well(seat);
    if (timeline_.driver(well) != Driver::person || timeline_.stopped(well)) continue;
    const Input input = controls(well);
    Track& track = timeline_.writable_track(well);
    if (frame < track.recorded()) {
      // Someone who holds nothing only watches.
      joined_[seat] = input != Input{} || (joined_[seat] && !paused_);
      if (!joined_[seat] || input == track.history().record(frame + 1).input) continue;
      replace_later_frames(well);
    }
    joined_[seat] = false;
    track.append(input, InputSource::person);
  }
}

void Playback::play_frame() {
  timeline_.step_cursor();
  bool reached = false;
  for (int well = 0; well < timeline_.wells(); ++well) {
    const FrameState& now = timeline_.now(well);
    if (now.frame() != timeline_.frame()) continue;  // It stopped earlier.
    if (now.events != Events{}) recent_events_.push_back({well, now.events});
    reached = reached || (goal_ && goal_->met(now.state(), now.events));
  }
  if (reached) set_paused(true);
}

}  // namespace yokotame
