#include "ai/guideline/planner.hpp"

#include <bitset>

#include "game/guideline/game.hpp"

namespace yokotame::guideline {
namespace {

constexpr int kSpinClasses = 3;
constexpr std::size_t kUsualSteps = 1600;

/// Sets the placement's bit, and says whether it was clear.
bool first_visit(std::bitset<kSpinClasses * kTurns * kWidth * kRows>& seen, Placement placement) {
  const Location at = placement.location;
  auto bit =
      seen[((static_cast<int>(placement.spin) * kTurns + at.turn) * kWidth + at.x) * kRows + at.y];
  const bool first = !bit;
  bit = true;
  return first;
}

Input input_for(Action action) {
  constexpr std::array<Input, 7> kInputs = {{{.buttons = kClockwiseButton},
                                             {.buttons = kCounterClockwiseButton},
                                             {Lever::left},
                                             {Lever::right},
                                             {Lever::down},
                                             {Lever::up},
                                             {.buttons = kHoldButton}}};
  return kInputs[static_cast<int>(action)];
}

}  // namespace

Planner::Planner(const Field& field, Placement active, std::optional<Piece> swap, int revision) {
  steps_.reserve(kUsualSteps);
  search(field, {active});
  if (const auto spawn = swap ? spawn_on(field, *swap, revision) : std::nullopt) {
    search(field, {{*spawn}, -1, Action::hold});
  }
}

void Planner::search(const Field& field, Step first) {
  if (!field.fits(first.at.location)) return;
  std::bitset<kSpinClasses * kTurns * kWidth * kRows> seen;
  first_visit(seen, first.at);
  steps_.push_back(first);
  for (int step = static_cast<int>(steps_.size()) - 1; step < std::ssize(steps_); ++step) {
    land(field, step);
    const Location at = steps_[step].at.location;
    const auto visit = [&](Placement to, Action action) {
      if (first_visit(seen, to)) steps_.push_back({to, step, action});
    };
    const auto turn = [&](Rotation rotation, Action action) {
      if (const auto to = try_turn(field, at, rotation)) visit(*to, action);
    };
    const auto move = [&](int right, int up, Action action) {
      if (field.fits(moved(at, right, up))) visit({moved(at, right, up)}, action);
    };
    if (at.piece != Piece::O) {
      turn(Rotation::clockwise, Action::clockwise);
      turn(Rotation::counter_clockwise, Action::counter_clockwise);
    }
    move(-1, 0, Action::left);
    move(1, 0, Action::right);
    move(0, -1, Action::soft_drop);
  }
}

/// Notes where a hard drop from this step ends, unless an earlier one ends there too.
void Planner::land(const Field& field, int step) {
  if (steps_[step].action == Action::soft_drop) return;  // The step before lands in the same place.
  const Placement from = steps_[step].at;
  const Location rest = field.dropped(from.location);
  const Placement placement = {canonical(rest), rest == from.location ? from.spin : Spin::none};
  if (std::ranges::find(placements_, placement) != placements_.end()) return;
  placements_.push_back(placement);
  last_steps_.push_back(step);
}

std::vector<Action> Planner::actions(std::size_t index) const {
  std::vector<Action> actions = {Action::hard_drop};
  for (int step = last_steps_[index]; step >= 0; step = steps_[step].from) {
    if (steps_[step].action) actions.push_back(*steps_[step].action);
  }
  std::ranges::reverse(actions);
  return actions;
}

std::vector<Input> inputs_for(std::span<const Action> actions, int pace, Input before) {
  std::vector<Input> inputs;
  for (const Action action : actions) {
    const Input input = input_for(action);
    const bool dropping = action == Action::soft_drop && before == input;
    const int release = (input.buttons & before.buttons) != 0 ? 1 : 0;
    inputs.resize(inputs.size() + std::max((dropping ? pace / 3 : pace) - 1, release));
    inputs.push_back(before = input);
  }
  return inputs;
}

}  // namespace yokotame::guideline
