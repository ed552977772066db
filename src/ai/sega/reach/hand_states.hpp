#pragma once

#include "ai/sega/reach/start.hpp"

namespace yokotame {

/// A set of the states that a hand can be in, small enough to step all at once.
///
/// A word has one bit for each lever position and time held. Word c has the states in which a press
/// is at most c frames away, so each word includes the one before it.
template <HandLimits kLimits>
class HandStates {
 public:
  using Word = std::uint64_t;

  // Left and right have a bit for each count of `held`, then one for being in mid-slide.
  static constexpr int kSideBits = sega::kDasDelay + 1;
  static constexpr Word kLeft = (Word{1} << kSideBits) - 1;
  static constexpr Word kRight = kLeft << kSideBits;
  // The other two need count only as far as the shortest hold.
  static constexpr Word kNeutral = ((Word{1} << kLimits.min_hold) - 1) << 2 * kSideBits;
  static constexpr Word kDown = kNeutral << kLimits.min_hold;

  static constexpr Word kFresh =
      (1 | Word{1} << kSideBits) | (kNeutral & -kNeutral) | (kDown & -kDown);
  static constexpr Word kCharged = (kFresh & (kLeft | kRight)) << (sega::kDasDelay - 1);
  static constexpr Word kSliding = kCharged << 1;
  /// The states in which the lever tries to shift the piece.
  static constexpr Word kPushing = (kFresh & (kLeft | kRight)) | kCharged;

  static HandStates of(const SearchState& stance) {
    const HandMemory& hand = stance.hand;
    const int side = direction(hand.input.lever);
    const Word group = side == 0 ? still_group(hand.input.lever) : side_group(side);
    const int steps = side == 0 ? std::min<int>(hand.held, kLimits.min_hold) : hand.held;
    const Word bit = (group & kFresh) << (steps - 1 + (kLimits.slides_commit && hand.sliding));
    // With all three buttons down, one must first come up.
    const int wait = std::max<int>(kLimits.press_gap - 1 - hand.since_press,
                                   stance.input({}, true).buttons == 0);
    HandStates states = {};
    for (int c = wait; c < kWords; ++c) states.words_[c] = bit;
    return states;
  }

  static constexpr Word side_group(int side) { return side < 0 ? kLeft : kRight; }

  /// The lever states, whatever the wait for a press.
  Word levers() const { return words_.back(); }

  /// The states after one more frame with any allowed lever and no press.
  HandStates waiting() const {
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

  static constexpr Word still_group(Lever lever) { return lever == Lever::down ? kDown : kNeutral; }

  static constexpr Word moved_on(Word levers) {
    constexpr Word kStill = kNeutral | kDown;
    constexpr Word kMayStay = kLimits.may_charge ? ~Word{0} : kStill;
    constexpr Word kTooSoon = (kFresh << (kLimits.min_hold - 1)) - kFresh;
    constexpr Word kSaturated = kCharged | (kStill & ~kTooSoon);

    const Word stay = levers & kMayStay;
    Word next =
        (stay & ~kSaturated & ~kSliding) << 1 | (stay & kSaturated) | (stay & kSliding) >> 1;
    const Word free = levers & ~kTooSoon & ~kSliding;
    for (const Word group : {kLeft, kRight, kNeutral, kDown}) {
      next |= (free & ~group) != 0 ? group & kFresh : 0;
    }
    return next;
  }

  std::array<Word, kWords> words_;
};

}  // namespace yokotame
