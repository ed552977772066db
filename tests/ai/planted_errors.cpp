// Spoils games with none of the review's own code, so that the two cannot share a fault.

#include "planted_errors.hpp"

#include <algorithm>

#include "ai/sega/agents.hpp"
#include "ai/sega/controller.hpp"
#include "ai/sega/decision.hpp"
#include "game/random.hpp"

namespace yokotame::test {
namespace {

using Inputs = std::vector<Input>;
using review::Cause;

/// A game with the AI's memory of it, and its inputs so far.
struct RecordedPlay {
  sega::Game game;
  ControllerMemory memory{};
  Inputs inputs{};

  void play(Input input) {
    memory.record(input, game.step(input));
    inputs.push_back(input);
  }
};

class Planter {
 public:
  Planter(const Setup& setup, AgentKind kind)
      : agent_(make_agent({kind})), ai_(agent_, {}, 0), random_(setup.seed) {}

  void let_ai_finish(RecordedPlay& play, std::int64_t piece) const {
    while (play.game.state().pieces < piece && !play.game.over())
      play.play(ai_.next_input(play.game.state(), play.memory));
  }

  /// Plays the next piece with an error, unless none of this kind moves it.
  std::optional<PlantedError> plant(RecordedPlay& play, Cause cause) {
    constexpr int kTries = 4;
    const std::int64_t piece = play.game.state().pieces + 1;
    const RecordedPlay start = {play.game, play.memory};
    RecordedPlay meant = start;
    let_ai_finish(meant, piece);
    RecordedPlay spawned = start;
    while (spawned.game.state().phase != Phase::active && !spawned.game.over())
      spawned.play(meant.inputs[spawned.inputs.size()]);
    if (meant.game.over()) return std::nullopt;

    for (int attempt = 0; attempt < kTries; ++attempt) {
      const Inputs inputs = spoil(cause, meant, spawned);
      if (inputs.empty()) continue;
      RecordedPlay got = start;
      for (const Input input : inputs) got.play(input);
      // With only the charge spoiled, the AI makes the best of it.
      if (inputs.size() == spawned.inputs.size()) let_ai_finish(got, piece);
      while (got.game.state().pieces < piece) got.play({});
      const std::array poses = {meant.game.state().active.pose, got.game.state().active.pose};
      if (poses[0] == poses[1] || got.game.state().phase == Phase::active) continue;
      const Observation seen = observation_of(spawned.game.state(), Hand::human);
      for (const Input input : got.inputs) play.play(input);
      return PlantedError{piece, cause, seen, poses};
    }
    return std::nullopt;
  }

 private:
  Inputs spoil(Cause cause, const RecordedPlay& meant, const RecordedPlay& spawned) {
    const auto delay = static_cast<int>(spawned.inputs.size());
    if (cause == Cause::charge) return with_bad_charge(meant.inputs, delay);
    if (cause == Cause::slip) return with_slip(meant.inputs, delay);
    const sega::State& state = spawned.game.state();
    const std::vector<Pose> places = reachable(state, spawned.memory.hand(), Hand::human);
    const Pose place = places[random_.below(static_cast<int>(places.size()))];
    const Plan plan = plan_to(state, spawned.memory.hand(), Hand::human, place).value();
    Inputs inputs = spawned.inputs;
    inputs.insert(inputs.end(), plan.inputs.begin(), plan.inputs.end());
    return inputs;
  }

  /// Late, missing or on the wrong side. The later inputs stay, or are left to the AI.
  Inputs with_bad_charge(Inputs inputs, int delay) {
    const Lever side = inputs[delay - 1].lever;
    if (direction(side) == 0) return {};
    const int kind = random_.below(3);
    const int held = kind == 0 ? 1 + random_.below(17) : 0;
    const Lever other = side == Lever::left ? Lever::right : Lever::left;
    for (int frame = 0; frame < delay - held; ++frame) {
      if (inputs[frame].lever == side) inputs[frame].lever = kind == 1 ? other : Lever::neutral;
    }
    if (random_.below(2) == 0) inputs.resize(delay);
    return inputs;
  }

