#include "ai/sega/reach/exact_reach.hpp"

#include <algorithm>

#include "ai/sega/reach/hand_states.hpp"
#include "ai/sega/reach/quick_reach.hpp"

namespace yokotame {
namespace {

static_assert(!sega::disputed::kDownLocksOnContact, "RowSweep models the other reading");

/// Follows every input sequence, a row of the well at a time.
///
/// Falling a row zeroes both of the piece's timers, so only the hand's state passes from one row to
/// the next. Within a row the sweep goes by lock count, then by fall count, and keeps for each pose
/// the set of hand states that can be there.
template <typename States>
class RowSweep {
 public:
  RowSweep(const Start& start, const PoseSet& wanted)
      : start_(start), map_(start.map()), missing_(wanted), useful_(map_.leading_to(wanted)) {}

  /// Returns the wanted placements that cannot be reached.
  PoseSet run() {
    for (const EntryPlan& entry : start_.entries()) {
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
    for (int fall = 0; fall < start_.gravity(); ++fall) seen_[fall].poses = 0;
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
      for (fall_ = 0; fall_ < start_.gravity(); ++fall_) {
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
    for (const EntryPlan& entry : start_.entries()) {
      const sega::Falling& piece = entry.state.piece;
      if (row_of(piece.pose) == row_) last = std::max(last, sweep_time(piece.lock, piece.fall));
    }
    return last;
  }

  void add_entries() {
    for (const EntryPlan& entry : start_.entries()) {
      const sega::Falling& piece = entry.state.piece;
      if (!entry.locked && row_of(piece.pose) == row_ && piece.lock == lock_ &&
          piece.fall == fall_) {
        now_->add(slot_of(piece.pose), States::of(entry.state));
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
      shift(slot, states.waiting());
      // A blocked turn would only start the wait for the next press.
      const PoseRow here = PoseRow{1} << slot;
      const PoseRow turned = map_.turned(here) & map_.open(row_) & ~here;
      if (turned != 0) shift(std::countr_zero(turned), states.pressing());
    });
    std::swap(now_, airborne_);
  }

  void shift(int slot, const States& states) {
    typename States::Word staying = ~std::uint64_t{0};
    for (const int side : {-1, 1}) {
      const auto pushing = States::kPushing & States::side_group(side);
      if ((states.levers() & pushing) == 0 || (map_.open(row_) << 1 >> (slot + side + 1) & 1) == 0)
        continue;
      staying &= ~pushing;
      settle(slot + side, (states & pushing).shifted());
    }
    settle(slot, states & staying);
  }

  /// Applies gravity and the lock delay.
  void settle(int slot, const States& states) {
    if (states.levers() == 0 || (useful_.rows[row_] >> slot & 1) == 0) return;
    if (is_supported(slot)) {
      if ((states.levers() & States::kDown) != 0) found(slot);
      land(slot, states & ~States::kDown);
    } else if (fall_ + 1 == start_.gravity()) {
      leaving_->add(slot, states);
    } else {
      leaving_->add(slot, states & States::kDown);
      airborne_->add(slot, states & ~States::kDown);
    }
  }

  void land(int slot, const States& states) {
    if (states.levers() == 0) return;
    // A hand that is not in mid-slide can always let go and wait for the lock.
    if (lock_ + 1 == sega::kLockDelay || (states.levers() & ~States::kSliding) != 0) {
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

  const Start& start_;
  const CollisionMap& map_;
  PoseSet missing_;
  PoseSet useful_;  // Poses that lead to a missing placement.
  PoseRow slid_over_ = 0;
  int row_ = 0;
  int lock_ = 0;
  int fall_ = 0;

  std::array<Layer, 5> layers_;
  Layer* entering_ = layers_.data();  // This row, from the one above.
  Layer* leaving_ = &layers_[1];
  Layer* now_ = &layers_[2];
  Layer* airborne_ = &layers_[3];                  // The next fall count.
  Layer* grounded_ = &layers_[4];                  // The next lock count.
  std::array<Layer, sega::kSlowestGravity> seen_;  // By fall count, at a lower lock count.
};

/// The sweep that is compiled for the start's revision.
template <Hand kHand, int kRevision = kLatestRevision>
PoseSet out_of_reach(const Start& start, const PoseSet& wanted) {
  if constexpr (kRevision > 1) {
    if (start.revision() < kRevision) return out_of_reach<kHand, kRevision - 1>(start, wanted);
  }
  return RowSweep<HandStates<kHand, kRevision>>(start, wanted).run();
}

}  // namespace

PoseSet search_reach(const Start& start, const PoseSet& wanted) {
  PoseSet reached = wanted;
  switch (start.hand()) {
    case Hand::human:
      return reached -= out_of_reach<Hand::human>(start, wanted);
    case Hand::mash:
      return reached -= out_of_reach<Hand::mash>(start, wanted);
    default:
      return reached -= out_of_reach<Hand::tas>(start, wanted);
  }
}

PoseSet exact_reach(const Start& start, PoseSet wanted) {
  PoseSet doubtful = wanted;
  std::optional<ByCharge> sure;
  for (const EntryPlan& entry : start.entries()) {
    if (!start.is_settled(entry)) continue;
    if (!sure) sure = quick_reach(start.map(), start.hand(), start.gravity(), start.revision());
    doubtful -= (*sure)[charge_index(entry.lever)];
  }
  if (doubtful.empty()) return wanted;
  wanted -= doubtful;
  return wanted |= search_reach(start, doubtful);
}

PoseSet exact_reach(const Start& start) {
  return exact_reach(start, conceivable_placements(start));
}

PoseList placements_in_reach(const Start& start) {
  const CollisionMap& map = start.map();
  const bool naive = start.hand() == Hand::naive && !start.entries().empty();
  return (naive ? quick_reach(map, Hand::naive, start.gravity(), start.revision())[0]
                : exact_reach(start))
      .list(map.piece());
}

PoseSet conceivable_placements(const Start& start) {
  if (start.entries().empty()) return {};
  const auto highest = std::ranges::min(
      start.entries(), {}, [](const EntryPlan& entry) { return entry.state.piece.pose.y; });
  return start.map().resting_places(highest.state.piece.pose);
}

}  // namespace yokotame
