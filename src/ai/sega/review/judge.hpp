#pragma once

#include <memory>

#include "ai/agents.hpp"
#include "ai/sega/review/played_piece.hpp"
#include "ai/sega/review/review.hpp"
#include "yokotame/agent.hpp"

namespace yokotame::review {

/// What one agent makes of the places that were open to a piece.
struct Assessment {
  struct Option {
    Pose placement;
    int loss = 0;              ///< Against the best.
    bool in_reach = false;     ///< It is sure, from where the lever was as the piece appeared.
    std::vector<Input> way{};  ///< From the previous lock. Only the two best have one.
  };

  std::vector<Option> options{};         ///< The best is first. The played one is among them.
  int loss = 0;                          ///< Of the played one.
  int loss_in_reach = 0;                 ///< The same, against best_in_reach().
  Lever right_charge = Lever::neutral;   ///< As far as could be known before the preview showed.
  Lever needed_charge = Lever::neutral;  ///< That leads to the best, if it was out of reach.

  const Option& best() const { return options.front(); }
  const Option& best_in_reach() const;
  /// kMaxLoss for a placement that is no option.
  int loss_of(std::optional<Pose> placement) const;
};

/// Weighs a piece as an agent would, with no more knowledge or skill than a person has.
class Judge {
 public:
  /// The agent is `survive` or `score`, with the taste in stacks that it has for a hand of `taste`.
  Judge(AgentKind agent, const Skill& taste, const Skill& skill);

  Assessment assess(const PlayedPiece& piece) const;

 private:
  AgentKind kind_;
  Skill taste_;
  Skill skill_;
  std::shared_ptr<const Agent> agent_;
};

}  // namespace yokotame::review
