#pragma once

#include <memory>
#include <string_view>

#include "yokotame/agent.hpp"
#include "yokotame/sega.hpp"

namespace yokotame {

/// One of the agents that come with Yokotame: "classic", "survive" or "score".
/// Throws std::invalid_argument for another name.
std::shared_ptr<const Agent> built_in_agent(std::string_view name);

/// An agent with a hand: it works the lever and buttons through one game.
class Player {
 public:
  /// `seed` decides when the hand is late or slips: with the game's seed, it plays as the program
  /// does. Throws std::invalid_argument for a dial that is out of range.
  Player(std::shared_ptr<const Agent> agent, Hand hand, const Skill& skill = kFlawless,
         std::uint32_t seed = 0);
  Player(Player&& other) noexcept;
  Player& operator=(Player&& other) noexcept;
  ~Player();

  /// Chooses the input for one frame and plays it; game.state().input is then that input. If the
  /// game is not as this player left it, as when a saved copy is put back, it plans afresh.
  sega::Events play_frame(sega::Game& game);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace yokotame
