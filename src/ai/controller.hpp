#pragma once

#include <functional>
#include <memory>
#include <stdexcept>

#include "ai/controller_memory.hpp"
#include "game/any_game.hpp"
#include "yokotame/agent.hpp"

namespace yokotame {

inline constexpr int kDefaultPace = 6;
inline constexpr int kMaxPace = 60;

/// How the controls are worked. A Mode says which of these apply.
struct HandSettings {
  Hand hand = Hand::human;
  std::optional<Skill> skill{};  ///< If not set, the Mode chooses.
  int pace = kDefaultPace;       ///< Frames from one action to the next.
  bool holds = true;             ///< Whether the hold is ever used.

  void members(auto visit) { visit(hand, skill, pace, holds); }
  bool operator==(const HandSettings&) const = default;
};

/// A Term as it is shown, since a bot's need not be whole numbers.
struct CandidateTerm {
  std::string name;
  double value = 0;

  void members(auto visit) { visit(name, value); }
};

/// A placement that the agent considered.
struct Candidate {
  Pose placement;
  double value = 0;
  std::vector<CandidateTerm> terms{};  ///< They add up to the value.
  std::optional<Plan> plan{};          ///< The naive hand has none.
  /// For a hand that can go wrong, the share of tries that end here if nothing is put right.
  std::optional<double> chance{};
  std::optional<Pose> otherwise{};  ///< Where the others most often end.

  void add(const Term& term) {
    terms.push_back({term.name, static_cast<double>(term.value)});
    value += term.value;
  }

  void members(auto visit) { visit(placement, value, terms, plan, chance, otherwise); }
};

/// A placement, and the hands that can reach it.
struct Reach {
  Pose placement;
  bool tas = false;
  bool mash = false;
  bool human = false;
};

/// What the AI would do in a person's place.
struct Hint {
  int charge = 0;                ///< During a delay: -1 or 1 to charge left or right.
  std::optional<Pose> target{};  ///< Once the piece is in play.
  std::vector<Input>
      inputs{};  ///< The way there, or during a delay the charge, from the next frame on.

  void members(auto visit) { visit(charge, target, inputs); }
};

/// A bot has failed. The game so far is sound, and asking again starts the bot afresh.
class BotError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The AI at one lever: wells and their memories in, one Input out. A solo game is the case of one
/// well. It sees states, which hold no piece list, and its input depends on its arguments alone.
/// It may keep tables to save work, so each thread needs its own.
class Controller {
 public:
  virtual ~Controller() = default;

  /// The input for the next frame. Play it in every well, then call record() on each memory.
  virtual Input next_input(std::span<const AnyState> wells,
                           std::span<ControllerMemory> memories) = 0;
  /// Whether next_input() would search, and so take more than a few microseconds.
  virtual bool will_think(std::span<const AnyState> wells,
                          std::span<const ControllerMemory> memories) const = 0;
};

/// A controller for one well, which can also say what it makes of a game that is not over.
class SoloController : public Controller {
 public:
  /// Every placement still in reach, best first. At least the first `plans` have their plans.
  virtual std::vector<Candidate> candidates(const AnyState& well, const ControllerMemory& memory,
                                            std::size_t plans) const = 0;
  /// What each hand can reach, with the straight drops that none can make.
  virtual std::vector<Reach> reach(const AnyState& well, const ControllerMemory& memory) const = 0;
  /// A target that jumped about would be no help, so `earlier` stays while it is in reach.
  virtual Hint hint(const AnyState& well, ControllerMemory memory,
                    std::optional<Pose> earlier) const = 0;
};

/// Makes a controller for a game. The game's seed decides only how a skill's faults fall. Threads
/// may share a factory.
using ControllerFactory = std::function<std::unique_ptr<Controller>(std::uint32_t seed)>;

}  // namespace yokotame
