#pragma once

#include <optional>

#include "app/app.hpp"

namespace yokotame::app {

/// Repeats a step for as long as its key is held. The system's own key repeat differs from desk to
/// desk, and a finger has none.
class StepRepeat {
 public:
  /// Does nothing for an action that is not a step.
  void press(Stick::Source source, Action action, bool shifted) {
    if (action == Action::step || action == Action::step_back) held_ = {source, action, shifted};
  }
  void release(Stick::Source source) {
    if (held_ && held_->source == source) held_.reset();
  }
  void release_all() { held_.reset(); }

  void advance(App& app, int ticks) {
    for (int i = 0; i < ticks && held_; ++i) {
      if (++held_->ticks >= kDelay && held_->ticks % kGap == 0) {
        app.perform(held_->action, held_->shifted);
      }
    }
  }

 private:
  static constexpr int kDelay = 20;
  static constexpr int kGap = 4;

  struct Held {
    Stick::Source source;
    Action action;
    bool shifted;
    int ticks = 0;
  };

  std::optional<Held> held_;
};

}  // namespace yokotame::app
