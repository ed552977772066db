#include "ai/sega/skill/skilled_hand.hpp"

#include <utility>

#include "ai/sega/habits.hpp"
#include "ai/sega/skill/choice.hpp"
#include "ai/sega/skill/technique.hpp"
#include "game/random.hpp"

namespace yokotame::skill {
namespace {

std::int64_t spawns_in(const sega::State& state) {
  return state.pieces + (state.phase == sega::Phase::active ? 1 : 0);
}

/// What the hand has seen, less any doubled action that is under way: it knows nothing of those.
Trace known_to(const Memory& memory) {
  Trace known = memory.seen;
  known.motor.strays = 0;
  return known;
}

/// The game at some frame, as the hand supposes it to be.
struct Guess {
  Guess(const Memory& memory, const HandLimits& limits, std::int64_t frame)
      : trace(known_to(memory)) {
    trace.run_to(frame, limits, memory.actions, all_late(0));
  }

  Progress progress(const Memory& memory) const {
    const sega::State& state = trace.state;
    return {state.pieces, state.phase == sega::Phase::active,
            spawns_in(state) == spawns_in(memory.seen.state) && state.frames >= memory.blind_until};
  }

  /// Where the piece in play will lock or, during a delay, where the last one did.
  Pose outcome(const Memory& memory, const HandLimits& limits) const {
    return trace.outcome(spawns_in(trace.state) - 1, limits, memory.actions, all_late(0));
  }

  Trace trace;
};

/// Adds the inputs that are meant, up to the next lock or spawn.
void add_meant_inputs(Trace trace, const HandLimits& limits, const Actions& actions,
                      std::vector<Input>& inputs) {
  for (sega::Events events;
       trace.state.phase != sega::Phase::over && !events.locked && !events.spawned;) {
    events = trace.step(limits, actions, all_late(0));
    inputs.push_back(trace.state.input);
  }
}

/// Drops the actions that the hand has seen itself make.
void forget_seen_actions(Memory& memory) {
  const int seen = std::exchange(memory.seen.motor.done, 0);
  memory.actions.erase(memory.actions.begin(), memory.actions.begin() + seen);
  memory.motor.done -= seen;
}

}  // namespace

/// One decision, which changes the actions that are not yet begun.
class SkilledHand::Decision {
 public:
  Decision(const SkilledHand& hand, Memory& memory, const Guess& guess, std::int64_t now)
      : hand_(hand),
        skill_(hand.skill_),
        memory_(memory),
        state_(guess.trace.state),
        limits_(limits_of(hand.hand_, state_.revision, skill_.taps)),
        progress_(guess.progress(memory)),
        outcome_(guess.outcome(memory, limits_)),
        now_(now),
        begun_(memory.actions.begin(),
               memory.actions.begin() + std::max(guess.trace.motor.done, memory.motor.done)),
        seen_(observation_of(state_, hand.hand_, skill_)) {
    if (!progress_.sees_preview) seen_.preview.reset();
  }

  /// Returns the target, if there is a piece in play. `aim` is the one so far.
  std::optional<Pose> make(std::optional<Pose> aim) {
    const Progress before = std::exchange(memory_.progress, progress_);
    const std::optional<Pose> target =
        progress_.in_play ? std::optional(steer(before, aim)) : std::nullopt;
    if (!target) charge();
    memory_.expected = Guess(memory_, limits_, now_).outcome(memory_, limits_);
    return target;
  }

 private:
  bool thinks_of_charging() const {
    constexpr std::uint64_t kChargeStream = std::uint64_t{2} << 40;
    if (hand_.hand_ != Hand::human && hand_.hand_ != Hand::tas) return false;
    return Random::at(kChargeStream + hand_.seed_, state_.pieces).below(100) <
           technique_of(skill_.preset).charges_in_100;
  }

  void charge() {
    Lever lever = Lever::neutral;
    if (progress_.sees_preview && thinks_of_charging()) {
      const ReachProblem problem(state_, HandMemory::of(state_), hand_.hand_, skill_.taps);
      if (const EntryPlan* best = best_charge(hand_.agent_, seen_, problem)) lever = best->lever;
    }
    memory_.actions = begun_;
    memory_.actions.push_back({std::max(now_ + 1, charge_frame(state_, skill_)), lever});
  }

  Pose steer(const Progress& before, std::optional<Pose> aim) {
    const bool new_piece =
        before.pieces < progress_.pieces || (before.pieces == progress_.pieces && !before.in_play);
    const Rehearsal rehearsal(known_to(memory_), begun_, now_, hand_.hand_, skill_);
    if (hand_.hand_ == Hand::naive) return steer_naively(rehearsal, new_piece ? std::nullopt : aim);

    const std::int64_t informed =
        std::max(memory_.blind_until, new_piece ? now_ + skill_.reaction : now_ + 1);
    const Attempt attempt =
        progress_.sees_preview
            ? choose_placement(hand_.agent_, seen_, rehearsal, memory_.actions, outcome_)
            : choose_opening(hand_.agent_, seen_, rehearsal, informed);
    if (new_piece || !before.sees_preview) {
      memory_.meant = attempt.target;
      memory_.recovering = false;
    } else if (attempt.actions != memory_.actions) {
      memory_.recovering = true;
    }
    memory_.actions = progress_.sees_preview ? rehearsal.with_drop(attempt) : attempt.actions;
    return attempt.target;
  }

