#include "art/tour/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

#include "ai/sega/hand_limits.hpp"
#include "art/picture/picture.hpp"
#include "formats/plural.hpp"
#include "game/sega/rules.hpp"

namespace yokotame {
namespace {

constexpr int in_ticks(double seconds) {
  return static_cast<int>(seconds * sega::kFramesPerSecond);
}

/// Such as "4 columns", kept on one line.
std::string tied(std::int64_t count, std::string_view noun) {
  std::string text = counted(count, noun);
  std::ranges::replace(text, ' ', '_');
  return text;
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
  begin(Beat::title, 0, "The 1988 arcade game, and an AI that has only the *lever* and *buttons.*",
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
        "At top speed a piece falls *a_row_a_frame.* This one must reach the right_wall.",
        in_ticks(4));
  play_to(game.blocked_frame - 1, 16, 0,
          fmt::format("Push now, and it moves *once.* Auto-repeat, or *DAS,* starts only on frame "
                      "*{}* of a push.",
                      game.charged_frame - game.push_frame + 1));
  play_to(game.blocked_frame, 1, in_ticks(2.75),
          fmt::format("By then it is *caught_on_the_stack,* {}_short.",
                      tied(game.target.x - caught.x, "column")));
  play_to(game.last_frame() + kGameOverFrames, 1, in_ticks(1),
          fmt::format("{} later, *the_game_is_lost.*",
                      tied(game.state(game.last_frame()).pieces - 1, "piece")));
  shots_.back().frames_a_tick = 4;
}

void TourScript::add_mashing() {
  const Take& game = take(Beat::mashing);
  const Effects::Handling& work = game.handling();
  begin(Beat::mashing, game.spawn_frame,
        "The same position. Each fresh *tap* moves the piece at once.", in_ticks(1.75));
  play_to(game.last_move_frame - 1, 16, 0);
  play_to(game.last_move_frame, 1, in_ticks(3.5),
          fmt::format("It gets there, with {} at *{}_a_second.* No_hand_can keep_that_up.",
                      tied(work.burst, "tap"), work.burst_rate()));
  play_to(end_of_first_piece(game), 1, 0);
}

void TourScript::add_charging() {
  const Take& game = take(Beat::charging);
  begin(Beat::charging, game.push_frame - 1,
        "So *hold the lever* before the piece appears. The DAS meter fills during the wait.",
        in_ticks(1));
  play_to(game.spawn_frame, 8, in_ticks(1));
  play_to(game.last_move_frame, 16, in_ticks(3.75),
          fmt::format("Charged, it *flies to the wall:* {} in {}, on one push. That_is_*yokotame.*",
                      tied(game.handling().slid, "column"),
                      tied(game.last_move_frame - game.spawn_frame, "frame")));
  play_to(end_of_first_piece(game), 1, 0);
}

void TourScript::add_contrast() {
  const Take& charged = take(Beat::charging);
  begin(Beat::contrast, charged.push_frame - 1, "One piece at top speed, three ways",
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
        fmt::format("The {} lands, but has *{}* before_it_locks.", letter(game.target.piece),
                    tied(sega::kLockDelay, "frame")),
        in_ticks(0.5));
  play_to(game.landing_frame, 8, in_ticks(2));
  play_to(
      game.last_move_frame, 8, in_ticks(2.25),
      fmt::format("*{}* and *{}* bring it home, with {} to spare.", tied(work.ground_turns, "turn"),
                  tied(work.ground_taps, "nudge"),
                  tied(sega::kLockDelay - game.state(game.last_move_frame).active.lock, "frame")));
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
