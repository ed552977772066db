#include "cli/batch_flags.hpp"

#include <fmt/format.h>

#include "cli/destination.hpp"
#include "cli/progress.hpp"
#include "cli/table.hpp"
#include "platform/parallel.hpp"
#include "platform/terminal.hpp"

namespace yokotame::cli {

void declare_batch_flags(CommandLine& line, Batch& batch, int& threads) {
  constexpr std::int64_t kMaxPieces = 1'000'000'000'000;
  line.heading("Games");
  line.number("--games", batch.games, 1, kSeedCount, "Seeds count up from --seed, and wrap");
  line.number("--pieces", batch.pieces, 1, kMaxPieces, "The most pieces in a game");
  line.toggle("--stop-at-max", batch.stop_at_max, "End a game at 999,999 points");
  declare_threads_flag(line, threads);
}

void declare_threads_flag(CommandLine& line, int& threads) {
  line.number("--threads", threads, 1, kMaxThreads,
              "One a core by default; the results are the same for any number");
}

int games_to_play(int asked, int distinct) {
  if (asked <= distinct) return asked;
  print_notice(
      distinct == 1
          ? "With a fixed queue and a flawless hand every seed gives the same game, so it "
            "is played once."
          : fmt::format("The games repeat after {}, so no more are played.", grouped(distinct)));
  return distinct;
}

Played play_watched(std::span<const Entrant> entrants, int threads) {
  std::int64_t all_games = 0;
  for (const Entrant& entrant : entrants) all_games += entrant.batch.games;
  ProgressBar bar;
  const auto show = [&](double share, int games) {
    bar.show(share, fmt::format("{} of {}", grouped(games), counted(all_games, "game")));
  };
  const std::atomic<bool>& interrupted = catch_interrupt();
  std::atomic<int> unwritten = 0;
  const auto write_failed = [&](const FileError& error) {
    if (unwritten++ == 0) report_error(error.what());
  };
  std::string failure;
  const auto bot_failed = [&](const BotError& error, std::uint32_t seed) {
    failure = fmt::format("seed {}: {}", seed, error.what());
  };
  auto results = play_batches(entrants, {threads, &interrupted, show, write_failed, bot_failed});
  bar.wipe();
  if (!failure.empty()) report_error(failure.c_str());
  return {std::move(results), bar.seconds(), interrupted || !failure.empty(), unwritten,
          !failure.empty()};
}

std::string describe_player(const AgentSettings& agent, const Batch& batch) {
  const HandSettings& hand = batch.hand;
  std::string text = fmt::format("{} agent, ", name_of(agent.kind));
  if (agent.kind == AgentKind::bot) text = fmt::format("bot `{}`, ", agent.bot.command);
  text += batch.mode().has_hands() ? fmt::format("{} hand", name_of(hand.hand))
                                   : std::string(hand.holds ? "with hold" : "no hold");
  if (batch.mode().has(Figures::wells)) text += fmt::format(", {} wells on one lever", batch.wells);
  if (agent.effort != 0) text += fmt::format(", effort {}", grouped(agent.effort));
  if (!agent.weights.empty()) text += fmt::format(", weights {}", utf8(agent.weights));
  if (batch.mode().has(Option::skill))
    text += ", skill " + describe_skill(batch.mode().skill_of(agent.kind, hand));
  return text;
}

std::string describe_batch(const Batch& batch) {
  const Setup& setup = batch.setup;
  const std::string seeds =
      batch.games == 1
          ? fmt::format("seed {}", setup.seed)
          : fmt::format("seeds {} to {}", setup.seed, (setup.seed + batch.games - 1) % kSeedCount);
  const bool switches = batch.mode().has(Option::difficulty);
  const std::string_view dealer = switches ? name_of(setup.randomizer) : "bag";
  return fmt::format("{} from level {}, {} {}, up to {}{}, revision {}",
                     switches ? name_of(setup.difficulty) : name_of(setup.rules),
                     AnyGame(setup).status().level, setup.queue.empty() ? dealer : "fixed queue,",
                     seeds, counted(batch.pieces, "piece"), batch.stop_at_max ? " or 999,999" : "",
                     setup.revision);
}

Json settings_json(const Batch& batch, const AgentSettings& agent) {
  const Mode& mode = batch.mode();
  const Skill skill = mode.skill_of(agent.kind, batch.hand);
  Json settings = {{"rules", name_of(batch.setup.rules)},
                   {"revision", batch.setup.revision},
                   {"difficulty", name_of(batch.setup.difficulty)},
                   {"randomizer", name_of(batch.setup.randomizer)},
                   {"level", batch.setup.level},
                   {"seed", batch.setup.seed},
                   {"agent", name_of(agent.kind)},
                   {"effort", mode.effort_of(agent)},
                   {"weights", agent.weights.empty() ? Json() : Json(utf8(agent.weights))},
                   {"hand", name_of(batch.hand.hand)},
                   {"skill", name_of(skill.preset)},
                   {"taps", skill.taps},
                   {"reaction", skill.reaction},
                   {"jitter", skill.jitter},
                   {"slips", slips_percent(skill)},
                   {"pieces", batch.pieces},
                   {"stop_at_max", batch.stop_at_max}};
  if (agent.kind == AgentKind::bot) settings["bot"] = agent.bot.command;
  if (batch.mode().has(Figures::wells)) settings["wells"] = batch.wells;

  if (!mode.has(Option::difficulty)) settings["difficulty"] = settings["randomizer"] = nullptr;
  if (mode.has(Option::pace)) {
    for (const char* key : {"hand", "taps", "reaction", "jitter", "slips"}) settings[key] = nullptr;
    settings["pace"] = batch.hand.pace;
    settings["hold"] = batch.hand.holds;
  }
  return settings;
}

Json interval_json(const Estimate& estimate) {
  if (!estimate.interval) return nullptr;
  return {estimate.interval->low, estimate.interval->high};
}

std::string interval_text(const Estimate& estimate, std::string (*text)(double)) {
  if (!estimate.interval) return "-";
  return fmt::format("{} to {}", text(estimate.interval->low), text(estimate.interval->high));
}

}  // namespace yokotame::cli
