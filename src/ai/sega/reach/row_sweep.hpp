#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "ai/sega/reach/hand_states.hpp"

namespace yokotame {

/// A piece from which the sweep played a frame, and the hand states in which it did.
template <typename States>
struct SweepVisit {
  sega::Falling piece;
  States states;
};

/// sega::steer() for a set of hand states. Calls `next(slot, states, pressed)` for each outcome;
/// `states` may be empty.
template <typename States, typename Next>
void steer_states(const CollisionMap& map, const typename States::Bits& bits, int row, int slot,
                  const States& states, Next next) {
  const auto shift = [&](int from, const States& steered, bool pressed) {
    typename States::Word staying = ~typename States::Word{0};
    for (const int side : {-1, 1}) {
      const auto pushing = bits.pushing & bits.side(side);
      const bool blocked = (map.open(row) << 1 >> (from + side + 1) & 1) == 0;
      if (blocked || (steered.levers() & pushing) == 0) continue;
      staying &= ~pushing;
      next(from + side, (steered & pushing).shifted(bits), pressed);
    }
    next(from, steered & staying, pressed);
  };
  shift(slot, states.waiting(bits), false);
  // A blocked turn would only start the wait for the next press.
  const PoseRow here = PoseRow{1} << slot;
  const PoseRow turned = map.turned(here) & map.open(row) & ~here;
  if (turned != 0) shift(std::countr_zero(turned), states.pressing(bits), true);
}

static_assert(!sega::disputed::kDownLocksOnContact, "RowSweep models the other reading");

/// Follows every input sequence, a row of the well at a time.
///
/// Falling a row zeroes both of the piece's timers, so only the hand's state passes from one row to
/// the next. Within a row the sweep goes by lock count, then by fall count, and keeps for each pose
/// the set of hand states that can be there.
template <typename States>
class RowSweep {
 public:
  /// `visits`, if given, receives every frame that is played, a row after another.
  RowSweep(const ReachProblem& problem, const PoseSet& wanted,
           std::vector<SweepVisit<States>>* visits = nullptr)
      : problem_(problem),
        bits_{problem.limits(), problem.rules()},
        visits_(visits),
        map_(problem.map()),
        missing_(wanted),
        useful_(map_.leading_to(wanted)) {}

  /// Returns the wanted placements that cannot be reached.
  PoseSet run() {
    for (const EntryPlan& entry : problem_.entries()) {
      if (entry.locked) missing_.rows[0] &= ~bit_of(entry.state.piece.pose);
    }
    for (row_ = 0; row_ < kPoseRows; ++row_) {
      std::swap(entering_, leaving_);
      leaving_->poses = 0;
      slid_over_ = 0;
      sweep_row(true);
      // Less time left is never an advantage, with one exception: the lock delay can run out in
      // mid-slide, where the hand could not have stopped.
      if ((slid_over_ & missing_.rows[row_]) != 0) sweep_row(false);
    }
    return missing_;
  }

 private:
  /// The hand states at each pose of a row. Entries outside `poses` are not initialised.
  struct Layer {
    PoseRow poses = 0;
    std::array<States, 4 * kLaneBits> at;

    bool has(int slot) const { return (poses >> slot & 1) != 0; }

    void add(int slot, const States& states) {
      assert(slot >= 0 && slot < std::ssize(at));
      if (states.levers() == 0) return;
      if (has(slot)) {
        at[slot] |= states;
      } else {
        at[slot] = states;
        poses |= PoseRow{1} << slot;
      }
    }
  };

  void sweep_row(bool skip_seen) {
    for (int fall = 0; fall < problem_.gravity(); ++fall) seen_[fall].poses = 0;
    now_->poses = grounded_->poses = 0;
    lock_ = 0;
    for_each_bit(entering_->poses, [&](int slot) {
      if (is_supported(slot)) {
        land(slot, entering_->at[slot]);
      } else {
        now_->add(slot, entering_->at[slot]);
      }
    });

    const int last_entry = last_entry_time();
    for (; lock_ < sega::kLockDelay; ++lock_) {
      for (fall_ = 0; fall_ < problem_.gravity(); ++fall_) {
        const bool entries_to_come = sweep_time(lock_, fall_) <= last_entry;
        if (entries_to_come) add_entries();
        if (now_->poses == 0 && !entries_to_come) break;
        play_frame(skip_seen);
      }
      if (grounded_->poses == 0 && sweep_time(lock_ + 1, 0) > last_entry) return;
      std::swap(now_, grounded_);
    }
  }

