#include "cli/game_flags.hpp"

#include <fmt/format.h>

#include "ai/match.hpp"
#include "cli/input.hpp"
#include "formats/unicode.hpp"
#include "formats/weights.hpp"
#include "platform/parallel.hpp"

namespace yokotame::cli {

void declare_revision_flag(CommandLine& line, int& revision) {
  line.number("--revision", revision, 1, kLatestRevision, "Which revision of the rules");
}

SetupFlags::SetupFlags(CommandLine& line) : line_(line) {
  line.heading("Game");
  line.choice("--rules", given_.rules, "The ruleset");
  declare_revision_flag(line, given_.revision);
  line.choice("--difficulty", given_.difficulty, "The cabinet's difficulty switches");
  line.number("--level", given_.level, 0, kMaxLevel, "Starting level; 15 is top speed");
  line.number("--seed", given_.seed, 0, kSeedCount - 1, "Piece order; 0 is the power-on pattern");
  line.choice("--randomizer", given_.randomizer,
              "Deal the cabinet's list, which loops after 1,000 pieces, or endless even odds");
}

Setup SetupFlags::applied_to(Setup position) const {
  if (line_.given("--rules")) position.rules = given_.rules;
  if (position != under_rules(position, position.rules)) {
    throw UsageError(
        tr("the position has a hold or more than 20 rows, and {rules} rules have neither: leave "
           "out --rules",
           {{"rules", name_of(position.rules)}}));
  }
  if (line_.given("--revision")) position.revision = given_.revision;
  if (line_.given("--difficulty")) position.difficulty = given_.difficulty;
  if (line_.given("--level")) position.level = given_.level;
  if (line_.given("--seed")) position.seed = given_.seed;
  if (line_.given("--randomizer")) position.randomizer = given_.randomizer;
  return position;
}

Document SetupFlags::read(const std::string& file_or_fumen) const {
  // The seed's pieces follow a fumen's, so the flags apply before it as well as after.
  Document document = read_input(file_or_fumen, applied_to({}));
  if (document.kind == DocumentKind::position || document.kind == DocumentKind::fumen) {
    document.movie.setup = applied_to(document.movie.setup);
  }
  return document;
}

Setup SetupFlags::read_position(const std::string& file_or_fumen) const {
  const Document document = read(file_or_fumen);
  if (document.kind == DocumentKind::movie) {
    print_notice(document.name + " is a movie; this is the position that it begins from.");
  }
  return applied_to(position_in(document));
}

void declare_agent_flags(CommandLine& line, AgentSettings& agent) {
  line.heading("Player");
  line.choice("--agent", agent.kind,
              "Who chooses where pieces go; Guideline rules have flat and score");
  line.number("--effort", agent.effort, 0, kMaxEffort,
              "Boards that one decision may judge; 0 leaves it to the agent");
  line.path(
      "--weights", "FILE", agent.weights,
      "Weights to use in place of the built-in ones, or a preset of classic: safe, tetris or das");
}

void declare_player_flags(CommandLine& line, AgentSettings& agent, HandSettings& hand,
                          SkillFlags& skill) {
  declare_agent_flags(line, agent);
  line.option("--bot", "COMMAND",
              "Run this program as the agent; docs/bots.md has what it reads and writes",
              [&agent](const std::string& command) {
                if (trimmed(command).empty()) throw UsageError(tr("--bot needs a command"));
                agent.bot = {command, kMaxThreads};
              });
  line.choice("--hand", hand.hand, "Sega rules: how the lever and buttons may be worked");
  skill.declare(line);
  line.number("--pace", hand.pace, 1, kMaxPace,
              "Guideline rules: frames from one action to the next");
  line.toggle("--no-hold", hand.holds, "Guideline rules: never use the hold", false);
}

void settle_agent(const CommandLine& line, AgentSettings& agent, AgentKind usual) {
  if (line.given("--agent")) return;
  agent.kind = usual;
  if (line.given("--weights") &&
      owner_of_weights(agent.weights_bytes(), utf8(agent.weights)) == "classic")
    agent.kind = AgentKind::classic;
  if (line.given("--bot")) agent.kind = AgentKind::bot;
}

void check_bot(const AgentSettings& agent) {
  if (agent.kind != AgentKind::bot) return;
  if (agent.bot.command.empty()) throw UsageError(tr("the agent bot needs --bot COMMAND"));
  if (agent.effort != 0 || !agent.weights.empty())
    throw UsageError("a bot takes no --effort or --weights: put its settings in its command");
}

void require_bot_plays(const CommandLine& line, std::initializer_list<AgentSettings> agents) {
  std::ranges::for_each(agents, check_bot);
  if (line.given("--bot") && std::ranges::count(agents, AgentKind::bot, &AgentSettings::kind) == 0)
    throw UsageError(
        "--bot gives a command, but another agent is named in its place: name bot, or leave one "
        "out");
}

void check_agent(Ruleset rules, AgentKind kind) {
  if (const auto mismatch = mode_of(rules).mismatch(kind)) throw UsageError(*mismatch);
}

void require_hands(Ruleset rules, std::string_view what) {
  if (mode_of(rules).has_hands()) return;
  throw UsageError(
      tr("{what} is about a hand, and hands belong to Sega rules. Guideline rules are untimed, so "
         "every "
         "placement is in reach; --pace sets how fast the AI acts",
         {{"what", what}}));
}

const Mode& checked_mode(Ruleset rules, int wells) {
  if (has_mode(rules, wells)) return mode_of(rules, wells);
  throw UsageError(
      tr("with --wells, --rules must be sega, not '{rules}'", {{"rules", name_of(rules)}}));
}

void check_flags(const CommandLine& line, const Mode& mode, AgentKind kind,
                 const HandSettings& hand) {
  for (const char* flag : {"--hand", "--taps", "--reaction", "--jitter", "--slips"}) {
    if (line.given(flag)) require_hands(mode.rules, flag);
  }
  if (hand.skill.value_or(kFlawless) != kFlawless) require_hands(mode.rules, "--skill");
  for (const auto& [flag, option] : {std::pair("--difficulty", Option::difficulty),
                                     {"--randomizer", Option::randomizer},
                                     {"--pace", Option::pace},
                                     {"--no-hold", Option::hold}}) {
    if (line.given(flag) && !mode.has(option)) {
      throw UsageError(tr("{flag} does not apply under {rules} rules; --rules chooses them",
                          {{"flag", flag}, {"rules", name_of(mode.rules)}}));
    }
  }
  if (const auto mismatch = mode.mismatch(kind, hand)) throw UsageError(*mismatch);
}

Hand limited_hand(std::string_view word) {
  const std::optional<Hand> hand = from_name<Hand>(folded(word));
  if (hand && hand != Hand::naive) return *hand;
  throw UsageError(must_be("--hand", "one of tas, mash, human", word) +
                   (hand ? ", which is a habit and has no limit" : ""));
}

GameFlags::GameFlags(CommandLine& line) : overrides(line), line_(line) {
  line.option("--start", "POSITION",
              "Begin from a position, a fumen, a saved state or the start of a movie; the flags "
              "above override its settings",
              [this](const std::string& word) { start_ = word; });
  line.number("--wells", wells, kFewestSharedWells, kMaxWells,
              "Wire the one lever to this many games; the player is then survive with the tas "
              "hand, unless you choose");
  declare_player_flags(line, agent, hand, skill);
}

void GameFlags::check(Ruleset rules) {
  const Mode& mode = checked_mode(rules, wells);
  settle_agent(line_, agent, mode.default_agent);
  if (!line_.given("--hand")) hand.hand = mode.default_hand;
  skill.apply(hand, mode, agent.kind);
  check_flags(line_, mode, agent.kind, hand);
}

Setup GameFlags::setup() const {
  return start_ ? overrides.read_position(*start_) : overrides.applied_to({});
}

}  // namespace yokotame::cli
