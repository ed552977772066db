#pragma once

#include <span>
#include <vector>

#include "ai/agents.hpp"
#include "ai/pilot.hpp"

/// One lever wired to several Sega games. docs/wells.md has the method.
namespace yokotame::wells {

inline constexpr int kFewestWells = 2;
inline constexpr int kMostWells = 4;

inline constexpr AgentKind kUsualAgent = AgentKind::survive;
inline constexpr Hand kUsualHand = Hand::tas;
inline constexpr std::array kAgents = {AgentKind::classic, AgentKind::survive, AgentKind::score,
                                       AgentKind::neediest};
inline constexpr std::array kHands = {Hand::tas, Hand::mash, Hand::human};

/// Why this player cannot play a match, if it cannot.
std::optional<std::string> player_mismatch(AgentKind kind, const HandSettings& hand);

/// The setup of one well: the match's, with seed 4S + K.
Setup well_setup(Setup match, int well);

/// The one hand, from each well's memory of it. They differ only in whether a piece is sliding.
HandMemory shared_hand(std::span<const PilotMemory> memories);

/// The wells of a match, and what the pilot remembers of each. A copy is a save state.
class Match {
 public:
  Match(const Setup& setup, int wells);

  /// Gives every well the same input.
  void step(Input input);

  std::span<const sega::State> states() const { return states_; }
  std::span<PilotMemory> memories() { return memories_; }
  /// Of the latest frame.
  std::span<const sega::Events> events() const { return events_; }

  bool topped_out() const;
  /// The most pieces that a well has placed.
  std::int64_t most_pieces() const;

 private:
  std::vector<sega::Game> games_;
  std::vector<sega::State> states_;
  std::vector<PilotMemory> memories_;
  std::vector<sega::Events> events_;
};

}  // namespace yokotame::wells
