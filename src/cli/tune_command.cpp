#include <fmt/format.h>

#include <cstdlib>

#include "cli/batch_flags.hpp"
#include "cli/commands.hpp"
#include "cli/destination.hpp"
#include "cli/progress.hpp"
#include "cli/table.hpp"
#include "formats/unicode.hpp"
#include "platform/terminal.hpp"
#include "sim/tune/classic_tuner.hpp"
#include "sim/tune/guideline_tuner.hpp"
#include "sim/tune/tuner.hpp"
#include "sim/tune/wells_tuner.hpp"

namespace yokotame::cli {
namespace {

double budget_seconds(const std::string& word) {
  constexpr double kMostMinutes = 60 * 24 * 30;
  char* end = nullptr;
  const double minutes = std::strtod(word.c_str(), &end);
  const bool valid = *end == '\0' && minutes > 0 && minutes <= kMostMinutes;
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
             round.note);
  flush_output();
}

tune::Result tune_sega(const tune::Job& job, int /*well_count*/) {
  fmt::print("{:>8} {:>13} {:>10} {:>11} {:>9} {:>9}\n", "time", "boards", "reward", "points/line",
             "tetrises", "top-outs");
  ProgressBar bar;
  return tune::train_network(job, {.progress = [&](double share) { bar.show(share, "training"); },
                                   .round =
                                       [&](const tune::Round& round) {
                                         bar.wipe();
                                         print_round(round);
                                       }});
}

tune::Result tune_guideline(const tune::Job& job, int /*well_count*/) {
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
    flush_output();
    bar.show(std::min(seconds / job.seconds, 1.0), "tuning");
  };
  return guideline::tune_score(job, print_generation);
}

tune::Result tune_wells(const tune::Job& job, int well_count) {
  fmt::print("{:>8} {:>10} {:>11} {:>7} {:>9}\n", "time", "generation", "loss/piece", "pace",
             "top-outs");
  ProgressBar bar;
  const auto print_generation = [&](double seconds, int generation, const wells::Trial& trial) {
    bar.wipe();
    fmt::print("{:>8} {:>10} {:>11.1f} {:>7} {:>9}\n", clock_time(seconds), generation,
               trial.loss_a_piece(), percent(trial.pace / static_cast<double>(trial.matches)),
               trial.top_outs);
    flush_output();
    bar.show(std::min(seconds / job.seconds, 1.0), "tuning");
  };
  return wells::tune_weights(job, print_generation, {.wells = well_count});
}

tune::Result tune_classic(const tune::Job& job, const classic::Workload& workload) {
  fmt::print("{:>8} {:>10} {:>8} {:>11} {:>9} {:>9}\n", "time", "generation", "reward",
             "points/line", "tetrises", "top-outs");
  ProgressBar bar;
  const auto print_generation = [&](double seconds, int generation, const classic::Trial& trial) {
    const auto lines = static_cast<double>(std::max<std::int64_t>(trial.lines, 1));
    bar.wipe();
    fmt::print("{:>8} {:>10} {:>8.1f} {:>11.0f} {:>9} {:>9}\n", clock_time(seconds), generation,
               trial.fitness(), static_cast<double>(trial.points) / lines,
               percent(4 * static_cast<double>(trial.tetrises) / lines), trial.top_outs);
    flush_output();
    bar.show(std::min(seconds / job.seconds, 1.0), "tuning");
  };
  return classic::tune_weights(job, print_generation, workload);
}

/// How one kind of game is tuned.
struct Tuning {
  tune::Result (*run)(const tune::Job& job, int well_count);
  std::string_view usual_out;  ///< With {} for the agent's name.
};

/// In the order of ModeId.
constexpr std::array<Tuning, kModeCount> kTunings = {{{tune_sega, "{}.weights"},
                                                      {tune_guideline, "guideline-{}.weights"},
                                                      {tune_wells, "wells.weights"}}};

