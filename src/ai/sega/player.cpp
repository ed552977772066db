#include "yokotame/player.hpp"

#include <optional>
#include <stdexcept>

#include "ai/agents.hpp"
#include "ai/mode.hpp"
#include "ai/sega/agents.hpp"
#include "ai/sega/controller.hpp"
#include "formats/text.hpp"

namespace yokotame {

std::shared_ptr<const Agent> built_in_agent(std::string_view name) {
  const auto kind = from_name<AgentKind>(name);
  // Seer is no Agent: it needs every piece that it has been shown, not one Observation.
  if (!kind || *kind == AgentKind::seer || *kind == AgentKind::bot ||
      mode_of(Ruleset::sega).agent(*kind) == nullptr) {
    throw std::invalid_argument(must_be("the agent", "one of classic, survive, score", name));
  }
  return make_agent({*kind});
}

struct Player::Parts {
  sega::Controller controller;
  ControllerMemory memory{};
  std::optional<sega::State> left_at{};  ///< The game after this player's latest frame.
};

Player::Player(std::shared_ptr<const Agent> agent, Hand hand, const Skill& skill,
               std::uint32_t seed) {
  if (!agent) throw std::invalid_argument("a player needs an agent");
  parts_ = std::make_unique<Parts>(Parts{sega::Controller(std::move(agent), {hand, skill}, seed)});
}

Player::Player(Player&& other) noexcept = default;
Player& Player::operator=(Player&& other) noexcept = default;
Player::~Player() = default;

sega::Events Player::play_frame(sega::Game& game) {
  if (parts_->left_at != game.state()) {
    parts_->memory = ControllerMemory(HandMemory::of(game.state()));
  }
  // Should the agent throw, the next call starts afresh.
  parts_->left_at.reset();
  const sega::Events events = parts_->controller.play_frame(game, parts_->memory);
  parts_->left_at = game.state();
  return events;
}

}  // namespace yokotame
