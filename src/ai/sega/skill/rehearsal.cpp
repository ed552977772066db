#include "ai/sega/skill/rehearsal.hpp"

#include <algorithm>
#include <ranges>

#include "ai/sega/reach/path_search.hpp"

namespace yokotame::skill {
namespace {

constexpr int kLatenessLevels = 4;
constexpr int kRuns = kLatenessLevels * kLatenessLevels;

/// How late an action is in one run, from 0 to 3. The runs form an orthogonal array: any two of
/// five actions in a row meet each pair of levels once, so a miss that two of them cause is counted
/// exactly.
int lateness_level(int run, int action) {
  constexpr std::array<std::array<int, kLatenessLevels>, kLatenessLevels> kProduct = {
      {{0, 0, 0, 0}, {0, 1, 2, 3}, {0, 2, 3, 1}, {0, 3, 1, 2}}};  // In the field of four elements.
  const int column = action % (kLatenessLevels + 1);
  const int a = run / kLatenessLevels;
  const int b = run % kLatenessLevels;
  return column == kLatenessLevels ? b : a ^ kProduct[column][b];
}

/// Adds the changes in `inputs`, which follow `before`, from `frame` on.
void add_changes(Actions& actions, Input before, std::span<const Input> inputs,
                 std::int64_t frame) {
  std::optional<std::size_t> push;
  for (const Input input : inputs) {
    if (is_press(before, input)) actions.push_back({frame, Lever::neutral, true, true});
    if (input.lever != before.lever) {
      if (push && frame - actions[*push].frame >= sega::kRevisions.front().das_delay) {
        actions[*push].may_slip = false;  // It was a hold.
      }
      const bool sideways = direction(input.lever) != 0;
      push = sideways ? std::optional(actions.size()) : std::nullopt;
      actions.push_back({frame, input.lever, false, sideways});
    }
    before = input;
    ++frame;
  }
}

/// Ends a plan with a release as soon as it has made its last move, so that nothing hurries a piece
/// that may yet need putting right.
void leave_out_drop(const ReachProblem& problem, std::vector<Input>& inputs) {
  SearchState state = problem.entries().front().state;
  const Lever first = state.hand.input.lever;
  std::size_t end = 0;
  for (std::size_t frame = 0; frame < inputs.size(); ++frame) {
    const sega::Events events = problem.play(state, inputs[frame]);
    if (events.turned || events.shifted) end = frame + 1;
  }
  const Lever last = end == 0 ? first : inputs[end - 1].lever;
  while (direction(last) != 0 && end < inputs.size() && inputs[end].lever == last) ++end;
  inputs.resize(end);
  inputs.emplace_back();
}

/// Sums up where the runs of a rehearsal end.
class Misses {
 public:
  void add(Pose pose, int weight) {
    const auto known = std::ranges::find(poses_, pose, &Miss::pose);
    (known == poses_.end() ? poses_.emplace_back(Miss{pose}) : *known).weight += weight;
    total_ += weight;
  }

  int total() const { return std::min(total_, kAlwaysSlips); }

  void describe(Attempt& attempt, const Worth& worth) const {
    if (poses_.empty()) return;
    const std::int64_t meant = worth(attempt.target);
    std::int64_t loss = 0;
    for (const auto& [pose, weight] : poses_)
      loss += weight * std::max<std::int64_t>(0, meant - worth(pose));
    attempt.misses = total();
    attempt.otherwise = std::ranges::max(poses_, {}, &Miss::weight).pose;
    attempt.loss = static_cast<Value>(loss / std::max(total_, kAlwaysSlips));
  }

 private:
  struct Miss {
    Pose pose;
    int weight = 0;
  };

