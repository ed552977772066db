#pragma once

#include <cstdlib>
#include <optional>
#include <span>
#include <tuple>

#include "ai/sega/reach/row_sweep.hpp"

namespace yokotame {

/// Finds a way to a placement by walking back through the frames that a RowSweep played. Each step
/// back has a predecessor among them, so it never backtracks.
template <typename States>
class SweepTrace {
 public:
  SweepTrace(const ReachProblem& problem, Pose target)
      : problem_(problem), bits_{problem.limits(), problem.rules()}, target_(target) {}

  std::optional<std::vector<Input>> run() {
    for (const EntryPlan& entry : problem_.entries()) {
      if (entry.locked && entry.state.piece.pose == target_) return problem_.inputs(entry);
    }
    PoseSet wanted;
    wanted.insert(target_);
    if (!RowSweep<States>(problem_, wanted, &visits_).run().empty()) return std::nullopt;

    // A row that is swept twice comes out of order.
    if (!std::ranges::is_sorted(visits_, {}, time_of))
      std::ranges::stable_sort(visits_, {}, time_of);

    std::vector<PlanStep> moves;
    for (Step step = last_step();; step = step_to(step.from)) {
      moves.push_back(step.move);
      if (const EntryPlan* entry = entry_at(step.from)) {
        std::ranges::reverse(moves);
        return problem_.inputs(*entry, finished(entry->state, std::move(moves)));
      }
    }
  }

 private:
  using Word = typename States::Word;
  using Visit = SweepVisit<States>;

  /// One frame. `from` has a single lever state.
  struct Step {
    Visit from;
    PlanStep move;
  };

  /// The order of the sweep: the box's y, the lock count and the fall count.
  using Time = std::tuple<int, int, int>;

  static Time time_of(const Visit& visit) {
    return {visit.piece.pose.y, visit.piece.lock, visit.piece.fall};
  }

  /// From `first` up to `last`, which is left out.
  std::span<const Visit> visits_between(Time first, Time last) const {
    return {std::ranges::lower_bound(visits_, first, {}, time_of),
            std::ranges::lower_bound(visits_, last, {}, time_of)};
  }

  /// The frame that locks the piece at the target, or leaves it there with the hand free to stop.
  Step last_step() const {
    const auto accepted = [&](const sega::Falling& piece, const States& states, bool locked) {
      return piece.pose != target_ ? 0 : states.levers() & (locked ? ~Word{0} : ~bits_.sliding);
    };
    const auto y = target_.y;
    return best_step(visits_between({y - 1, 0, 0}, {y + 1, 0, 0}), target_.x, accepted).value();
  }

  Step step_to(const Visit& to) const {
    const auto accepted = [&](const sega::Falling& piece, const States& states, bool locked) {
      return piece == to.piece && !locked && to.states.beyond(states) == 0 ? to.states.levers() : 0;
    };
    const auto step_from = [&](Time first, Time last) {
      return best_step(visits_between(first, last), to.piece.pose.x, accepted);
    };
    const auto [y, lock, fall] = time_of(to);
    if (fall > 0) return step_from({y, lock, fall - 1}, {y, lock, fall}).value();
    if (lock <= 1) {
      if (const std::optional<Step> falling = step_from({y - 1, 0, 0}, {y, 0, 0})) return *falling;
    }
    return step_from({y, lock - 1, 0}, {y, lock, 0}).value();
  }

  /// Of the frames that end in column `x`, in a lever state that `accepted` gives, the earliest; of
  /// those, one without a press; then down before neutral, and neutral before a side.
  template <typename Accepted>
  std::optional<Step> best_step(std::span<const Visit> visits, int x, Accepted accepted) const {
    const auto rank = [](const Step& step) {
      return std::pair(!step.move.press, step.from.states.levers());
    };
    std::optional<Step> best;
    for (const Visit& visit : visits) {
      if (best && time_of(visit) != time_of(best->from)) break;
      if (std::abs(visit.piece.pose.x - x) > 1 || !move_from(visit, accepted)) continue;
      for (Word levers = visit.states.levers(); levers != 0; levers &= levers - 1) {
        const Visit from = {visit.piece, visit.states & lowest_bit(levers)};
        const std::optional<PlanStep> move = move_from(from, accepted);
        if (move && (!best || rank({from, *move}) > rank(*best))) best = {from, *move};
      }
    }
    return best;
  }

  /// A frame from `visit` that ends in a lever state that `accepted` gives.
  template <typename Accepted>
  std::optional<PlanStep> move_from(const Visit& visit, Accepted accepted) const {
    const Pose pose = visit.piece.pose;
    std::optional<PlanStep> found;
    const auto fall = [&](int slot, const States& steered, bool pressed) {
      for (const bool down : {true, false}) {
        const States states = steered & (down ? bits_.down : ~bits_.down);
        if (found || states.levers() == 0) continue;
        sega::Falling piece = visit.piece;
        piece.pose = pose_at(pose.piece, row_of(pose), slot);
        sega::Events events;
        sega::fall_and_lock(problem_.map(), piece, down ? Lever::down : Lever::neutral,
                            problem_.gravity(), events);
        const Word levers = accepted(piece, states, events.locked);
        if (levers != 0) found = {bits_.lever_of(highest_bit(levers)), pressed, 1};
      }
    };
    steer_states(problem_.map(), bits_, row_of(pose), slot_of(pose), visit.states, fall);
    return found;
  }

  const EntryPlan* entry_at(const Visit& visit) const {
    for (const EntryPlan& entry : problem_.entries()) {
      if (entry.locked || entry.state.piece != visit.piece) continue;
      if (visit.states.beyond(States::of(bits_, entry.state)) == 0) return &entry;
    }
    return nullptr;
  }

  /// Adds the frames up to the lock. The sweep takes up for neutral, so a lever left there stays.
  std::vector<PlanStep> finished(SearchState state, std::vector<PlanStep> moves) const {
    for (std::size_t frame = 0;; ++frame) {
      const Lever now = state.hand.input.lever;
      if (frame == moves.size()) {
        moves.push_back(
            {state.hand.may_use(problem_.limits(), Lever::down) ? Lever::down : now, false, 1});
      }
      PlanStep& move = moves[frame];
      if (now == Lever::up && move.lever == Lever::neutral) move.lever = now;
      if (problem_.play(state, state.input(move.lever, move.press)).locked) break;
    }
    assert(state.piece.pose == target_);
    return moves;
  }

  const ReachProblem& problem_;
  typename States::Bits bits_;
  Pose target_;
  std::vector<Visit> visits_;
};

}  // namespace yokotame
