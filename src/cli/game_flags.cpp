#include "cli/game_flags.hpp"

#include "formats/fumen.hpp"
#include "formats/movie_text.hpp"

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

void declare_player_flags(CommandLine& line, AgentSettings& agent, HandSettings& hand) {
  line.heading("Player");
  line.choice("--agent", agent.kind, "Who chooses where pieces go");
  line.choice("--hand", hand.hand, "How the lever and buttons may be worked");
  line.number("--effort", agent.effort, 0, kMaxEffort,
              "Boards that one decision may judge; 0 leaves it to the agent");
  line.path("--weights", "FILE", agent.weights, "Weights to use in place of the built-in ones");
  line.number("--reaction", hand.reaction, 0, kMaxReaction,
              "Frames before the agent may use a new preview");
  line.number("--jitter", hand.jitter, 0, kMaxJitter,
              "The most frames by which a change of input is late");
}

Hand limited_hand(std::string_view word) {
  const std::optional<Hand> hand = from_name<Hand>(word);
  if (hand && hand != Hand::naive) return *hand;
  throw UsageError(must_be("--hand", "one of tas, mash, human", word) +
                   (hand ? ", which is a habit and has no limit" : ""));
}

GameFlags::GameFlags(CommandLine& line) : overrides(line) {
  line.option("--start", "POSITION",
              "Begin from a position file or a fumen string; the flags above override its settings",
              [this](const std::string& word) { start_ = word; });
  declare_player_flags(line, agent, hand);
}

Setup GameFlags::setup() const {
  return start_ ? overrides.read_position(*start_) : overrides.applied_to({});
}

}  // namespace yokotame::cli
