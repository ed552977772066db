#include <fmt/format.h>

#include "cli/batch_flags.hpp"
#include "cli/commands.hpp"
#include "cli/sim_report.hpp"

namespace yokotame::cli {
namespace {

/// Keeps a movie inside the format's limit, even at 200 frames a piece.
constexpr std::int64_t kMaxRecordedPieces = 250'000;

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
  if (!batch.record.empty() && batch.pieces > kMaxRecordedPieces && !batch.stop_at_max) {
    throw UsageError(must_be("with --record, --pieces", number_range(1, kMaxRecordedPieces),
                             std::to_string(batch.pieces)));
  }

  batch.setup = game.setup();
  game.check(batch.setup.rules);
  batch.hand = game.hand;
  batch.wells = game.wells;
  const Entrant entrant = make_entrant(batch, game.agent);
  const Played played = play_watched({&entrant, 1}, threads);
  const SimReport report{batch, game.agent, played.results[0], played.seconds, played.interrupted};
  if (played.interrupted) {
    fmt::print(stderr, "Interrupted: these are the results so far, unfinished games included.\n");
  }
  if (json) {
    print_sim_json(report);
  } else if (csv) {
    print_sim_csv(report);
  } else {
    print_sim_tables(report);
  }
  return played.interrupted ? kInterrupted : kDone;
}

}  // namespace yokotame::cli
