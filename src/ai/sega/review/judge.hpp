#pragma once

#include <memory>

#include "ai/sega/review/played_piece.hpp"
#include "ai/sega/review/review.hpp"
#include "yokotame/agent.hpp"

namespace yokotame::review {

/// What one agent makes of the places that were open to a piece.
struct Assessment {
  struct Option {
    Pose placement;
    int loss = 0;           ///< Against the best.
    bool in_reach = false;  ///< From where the lever really was as the piece appeared.
  };

  std::vector<Option> options{};         ///< Best first. The played one is among them.
  int loss = 0;                          ///< Of the played one.
  int loss_in_reach = 0;                 ///< The same, against best_in_reach().
  Lever right_charge = Lever::neutral;   ///< As far as could be known before the preview showed.
  Lever needed_charge = Lever::neutral;  ///< That leads to the best, if it was out of reach.

  const Option& best() const { return options.front(); }
  const Option& best_in_reach() const;
  /// kMaxLoss for a placement that is no option.
  int loss_of(std::optional<Pose> placement) const;
};

/// Weighs a piece as an agent would, with no more knowledge than the player had.
class Judge {
 public:
  /// `aim` is survive or score.
  explicit Judge(Aim aim);

  Assessment assess(const PlayedPiece& piece) const;

 private:
  Aim aim_;
  std::shared_ptr<const Agent> agent_;
};

}  // namespace yokotame::review
