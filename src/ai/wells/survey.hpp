#pragma once

#include <optional>

#include "ai/sega/reach/loss_table.hpp"
#include "ai/wells/weights.hpp"

namespace yokotame::wells {

/// A hand that can tap on every other frame does not charge: a lever that is held for one well is
/// lost to all the others until it is charged. The search times the presses.
inline LeverStates shared_lever_states(Hand hand, int revision) {
  return {
      hand, {.charges = limits_of(hand, revision).min_hold > 1, .times_presses = false}, revision};
}

/// All that is known of one well's piece: the one in play or, in a delay, the one about to appear.
/// It is worked out once a piece, and again when the preview shows.
class Survey {
 public:
  /// Every call must have the same agent, hand and weights.
  void update(const sega::State& state, const Agent& agent, const LeverStates& lever_states,
              const Weights& weights);

  /// If not, the well is lost whatever the input, and the rest must not be asked.
  bool can_appear() const { return can_appear_; }
  const Board& board() const { return subject_->board; }
  const CollisionMap& map() const { return *map_; }
  int gravity() const { return gravity_; }
  const LossTable& losses() const { return losses_; }

 private:
  /// What the rest depends on.
  struct Subject {
    Board board;
    Piece piece;
    std::optional<Piece> preview;
    Difficulty difficulty;
    int level;
    int level_lines;
    bool counter_stopped;
    int revision;

    bool operator==(const Subject&) const = default;
  };

  void fill_losses(const Subject& subject, const Agent& agent, const LeverStates& lever_states,
                   const Weights& weights);

  std::optional<Subject> subject_;
  std::optional<CollisionMap> map_;
  bool can_appear_ = false;
  int gravity_ = 0;
  LossTable losses_;
};

}  // namespace yokotame::wells
