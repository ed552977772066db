#include <fmt/format.h>

#include <array>

#include "game/names.hpp"
#include "game/sega/rules.hpp"
#include "game/shapes.hpp"
#include "session/narration/narration.hpp"

namespace yokotame {
namespace {

using Sentences = std::vector<std::string>;

std::string in_frames(int count) {
  return count == 1 ? "on the next frame" : fmt::format("in {} frames", count);
}

/// What a pose that does not fit has run into.
std::string_view obstacle(Pose pose) {
  const Shape& shape = shape_of(pose);
  if (pose.y + shape.top < 0) return "ceiling";
  if (pose.x + shape.left < 0 || pose.x + shape.right >= kWidth) return "wall";
  return altitude(pose) < 0 ? "floor" : "stack";
}

void tell_turn(const sega::State& state, const sega::Events& events, Sentences& account) {
  if (events.turned) account.emplace_back("A press turns the piece.");
  if (!events.turn_blocked) return;
  const int shift = events.shifted ? direction(state.input.lever) : 0;
  const Pose before = moved(state.active.pose, -shift, events.fell ? -1 : 0);
  account.push_back(
      fmt::format("The {} blocks the turn; there are no kicks.", obstacle(turned(before))));
}

/// Whether the latest frame was the first of a reversal that will shift twice.
bool begins_double_shift(const sega::State& state) {
  return state.reversed && state.held == 0;
}

void tell_lever(const sega::State& state, const sega::Events& events, Sentences& account) {
  const int way = direction(state.input.lever);
  const std::string_view side = name_of(state.input.lever);
  if (way == 0) return;
  if (events.repeated) {
    account.push_back(fmt::format("DAS is charged, so the piece slides {}.", side));
  } else if (events.shifted && sega::is_double_shift(state)) {
    account.push_back(
        fmt::format("Double shift: a reversal restarts DAS a frame late, so its second frame moves "
                    "the piece {} too.",
                    side));
  } else if (events.shifted && begins_double_shift(state)) {
    account.push_back(
        fmt::format("A reversal moves the piece {}; held, it will shift twice.", side));
  } else if (events.shifted) {
    account.push_back(fmt::format("A fresh push moves the piece {}.", side));
  } else if (events.shift_blocked) {
    account.push_back(fmt::format("The {} stops it moving {}{}.",
                                  obstacle(moved(state.active.pose, way, events.fell ? -1 : 0)),
                                  side, state.held > 1 ? "; DAS stays charged" : ""));
  } else if (state.held >= sega::das_delay(state)) {
    account.push_back(fmt::format("DAS is charged {}, ready for the piece.", side));
  } else {
    account.push_back(
        fmt::format("{} {}: full {}.",
                    begins_double_shift(state) ? "A reversal restarts DAS" : "DAS is charging",
                    side, in_frames(sega::das_delay(state) - state.held)));
  }
}

void tell_fall(const sega::State& state, const sega::Events& events, Sentences& account) {
  const bool down = state.input.lever == Lever::down;
  const bool grounded = !state.stack.board().fits(moved(state.active.pose, 0, 1));
  if (events.fell && down && events.points > 0 && !events.locked) {
    account.push_back(fmt::format("Down drops it a row, for {} point{}.", events.points,
                                  events.points == 1 ? "" : "s"));
  } else if (events.fell) {
    account.emplace_back(events.was_grounded ? "It steps down a row, which renews the lock delay."
                                             : "Gravity pulls it down a row.");
  } else if (!grounded) {
    account.push_back(fmt::format("It falls a row {}{}.",
                                  in_frames(sega::gravity(state) - state.active.fall),
                                  state.active.lock > 0 ? "; the lock count waits" : ""));
  }
  if (!grounded || events.locked) return;
  const std::string wait = in_frames(sega::kLockDelay - state.active.lock);
  account.push_back(events.landed ? fmt::format("It lands, and will lock {}.", wait)
                                  : fmt::format("It rests, and will lock {}.", wait));
}

void tell_lock(const sega::State& state, const sega::Events& events, Sentences& account) {
  constexpr std::array kClears = {"", "A single", "A double", "A triple", "A tetris"};
  account.emplace_back(state.active.lock >= sega::kLockDelay ? "The lock delay runs out: it locks."
                                                             : "Down locks it.");
  if (events.lines > 0) {
    account.push_back(fmt::format("{}{} scores {}.", kClears.at(events.lines),
                                  events.all_clear ? " that empties the well" : "",
                                  with_commas(events.points)));
  }
  if (events.level_up) {
    account.push_back(fmt::format("{} the level to {}.",
                                  events.lines > 0 ? "Four lines raise" : "The timer raises",
                                  state.level));
  }
}

void tell_delay(const sega::State& state, const sega::Events& events, Sentences& account) {
  if (events.rows_vanished) account.emplace_back("The full rows vanish.");
  if (state.phase == sega::Phase::clear) {
    account.push_back(fmt::format("Clear delay: the full rows vanish {}.",
                                  in_frames(sega::kClearDelay - state.delay)));
  } else {
    account.push_back(fmt::format("Entry delay: the {} appears {}.", letter(state.next),
                                  in_frames(sega::frames_to_spawn(state))));
  }
}

}  // namespace

std::vector<std::string> narrate_frame(const sega::State& state, const sega::Events& events) {
  const char piece = letter(state.active.pose.piece);
  if (state.phase == sega::Phase::over) {
    return {fmt::format("The {} overlaps the stack where it appears: game over.", piece)};
  }
  Sentences account;
  if (state.phase != sega::Phase::active && !events.locked) {
    tell_delay(state, events, account);
    tell_lever(state, events, account);
    return account;
  }
  if (events.spawned) {
    account.push_back(fmt::format("The {} appears. It can be steered from the next frame.", piece));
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