  Pose steer_naively(const Rehearsal& rehearsal, std::optional<Pose> aim) {
    if (!aim) aim = rank_placements(hand_.agent_, seen_, rehearsal.problem()).front().placement;
    memory_.actions = rehearsal.followed_by(naive_inputs(rehearsal.problem(), *aim));
    memory_.meant = aim;
    return *aim;
  }

  const SkilledHand& hand_;
  const Skill& skill_;
  Memory& memory_;
  sega::State state_;
  HandLimits limits_;
  Progress progress_;
  Pose outcome_;
  std::int64_t now_;
  Actions begun_;
  Observation seen_;
};

SkilledHand::SkilledHand(const Agent& agent, Hand hand, const Skill& skill, std::uint32_t seed)
    : agent_(agent), hand_(hand), skill_(skill), seed_(seed) {}

Memory SkilledHand::take_over(const sega::State& state, int preview_age) const {
  return {.seen = {state}, .blind_until = state.frames + skill_.reaction - preview_age};
}

Belief SkilledHand::belief(const sega::State& state, const Memory& memory) const {
  const Guess guess(memory, limits_of(hand_, state.revision, skill_.taps), state.frames);
  return {guess.trace.state, guess.progress(memory).sees_preview};
}

Stint SkilledHand::advice(const sega::State& state, int preview_age) const {
  if (state.phase == sega::Phase::active) {
    const Rehearsal rehearsal(state, hand_, skill_);
    const Attempt attempt =
        choose_sure_placement(agent_, observation_of(state, hand_, skill_), rehearsal,
                              state.frames + std::max(skill_.reaction - preview_age, 0));
    return {attempt.target, rehearsal.inputs_of(attempt)};
  }
  Memory memory = take_over(state, skill_.reaction);
  const HandLimits limits = limits_of(hand_, state.revision, skill_.taps);
  Stint stint = {Decision(*this, memory, {memory, limits, state.frames}, state.frames).make({})};
  add_meant_inputs({state}, limits, memory.actions, stint.inputs);
  return stint;
}

Stint SkilledHand::next_stint(const sega::State& state, Memory& memory,
                              std::optional<Pose> aim) const {
  const HandLimits limits = limits_of(hand_, state.revision, skill_.taps);
  if (std::exchange(memory.spawned, false)) {
    if (skill_.reaction > 0) {
      memory.unseen.push_back(state.next);
    } else {
      memory.seen.state.next = state.next;
    }
  }
  forget_seen_actions(memory);
  Guess guess(memory, limits, state.frames);
  const auto is_surprised = [&] {
    const Pose outcome = guess.outcome(memory, limits);
    if (outcome == aim) memory.expected = outcome;
    return outcome != memory.expected;
  };
  if (guess.progress(memory) != memory.progress || is_surprised()) {
    aim = Decision(*this, memory, guess, state.frames).make(aim);
    guess = {memory, limits, state.frames};
  }

  // The faults are settled by the seed, so the game can be played ahead to the next decision.
  const Faults faults = faults_in_game(skill_, seed_, memory.actions);
  Trace real = {state, memory.motor};
  Stint stint = {aim};
  for (bool decides = false; !decides;) {
    memory.spawned = real.step(limits, memory.actions, faults).spawned;
    stint.inputs.push_back(real.state.input);
    guess.trace.step(limits, memory.actions, all_late(0));
    if (real.state.frames - memory.seen.state.frames > skill_.reaction) {
      Trace supposed = known_to(memory);
      supposed.step(limits, memory.actions, all_late(0));
      const bool spawned = memory.seen.step(limits, memory.actions, faults).spawned;
      if (spawned && !memory.unseen.empty()) {
        memory.seen.state.next = memory.unseen.front();
        memory.unseen.erase(memory.unseen.begin());
      }
      if (supposed != memory.seen) {
        guess = {memory, limits, real.state.frames};
        decides = is_surprised();
      }
    }
    decides = decides || memory.spawned || real.state.phase == sega::Phase::over ||
              guess.progress(memory) != memory.progress;
  }
  memory.motor = real.motor;
  stint.length = stint.inputs.size();
  const bool same_stage =
      guess.trace.state.pieces == memory.progress.pieces &&
      (guess.trace.state.phase == sega::Phase::active) == memory.progress.in_play;
  if (same_stage) add_meant_inputs(real, limits, memory.actions, stint.inputs);
  return stint;
}

}  // namespace yokotame::skill
