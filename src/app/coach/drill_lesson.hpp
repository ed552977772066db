#pragma once

#include "ai/sega/review/drills.hpp"
#include "app/coach/drill_shelf.hpp"
#include "app/coach/lesson.hpp"
#include "app/coach/records.hpp"
#include "app/coach/stage.hpp"
#include "platform/job.hpp"
#include "session/hint_marks.hpp"

namespace yokotame::app {

/// Tries at one drill after another.
class DrillLesson : public Lesson {
 public:
  DrillLesson(App& app, Stage& stage, Records& records, const DrillShelf& shelf, Drill drill);

  void advance(int ticks) override;
  bool busy() const override { return solver_.running(); }
  void retry(bool shifted) override;
  bool proceed() override;
  void draw_on(Canvas& picture, Rect well) const override;
  bool draw_card() override;

  /// Shows how it is done, as soon as that has been worked out.
  void demonstrate();
  const Drill& drill() const { return drill_; }
  /// Of the latest try or demonstration, once it is over.
  const std::optional<review::DrillResult>& result() const { return result_; }

 private:
  /// Empty if there is no solution.
  using Solution = std::vector<Input>;

  void begin(Drill drill);
  void start_try(int beat);
  void give_up();
  void poll_solver();
  void judge();
  void count(bool passed);
  void draw_result() const;

  App& app_;
  Stage& stage_;
  Records& records_;
  const DrillShelf& shelf_;
  Drill drill_;
  std::string id_;
  Job<Solution> solver_;
  std::optional<Solution> solution_;
  bool demonstration_wanted_ = false;
  bool demonstrating_ = false;
  bool helped_ = false;   // This try was slowed, paused, hinted or handed over.
  bool settled_ = false;  // The game has been paused on the result.
  std::int64_t judged_pieces_ = 0;
  std::optional<review::DrillResult> result_;
};

}  // namespace yokotame::app
