#include "ai/sega/review/played_piece.hpp"

#include "ai/sega/habits.hpp"
#include "ai/sega/review/timing.hpp"

namespace yokotame::review {

Outcome outcome_of(sega::Game game, std::span<const Input> inputs) {
  const HandLimits limits = limits_of(Hand::human, game.state().revision);
  HandMemory hand = HandMemory::of(game.state());
  Outcome outcome;
  while (!outcome.placement && !game.over()) {
    const Input input =
        outcome.frames < std::ssize(inputs) ? inputs[outcome.frames] : resting_input(hand, limits);
    outcome.human = outcome.human && hand.may_use(limits, input.lever) &&
                    (hand.may_press(limits) || !is_press(hand.input, input));
    const sega::State& before = game.state();
    outcome.idle_holds +=
        int{before.phase == sega::Phase::active && direction(before.input.lever) != 0 &&
            input.lever != before.input.lever && before.held > kLongestTap &&
            before.held <= sega::das_delay(before)};
    const sega::Events events = game.step(input);
    hand.record(input, events.repeated);
    ++outcome.frames;
    outcome.moves += int{events.turned} + int{events.shifted && !events.repeated};
    if (events.locked) outcome.placement = game.state().active.pose;
  }
  return outcome;
}

std::optional<int> PlayedPiece::charge_margin() const {
  if (direction(lever()) == 0) return std::nullopt;
  return spawned.state().held + 1 - sega::das_delay(spawned.state());
}

std::optional<Input> PieceReader::Cursor::next() {
  for (; !runs.empty() && read >= runs.front().frames; read = 0) runs = runs.subspan(1);
  if (runs.empty()) return std::nullopt;
  ++read;
  return runs.front().input;
}

std::optional<PlayedPiece> PieceReader::next() {
  PlayedPiece piece = {game_, game_};
  for (bool locked = false; !locked;) {
    const std::optional<Input> input = rest_.next();
    if (!input || game_.over()) return std::nullopt;
    piece.inputs.push_back(*input);
    const sega::Events events = game_.step(*input);
    if (events.spawned) piece.spawned = game_;
    locked = events.locked;
  }
  piece.outcome = outcome_of(piece.start, piece.inputs);
  Cursor ahead = rest_;
  for (int frame = 0; frame < PlayedPiece::kFramesAfter; ++frame)
    piece.inputs.push_back(ahead.next().value_or(Input{}));
  return piece;
}

}  // namespace yokotame::review
