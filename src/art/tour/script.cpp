#include "art/tour/script.hpp"

#include <algorithm>
#include <cassert>

#include "ai/sega/hand_limits.hpp"
#include "art/picture/picture.hpp"
#include "game/sega/rules.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

constexpr int in_ticks(double seconds) {
  return static_cast<int>(seconds * sega::kFramesPerSecond);
}

std::string tied_frames(int count) {
  // TRANSLATORS: In a caption, *stars* mark what stands out, and _ is a space that ends no line.
  return tr_n("{count}_frame", "{count}_frames", count);
}

/// Up to the frame before the next piece appears.
int end_of_first_piece(const Take& take) {
  return take.lock_frame + sega::frames_to_spawn(take.state(take.lock_frame)) - 1;
}

}  // namespace

int human_tap_rate() {
  return sega::kFramesPerSecond / (2 * limits_of(Hand::human, kLatestRevision).min_hold);
}

TourScript::TourScript()
    : takes_{play_to_the_wall(Hand::naive), play_to_the_wall(Hand::mash),
             play_to_the_wall(Hand::human), play_into_the_notch()} {
  begin(Beat::title, 0,
        tr("The 1988 arcade game, and an AI that has only the *lever* and *buttons.*"),
        in_ticks(4));
  add_too_late();
  add_mashing();
  add_charging();
  add_contrast();
  add_correcting();
}

void TourScript::begin(Beat beat, int frame, std::string caption, int freeze) {
  shots_.push_back({beat, std::move(caption), frame, frame, 1, 1, freeze});
}

void TourScript::play_to(int frame, int ticks_a_frame, int freeze, std::string caption) {
  const Shot& before = shots_.back();
  assert(frame >= before.last);
  if (caption.empty()) caption = before.caption;
  shots_.push_back({before.beat, std::move(caption), before.last, frame, ticks_a_frame, 1, freeze});
}

void TourScript::add_too_late() {
  const Take& game = take(Beat::too_late);
  const Pose caught = game.locked_pose();
  begin(Beat::too_late, game.spawn_frame,
        tr("At top speed a piece falls *a_row_a_frame.* This one must reach the right_wall."),
        in_ticks(4));
  play_to(game.blocked_frame - 1, 16, 0,
          tr("Push now, and it moves *once.* Auto-repeat, or *DAS,* starts only on frame *{frame}* "
             "of a push.",
             {{"frame", game.charged_frame - game.push_frame + 1}}));
  play_to(game.blocked_frame, 1, in_ticks(2.75),
          tr_n("By then it is *caught_on_the_stack,* {count}_column_short.",
               "By then it is *caught_on_the_stack,* {count}_columns_short.",
               game.target.x - caught.x));
  play_to(
      game.last_frame() + kGameOverFrames, 1, in_ticks(1),
      tr_n("{count}_piece later, *the_game_is_lost.*", "{count}_pieces later, *the_game_is_lost.*",
           game.state(game.last_frame()).pieces - 1));
  shots_.back().frames_a_tick = 4;
}

void TourScript::add_mashing() {
  const Take& game = take(Beat::mashing);
  const Effects::Handling& work = game.handling();
  begin(Beat::mashing, game.spawn_frame,
        tr("The same position. Each fresh *tap* moves the piece at once."), in_ticks(1.75));
  play_to(game.last_move_frame - 1, 16, 0);
  play_to(game.last_move_frame, 1, in_ticks(3.5),
          tr_n("It gets there, with {count}_tap at *{rate}_a_second.* No_hand_can keep_that_up.",
               "It gets there, with {count}_taps at *{rate}_a_second.* No_hand_can keep_that_up.",
               work.burst, {{"rate", work.burst_rate()}}));
  play_to(end_of_first_piece(game), 1, 0);
}

void TourScript::add_charging() {
  const Take& game = take(Beat::charging);
  begin(Beat::charging, game.push_frame - 1,
        tr("So *hold the lever* before the piece appears. The DAS meter fills during the wait."),
        in_ticks(1));
  play_to(game.spawn_frame, 8, in_ticks(1));
  play_to(game.last_move_frame, 16, in_ticks(3.75),
          tr_n("Charged, it *flies to the wall:* {count}_column in {frames}, on one push. "
               "That_is_*yokotame.*",
               "Charged, it *flies to the wall:* {count}_columns in {frames}, on one push. "
               "That_is_*yokotame.*",
               game.handling().slid,
               {{"frames", tied_frames(game.last_move_frame - game.spawn_frame)}}));
  play_to(end_of_first_piece(game), 1, 0);
}

void TourScript::add_contrast() {
  const Take& charged = take(Beat::charging);
  begin(Beat::contrast, charged.push_frame - 1, tr("One piece at top speed, three ways"),
        in_ticks(0.25));
  play_to(charged.spawn_frame, 3, 0);
  play_to(take(Beat::mashing).last_move_frame + 1, 16, in_ticks(1.75));
  play_to(std::min(end_of_first_piece(charged), end_of_first_piece(take(Beat::mashing))) - 12, 1,
          in_ticks(0.75));
}

void TourScript::add_correcting() {
  const Take& game = take(Beat::correcting);
  const Effects::Handling& work = game.handling();
  begin(Beat::correcting, game.spawn_frame,
        tr("The {piece} lands, but has *{frames}* before_it_locks.",
           {{"piece", letter(game.target.piece)}, {"frames", tied_frames(sega::kLockDelay)}}),
        in_ticks(0.5));
  play_to(game.landing_frame, 8, in_ticks(2));
  const int spare = sega::kLockDelay - game.state(game.last_move_frame).active.lock;
  play_to(game.last_move_frame, 8, in_ticks(2.25),
          tr("*{turns}* and *{nudges}* bring it home, with {frames} to spare.",
             {{"turns", tr_n("{count}_turn", "{count}_turns", work.ground_turns)},
              {"nudges", tr_n("{count}_nudge", "{count}_nudges", work.ground_taps)},
              {"frames", tied_frames(spare)}}));
  play_to(end_of_first_piece(game), 1, 0);
}

const Take& TourScript::take(Beat beat) const {
  return takes_[static_cast<int>(beat < Beat::contrast ? beat : Beat::charging)];
}

int TourScript::length() const {
  int ticks = 0;
  for (const Shot& shot : shots_) ticks += shot.ticks();
  assert(ticks > 0);
  return ticks;
}

TourTime TourScript::at(int tick) const {
  for (const Shot& shot : shots_) {
    if (tick < shot.ticks()) return {&shot, tick};
    tick -= shot.ticks();
  }
  return {&shots_.back(), shots_.back().ticks() - 1};
}

std::pair<int, int> TourScript::span_of(Beat beat) const {
  int first = 0;
  int ticks = 0;
  for (const Shot& shot : shots_) {
    if (shot.beat == beat) ticks += shot.ticks();
    if (ticks == 0) first += shot.ticks();
  }
  return {first, first + ticks};
}

}  // namespace yokotame