  /// One press or move of the lever comes up to six frames early or late, or comes twice.
  Inputs with_slip(Inputs inputs, int delay) {
    std::vector<int> changes;
    for (int at = delay; at < std::ssize(inputs); ++at) {
      if (is_press(inputs[at - 1], inputs[at]) || inputs[at].lever != inputs[at - 1].lever)
        changes.push_back(at);
    }
    if (changes.empty()) return {};
    const int at = changes[random_.below(static_cast<int>(changes.size()))];
    const bool press = is_press(inputs[at - 1], inputs[at]);
    const int kind = random_.below(4);
    const int frames = 1 + random_.below(6);
    const Input before = inputs[at - 1];
    const Input input = inputs[at];
    const auto here = inputs.begin() + at;
    if (kind == 0) {  // Late, and so is all that follows.
      inputs.insert(here, frames, before);
    } else if (kind == 1 && press) {  // Twice.
      inputs.insert(here, 3, {input.lever, 0});
      inputs.insert(inputs.begin() + at, 3, input);
    } else if (kind == 1) {
      if (direction(input.lever) == 0) return {};
      inputs.insert(here, 5, Input{});
      inputs.insert(inputs.begin() + at, 5, input);
    } else {  // Early or late, alone.
      inputs.resize(inputs.size() + 3 + frames, {inputs.back().lever});
      if (!move_alone(inputs, at, kind == 2 ? at - frames : at + frames, press)) return {};
    }
    return inputs;
  }

  /// Returns false if that wipes out another input, which is none of the three kinds of error.
  static bool move_alone(Inputs& inputs, int from, int to, bool press) {
    const int before = count_changes(inputs);
    if (press) {
      for (int frame = 0; frame < 3; ++frame) inputs[from + frame].buttons = 0;
      for (int frame = 0; frame < 3; ++frame) inputs[to + frame].buttons = kButtonA;
    } else {
      const Lever lever = inputs[to < from ? from : from - 1].lever;
      for (int frame = std::min(from, to); frame < std::max(from, to); ++frame)
        inputs[frame].lever = lever;
    }
    return count_changes(inputs) == before;
  }

  static int count_changes(const Inputs& inputs) {
    int count = 0;
    for (std::size_t at = 1; at < inputs.size(); ++at) {
      count +=
          int{is_press(inputs[at - 1], inputs[at])} + int{inputs[at].lever != inputs[at - 1].lever};
    }
    return count;
  }

  std::shared_ptr<const Agent> agent_;
  sega::Controller ai_;
  Random random_;
};

}  // namespace

SpoiledGame spoiled_game(const Setup& setup, AgentKind agent, int pieces, int gap) {
  constexpr int kHighStack = 14;
  Planter planter(setup, agent);
  RecordedPlay play = {sega::Game(setup)};
  SpoiledGame spoiled = {{setup}};
  std::int64_t due = gap;
  for (int piece = 1; piece <= pieces && !play.game.over(); ++piece) {
    if (gap > 0 && play.game.state().stack.board().height() > kHighStack) break;
    const Cause cause = review::kCauses[(setup.seed + spoiled.errors.size()) % 3];
    const auto error = gap > 0 && piece >= due ? planter.plant(play, cause) : std::nullopt;
    planter.let_ai_finish(play, piece);
    if (!error) continue;
    spoiled.errors.push_back(*error);
    due = piece + gap;
  }
  for (const Input input : play.inputs) spoiled.movie.append(input);
  return spoiled;
}

Movie played_by(AgentKind agent, const HandSettings& hand, const Setup& setup, int pieces) {
  const sega::Controller controller(make_agent({agent}), hand, setup.seed);
  sega::Game game(setup);
  ControllerMemory memory;
  Movie movie = {setup};
  while (game.state().pieces < pieces && !game.over()) {
    controller.play_frame(game, memory);
    movie.append(game.state().input);
  }
  return movie;
}

}  // namespace yokotame::test
