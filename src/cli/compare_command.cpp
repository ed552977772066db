#include <fmt/format.h>

#include <sstream>

#include "cli/batch_flags.hpp"
#include "cli/commands.hpp"
#include "cli/table.hpp"

namespace yokotame::cli {
namespace {

/// One of the two settings.
struct Side {
  Batch batch;
  AgentSettings agent;
};

/// The flag that one part of a setting stands for.
std::string setting_as_flag(const std::string& part) {
  if (from_name<AgentKind>(part)) return "--agent=" + part;
  if (from_name<Hand>(part)) return "--hand=" + part;
  if (from_name<Skill::Preset>(part)) return "--skill=" + part;
  if (from_name<Difficulty>(part)) return "--difficulty=" + part;
  if (part == "no-hold") return "--no-hold";
  const std::size_t equals = part.find('=');
  if (equals != std::string::npos && equals + 1 < part.size()) return "--" + part;
  throw UsageError(
      must_be("a setting",
              fmt::format("FLAG=VALUE or one of {}, {}, {}, {}", all_names<AgentKind>(),
                          all_names<Hand>(), all_names<Skill::Preset>(), all_names<Difficulty>()),
              part));
}

/// `shared` with the changes of a setting such as "classic,mash,effort=500".
Side with_setting(Side shared, SkillFlags skill, const std::string& setting) {
  std::vector<std::string> flags;
  std::istringstream parts(setting);
  for (std::string part; std::getline(parts, part, ',');) {
    // A command may have commas of its own.
    if (std::string rest; part.starts_with("bot=") && std::getline(parts, rest, '\0'))
      part += ',' + rest;
    flags.push_back(setting_as_flag(part));
  }

  CommandLine line("yokotame compare", "", std::move(flags));
  declare_player_flags(line, shared.agent, shared.batch.hand, skill);
  line.choice("--difficulty", shared.batch.setup.difficulty, "");
  line.number("--level", shared.batch.setup.level, 0, kMaxLevel, "");
  line.parse();
  settle_agent(line, shared.agent, shared.agent.kind);
  skill.apply(shared.batch.hand, shared.batch.mode(), shared.agent.kind);
  check_flags(line, shared.batch.mode(), shared.agent.kind, shared.batch.hand);
  check_bot(shared.agent);
  return shared;
}

Json difference_json(const std::optional<Difference>& difference) {
  if (!difference) return nullptr;
  return {{"pairs", difference->pairs},
          {"a", difference->a},
          {"b", difference->b},
          {"difference", difference->change.value},
          {"interval", interval_json(difference->change)}};
}

void print_comparison_json(const Side& a, const Side& b, std::span<const Pair> pairs,
                           bool interrupted) {
  Json differences;
  for (const Outcome& outcome : outcomes_of(a.batch)) {
    differences[outcome.key] = difference_json(difference_in(pairs, outcome));
  }
  for (const Measure& measure : measures_of(a.batch)) {
    differences[measure.key] = difference_json(difference_in(pairs, measure));
  }
  print_json({{"a", settings_json(a.batch, a.agent)},
              {"b", settings_json(b.batch, b.agent)},
              {"pairs", pairs.size()},
              {"interrupted", interrupted},
              {"differences", differences}});
}

std::string mean_text(double value) {
  return grouped(value, 1);
}

Table::Row difference_row(std::string_view label, const std::optional<Difference>& difference,
                          std::string (*text)(double)) {
  if (!difference) return {std::string(label), "0", "-", "-", "-", "-"};
  const Estimate& change = difference->change;
  return {std::string(label),
          grouped(difference->pairs),
          text(difference->a),
          text(difference->b),
          (change.value > 0 ? "+" : "") + text(change.value),
          interval_text(change, text),
          change.interval && !change.interval->contains(0) ? "*" : ""};
}

void print_comparison_table(const Side& a, const Side& b, std::span<const Pair> pairs) {
  fmt::print("A: {}\n   {}\nB: {}\n   {}\n\n", describe_player(a.agent, a.batch),
             describe_batch(a.batch), describe_player(b.agent, b.batch), describe_batch(b.batch));
  Table table("lrrrrrl", {"Mean", "Seeds", "A", "B", "B - A", "95% interval"});
  for (const Outcome& outcome : outcomes_of(a.batch)) {
    table.add(difference_row(outcome.label, difference_in(pairs, outcome), percent));
  }
  for (const Measure& measure : measures_of(a.batch)) {
    table.add(difference_row(measure.label, difference_in(pairs, measure), mean_text));
  }
  table.print();
  if (pairs.size() < 2) return;
  fmt::print(
      "\n* marks an interval that leaves out zero. Lines to 999,999 are compared on the\n"
      "seeds where both got there.\n");
}

}  // namespace

int compare_command(CommandLine& line) {
  std::string setting_a;
  std::string setting_b;
  line.argument("A", setting_a, "The first setting, such as classic,mash or score,effort=500");
  line.argument("B", setting_b, "The second setting");
  GameFlags game(line);
  Batch batch{.setup = {}, .games = 20};
  int threads = 0;
  bool json = false;
  declare_batch_flags(line, batch, threads);
  line.heading("Output");
  line.toggle("--json", json, "Print one JSON object");
  line.footer(
      "The flags apply to both sides. A setting changes them for one side: it is a\n"
      "list, with commas, of agents, hands, skills, difficulties and FLAG=VALUE, where\n"
      "FLAG is a Player flag, difficulty or level; no-hold is one too, and bot=COMMAND\n"
      "comes last. Ctrl-C prints the results so far.\n\n"
      "Examples:\n"
      "  yokotame compare master flawless --stop-at-max\n"
      "  yokotame compare mash human --agent classic\n"
      "  yokotame compare classic 'bot=python3 bot.py' --hand mash\n"
      "  yokotame compare score score,weights=mine.weights --games 200 --stop-at-max");
  line.parse();

  batch.setup = game.setup();
  game.check(batch.setup.rules);
  batch.hand = game.hand;
  batch.wells = game.wells;
  Side a = with_setting({batch, game.agent}, game.skill, setting_a);
  Side b = with_setting({batch, game.agent}, game.skill, setting_b);
  require_bot_plays(line, {a.agent, b.agent});
  a.batch.games = b.batch.games = games_to_play(
      batch.games,
      std::max(distinct_games(a.batch, a.agent.kind), distinct_games(b.batch, b.agent.kind)));
  const std::array entrants = {make_entrant(a.batch, a.agent), make_entrant(b.batch, b.agent)};
  const Played played = play_watched(entrants, threads);
  const std::vector<Pair> pairs = finished_pairs(played.results[0], played.results[1]);
  if (played.interrupted) {
    print_notice("Interrupted: these are the results of the seeds that both finished.");
  }
  if (json) {
    print_comparison_json(a, b, pairs, played.interrupted);
  } else {
    print_comparison_table(a, b, pairs);
  }
  if (played.bot_failed) return kBadInput;
  return played.interrupted ? kInterrupted : kDone;
}

}  // namespace yokotame::cli
