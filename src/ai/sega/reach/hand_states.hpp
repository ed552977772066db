#pragma once

#include <cassert>

#include "ai/sega/reach/problem.hpp"

namespace yokotame {

/// For a hand that holds the lever for too long to fit 64 bits.
using WideWord = __uint128_t;

template <typename Word>
constexpr Word lowest_bit(Word bits) {
  return bits & -bits;
}

template <typename Word>
constexpr Word highest_bit(Word bits) {
  while (bits != lowest_bit(bits)) bits ^= lowest_bit(bits);
  return bits;
}

/// Gives each position of the lever, and time held, one bit of a word. From bit 0, with H for the
/// shortest hold and D for the DAS delay:
///
///     | left           | right          | neutral  | down     |
///     | R  P        S  | R  P        S  | held 1-H | held 1-H |
///
///     R  H bits: the first frames of a reversal whose charge began at 0
///     P  D bits: a push with a charge of 1 to D
///     S  1 bit:  auto-repeat has just moved the piece, so the hand is bound for a frame
template <typename Word>
struct LeverBits {
  HandLimits limits;
  sega::Revision rules;

  // The rest follows from those two.
  int hold = limits.min_hold;
  int side_bits = hold + rules.das_delay + 1;
  bool reversal_is_late = rules.held_after_reversal == 0;

  Word left = (Word{1} << side_bits) - 1;
  Word right = left << side_bits;
  Word neutral = ((Word{1} << hold) - 1) << 2 * side_bits;
  Word down = neutral << hold;

  Word reversing = 1 | Word{1} << side_bits;  ///< The first bit of R.
  Word fresh_push = reversing << hold;
  Word fresh = fresh_push | lowest_bit(neutral) | lowest_bit(down);
  Word charged = fresh_push << (rules.das_delay - 1);
  Word sliding = charged << 1;
  /// The states in which the lever tries to shift the piece: a charge of 0, 1 or D.
  Word pushing = reversing | reversing << 1 | fresh_push | charged;
  /// Those in which it may not move yet.
  Word too_soon = ((fresh | reversing) << (hold - 1)) - (fresh | reversing);
  Word saturated = charged | ((neutral | down) & ~too_soon);
  /// After H frames a reversal goes on as a plain push with a charge of H.
  Word rejoining = reversal_is_late ? reversing << (hold - 1) : 0;

  Word side(int way) const { return way < 0 ? left : right; }

  Lever lever_of(Word bit) const {
    if ((bit & (left | right)) != 0) return (bit & left) != 0 ? Lever::left : Lever::right;
    return (bit & down) != 0 ? Lever::down : Lever::neutral;
  }

  Word bit_of(const HandMemory& hand) const {
    assert(2 * (side_bits + hold) <= static_cast<int>(8 * sizeof(Word)));
    const int way = direction(hand.input.lever);
    if (way == 0) {
      const Word group = hand.input.lever == Lever::down ? down : neutral;
      return (group & fresh) << (std::min<int>(hand.held, hold) - 1);
    }
    if (reversal_is_late && hand.reversed && hand.held <= hold) {
      return (side(way) & reversing) << (hand.held - 1);
    }
    if (limits.slides_commit && hand.sliding) return side(way) & sliding;
    return (side(way) & fresh) << (hand.charge(rules) - 1);
  }

  /// The states after one more frame with any allowed lever.
  Word moved_on(Word levers) const {
    const Word still = neutral | down;
    const Word stay = limits.may_charge ? levers : levers & still;
    Word next = (stay & ~(saturated | sliding | rejoining)) << 1 | (stay & saturated) |
                (stay & sliding) >> 1 | (stay & rejoining) << hold;
    const Word free = levers & ~too_soon & ~sliding;
    const auto go = [&](Word from, Word to) { next |= (free & from) != 0 ? to : 0; };
    go(~neutral, neutral & fresh);
    go(~down, down & fresh);
    go(still, fresh_push);
    if (limits.may_reverse) {
      const Word after_reversal = reversal_is_late ? reversing : fresh_push;
      go(left, right & after_reversal);
      go(right, left & after_reversal);
    }
    return next;
  }
};

/// A set of the states that a hand can be in, small enough to step all at once.
///
/// Word c has the lever states in which a press is at most c frames away, so each word includes
/// the one before it. There must be one for each frame of the hand's gap between presses.
template <typename AnyWord, int kWords>
class HandStates {
 public:
  using Word = AnyWord;
  using Bits = LeverBits<Word>;

  static HandStates of(const Bits& bits, const SearchState& state) {
    assert(bits.limits.press_gap <= kWords);
    // With all three buttons down, one must first come up.
    const int wait = std::max<int>(bits.limits.press_gap - 1 - state.hand.since_press,
                                   state.input({}, true).buttons == 0);
    HandStates states = {};
    std::fill(states.words_.begin() + wait, states.words_.end(), bits.bit_of(state.hand));
    return states;
  }

  /// The lever states, whatever the wait for a press.
  Word levers() const { return words_.back(); }

  /// The states after one more frame with any allowed lever and no press.
  HandStates waiting(const Bits& bits) const {
    assert(is_nested());
    HandStates next;
    for (int c = 0; c + 1 < kWords; ++c) next.words_[c] = bits.moved_on(words_[c + 1]);
    next.words_.back() = next.words_[kWords - 2];
    return next;
  }

  /// The same with a press.
  HandStates pressing(const Bits& bits) const {
    const Word levers = bits.moved_on(words_[0] & ~bits.sliding);
    HandStates next;
    for (int c = 0; c < kWords; ++c) next.words_[c] = c + 1 < bits.limits.press_gap ? 0 : levers;
    return next;
  }

  /// The states once the piece has shifted.
  HandStates shifted(const Bits& bits) const {
    if (!bits.limits.slides_commit) return *this;
    assert((levers() & bits.sliding) == 0);  // So that the sum below carries no further.
    HandStates next;
    for (int c = 0; c < kWords; ++c) next.words_[c] = words_[c] + (words_[c] & bits.charged);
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
  bool is_nested() const {
    for (int c = 0; c + 1 < kWords; ++c) {
      if ((words_[c] & ~words_[c + 1]) != 0) return false;
    }
    return true;
  }

  std::array<Word, kWords> words_;
};

}  // namespace yokotame
