#pragma once

#include <span>
#include <vector>

#include "ai/sega/reach/lever_states.hpp"
#include "ai/sega/reach/problem.hpp"
#include "yokotame/agent.hpp"

namespace yokotame {

/// For every state of one piece (its pose, both its timers and the state of the lever), how
/// far the best placement still in reach falls short of the best of all. It includes the price of
/// the frames that the piece needs to get there and lock.
class LossTable {
 public:
  struct Terms {
    int frame_price = 1;  ///< Below 0, the longest way is the best.
    /// Frames before a fall that are told apart. With slower gravity it plans as for this.
    int most_falls = sega::kSlowestGravity;
  };

  /// A piece one frame on.
  struct Outcome {
    SearchState state;
    bool locked = false;
    Value loss = 0;
  };

  /// There must be a placement. Any that is left out is no better than the worst.
  void fill(const CollisionMap& map, int gravity, std::span<const Pose> placements,
            std::span<const Value> values, const LeverStates& lever_states, Terms terms);

  /// For a piece in play, between two frames.
  Value at(const sega::Falling& piece, int lever_state) const {
    return unpacked(layers_[index(row_of(piece.pose), piece.lock,
                                  std::max(piece.fall - unseen_fall_, 0), lever_state)],
                    piece.pose);
  }
  Value of_lock(Pose placement) const { return unpacked(locks_[row_of(placement)], placement); }

  /// The price, rounded to what the table can tell apart, and never nothing.
  Value of_frame() const { return frame_ << shift_; }

  // These take what fill() was given.
  Outcome outcome_of(const CollisionMap& map, int gravity, const LeverStates& lever_states,
                     SearchState state, Input input) const;
  /// Of equal inputs, the one that moves the hand least.
  Outcome best_outcome(const CollisionMap& map, int gravity, const LeverStates& lever_states,
                       const SearchState& state) const;

  static constexpr int kTurnLanes = 12;
  /// A number for each pose of a row. A piece with fewer than four turns repeats them.
  using Layer = std::array<std::int16_t, 4 * kTurnLanes>;

 private:
  static int lane_of(Pose pose) { return pose.turn * kTurnLanes + pose.x + 2; }
  Value unpacked(const Layer& layer, Pose pose) const { return layer[lane_of(pose)] << shift_; }
  std::size_t index(int row, int lock, int fall, int lever_state) const {
    return first_layer_[row] +
           static_cast<std::size_t>((lock * falls_ + fall) * lever_states_ + lever_state);
  }

  void set_locks(std::span<const Pose> placements, std::span<const Value> values);
  void fill_row(const CollisionMap& map, int row, int locks, const LeverStates& lever_states);

  std::vector<Layer> layers_;
  std::array<std::size_t, kPoseRows + 1> first_layer_{};
  std::array<Layer, kPoseRows> locks_{};
  int shift_ = 0;  // Low bits that are dropped to fit a loss in a lane.
  int frame_ = 0;
  int lever_states_ = 0;
  int falls_ = 0;
  int unseen_fall_ = 0;  // The first frames of a slow fall share a state.
};

}  // namespace yokotame
