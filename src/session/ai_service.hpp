#pragma once

#include "session/analyst.hpp"
#include "session/cost_log.hpp"
#include "session/hints.hpp"
#include "session/lookahead.hpp"
#include "session/notices.hpp"

namespace yokotame {

/// All that the AI does for a timeline: it plays, analyses and hints, each as a job. No call waits
/// for one beyond its deadline, and a job that fails leaves a notice.
class AiService {
 public:
  AiService(Timeline& timeline, Notices& notices) : timeline_(timeline), notices_(notices) {}

  /// Makes every call wait for its answer however long it takes, so that tests repeat.
  void set_blocking(bool blocking) { blocking_ = blocking; }
  bool blocking() const { return blocking_; }
  /// How long to wait for a job that gives advice: not at all, unless blocking.
  Time advice_deadline() const;
  /// Whether an answer is on its way.
  bool busy() const;

  // Playing.

  enum class Readiness : std::uint8_t { ready, thinking, failed };

  /// Call on every update. It collects answers, and lets the AI play `lead` frames ahead.
  void update(std::int64_t lead);
  /// Records the frame after the cursor on each seat that needs the AI, if all of those are ready
  /// by `deadline`. After a failure, the next call tries again.
  Readiness record_next_frame(Time deadline);
  /// The AI's target and planned inputs, including a plan that is made but not yet begun.
  ControllerMemory intention(int well) const;
  /// The inputs that are intended, or edited in, for the frames after the last recorded one.
  std::vector<Input> planned(int well) const;

  // Advice. Each is worked out only while it is asked for, so ask on every update. While the game
  // is `moving`, less is worked out.

  /// What the player's agent makes of the position, whoever is playing. It is null until one for
  /// this piece is ready.
  std::shared_ptr<const Analysis> analysis(int well, Analysis::Depth depth, bool moving);
  /// For several wells on one lever.
  const CostLog::Entries& well_costs(bool moving);
  /// Showing a hint ends a ranked game.
  void want_hints(bool wanted);
  /// Makes hints lead to this placement and not the AI's choice. If `always`, they need not be
  /// wanted.
  void aim_hints(std::optional<Pose> aim, bool always = false) {
    hint_aim_ = aim;
    always_hint_ = always;
  }
  const Hint& hint(int well) const { return hints_.of(well); }
  const std::vector<HintMark>& hint_marks(int well) const { return hints_.marks(well); }

 private:
  /// Whether the AI may play: `failed` until that has been reported, then `halted` until a retry.
  enum class Health : std::uint8_t { good, failed, halted };

  void follow(Time deadline);

  Timeline& timeline_;
  Notices& notices_;
  bool blocking_ = false;
  Health health_ = Health::good;
  std::int64_t lead_ = 1;
  std::uint64_t followed_version_ = 0;
  std::array<Lookahead, kMaxSeats> lookaheads_;
  Analyst analyst_;
  CostLog cost_log_;
  Hints hints_;
  std::optional<Pose> hint_aim_;
  bool always_hint_ = false;
};

}  // namespace yokotame
