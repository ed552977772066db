#pragma once

#include "cli/game_flags.hpp"
#include "cli/json.hpp"
#include "sim/summary.hpp"

/// What `sim` and `compare` share.
namespace yokotame::cli {

/// Declares --games, --pieces, --stop-at-max and --threads.
void declare_batch_flags(CommandLine& line, Batch& batch, int& threads);

/// Declares --threads.
void declare_threads_flag(CommandLine& line, int& threads);

/// `asked`, or with a notice `distinct`, since a game that is played again is no more evidence.
int games_to_play(int asked, int distinct);

struct Played {
  std::vector<std::vector<GameResult>> results;  ///< By entrant.
  double seconds = 0;
  bool interrupted = false;
  int unwritten = 0;        ///< Movies that could not be written. The first has had its message.
  bool bot_failed = false;  ///< That interrupted the games, and has had its message.
};

/// play_batches(), with a progress bar, and stopped by Ctrl-C.
Played play_watched(std::span<const Entrant> entrants, int threads);

/// Such as "score agent, human hand, effort 500".
std::string describe_player(const AgentSettings& agent, const Batch& batch);
/// Such as "normal from level 0, seeds 0 to 9, up to 2,500 pieces, revision 2".
std::string describe_batch(const Batch& batch);

Json settings_json(const Batch& batch, const AgentSettings& agent);

/// [low, high], or null.
Json interval_json(const Estimate& estimate);

/// "LOW to HIGH" with each end written by `text`, or "-".
std::string interval_text(const Estimate& estimate, std::string (*text)(double));

}  // namespace yokotame::cli
