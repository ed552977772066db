#pragma once

#include <map>

#include "ai/wells/controller.hpp"
#include "platform/job.hpp"
#include "session/timeline.hpp"

namespace yokotame {

/// What each input would have cost the wells of one lever on the latest frames. It is worked out
/// from the history, in the background, so it is there whoever played and however the cursor got
/// here.
class CostLog {
 public:
  static constexpr std::int64_t kFrames = std::int64_t{3} * sega::kFramesPerSecond;

  struct Entry {
    std::vector<wells::WellCosts> well_costs;  ///< Just before the frame.
    std::array<bool, kMaxWells> in_play{};     ///< Whether each well had a piece to move.
    Lever lever = Lever::neutral;              ///< What was played on it.
    bool press = false;

    /// Nothing if the player's hand would not have given that input.
    std::optional<Value> cost_to(int well) const { return well_costs[well].cost_of(lever, press); }
    void members(auto visit) { visit(well_costs, in_play, lever, press); }
  };
  using Entries = std::map<std::int64_t, Entry>;

  /// Asks for the frames up to the cursor that it lacks; only the latest if the game is `moving`.
  void ask(const Timeline& timeline, bool moving);
  /// Collects them, waiting until `deadline`. Throws JobError.
  void poll(Time deadline = {});
  /// By frame.
  const Entries& entries() const { return entries_; }
  bool busy() const { return job_.running(); }

 private:
  Job<Entries> job_;
  std::uint64_t version_ = 0;
  PlayerConfig player_;
  Entries entries_;
};

}  // namespace yokotame
