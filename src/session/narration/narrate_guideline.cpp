// Guideline games in plain words.

#include "game/guideline/names.hpp"
#include "session/narration/narration.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

std::string tell_drop(const guideline::State& state) {
  const guideline::Lock& lock = state.latest;
  const Argument piece = {"piece", letter(lock.location.piece)};
  if (lock.fall == 0) return tr("Hard drop: the {piece} locks where it is.", {piece});
  return tr_n("Hard drop: the {piece} falls {count} row and locks, for {points} points.",
              "Hard drop: the {piece} falls {count} rows and locks, for {points} points.",
              lock.fall, {piece, {"points", lock.fall * guideline::kHardDropPoints}});
}

std::string tell_award(const guideline::Lock& lock) {
  constexpr std::array kAwards = {
      msg("A {clear} scores {points}."), msg("A {clear} with an all clear scores {points}."),
      msg("A {clear} in a combo of {combo} scores {points}."),
      msg("A {clear} with an all clear in a combo of {combo} scores {points}.")};
  const guideline::Clear& clear = lock.clear;
  std::string name = clear_words(clear);
  if (clear.back_to_back) name = tr("back-to-back {clear}", {{"clear", name}});
  return tr(kAwards[(clear.all_clear ? 1 : 0) + (clear.combo > 0 ? 2 : 0)],
            {{"clear", name}, {"combo", clear.combo}, {"points", with_commas(lock.points)}});
}

/// The words for what one frame of a plan does, if anything. A plan has one action to a frame.
std::string action_words(const guideline::State& state, const Events& events) {
  if (events.locked) {
    const std::string award = clear_words(state.latest.clear);
    return award.empty() ? tr("hard drop") : tr("hard drop for a {clear}", {{"clear", award}});
  }
  if (state.held_now) return tr(msg("put into the hold", "hold"));
  if (events.turned) {
    return (state.input.buttons & guideline::kClockwiseButton) != 0 ? tr("turn right")
                                                                    : tr("turn left");
  }
  if (events.shifted) return tr("tap {side}", {{"side", tr_name(name_of(state.input.lever))}});
  return events.fell ? tr("soft drop") : "";
}

}  // namespace

const char* clear_words(const guideline::Clear& clear) {
  constexpr std::array<std::array<Message, 5>, 3> kClears = {{
      {Message{}, msg("single"), msg("double"), msg("triple"), msg("tetris")},
      {msg("mini T-spin"), msg("mini T-spin single"), msg("mini T-spin double"),
       msg("mini T-spin triple")},
      {msg("T-spin"), msg("T-spin single"), msg("T-spin double"), msg("T-spin triple")},
  }};
  return tr(kClears[static_cast<int>(clear.spin)][clear.lines]);
}

std::vector<std::string> narrate_frame(const guideline::State& state, const Events& events) {
  std::vector<std::string> account;
  const auto say = [&](Message sentence) {
    account.push_back(tr(sentence, {{"piece", letter(state.active.location.piece)},
                                    {"side", tr_name(name_of(state.input.lever))}}));
  };
  if (state.held_now) {
    account.push_back(tr("The {piece} goes into the hold.", {{"piece", letter(*state.hold)}}));
  }
  if (events.turned) say(msg("A press turns the piece."));
  if (events.turn_blocked) say(msg("The turn fails: none of its five kicks fits."));
  if (events.shifted) say(msg("The {piece} moves {side}."));
  if (events.shift_blocked) say(msg("The {piece} is blocked on the {side}."));
  if (events.locked) {
    account.push_back(tell_drop(state));
    if (state.latest.points > 0) account.push_back(tell_award(state.latest));
    if (events.level_up)
      account.push_back(tr("The level rises to {level}.", {{"level", state.level}}));
  } else if (events.fell) {
    say(msg("Soft drop: the {piece} falls a row, for 1 point."));
  }

  if (state.locked_out) {
    say(msg(
        "The {piece} locked wholly above the well and cleared nothing: game over by lock out."));
  } else if (state.over) {
    say(msg("The {piece} overlaps the stack where it appears: game over."));
  } else if (events.spawned) {
    const guideline::Location at = state.active.location;
    say(at.y > guideline::spawn_location(at.piece).y
            ? msg("The {piece} appears a row higher, as its usual place is blocked.")
            : msg("The {piece} appears."));
  } else if (state.active.spin != guideline::Spin::none) {
    account.push_back(tr("Three corners are blocked after a turn: a {clear} if it locks here.",
                         {{"clear", clear_words({.spin = state.active.spin})}}));
  } else if (account.empty()) {
    say(msg("The {piece} waits: there is no gravity, and only a hard drop locks."));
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
