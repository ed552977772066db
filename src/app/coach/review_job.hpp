#pragma once

#include "ai/sega/review/review.hpp"
#include "platform/job.hpp"

namespace yokotame::app {

/// The review of one movie, which fills in as the background gets on with it.
class ReviewJob {
 public:
  void start(const Movie& movie, const review::Standard& standard);
  void stop() { job_.stop(); }
  /// Collects what has been judged, waiting for all of it until `deadline`. Returns whether there
  /// was any. Throws JobError.
  bool poll(Time deadline);

  bool running() const { return job_.running(); }
  /// From 0 to 1.
  float progress() const;
  const std::vector<review::PieceReview>& pieces() const { return review_.pieces; }
  /// These two come last.
  const std::optional<review::TopOut>& top_out() const { return review_.top_out; }
  const review::Habits& habits() const { return review_.habits; }
  /// Of the pieces so far.
  const review::Summary& summary() const { return summary_; }

 private:
  Job<review::Review> job_;
  std::int64_t frames_ = 1;
  review::Review review_;
  review::Summary summary_;
};

}  // namespace yokotame::app
