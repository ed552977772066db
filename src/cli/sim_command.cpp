#include <fmt/format.h>

#include "cli/batch_flags.hpp"
#include "cli/commands.hpp"
#include "cli/destination.hpp"
#include "cli/sim_report.hpp"
#include "cli/table.hpp"

namespace yokotame::cli {
namespace {

/// Keeps a movie inside the format's limit, even at 200 frames, or a dozen actions, a piece.
void check_recorded_length(const Batch& batch) {
  constexpr std::int64_t kMostPieces = 250'000;
  const int paced_frames = batch.mode().has(Option::pace) ? 12 * batch.hand.pace : 1;
  const std::int64_t most = std::min(kMostPieces, kMaxMovieFrames / paced_frames);
  if (batch.record.empty() || batch.stop_at_max || batch.pieces <= most) return;
  throw UsageError(
      must_be("with --record, --pieces", number_range(1, most), std::to_string(batch.pieces)));
}

}  // namespace

int sim_command(CommandLine& line) {
  GameFlags game(line);
  Batch batch;
  int threads = 0;
  bool json = false;
  bool csv = false;
  declare_batch_flags(line, batch, threads);
  line.heading("Output");
  line.path("--record", "DIR", batch.record,
            "Write each game to DIR/SEED.movie, or each well K to DIR/SEED-K.movie");
  line.toggle("--json", json, "Print one JSON object");
  line.toggle("--csv", csv, "Print a line of comma-separated values for each game");
  line.footer("Ctrl-C prints the results so far.");
  line.parse();
  if (json && csv) throw UsageError("give --json or --csv, not both");

  batch.setup = game.setup();
  game.check(batch.setup.rules);
  require_bot_plays(line, {game.agent});
  batch.hand = game.hand;
  batch.wells = game.wells;
  batch.games = games_to_play(batch.games, distinct_games(batch, game.agent.kind));
  check_recorded_length(batch);
  for (const auto& movie : replaced_movies(batch)) line.refuse_to_replace(movie, "--record");
  const Entrant entrant = make_entrant(batch, game.agent);
  const Played played = play_watched({&entrant, 1}, threads);
  const SimReport report{batch, game.agent, played.results[0], played.seconds, played.interrupted};
  if (played.interrupted) {
    print_notice("Interrupted: these are the results so far, unfinished games included.");
    if (!batch.record.empty()) {
      print_notice(
          "An unfinished game whose movie was there already is in SEED.interrupted.movie.");
    }
  }
  if (played.unwritten > 0) {
    print_notice(fmt::format("{} could not be written.", counted(played.unwritten, "movie")));
  }
  if (json) {
    print_sim_json(report);
  } else if (csv) {
    print_sim_csv(report);
  } else {
    print_sim_tables(report);
  }
  if (played.unwritten > 0 || played.bot_failed) return kBadInput;
  return played.interrupted ? kInterrupted : kDone;
}

}  // namespace yokotame::cli
