#include <fmt/format.h>

#include "game/names.hpp"
#include "game/sega/rules.hpp"
#include "game/shapes.hpp"
#include "session/narration/narration.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

using Sentences = std::vector<std::string>;

/// What a pose that does not fit has run into.
const char* obstacle(Pose pose) {
  const Shape& shape = shape_of(pose);
  if (pose.y + shape.top < 0) return tr(msg("obstacle", "ceiling"));
  if (pose.x + shape.left < 0 || pose.x + shape.right >= kWidth) return tr(msg("obstacle", "wall"));
  return tr(altitude(pose) < 0 ? msg("obstacle", "floor") : msg("obstacle", "stack"));
}

void tell_turn(const sega::State& state, const sega::Events& events, Sentences& account) {
  if (events.turned) account.emplace_back(tr("A press turns the piece."));
  if (!events.turn_blocked) return;
  const int shift = events.shifted ? direction(state.input.lever) : 0;
  const Pose before = moved(state.active.pose, -shift, events.fell ? -1 : 0);
  account.push_back(tr("The {obstacle} blocks the turn; there are no kicks.",
                       {{"obstacle", obstacle(turned(before))}}));
}

/// Whether the latest frame was the first of a reversal that will shift twice.
bool begins_double_shift(const sega::State& state) {
  return state.reversed && state.held == 0;
}

std::string sideways_sentence(const sega::State& state, const sega::Events& events) {
  const Argument side = {"side", tr_name(name_of(state.input.lever))};
  if (events.repeated) return tr("DAS is charged, so the piece slides {side}.", {side});
  if (events.shifted && sega::is_double_shift(state)) {
    return tr(
        "Double shift: a reversal restarts DAS a frame late, so its second frame moves the piece "
        "{side} too.",
        {side});
  }
  if (events.shifted && begins_double_shift(state))
    return tr("A reversal moves the piece {side}; held, it will shift twice.", {side});
  if (events.shifted) return tr("A fresh push moves the piece {side}.", {side});
  if (events.shift_blocked) {
    const Pose beyond =
        moved(state.active.pose, direction(state.input.lever), events.fell ? -1 : 0);
    return tr(state.held > 1 ? msg("The {obstacle} stops it moving {side}; DAS stays charged.")
                             : msg("The {obstacle} stops it moving {side}."),
              {{"obstacle", obstacle(beyond)}, side});
  }
  const int wait = sega::das_delay(state) - state.held;
  if (wait <= 0) return tr("DAS is charged {side}, ready for the piece.", {side});
  if (begins_double_shift(state)) {
    return tr_n("A reversal restarts DAS {side}: full on the next frame.",
                "A reversal restarts DAS {side}: full in {count} frames.", wait, {side});
  }
  return tr_n("DAS is charging {side}: full on the next frame.",
              "DAS is charging {side}: full in {count} frames.", wait, {side});
}

void tell_lever(const sega::State& state, const sega::Events& events, Sentences& account) {
  if (direction(state.input.lever) != 0) account.push_back(sideways_sentence(state, events));
}

void tell_fall(const sega::State& state, const sega::Events& events, Sentences& account) {
  const bool down = state.input.lever == Lever::down;
  const bool grounded = !state.stack.board().fits(moved(state.active.pose, 0, 1));
  if (events.fell && down && events.points > 0 && !events.locked) {
    account.push_back(tr_n("Down drops it a row, for {count} point.",
                           "Down drops it a row, for {count} points.", events.points));
  } else if (events.fell) {
    account.emplace_back(events.was_grounded
                             ? tr("It steps down a row, which renews the lock delay.")
                             : tr("Gravity pulls it down a row."));
  } else if (!grounded) {
    const int wait = sega::gravity(state) - state.active.fall;
    account.push_back(
        state.active.lock > 0
            ? tr_n("It falls a row on the next frame; the lock count waits.",
                   "It falls a row in {count} frames; the lock count waits.", wait)
            : tr_n("It falls a row on the next frame.", "It falls a row in {count} frames.", wait));
  }
  if (!grounded || events.locked) return;
  const int wait = sega::kLockDelay - state.active.lock;
  account.push_back(events.landed ? tr_n("It lands, and will lock on the next frame.",
                                         "It lands, and will lock in {count} frames.", wait)
                                  : tr_n("It rests, and will lock on the next frame.",
                                         "It rests, and will lock in {count} frames.", wait));
}

void tell_lock(const sega::State& state, const sega::Events& events, Sentences& account) {
  account.emplace_back(state.active.lock >= sega::kLockDelay
                           ? tr("The lock delay runs out: it locks.")
                           : tr("Down locks it."));
  if (events.lines > 0) {
    account.push_back(tr(
        events.all_clear ? msg("A {clear} that empties the well scores {points}.")
                         : msg("A {clear} scores {points}."),
        {{"clear", clear_words({.lines = events.lines})}, {"points", with_commas(events.points)}}));
  }
  if (events.level_up) {
    account.push_back(tr(events.lines > 0 ? msg("Four lines raise the level to {level}.")
                                          : msg("The timer raises the level to {level}."),
                         {{"level", state.level}}));
  }
}

void tell_delay(const sega::State& state, const sega::Events& events, Sentences& account) {
  if (events.rows_vanished) account.emplace_back(tr("The full rows vanish."));
  if (state.phase == sega::Phase::clear) {
    account.push_back(tr_n("Clear delay: the full rows vanish on the next frame.",
                           "Clear delay: the full rows vanish in {count} frames.",
                           sega::kClearDelay - state.delay));
  } else {
    account.push_back(tr_n("Entry delay: the {piece} appears on the next frame.",
                           "Entry delay: the {piece} appears in {count} frames.",
                           sega::frames_to_spawn(state), {{"piece", letter(state.next)}}));
  }
}

}  // namespace

std::vector<std::string> narrate_frame(const sega::State& state, const sega::Events& events) {
  const Argument piece = {"piece", letter(state.active.pose.piece)};
  if (state.phase == sega::Phase::over) {
    return {tr("The {piece} overlaps the stack where it appears: game over.", {piece})};
  }
  Sentences account;
  if (state.phase != sega::Phase::active && !events.locked) {
    tell_delay(state, events, account);
    tell_lever(state, events, account);
    return account;
  }
  if (events.spawned) {
    account.push_back(tr("The {piece} appears. It can be steered from the next frame.", {piece}));
  }
  tell_turn(state, events, account);
  tell_lever(state, events, account);
  tell_fall(state, events, account);
  if (events.locked) tell_lock(state, events, account);
  return account;
}

std::string clock_time(std::int64_t frames) {
  const std::int64_t seconds = frames / sega::kFramesPerSecond;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace yokotame
