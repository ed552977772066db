#pragma once

#include "platform/job.hpp"
#include "session/hint_marks.hpp"
#include "session/timeline.hpp"

namespace yokotame {

/// What the AI would do with a human hand in each well that a person plays, worked out in the
/// background and again whenever the piece or the hand has moved on.
class Hints {
 public:
  using ByWell = std::array<Hint, kMaxWells>;

  /// Call on every update while hints are wanted. With an `aim`, they lead there or nowhere.
  void ask(const Timeline& timeline, std::optional<Pose> aim);
  /// For when they are not.
  void clear();
  /// Collects the answer, waiting for it until `deadline`. Throws JobError.
  void poll(Time deadline = {});
  /// Empty until one for this piece and phase is ready.
  const Hint& of(int well) const { return hints_[well]; }
  /// What is left to do of that hint.
  const std::vector<HintMark>& marks(int well) const { return marks_[well]; }
  bool busy() const { return job_.running(); }

 private:
  /// The timeline's version, the pieces locked, and whether a piece is in play.
  using Subject = std::tuple<std::uint64_t, std::int64_t, bool>;

  Job<ByWell> job_;
  std::array<std::optional<Subject>, kMaxWells> subjects_;
  std::optional<Pose> aim_;
  std::array<AnyGame, kMaxWells> asked_of_;
  ByWell hints_;
  std::array<std::vector<HintMark>, kMaxWells> marks_;
};

}  // namespace yokotame
