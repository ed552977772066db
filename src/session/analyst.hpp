#pragma once

#include "ai/player_config.hpp"
#include "platform/job.hpp"
#include "session/frame_state.hpp"

namespace yokotame {

/// What an agent and a hand make of one position.
struct Analysis {
  /// How much is worked out. Each depth includes those before it.
  enum class Depth : std::uint8_t {
    candidates,  ///< The candidates, and the way to the best.
    paths,       ///< The way to every candidate.
    reach,       ///< What each hand can reach.
  };

  FrameState position;
  PlayerConfig player;
  Ruleset rules = Ruleset::sega;
  Depth depth = Depth::candidates;

  std::vector<Candidate> candidates{};  ///< Best first.
  std::vector<Reach> reach{};

  void members(auto visit) { visit(position, player, rules, depth, candidates, reach); }
};

/// Works out analyses in the background. Only the latest request counts.
class Analyst {
 public:
  /// Asks for the rest of `request`, unless that has been asked for. While the game is `moving`,
  /// one analysis for each phase of a piece is enough, and only a few a second are made.
  void ask(const Analysis& request, bool moving);
  /// Collects the answer, waiting for it until `deadline`. Throws JobError.
  void poll(Time deadline = {});
  /// The latest answer, if it is of the same piece as `request`, and as deep.
  std::shared_ptr<const Analysis> answer(const Analysis& request) const;
  bool busy() const { return job_.running(); }

 private:
  Job<Analysis> job_;
  std::optional<Analysis> asked_;
  Time asked_at_{};
  std::shared_ptr<const Analysis> answer_;
};

}  // namespace yokotame