  static int sweep_time(int lock, int fall) { return lock * sega::kSlowestGravity + fall; }

  /// When in this row the last entry joins, or -1.
  int last_entry_time() const {
    int last = -1;
    for (const EntryPlan& entry : problem_.entries()) {
      const sega::Falling& piece = entry.state.piece;
      if (row_of(piece.pose) == row_) last = std::max(last, sweep_time(piece.lock, piece.fall));
    }
    return last;
  }

  void add_entries() {
    for (const EntryPlan& entry : problem_.entries()) {
      const sega::Falling& piece = entry.state.piece;
      if (!entry.locked && row_of(piece.pose) == row_ && piece.lock == lock_ &&
          piece.fall == fall_) {
        now_->add(slot_of(piece.pose), States::of(bits_, entry.state));
      }
    }
  }

  void play_frame(bool skip_seen) {
    airborne_->poses = 0;
    Layer& seen = seen_[fall_];
    for_each_bit(now_->poses & useful_.rows[row_], [&](int slot) {
      States states = now_->at[slot];
      if (skip_seen) {
        if (seen.has(slot)) states = states & states.beyond(seen.at[slot]);
        if (states.levers() == 0) return;
        seen.add(slot, states);
      }
      if (visits_ != nullptr) {
        const sega::Falling piece = {pose_at(map_.piece(), row_, slot),
                                     static_cast<std::uint8_t>(fall_),
                                     static_cast<std::uint8_t>(lock_)};
        visits_->push_back({piece, states});
      }
      steer_states(map_, bits_, row_, slot, states,
                   [&](int to, const States& steered, bool) { settle(to, steered); });
    });
    std::swap(now_, airborne_);
  }

  /// Applies gravity and the lock delay.
  void settle(int slot, const States& states) {
    if (states.levers() == 0 || (useful_.rows[row_] >> slot & 1) == 0) return;
    if (is_supported(slot)) {
      if ((states.levers() & bits_.down) != 0) found(slot);
      land(slot, states & ~bits_.down);
    } else if (fall_ + 1 == problem_.gravity()) {
      leaving_->add(slot, states);
    } else {
      leaving_->add(slot, states & bits_.down);
      airborne_->add(slot, states & ~bits_.down);
    }
  }

  void land(int slot, const States& states) {
    if (states.levers() == 0) return;
    // A hand that is not in mid-slide can always let go and wait for the lock.
    if (lock_ + 1 == sega::kLockDelay || (states.levers() & ~bits_.sliding) != 0) {
      found(slot);
    } else {
      slid_over_ |= PoseRow{1} << slot;
    }
    grounded_->add(slot, states);
  }

  void found(int slot) {
    if ((missing_.rows[row_] >> slot & 1) == 0) return;
    missing_.rows[row_] ^= PoseRow{1} << slot;
    useful_ = map_.leading_to(missing_);
  }

  bool is_supported(int slot) const { return (map_.supported(row_) >> slot & 1) != 0; }

  const ReachProblem& problem_;
  typename States::Bits bits_;
  std::vector<SweepVisit<States>>* visits_;
  const CollisionMap& map_;
  PoseSet missing_;
  PoseSet useful_;  // Poses that lead to a missing placement.
  PoseRow slid_over_ = 0;
  int row_ = 0;
  int lock_ = 0;
  int fall_ = 0;

  // Too large for a browser's stack, and too large to zero.
  static constexpr int kMovingLayers = 5;
  using Layers = std::array<Layer, kMovingLayers + sega::kSlowestGravity>;
  std::unique_ptr<Layers> layers_ = std::make_unique_for_overwrite<Layers>();
  Layer* entering_ = layers_->data();  // This row, from the one above.
  Layer* leaving_ = entering_ + 1;
  Layer* now_ = entering_ + 2;
  Layer* airborne_ = entering_ + 3;          // The next fall count.
  Layer* grounded_ = entering_ + 4;          // The next lock count.
  Layer* seen_ = entering_ + kMovingLayers;  // By fall count, at a lower lock count.
};

}  // namespace yokotame
