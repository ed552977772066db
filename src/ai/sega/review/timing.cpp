#include "ai/sega/review/timing.hpp"

#include <algorithm>

namespace yokotame::review {
namespace {

/// Where the run of equal values of `part` that holds frame `at` ends.
template <typename Part>
int run_end(std::span<const Input> inputs, int at, Part Input::*part) {
  int end = at;
  while (end < std::ssize(inputs) && inputs[end].*part == inputs[at].*part) ++end;
  return end;
}

/// Moves the change of `part` at frame `at`, by stretching the run on one side of it.
template <typename Part>
bool move_change(std::vector<Input>& inputs, int at, int by, Part Input::*part) {
  if (at >= std::ssize(inputs)) return true;
  const int first = std::min(at, at + by);
  const int last = std::max(at, at + by);
  if (first < 1 || last >= std::ssize(inputs)) return false;
  // The run that shrinks must keep a frame.
  if (by > 0 ? run_end(inputs, at, part) <= last : run_end(inputs, first - 1, part) < at)
    return false;
  const Part stretched = inputs[by > 0 ? at - 1 : at].*part;
  for (int frame = first; frame < last; ++frame) inputs[frame].*part = stretched;
  return true;
}

/// Moves both ends of a run, the leading one first.
template <typename Part>
bool move_run(std::vector<Input>& inputs, InputChange change, int by, Part Input::*part) {
  return move_change(inputs, by > 0 ? change.end : change.at, by, part) &&
         move_change(inputs, by > 0 ? change.at : change.end, by, part);
}

}  // namespace

std::vector<InputChange> changes_of(Input before, std::span<const Input> inputs) {
  std::vector<InputChange> changes;
  for (int at = 0; at < std::ssize(inputs); before = inputs[at++]) {
    if (is_press(before, inputs[at]))
      changes.push_back({InputChange::Kind::press, at, run_end(inputs, at, &Input::buttons)});
    if (inputs[at].lever == before.lever) continue;
    const int end = run_end(inputs, at, &Input::lever);
    changes.push_back({InputChange::Kind::lever, at, end});
    if (inputs[at].lever != Lever::neutral) changes.push_back({InputChange::Kind::push, at, end});
  }
  return changes;
}

std::optional<std::vector<Input>> with_moved(std::span<const Input> inputs, InputChange change,
                                             int by) {
  std::vector<Input> changed(inputs.begin(), inputs.end());
  // A change at the very end needs frames to move into.
  if (by > 0 && change.end + by >= std::ssize(inputs)) changed.resize(change.end + by + 1);
  bool done = false;
  switch (change.kind) {
    case InputChange::Kind::lever:
      done = move_change(changed, change.at, by, &Input::lever);
      break;
    case InputChange::Kind::push:
      done = move_run(changed, change, by, &Input::lever);
      break;
    case InputChange::Kind::press:
      done = move_run(changed, change, by, &Input::buttons);
      break;
  }
  return done ? std::optional(std::move(changed)) : std::nullopt;
}

std::optional<std::vector<Input>> with_rest_moved(std::span<const Input> inputs, InputChange change,
                                                  int by) {
  const int first = change.at + std::min(by, 0);
  if (first < 1) return std::nullopt;
  for (int frame = first; frame < change.at; ++frame) {
    const Input before = inputs[frame - 1];
    if (inputs[frame].lever != before.lever || is_press(before, inputs[frame])) return std::nullopt;
  }
  std::vector<Input> changed(inputs.size() + by, inputs[change.at - 1]);
  std::ranges::copy(inputs.first(first), changed.begin());
  std::ranges::copy(inputs.subspan(change.at), changed.begin() + change.at + by);
  return changed;
}

std::vector<Input> without(std::span<const Input> inputs, InputChange change) {
  std::vector<Input> changed(inputs.begin(), inputs.end());
  for (int frame = change.at; frame < change.end; ++frame) {
    if (change.kind == InputChange::Kind::press) {
      changed[frame].buttons = 0;
    } else {
      changed[frame].lever = Lever::neutral;
    }
  }
  return changed;
}

}  // namespace yokotame::review
