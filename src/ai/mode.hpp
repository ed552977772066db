#pragma once

#include <vector>

#include "ai/agents.hpp"

namespace yokotame {

inline constexpr int kFewestSharedWells = 2;
inline constexpr int kMaxWells = 4;

/// A setting that applies in some kinds of game.
enum class Option : std::uint8_t { difficulty, randomizer, skill, pace, hold };

/// A group of figures that `sim` and `compare` give for some kinds of game.
enum class Figures : std::uint8_t { style, spins, wells };

/// The picture and the window each have a table with a row for every one of these.
enum class ModeId : std::uint8_t { sega, guideline, wells };
inline constexpr std::size_t kModeCount = 3;

/// One kind of game. Other code asks it what applies, and does not test which one it is.
struct Mode {
  ModeId id;
  Ruleset rules;
  Message context;  ///< Begins a message, as in "under sega rules, the agent must be".
  std::span<const AgentInfo> agents;
  AgentKind default_agent = AgentKind::score;
  std::vector<Hand> hands{};          ///< None if the rules are untimed.
  std::vector<Hand> hands_in_turn{};  ///< Those that one key goes through.
  Hand default_hand = Hand::human;
  std::vector<Option> options{};
  std::vector<Figures> figures{};
  std::uint32_t seeds_a_game = 1;  ///< Well K of seed S is dealt the list of S times this, plus K.
  bool charges = false;            ///< It is timed to the frame, with DAS and a top speed.
  bool reviewable = false;         ///< The coach can judge a well's game.
  bool ranked = false;             ///< A person's games may enter the table of scores.
  bool repeats_lever = true;       ///< The rules repeat a held lever. Otherwise the window must.

  bool has_hands() const { return !hands.empty(); }
  bool has(Option option) const { return std::ranges::count(options, option) > 0; }
  bool has(Figures group) const { return std::ranges::count(figures, group) > 0; }
  /// Null if it does not play here.
  const AgentInfo* agent(AgentKind kind) const;
  /// The effort that the agent will use. It must play here.
  int effort_of(const AgentSettings& settings) const;
  /// The skill that the agent will have with this hand.
  Skill skill_of(AgentKind kind, const HandSettings& hand) const;
  Setup well_setup(Setup game, int well) const;
  /// Why this player cannot play here, if it cannot.
  std::optional<std::string> mismatch(AgentKind kind, const HandSettings& hand = {}) const;
  /// Throws FileError for a bad weights file, and std::invalid_argument for a mismatch().
  ControllerFactory controllers(const AgentSettings& settings, HandSettings hand) const;
};

/// Whether these rules can have this many wells on one lever.
bool has_mode(Ruleset rules, int wells);
const Mode& mode_of(Ruleset rules, int wells = 1);

}  // namespace yokotame
