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
bool move_run(std::vector<Input>& inputs, Stroke stroke, int by, Part Input::*part) {
  return move_change(inputs, by > 0 ? stroke.end : stroke.at, by, part) &&
         move_change(inputs, by > 0 ? stroke.at : stroke.end, by, part);
}

}  // namespace

std::vector<Stroke> strokes_of(Input before, std::span<const Input> inputs) {
  std::vector<Stroke> strokes;
  for (int at = 0; at < std::ssize(inputs); before = inputs[at++]) {
    if (is_press(before, inputs[at]))
      strokes.push_back({Stroke::Kind::press, at, run_end(inputs, at, &Input::buttons)});
    if (inputs[at].lever == before.lever) continue;
    const int end = run_end(inputs, at, &Input::lever);
    strokes.push_back({Stroke::Kind::lever, at, end});
    if (inputs[at].lever != Lever::neutral) strokes.push_back({Stroke::Kind::push, at, end});
  }
  return strokes;
}

std::optional<std::vector<Input>> with_moved(std::span<const Input> inputs, Stroke stroke, int by) {
  std::vector<Input> changed(inputs.begin(), inputs.end());
  // A stroke at the very end needs frames to move into.
  if (by > 0 && stroke.end + by >= std::ssize(inputs)) changed.resize(stroke.end + by + 1);
  bool done = false;
  switch (stroke.kind) {
    case Stroke::Kind::lever:
      done = move_change(changed, stroke.at, by, &Input::lever);
      break;
    case Stroke::Kind::push:
      done = move_run(changed, stroke, by, &Input::lever);
      break;
    case Stroke::Kind::press:
      done = move_run(changed, stroke, by, &Input::buttons);
      break;
  }
  return done ? std::optional(std::move(changed)) : std::nullopt;
}

std::optional<std::vector<Input>> with_rest_moved(std::span<const Input> inputs, Stroke stroke,
                                                  int by) {
  const int first = stroke.at + std::min(by, 0);
  if (first < 1) return std::nullopt;
  for (int frame = first; frame < stroke.at; ++frame) {
    const Input before = inputs[frame - 1];
    if (inputs[frame].lever != before.lever || is_press(before, inputs[frame])) return std::nullopt;
  }
  std::vector<Input> changed(inputs.size() + by, inputs[stroke.at - 1]);
  std::ranges::copy(inputs.first(first), changed.begin());
  std::ranges::copy(inputs.subspan(stroke.at), changed.begin() + stroke.at + by);
  return changed;
}

std::vector<Input> without(std::span<const Input> inputs, Stroke stroke) {
  std::vector<Input> changed(inputs.begin(), inputs.end());
  for (int frame = stroke.at; frame < stroke.end; ++frame) {
    if (stroke.kind == Stroke::Kind::press) {
      changed[frame].buttons = 0;
    } else {
      changed[frame].lever = Lever::neutral;
    }
  }
  return changed;
}

}  // namespace yokotame::review