std::string result_text(const tune::Result& result, const std::filesystem::path& out) {
  const std::string text =
      result.written ? fmt::format("The best weights{} are in {}.",
                                   result.finished ? "" : " so far", utf8(out))
      : file_exists(out)
          ? fmt::format("{} is unchanged: no weights were shown to be better.", utf8(out))
          : fmt::format("No weights were tried yet, so {} was not written.", utf8(out));
  return text + (result.resumable ? " Run the same command to go on." : "");
}

}  // namespace

int tune_command(CommandLine& line) {
  tune::Job job;
  Ruleset rules = Ruleset::sega;
  line.choice("--rules", rules, "The ruleset; under guideline only score is tuned");
  line.option("--agent", "NAME", "The agent to train: classic, survive or score (default)",
              [&](const std::string& word) {
                using enum AgentKind;
                job.kind = from_name<AgentKind>(folded(word)).value_or(bot);
                if (job.kind != classic && job.kind != survive && job.kind != score)
                  throw UsageError(must_be("--agent", "one of classic, survive, score", word));
              });
  classic::Workload workload;
  line.choice("--hand", workload.hand, "The hand that classic is tuned for");
  line.choice("--goal", workload.goal, "What classic is tuned for");
  SkillFlags skill;
  skill.declare(line);
  int well_count = 1;
  line.number("--wells", well_count, kFewestSharedWells, kMaxWells,
              "Tune how one lever is shared between this many wells, in place of an agent");
  line.option("--minutes", "N", "The time budget (default 30)",
              [&](const std::string& word) { job.seconds = budget_seconds(folded(word)); });
  line.path("--out", "FILE", job.out,
            "Where the best weights go (default AGENT.weights or wells.weights)");
  line.path("--weights", "FILE", job.from,
            "Go on from these weights rather than from random ones (classic, guideline and wells: "
            "the built-in ones). classic also takes a preset");
  line.number("--seed", job.seed, 0, kSeedCount - 1,
              "Picks the first weights and the generated pieces");
  declare_threads_flag(line, job.threads);
  line.footer(
      "Weights that are already in FILE stay, unless others do better in the same games.\n"
      "After Ctrl-C or a kill, the same command goes on from FILE.checkpoint.");
  line.parse();
  check_agent(rules, job.kind);
  if (line.given("--wells") && line.given("--agent")) {
    throw UsageError("--wells tunes one set of weights for all the Sega agents: leave out --agent");
  }
  const Mode& mode = checked_mode(rules, well_count);
  const bool is_classic = job.kind == AgentKind::classic;
  if (!is_classic && (line.given("--hand") || line.given("--goal")))
    throw UsageError("--hand and --goal are for --agent classic; each other agent has its own");
  job.skill = skill.over(mode.skill_of(job.kind, {workload.hand}));
  if (!mode.has(Option::skill) && job.skill != kFlawless)
    throw UsageError(fmt::format("{}, the skill must be flawless", mode.context.english));
  const Tuning& tuning = kTunings[static_cast<std::size_t>(mode.id)];
  if (job.out.empty()) job.out = fmt::format(fmt::runtime(tuning.usual_out), name_of(job.kind));
  if (!line.given("--out")) line.refuse_to_replace(job.out, "--out");
  line.refuse_to_replace(tune::checkpoint_path(job), "--out");
  check_destinations({{"--out", job.out}, {"its checkpoint", tune::checkpoint_path(job)}});

  job.purpose = fmt::format("{} {} {}", name_of(workload.hand), name_of(workload.goal), well_count);
  job.stop = &catch_interrupt();
  job.notice = print_notice;
  const tune::Result result =
      is_classic ? tune_classic(job, workload) : tuning.run(job, well_count);
  fmt::print("{}\n", result_text(result, job.out));
  return result.finished ? kDone : kInterrupted;
}

}  // namespace yokotame::cli
