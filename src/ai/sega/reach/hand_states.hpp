#pragma once

#include <cassert>

#include "ai/sega/reach/start.hpp"

namespace yokotame {

/// A set of the states that a hand can be in, small enough to step all at once.
///
/// A word has one bit for each lever position and time held. From bit 0, with H for the shortest
/// hold and D for the DAS delay:
///
///     | left           | right          | neutral  | down     |
///     | R  P        S  | R  P        S  | held 1-H | held 1-H |
///
///     R  H bits: the first frames of a reversal whose charge began at 0
///     P  D bits: a push with a charge of 1 to D
///     S  1 bit:  auto-repeat has just moved the piece, so the hand is bound for a frame
///
/// Word c has the states in which a press is at most c frames away, so each word includes the one
/// before it.
template <Hand kHand, int kRevision>
class HandStates {
  static constexpr HandLimits kLimits = limits_of(kHand, kRevision);
  static constexpr sega::Revision kRules = sega::revision_of(kRevision);
  static constexpr int kHold = kLimits.min_hold;
  static constexpr int kSideBits = kHold + kRules.das_delay + 1;
  static constexpr bool kReversalIsLate = kRules.held_after_reversal == 0;
  static_assert(2 * (kSideBits + kHold) <= 64, "The states must fit a word");
  static_assert(kReversalIsLate || kRules.held_after_reversal == 1);

 public:
  using Word = std::uint64_t;

  static constexpr Word kLeft = (Word{1} << kSideBits) - 1;
  static constexpr Word kRight = kLeft << kSideBits;
  static constexpr Word kNeutral = ((Word{1} << kHold) - 1) << 2 * kSideBits;
  static constexpr Word kDown = kNeutral << kHold;

  static constexpr Word kReversing = 1 | Word{1} << kSideBits;  ///< The first bit of R.
  static constexpr Word kFreshPush = kReversing << kHold;
  static constexpr Word kFresh = kFreshPush | (kNeutral & -kNeutral) | (kDown & -kDown);
  static constexpr Word kCharged = kFreshPush << (kRules.das_delay - 1);
  static constexpr Word kSliding = kCharged << 1;
  /// The states in which the lever tries to shift the piece: a charge of 0, 1 or D.
  static constexpr Word kPushing = kReversing | kReversing << 1 | kFreshPush | kCharged;

  static HandStates of(const SearchState& state) {
    // With all three buttons down, one must first come up.
    const int wait = std::max<int>(kLimits.press_gap - 1 - state.hand.since_press,
                                   state.input({}, true).buttons == 0);
    const Word bit = lever_bit(state.hand);
    assert(std::has_single_bit(bit));
    HandStates states = {};
    for (int c = wait; c < kWords; ++c) states.words_[c] = bit;
    return states;
  }

  static constexpr Word side_group(int side) { return side < 0 ? kLeft : kRight; }

  static constexpr Lever lever_of(Word bit) {
    if ((bit & (kLeft | kRight)) != 0) return (bit & kLeft) != 0 ? Lever::left : Lever::right;
    return (bit & kDown) != 0 ? Lever::down : Lever::neutral;
  }

  /// The lever states, whatever the wait for a press.
  Word levers() const { return words_.back(); }

  /// The states after one more frame with any allowed lever and no press.
  HandStates waiting() const {
    assert(is_nested());
    HandStates next;
    for (int c = 0; c + 1 < kWords; ++c) next.words_[c] = moved_on(words_[c + 1]);
    next.words_.back() = next.words_[kWords - 2];
    return next;
  }

  /// The same with a press.
  HandStates pressing() const {
    HandStates next = {};
    std::fill(next.words_.begin() + kLimits.press_gap - 1, next.words_.end(),
              moved_on(words_[0] & ~kSliding));
    return next;
  }

  /// The states once the piece has shifted.
  HandStates shifted() const {
    if (!kLimits.slides_commit) return *this;
    assert((levers() & kSliding) == 0);  // So that the sum below carries no further.
    HandStates next;
    for (int c = 0; c < kWords; ++c) next.words_[c] = words_[c] + (words_[c] & kCharged);
    return next;
  }

  HandStates operator&(Word mask) const {
    HandStates kept;
    for (int c = 0; c < kWords; ++c) kept.words_[c] = words_[c] & mask;
    return kept;
  }

  HandStates& operator|=(const HandStates& other) {
    for (int c = 0; c < kWords; ++c) words_[c] |= other.words_[c];
    return *this;
  }

  /// The lever states in which this set can do something that `other` cannot.
  Word beyond(const HandStates& other) const {
    Word levers = 0;
    for (int c = 0; c < kWords; ++c) levers |= words_[c] & ~other.words_[c];
    return levers;
  }

 private:
  static constexpr int kWords = std::max(kLimits.press_gap, 2);

  static Word lever_bit(const HandMemory& hand) {
    const int side = direction(hand.input.lever);
    if (side == 0) {
      const Word group = hand.input.lever == Lever::down ? kDown : kNeutral;
      return (group & kFresh) << (std::min<int>(hand.held, kHold) - 1);
    }
    const Word group = side_group(side);
    if (kReversalIsLate && hand.reversed && hand.held <= kHold) {
      return (group & kReversing) << (hand.held - 1);
    }
    if (kLimits.slides_commit && hand.sliding) return group & kSliding;
    return (group & kFresh) << (hand.charge(kRules) - 1);
  }

  static constexpr Word moved_on(Word levers) {
    constexpr Word kStill = kNeutral | kDown;
    constexpr Word kMayStay = kLimits.may_charge ? ~Word{0} : kStill;
    constexpr Word kFirst = kFresh | kReversing;
    constexpr Word kTooSoon = (kFirst << (kHold - 1)) - kFirst;
    constexpr Word kSaturated = kCharged | (kStill & ~kTooSoon);
    // After H frames a reversal goes on as a plain push with a charge of H.
    constexpr Word kRejoining = kReversalIsLate ? kReversing << (kHold - 1) : 0;

    const Word stay = levers & kMayStay;
    Word next = (stay & ~(kSaturated | kSliding | kRejoining)) << 1 | (stay & kSaturated) |
                (stay & kSliding) >> 1 | (stay & kRejoining) << kHold;
    const Word free = levers & ~kTooSoon & ~kSliding;
    const auto go = [&](Word from, Word to) { next |= (free & from) != 0 ? to : 0; };
    go(~kNeutral, kNeutral & kFresh);
    go(~kDown, kDown & kFresh);
    go(kStill, kFreshPush);
    if (kLimits.may_reverse) {
      constexpr Word kAfterReversal = kReversalIsLate ? kReversing : kFreshPush;
      go(kLeft, kRight & kAfterReversal);
      go(kRight, kLeft & kAfterReversal);
    }
    return next;
  }

  bool is_nested() const {
    for (int c = 0; c + 1 < kWords; ++c) {
      if ((words_[c] & ~words_[c + 1]) != 0) return false;
    }
    return true;
  }

  std::array<Word, kWords> words_;
};

}  // namespace yokotame
