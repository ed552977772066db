// Guideline games in plain words.

#include <fmt/format.h>

#include "game/guideline/names.hpp"
#include "session/narration/narration.hpp"

namespace yokotame {
namespace {

std::string tell_drop(const guideline::State& state) {
  const guideline::Lock& lock = state.latest;
  const char piece = letter(lock.location.piece);
  if (lock.fall == 0) return fmt::format("Hard drop: the {} locks where it is.", piece);
  return fmt::format("Hard drop: the {} falls {} {} and locks, for {} points.", piece, lock.fall,
                     lock.fall == 1 ? "row" : "rows", lock.fall * guideline::kHardDropPoints);
}

std::string tell_award(const guideline::Lock& lock) {
  const guideline::Clear& clear = lock.clear;
  return fmt::format("A {}{}{}{} scores {}.", clear.back_to_back ? "back-to-back " : "",
                     name_of_clear(clear), clear.all_clear ? " with an all clear" : "",
                     clear.combo > 0 ? fmt::format(" in a combo of {}", clear.combo) : "",
                     with_commas(lock.points));
}

/// The words for what one frame of a plan does, if anything. A plan has one action to a frame.
std::string action_words(const guideline::State& state, const Events& events) {
  if (events.locked) {
    const std::string award = name_of_clear(state.latest.clear);
    return award.empty() ? "hard drop" : "hard drop for a " + award;
  }
  if (state.held_now) return "hold";
  if (events.turned) {
    return (state.input.buttons & guideline::kClockwiseButton) != 0 ? "turn right" : "turn left";
  }
  if (events.shifted) return fmt::format("tap {}", name_of(state.input.lever));
  return events.fell ? "soft drop" : "";
}

}  // namespace

std::vector<std::string> narrate_frame(const guideline::State& state, const Events& events) {
  std::vector<std::string> account;
  const char piece = letter(state.active.location.piece);
  const std::string_view way = name_of(state.input.lever);
  if (state.held_now) {
    account.push_back(fmt::format("The {} goes into the hold.", letter(*state.hold)));
  }
  if (events.turned) account.emplace_back("A press turns the piece.");
  if (events.turn_blocked) account.emplace_back("The turn fails: none of its five kicks fits.");
  if (events.shifted) account.push_back(fmt::format("The {} moves {}.", piece, way));
  if (events.shift_blocked)
    account.push_back(fmt::format("The {} is blocked on the {}.", piece, way));
  if (events.locked) {
    account.push_back(tell_drop(state));
    if (state.latest.points > 0) account.push_back(tell_award(state.latest));
    if (events.level_up) account.push_back(fmt::format("The level rises to {}.", state.level));
  } else if (events.fell) {
    account.push_back(fmt::format("Soft drop: the {} falls a row, for 1 point.", piece));
  }

  if (state.locked_out) {
    account.push_back(fmt::format(
        "The {} locked wholly above the well and cleared nothing: game over by lock out.", piece));
  } else if (state.over) {
    account.push_back(fmt::format("The {} overlaps the stack where it appears: game over.", piece));
  } else if (events.spawned) {
    const guideline::Location at = state.active.location;
    const bool raised = at.y > guideline::spawn_location(at.piece).y;
    account.push_back(fmt::format("The {} appears{}.", piece,
                                  raised ? " a row higher, as its usual place is blocked" : ""));
  } else if (state.active.spin != guideline::Spin::none) {
    account.push_back(fmt::format("Three corners are blocked after a turn: a {} if it locks here.",
                                  name_of_clear({.spin = state.active.spin})));
  } else if (account.empty()) {
    account.push_back(
        fmt::format("The {} waits: there is no gravity, and only a hard drop locks.", piece));
  }
  return account;
}

std::string narrate_plan(guideline::Game game, std::span<const Input> inputs) {
  Phrases phrases;
  for (const Input input : inputs) {
    if (game.over()) break;
    const Events events = game.step(input);
    const std::string words = action_words(game.state(), events);
    if (!words.empty()) phrases.say(words);
    if (events.locked) break;
  }
  return phrases.text();
}

std::vector<Pose> trace_plan(guideline::Game game, std::span<const Input> inputs) {
  std::vector<Pose> path = {pose_of(game.state().active.location)};
  for (const Input input : inputs) {
    const bool locked = game.step(input).locked;
    const guideline::State& state = game.state();
    if (state.held_now) path.clear();
    const Pose pose = pose_of(locked ? state.latest.location : state.active.location);
    if (path.empty() || path.back() != pose) path.push_back(pose);
    if (locked) break;
  }
  return path;
}

}  // namespace yokotame
