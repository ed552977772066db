#pragma once

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// Where the piece that is due or in play at `frame` locks, if that has been recorded.
std::optional<Pose> played_placement(const History& history, std::int64_t frame);

/// The AI's plan in words, its candidates in rank, and the terms of each one's value.
class MindPanel {
 public:
  void draw(PanelContext& context);

 private:
  /// Returns the candidate that is pointed at or picked, or null.
  const Candidate* draw_candidates(PanelContext& context, const Analysis& analysis);
  /// Returns the candidate under the mouse, or null.
  const Candidate* draw_list(const Analysis& analysis, std::optional<Pose> target,
                             std::optional<Pose> played, float height);

  std::shared_ptr<const Analysis> shown_;
  std::optional<Pose> picked_;
  std::optional<Pose> scrolled_to_;  // The played placement that the list last brought into view.
};

}  // namespace yokotame::app