  std::vector<Miss> poses_;
  int total_ = 0;
};

Trace on_time_at(Trace seen, std::int64_t frame, const HandLimits& limits, const Actions& actions) {
  seen.run_to(frame, limits, actions, all_late(0));
  return seen;
}

}  // namespace

std::int64_t charge_frame(const sega::State& locked, const Skill& skill) {
  if (locked.pieces == 0) return 0;
  const int spare = sega::kEntryDelay + 2 - sega::das_delay(locked);
  return locked.lock_frame +
         std::max(skill.jitter + 1, std::min(skill.jitter + 3, spare - skill.jitter));
}

Rehearsal::Rehearsal(const Trace& seen, Actions begun, std::int64_t now, Hand hand,
                     const Skill& skill)
    : seen_(seen),
      begun_(std::move(begun)),
      now_(now),
      hand_(hand),
      skill_(skill),
      limits_(limits_of(hand, seen.state.revision, skill.taps)),
      on_time_(on_time_at(seen, now, limits_, begun_)),
      late_(view_after(hand == Hand::naive ? 0 : skill.jitter)) {}

Rehearsal Rehearsal::after_charge(const sega::State& locked, Lever charge, Hand hand,
                                  const Skill& skill) {
  const Action action = {std::max(locked.frames + 1, charge_frame(locked, skill)), charge};
  return {{locked}, {action}, locked.frames + sega::frames_to_spawn(locked), hand, skill};
}

Rehearsal::View Rehearsal::view_after(int lateness) const {
  Trace trace = seen_;
  trace.run_to(now_ + lateness, limits_, begun_, all_late(lateness));
  const bool same_piece =
      trace.state.phase == sega::Phase::active && trace.state.pieces == on_time_.state.pieces;
  const sega::State& state = same_piece ? trace.state : on_time_.state;
  return {state.frames, ReachProblem(state, HandMemory::of(state), hand_, skill_.taps)};
}

Actions Rehearsal::followed_by(std::span<const Input> inputs) const {
  Actions actions = begun_;
  add_changes(actions, on_time_.state.input, inputs, now_ + 1);
  return actions;
}

std::optional<Actions> Rehearsal::actions_to(Pose target, const View& view, int margin) const {
  auto inputs = find_path(view.problem, target, margin);
  if (!inputs) return std::nullopt;
  leave_out_drop(view.problem, *inputs);
  Actions actions = begun_;
  add_changes(actions, view.problem.entries().front().state.hand.input, *inputs, view.frame + 1);
  return actions;
}

Attempt Rehearsal::attempt(Pose target, const Worth& worth) const {
  std::optional<Attempt> best;
  const auto is_sure = [&](const Actions& actions) {
    Attempt other = rehearse(target, actions, worth);
    if (!best || std::tie(other.loss, other.misses) < std::tie(best->loss, best->misses))
      best = std::move(other);
    return best->late_misses == 0;
  };
  if (std::optional<Actions> actions = actions_to(target, late_, 0)) {
    // A plan that works when all is late is meant that much earlier. Some actions must wait for the
    // piece, though, so from the last one back they are tried where they were.
    const std::span<Action> fresh = std::span(*actions).subspan(begun_.size());
    const std::int64_t lead = late_.frame - now_;
    for (Action& action : fresh) action.frame -= lead;
    if (is_sure(*actions) || lead == 0) return *best;
    for (Action& action : std::views::reverse(fresh)) {
      action.frame += lead;
      if (is_sure(*actions)) return *best;
    }
  }
  if (const auto with_margins = actions_to(target, view_after(0), skill_.jitter))
    is_sure(*with_margins);
  return best ? *best : rehearse(target, begun_, worth);
}

Attempt Rehearsal::rehearse(Pose target, Actions actions, const Worth& worth) const {
  Misses misses;
  const auto run = [&](int weight, const Faults& faults) {
    const Pose pose = seen_.outcome(on_time_.state.pieces, limits_, actions, faults);
    if (pose != target) misses.add(pose, weight);
  };
  const int jitter = skill_.jitter;
  const int runs = jitter > 0 && seen_.motor.done < std::ssize(actions) ? kRuns : 1;
  for (int index = 0; index < runs; ++index) {
    run(kAlwaysSlips / runs, [=](int action) {
      return Fault{(lateness_level(index, action) * jitter + 1) / (kLatenessLevels - 1)};
    });
  }
  const int late_misses = misses.total();
  // A slip in an action that is already made would spoil every plan alike.
  for (int slipped = on_time_.motor.done; slipped < std::ssize(actions); ++slipped) {
    if (skill_.slips == 0 || !actions[slipped].may_slip) continue;
    for (const Slip slip : {Slip::missed, Slip::doubled}) {
      run((skill_.slips + 1) / 2, [=](int action) {
        return Fault{jitter / 2, action == slipped ? slip : Slip::none};
      });
    }
  }
  Attempt attempt = {.target = target, .actions = std::move(actions), .late_misses = late_misses};
  misses.describe(attempt, worth);
  return attempt;
}

Actions Rehearsal::with_drop(const Attempt& attempt) const {
  Actions actions = attempt.actions;
  std::int64_t frame = now_ + 1;
  for (const Action& action : actions) {
    const int wait = action.is_move() ? skill_.reaction + skill_.jitter + 1 : 0;
    frame = std::max(frame, action.frame + wait);
  }
  const bool is_open = actions.size() > begun_.size() && !actions.back().is_move();
  if (is_open && (actions.back().frame == frame || actions.back().lever == Lever::down))
    actions.pop_back();
  actions.push_back({frame, Lever::down});
  // A lever that is held for a slide to come must stay.
  const Pose outcome = seen_.outcome(on_time_.state.pieces, limits_, actions, all_late(0));
  return outcome == attempt.target ? actions : attempt.actions;
}

std::vector<Input> Rehearsal::inputs_of(const Attempt& attempt) const {
  const Actions actions = with_drop(attempt);
  std::vector<Input> inputs;
  for (Trace trace = seen_;
       trace.state.pieces <= on_time_.state.pieces && trace.state.phase != sega::Phase::over;) {
    trace.step(limits_, actions, all_late(0));
    inputs.push_back(trace.state.input);
  }
  return inputs;
}

std::optional<Rehearsal> Rehearsal::at(std::int64_t frame, const Actions& actions) const {
  const Trace then = on_time_at(seen_, frame, limits_, actions);
  if (then.state.phase != sega::Phase::active || then.state.pieces != on_time_.state.pieces)
    return std::nullopt;
  return Rehearsal(seen_, {actions.begin(), actions.begin() + then.motor.done}, frame, hand_,
                   skill_);
}

}  // namespace yokotame::skill
