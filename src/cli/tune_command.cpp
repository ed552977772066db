#include <fmt/core.h>

#include <charconv>

#include "cli/batch_flags.hpp"
#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/progress.hpp"
#include "cli/table.hpp"
#include "sim/tune/tuner.hpp"

namespace yokotame::cli {
namespace {

double budget_seconds(const std::string& word) {
  constexpr double kMostMinutes = 60 * 24 * 30;
  double minutes = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), minutes);
  const bool valid = error == std::errc() && end == word.data() + word.size() && minutes > 0 &&
                     minutes <= kMostMinutes;
  if (!valid) throw UsageError(must_be("--minutes", "a number above 0, up to 43200", word));
  return 60 * minutes;
}

void print_round(const tune::Round& round) {
  const tune::Record& trial = round.trial;
  const auto per_line = [&](std::int64_t count) {
    return static_cast<double>(count) / static_cast<double>(std::max<std::int64_t>(trial.lines, 1));
  };
  fmt::print("{:>8} {:>13} {:>10.1f} {:>11.0f} {:>9} {:>9}  {}\n", clock_time(round.seconds),
             grouped(round.lessons),
             static_cast<double>(trial.reward) / static_cast<double>(trial.pieces),
             per_line(trial.points), percent(per_line(4 * trial.tetrises)), grouped(trial.top_outs),
             round.best ? "saved" : "");
  std::fflush(stdout);
}

}  // namespace

int tune_command(CommandLine& line) {
  tune::Job job;
  line.option("--agent", "NAME", "The agent to train: survive or score (default)",
              [&](const std::string& word) {
                job.kind = from_name<AgentKind>(word).value_or(AgentKind::classic);
                if (job.kind == AgentKind::classic)
                  throw UsageError(must_be("--agent", "one of survive, score", word));
              });
  line.option("--minutes", "N", "The time budget (default 30)",
              [&](const std::string& word) { job.seconds = budget_seconds(word); });
  line.path("--out", "FILE", job.out, "Where the best weights go (default AGENT.weights)");
  line.path("--weights", "FILE", job.from, "Go on from these weights rather than from random ones");
  line.number("--seed", job.seed, 0, kSeedCount - 1,
              "Picks the first weights and the generated pieces");
  declare_threads_flag(line, job.threads);
  line.footer("After Ctrl-C or a kill, the same command goes on from FILE.checkpoint.");
  line.parse();
  if (job.out.empty()) job.out = fmt::format("{}.weights", name_of(job.kind));
  if (job.out.has_parent_path()) make_folder(job.out.parent_path());

  const std::filesystem::path checkpoint = tune::checkpoint_path(job);
  if (std::error_code ignored; std::filesystem::exists(checkpoint, ignored)) {
    fmt::print(stderr, "Going on from {}\n", checkpoint.string());
  }
  fmt::print("{:>8} {:>13} {:>10} {:>11} {:>9} {:>9}\n", "time", "boards", "reward", "points/line",
             "tetrises", "top-outs");
  ProgressBar bar;
  const bool finished =
      tune::run(job, {.stop = &catch_interrupt(),
                      .progress = [&](double share) { bar.show(share, "training"); },
                      .round =
                          [&](const tune::Round& round) {
                            bar.wipe();
                            print_round(round);
                          }});
  bar.wipe();
  fmt::print("The best weights are in {}.{}\n", job.out.string(),
             finished ? "" : " Run the same command to go on.");
  return finished ? kDone : kInterrupted;
}

}  // namespace yokotame::cli
