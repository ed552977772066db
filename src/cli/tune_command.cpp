#include <fmt/format.h>

#include <charconv>

#include "cli/batch_flags.hpp"
#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "cli/table.hpp"
#include "platform/terminal.hpp"
#include "sim/tune/guideline_tuner.hpp"
#include "sim/tune/wells_tuner.hpp"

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
             grouped(round.samples),
             static_cast<double>(trial.reward) / static_cast<double>(trial.pieces),
             per_line(trial.points), percent(per_line(4 * trial.tetrises)), grouped(trial.top_outs),
             round.best ? "saved" : "");
  std::fflush(stdout);
}

bool tune_sega(const tune::Job& job) {
  fmt::print("{:>8} {:>13} {:>10} {:>11} {:>9} {:>9}\n", "time", "boards", "reward", "points/line",
             "tetrises", "top-outs");
  ProgressBar bar;
  return tune::run(job, {.stop = &catch_interrupt(),
                         .progress = [&](double share) { bar.show(share, "training"); },
                         .round =
                             [&](const tune::Round& round) {
                               bar.wipe();
                               print_round(round);
                             }});
}

bool tune_guideline(const tune::Job& job) {
  fmt::print("{:>8} {:>10} {:>8} {:>12} {:>11} {:>10} {:>9}\n", "time", "generation", "fitness",
             "points/piece", "T-spins/100", "difficult", "top-outs");
  ProgressBar bar;
  const auto print_generation = [&](double seconds, int generation, const guideline::Trial& trial) {
    const Totals totals{trial.pieces, trial.lines, trial.difficult_lines, trial.t_spins};
    bar.wipe();
    fmt::print("{:>8} {:>10} {:>8.1f} {:>12.1f} {:>11.2f} {:>10} {:>9}\n", clock_time(seconds),
               generation, trial.fitness(),
               static_cast<double>(trial.points) / static_cast<double>(trial.pieces),
               totals.t_spins_in_100_pieces(), percent(totals.difficult_share()), trial.top_outs);
    std::fflush(stdout);
    bar.show(std::min(seconds / job.seconds, 1.0), "tuning");
  };
  return guideline::tune_score(job, {&catch_interrupt(), print_generation});
}

bool tune_wells(const tune::Job& job, int well_count) {
  fmt::print("{:>8} {:>10} {:>11} {:>7} {:>9}\n", "time", "generation", "loss/piece", "pace",
             "top-outs");
  ProgressBar bar;
  const auto print_generation = [&](double seconds, int generation, const wells::Trial& trial) {
    bar.wipe();
    fmt::print("{:>8} {:>10} {:>11.1f} {:>7} {:>9}\n", clock_time(seconds), generation,
               trial.loss_a_piece(), percent(trial.pace / static_cast<double>(trial.matches)),
               trial.top_outs);
    std::fflush(stdout);
    bar.show(std::min(seconds / job.seconds, 1.0), "tuning");
  };
  return wells::tune_weights(job, {&catch_interrupt(), print_generation}, {.wells = well_count});
}

}  // namespace

int tune_command(CommandLine& line) {
  tune::Job job;
  Ruleset rules = Ruleset::sega;
  line.choice("--rules", rules, "The ruleset; under guideline only score is tuned");
  line.option("--agent", "NAME", "The agent to train: survive or score (default)",
              [&](const std::string& word) {
                job.kind = from_name<AgentKind>(word).value_or(AgentKind::classic);
                if (job.kind != AgentKind::survive && job.kind != AgentKind::score)
                  throw UsageError(must_be("--agent", "one of survive, score", word));
              });
  int well_count = 1;
  line.number("--wells", well_count, kFewestSharedWells, kMaxWells,
              "Tune how one lever is shared between this many wells, in place of an agent");
  line.option("--minutes", "N", "The time budget (default 30)",
              [&](const std::string& word) { job.seconds = budget_seconds(word); });
  line.path("--out", "FILE", job.out,
            "Where the best weights go (default AGENT.weights or wells.weights)");
  line.path("--weights", "FILE", job.from,
            "Go on from these weights rather than from random ones (guideline and wells: the "
            "built-in ones)");
  line.number("--seed", job.seed, 0, kSeedCount - 1,
              "Picks the first weights and the generated pieces");
  declare_threads_flag(line, job.threads);
  line.footer("After Ctrl-C or a kill, the same command goes on from FILE.checkpoint.");
  line.parse();
  check_agent(rules, job.kind);
  if (well_count > 1 && (rules != Ruleset::sega || line.given("--agent"))) {
    throw UsageError(
        "--wells tunes one set of weights for all the Sega agents: leave out --rules and --agent");
  }
  if (job.out.empty() && well_count > 1) job.out = "wells.weights";
  if (job.out.empty()) {
    job.out = fmt::format("{}{}.weights", rules == Ruleset::guideline ? "guideline-" : "",
                          name_of(job.kind));
  }
  if (job.out.has_parent_path()) make_folder(job.out.parent_path());

  const std::filesystem::path checkpoint = tune::checkpoint_path(job);
  if (file_exists(checkpoint)) {
    fmt::print(stderr, "Going on from {}\n", checkpoint.string());
  }
  const bool finished = [&] {
    if (well_count > 1) return tune_wells(job, well_count);
    return rules == Ruleset::guideline ? tune_guideline(job) : tune_sega(job);
  }();
  fmt::print("The best weights are in {}.{}\n", job.out.string(),
             finished ? "" : " Run the same command to go on.");
  return finished ? kDone : kInterrupted;
}

}  // namespace yokotame::cli
