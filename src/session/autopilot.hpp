#pragma once

#include "platform/job.hpp"
#include "session/track.hpp"

namespace yokotame {

/// All that the AI needs to play one lever for a while, in the background.
struct Autopilot {
  /// A frame on which the AI may have had no plan, and the inputs from there on.
  struct Checkpoint {
    Match match;
    std::vector<Input> inputs{};

    void members(auto visit) { visit(match, inputs); }
  };

  /// Takes over at the end of `track`.
  static Autopilot at_end_of(const Track& track);

  PlayerConfig player;
  Ruleset rules = Ruleset::sega;
  std::uint32_t seed = 0;
  Match match;
  ForcedInputs forced;
  bool new_player = false;                ///< Any plan in the match is another player's.
  std::vector<Checkpoint> checkpoints{};  ///< Longest first, if it takes over from a movie.
  std::int64_t frames = 1;                ///< It plays at least this many, unless the game ends.

  void members(auto visit) {
    visit(player, rules, seed, match, forced, new_player, checkpoints, frames);
  }
};

/// The frames up to the next search, so that none that is ready waits behind one.
struct PlayedFrames {
  std::vector<InputRecord> records;  ///< Each frame has one for each well in turn.
  std::optional<Match> end{};        ///< With the last frames: where to go on from.

  void members(auto visit) { visit(records, end); }
};

void run_autopilot(const Autopilot& autopilot, const Reply<PlayedFrames>& reply);

}  // namespace yokotame
