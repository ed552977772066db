#include "cli/game_flags.hpp"

#include <fmt/core.h>

#include "ai/wells/match.hpp"
#include "formats/fumen.hpp"
#include "formats/movie_text.hpp"
#include "game/rulesets.hpp"

namespace yokotame::cli {

SetupFlags::SetupFlags(CommandLine& line) : line_(line) {
  line.heading("Game");
  line.choice("--rules", given_.rules, "The ruleset");
  line.choice("--difficulty", given_.difficulty, "The cabinet's difficulty switches");
  line.number("--level", given_.level, 0, kMaxLevel, "Starting level; 15 is top speed");
  line.number("--seed", given_.seed, 0, kSeedCount - 1, "Piece order; 0 is the power-on pattern");
  line.choice("--randomizer", given_.randomizer,
              "Deal the cabinet's list, which loops after 1,000 pieces, or endless even odds");
}

Setup SetupFlags::applied_to(Setup position) const {
  if (line_.given("--rules")) position.rules = given_.rules;
  if (line_.given("--difficulty")) position.difficulty = given_.difficulty;
  if (line_.given("--level")) position.level = given_.level;
  if (line_.given("--seed")) position.seed = given_.seed;
  if (line_.given("--randomizer")) position.randomizer = given_.randomizer;
  return position;
}

Setup SetupFlags::read_position(const std::string& file_or_fumen) const {
  std::error_code ignored;
  if (!has_fumen(file_or_fumen) || std::filesystem::exists(file_or_fumen, ignored)) {
    return applied_to(load_position(file_or_fumen));
  }
  // The seed's pieces follow the fumen's, so the flags apply before it as well as after.
  return applied_to(parse_fumen(file_or_fumen, "the fumen", applied_to({})));
}

void declare_agent_flags(CommandLine& line, AgentSettings& agent) {
  line.heading("Player");
  line.choice("--agent", agent.kind,
              "Who chooses where pieces go; Guideline rules have flat and score");
  line.number("--effort", agent.effort, 0, kMaxEffort,
              "Boards that one decision may judge; 0 leaves it to the agent");
  line.path("--weights", "FILE", agent.weights, "Weights to use in place of the built-in ones");
}

void declare_player_flags(CommandLine& line, AgentSettings& agent, HandSettings& hand) {
  declare_agent_flags(line, agent);
  line.choice("--hand", hand.hand, "Sega rules: how the lever and buttons may be worked");
  line.number("--reaction", hand.reaction, 0, kMaxReaction,
              "Frames before the agent may use a new preview");
  line.number("--jitter", hand.jitter, 0, kMaxJitter,
              "The most frames by which a change of input is late");
  line.number("--pace", hand.pace, 1, kMaxPace,
              "Guideline rules: frames from one action to the next");
  line.negation("--no-hold", hand.holds, "Guideline rules: never use the hold");
}

void check_agent(Ruleset rules, AgentKind kind) {
  if (const auto mismatch = agent_mismatch(rules, kind)) throw UsageError(*mismatch);
}

void require_hands(Ruleset rules, std::string_view what) {
  if (traits_of(rules).hands) return;
  throw UsageError(fmt::format(
      "{} is about a hand, and hands belong to Sega rules. Guideline rules are untimed, so every "
      "placement is in reach; --pace sets how fast the AI acts",
      what));
}

void check_flags(const CommandLine& line, Ruleset rules, int wells, AgentKind kind,
                 const HandSettings& hand) {
  if (wells > 1 && rules != Ruleset::sega) {
    throw UsageError(must_be("with --wells, --rules", "sega", name_of(rules)));
  }
  const Traits traits = traits_of(rules);
  for (const char* flag : {"--hand", "--reaction", "--jitter"}) {
    if (line.given(flag)) require_hands(rules, flag);
  }
  for (const auto& [flag, applies] : {std::pair("--difficulty", traits.switches),
                                      {"--randomizer", traits.switches},
                                      {"--pace", !traits.hands},
                                      {"--no-hold", !traits.hands}}) {
    if (!applies && line.given(flag)) {
      throw UsageError(fmt::format("{} does not apply under {} rules; --rules chooses them", flag,
                                   name_of(rules)));
    }
  }
  if (wells == 1) return check_agent(rules, kind);
  if (const auto mismatch = wells::player_mismatch(kind, hand)) throw UsageError(*mismatch);
}

Hand limited_hand(std::string_view word) {
  const std::optional<Hand> hand = from_name<Hand>(word);
  if (hand && hand != Hand::naive) return *hand;
  throw UsageError(must_be("--hand", "one of tas, mash, human", word) +
                   (hand ? ", which is a habit and has no limit" : ""));
}

GameFlags::GameFlags(CommandLine& line) : overrides(line), line_(line) {
  line.option("--start", "POSITION",
              "Begin from a position file or a fumen string; the flags above override its settings",
              [this](const std::string& word) { start_ = word; });
  line.number("--wells", wells, wells::kFewestWells, wells::kMostWells,
              "Wire the one lever to this many games; the player is then survive with the tas "
              "hand, unless you choose");
  declare_player_flags(line, agent, hand);
}

void GameFlags::check(Ruleset rules) {
  if (wells > 1 && !line_.given("--agent")) agent.kind = wells::kUsualAgent;
  if (wells > 1 && !line_.given("--hand")) hand.hand = wells::kUsualHand;
  check_flags(line_, rules, wells, agent.kind, hand);
}

Setup GameFlags::setup() const {
  return start_ ? overrides.read_position(*start_) : overrides.applied_to({});
}

}  // namespace yokotame::cli
