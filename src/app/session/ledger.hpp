#pragma once

#include <map>

#include "app/session/session.hpp"

namespace yokotame::app {

/// What was at stake in each well of a match on the latest frames. It is worked out from the
/// history, so it is there whoever played and however the cursor got here.
class Ledger {
 public:
  static constexpr std::int64_t kFrames = 3 * sega::kFramesPerSecond;

  struct Entry {
    std::vector<wells::Stake> stakes;  ///< Just before the frame.
    std::vector<bool> in_play;         ///< Whether each well had a piece to move.
    Lever lever = Lever::neutral;      ///< What was played on it.
    bool press = false;

    /// Nothing if the seat's hand would not have given that input.
    std::optional<Value> cost_to(int well) const { return stakes[well].cost_of(lever, press); }
  };

  /// By frame, up to the cursor's. While the match runs or is `scrubbed`, only the latest frames
  /// are worked out.
  const std::map<std::int64_t, Entry>& entries(const Session& session, bool scrubbed = false);

 private:
  std::uint64_t revision_ = 0;
  std::shared_ptr<const wells::MatchPilot> original_;
  std::optional<wells::MatchPilot> pilot_;
  std::map<std::int64_t, Entry> entries_;
};

}  // namespace yokotame::app
