#include "app/coach/stage.hpp"

#include "app/app.hpp"
#include "app/files/files.hpp"
#include "yokotame/rules.hpp"

namespace yokotame::app {
namespace {

PlayerConfig pupil() {
  return {.person = true};
}

}  // namespace

Track lesson_track(const Movie& movie) {
  return {movie, {0, pupil()}};
}

bool Stage::in_use() const {
  return identity_ == app_.session.timeline.identity();
}

void Stage::put(Track track, std::int64_t frame) {
  Session& session = app_.session;
  Snapshot game = {{std::move(track)}, frame};
  ticks_left_ = 0;
  app_.arcade.show_game();
  if (in_use()) {
    // One step of undo leads back to the user's game, however many tries there have been.
    game.identity = identity_;
    return session.timeline.restore(std::move(game));
  }
  own_game_ = session.timeline.snapshot();
  was_paused_ = session.playback.paused();
  own_speed_ = session.playback.speed();
  identity_ = game.identity;
  session.editor.replace("start of the lesson", std::move(game));
  session.playback.set_speed(std::min(own_speed_, 0));
  app_.feature<Files>().mark_practice();
}

void Stage::play(Track track, int beat) {
  const std::int64_t frame = track.recorded();
  track.begin({frame, pupil()});
  put(std::move(track), frame);
  app_.session.playback.set_paused(true);
  beat_ = beat;
  ticks_left_ = 3 * beat;
}

void Stage::show(Track track, std::int64_t frame) {
  // The last lock has time to play out before the movie ends.
  constexpr RecordedRun kRest = {sega::kClearDelay + sega::kEntryDelay, {}};
  track.append({&kRest, 1});
  track.replay({0, pupil()});
  put(std::move(track), frame);
  app_.session.playback.set_paused(false);
}

void Stage::leave() {
  if (in_use()) {
    Session& session = app_.session;
    session.editor.replace("end of the lesson", std::move(own_game_));
    session.playback.set_speed(own_speed_);
    // A person's game must not go on while they are looking elsewhere.
    session.playback.set_paused(was_paused_ || session.timeline.person_playing() ||
                                session.timeline.movie_ended());
  }
  forget();
}

void Stage::forget() {
  identity_.reset();
  own_game_ = {};
  ticks_left_ = 0;
}

void Stage::advance(int ticks) {
  if (ticks_left_ == 0) return;
  Playback& playback = app_.session.playback;
  ticks_left_ = playback.paused() ? std::max(ticks_left_ - ticks, 0) : 0;
  for (Stick& stick : app_.sticks) stick.forget_taps();
  if (ticks_left_ == 0) playback.set_paused(false);
}

void Stage::hold_between_pieces() {
  Session& session = app_.session;
  if (session.timeline.state(0).phase != Phase::clear && !session.playback.paused())
    session.playback.set_paused(true);
}

}  // namespace yokotame::app
