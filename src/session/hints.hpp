#pragma once

#include "platform/job.hpp"
#include "session/timeline.hpp"

namespace yokotame {

/// What the AI would do with a human hand in each well that a person plays, worked out in the
/// background.
class Hints {
 public:
  using ByWell = std::array<Hint, kMaxWells>;

  /// Call on every turn while hints are wanted.
  void ask(const Timeline& timeline);
  /// For when they are not.
  void clear();
  /// Collects the answer, waiting for it until `deadline`. Throws JobError.
  void poll(Time deadline = {});
  /// Empty until one for this piece and phase is ready.
  const Hint& of(int well) const { return hints_[well]; }
  bool busy() const { return job_.running(); }

 private:
  /// The timeline's version, the pieces locked, and whether a piece is in play.
  using Subject = std::tuple<std::uint64_t, std::int64_t, bool>;

  Job<ByWell> job_;
  std::array<std::optional<Subject>, kMaxWells> subjects_;
  std::int64_t asked_on_frame_ = 0;
  ByWell hints_;
};

}  // namespace yokotame
