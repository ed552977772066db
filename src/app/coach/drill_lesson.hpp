#pragma once

#include "ai/sega/review/drills.hpp"
#include "ai/sega/review/endless_drills.hpp"
#include "app/coach/lesson.hpp"
#include "app/files/drill_shelf.hpp"
#include "platform/job.hpp"
#include "session/hint_marks.hpp"
#include "store/store.hpp"

namespace yokotame::app {

/// Tries at one drill after another.
class DrillLesson : public Lesson {
 public:
  DrillLesson(SessionView& own, const DrillShelf& shelf, Store& store, Drill drill);
  /// That drill, and then those of the seeds that follow.
  DrillLesson(SessionView& own, const DrillShelf& shelf, Store& store,
              const review::EndlessDrill& first);

  bool busy() const override { return Lesson::busy() || solver_.running() || awaited_; }

  /// Shows how it is done, as soon as that has been worked out.
  void demonstrate();
  const Drill& drill() const { return drill_; }
  /// Of the latest try or demonstration, once it is over.
  const std::optional<review::DrillResult>& result() const { return result_; }

 private:
  void follow(int ticks) override;
  void retry() override;
  void proceed() override;
  void draw_on(Canvas& picture, Rect well) const override;
  std::string title() const override { return tr_drill(drill_.name); }
  void draw_contents() override;

  /// Empty if there is no solution.
  using Solution = std::vector<Input>;

  void begin(Drill drill);
  /// Begins the endless drill of the next seed, once that has been made.
  void poll_maker();
  bool goes_on() const;
  void go_on();
  void start_try(int beat);
  void give_up();
  void poll_solver();
  void judge();
  void count(bool passed);
  void draw_result() const;

  Store& store_;
  const DrillShelf& shelf_;
  Drill drill_;
  std::string id_;
  std::optional<review::EndlessDrill> coming_;  // It is made while the one before is played.
  Job<Drill> maker_;
  bool awaited_ = false;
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
