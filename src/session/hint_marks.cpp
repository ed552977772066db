#include "session/hint_marks.hpp"

#include <optional>
#include <utility>

namespace yokotame {
namespace {

using MarkKind = HintMark::Kind;

/// Gathers a mark for each press and each push. What a push was is known only once it is over.
class MarkCollector {
 public:
  void note(Input before, Input input, bool in_play, const Events& events) {
    if (input.lever != before.lever) push_.reset();
    in_air_ = in_air_ || events.fell;
    const bool sideways = direction(input.lever) != 0;
    const bool pressed = is_press(before, input) && !events.turn_blocked && in_play;
    const bool pushed = !push_ && input.lever != Lever::neutral;
    const bool acts = pressed || (pushed && sideways && input.lever != before.lever);
    if (acts && events.was_grounded && std::exchange(in_air_, false)) add({MarkKind::land}, true);

    if (pushed) {
      push_ = steps_.size();
      add({MarkKind::tap, {input.lever}}, false);
    }
    if (pressed) add({MarkKind::press, {.buttons = input.buttons}}, true);
    if (!push_) return;
    Step& step = steps_[*push_];
    const bool charged = sideways && events.spawned;
    if (events.repeated || charged) step.mark.kind = MarkKind::hold;
    step.useful =
        step.useful || charged || (sideways ? events.shifted : events.fell || events.locked);
  }

  /// A mark that follows its like is counted.
  std::vector<HintMark> marks() const {
    std::vector<HintMark> marks;
    for (const auto& [mark, useful] : steps_) {
      if (!useful) continue;
      if (marks.empty() || marks.back().kind != mark.kind || marks.back().input != mark.input) {
        marks.push_back(mark);
      } else if (mark.input.lever != Lever::down) {
        ++marks.back().times;
      }
    }
    return marks;
  }

 private:
  struct Step {
    HintMark mark;
    bool useful = false;
  };

  void add(HintMark mark, bool useful) { steps_.push_back({mark, useful}); }

  std::vector<Step> steps_;
  std::optional<std::size_t> push_;  // The step of the push that is under way.
  bool in_air_ = false;              // It has fallen since the last `land`.
};

}  // namespace

std::vector<HintMark> marks_of(AnyGame game, std::span<const Input> inputs) {
  MarkCollector collector;
  Input before = game.status().input;
  for (const Input input : inputs) {
    const bool in_play = game.status().phase == Phase::active;
    const Events events = game.step(input);
    collector.note(std::exchange(before, input), input, in_play, events);
    if (events.locked || game.over()) break;
  }
  return collector.marks();
}

}  // namespace yokotame
