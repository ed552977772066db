#include <fmt/format.h>

#include <cmath>

#include "cli/batch_flags.hpp"
#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "cli/table.hpp"
#include "platform/parallel.hpp"
#include "platform/terminal.hpp"
#include "sim/study.hpp"

namespace yokotame::cli {
namespace {

struct Study {
  Policy policy = Policy::dt10;
  int height = 10;
  int games = 100;
  std::uint32_t seed = 0;
  int threads = 0;
};

std::vector<StudyResult> play_study(const Study& study, const std::atomic<bool>& stop,
                                    ProgressBar& bar) {
  std::vector<StudyResult> results(study.games);
  std::atomic<std::int64_t> done = 0;
  const auto play = [&](std::size_t game) {
    results[game] = play_study_game(study.policy, study.height, study.seed + game, &stop);
    ++done;
  };
  parallel_for(results.size(), study.threads, play,
               [&] { bar.show(static_cast<double>(done) / study.games, counted(done, "game")); });
  return results;
}

}  // namespace

int study_command(CommandLine& line) {
  Study study;
  bool json = false;
  line.choice("--policy", study.policy, "The published weights");
  line.number("--height", study.height, kLowestStudyWell, kHeight, "Rows in the well");
  line.number("--games", study.games, 1, 1'000'000, "Games to play; their seeds count up");
  line.number("--seed", study.seed, 0, kSeedCount - 1, "The first game's seed");
  declare_threads_flag(line, study.threads);
  line.toggle("--json", json, "Print one JSON object");
  line.footer(
      "A game in a well of 20 rows lasts tens of millions of lines. Ctrl-C prints the games that "
      "have ended.");
  line.parse();

  ProgressBar bar;
  std::vector<double> lines;
  std::int64_t pieces = 0;
  for (const StudyResult& result : play_study(study, catch_interrupt(), bar)) {
    pieces += result.pieces;
    if (result.finished) lines.push_back(static_cast<double>(result.lines));
  }
  const double seconds = bar.seconds();
  bar.wipe();

  const Estimate mean = lines.empty() ? Estimate{std::nan("")} : mean_of(lines);
  const std::optional<double> published = published_lines(study.policy, study.height);
  if (json) {
    print_json({{"policy", name_of(study.policy)},
                {"height", study.height},
                {"games", lines.size()},
                {"mean_lines", mean.value},
                {"mean_lines_interval", interval_json(mean)},
                {"published_mean_lines", or_null(published)},
                {"pieces", pieces},
                {"seconds", seconds}});
  } else {
    const auto whole = [](double number) { return grouped(number, 0); };
    Table table("llrrrr", {"Policy", "Well", "Games", "Mean lines", "95% interval", "Published"});
    table.add({std::string(name_of(study.policy)), fmt::format("{} x {}", kWidth, study.height),
               grouped(std::ssize(lines)), lines.empty() ? "-" : whole(mean.value),
               interval_text(mean, whole), published ? whole(*published) : "-"});
    table.print();
    fmt::print("\n{} in {:.2f} s: {} pieces a second.\n", counted(pieces, "piece"), seconds,
               whole(static_cast<double>(pieces) / seconds));
  }
  return std::ssize(lines) == study.games ? kDone : kInterrupted;
}

}  // namespace yokotame::cli
