#include "ai/wells/match.hpp"

#include <algorithm>

#include "formats/text.hpp"

namespace yokotame::wells {

std::optional<std::string> player_mismatch(AgentKind kind, const HandSettings& hand) {
  if (std::ranges::count(kAgents, kind) == 0) {
    return must_be("with several wells, the agent", "one of " + names_of<AgentKind>(kAgents),
                   name_of(kind));
  }
  if (std::ranges::count(kHands, hand.hand) == 0) {
    return must_be("with several wells, the hand", "one of " + names_of<Hand>(kHands),
                   name_of(hand.hand));
  }
  if (hand.reaction != 0 || hand.jitter != 0) {
    return "with several wells, reaction and jitter must be 0: each input is timed to the frame";
  }
  return std::nullopt;
}

Setup well_setup(Setup match, int well) {
  match.seed = (kMostWells * match.seed + well) % kSeedCount;
  return match;
}

HandMemory shared_hand(std::span<const PilotMemory> memories) {
  HandMemory hand = memories.front().hand();
  for (const PilotMemory& memory : memories) hand.sliding = hand.sliding || memory.hand().sliding;
  return hand;
}

Match::Match(const Setup& setup, int wells) : memories_(wells), events_(wells) {
  for (int well = 0; well < wells; ++well) {
    states_.push_back(games_.emplace_back(well_setup(setup, well)).state());
  }
}

void Match::step(Input input) {
  for (std::size_t well = 0; well < games_.size(); ++well) {
    events_[well] = games_[well].step(input);
    states_[well] = games_[well].state();
    memories_[well].record(input, events_[well]);
  }
}

bool Match::topped_out() const {
  return std::ranges::any_of(games_, &sega::Game::over);
}

std::int64_t Match::most_pieces() const {
  return std::ranges::max_element(states_, {}, &sega::State::pieces)->pieces;
}

}  // namespace yokotame::wells
