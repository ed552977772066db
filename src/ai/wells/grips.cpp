#include "ai/wells/grips.hpp"

namespace yokotame::wells {

Grips::Grips(Hand hand) : limits_(limits_of(hand)), longest_rest_(limits_.min_hold) {
  limits_.may_charge = limits_.min_hold > 1;
  longest_side_ = limits_.may_charge ? sega::kDasDelay : 1;
  steps_.resize(of(Lever::down, longest_rest_) + 1);
  for (const Lever now : kLevers) {
    for (int held = 1; held <= sega::kDasDelay; ++held) {
      std::vector<Step>& steps = steps_[of(now, held)];
      if (!steps.empty()) continue;
      const HandMemory memory = {{now}, static_cast<std::uint8_t>(held)};
      for (const Lever lever : kLevers) {
        if (!memory.may_use(limits_, lever)) continue;
        const int then = memory.held_with(lever);
        steps.push_back({lever, direction(lever) != 0 && (then == 1 || then == sega::kDasDelay),
                         of(lever, then)});
      }
    }
  }
}

int Grips::of(Lever lever, int held) const {
  if (direction(lever) != 0) {
    return (lever == Lever::left ? 0 : longest_side_) + std::min(held, longest_side_) - 1;
  }
  // Down differs from neutral only to a hand that must keep it there.
  const bool apart = lever == Lever::down && longest_rest_ > 1;
  return 2 * longest_side_ + (apart ? longest_rest_ : 0) + std::min(held, longest_rest_) - 1;
}

}  // namespace yokotame::wells
