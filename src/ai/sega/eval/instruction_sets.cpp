#include "ai/sega/eval/instruction_sets.hpp"

#include <hwy/highway.h>

#include <algorithm>

// It is compiled with the vector code, so that it lists the same sets.
#if HWY_ONCE
namespace yokotame {
namespace {

struct InstructionSet {
  std::int64_t target;
  std::string name;
};

std::string name_of_target(std::int64_t target) {
  if (target == HWY_AVX3) return "avx512";
  if (target == HWY_SCALAR || target == HWY_EMU128) return "baseline";
  std::string name = hwy::TargetName(target);
  std::ranges::transform(name, name.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  return name;
}

/// Asked once, because Highway reports only the chosen set after a choice.
const std::vector<InstructionSet>& usable_sets() {
  static const std::vector<InstructionSet> sets = [] {
    std::vector<InstructionSet> found;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
      found.push_back({target, name_of_target(target)});
    return found;
  }();
  return sets;
}

}  // namespace

std::vector<std::string> instruction_sets() {
  std::vector<std::string> names;
  for (const InstructionSet& set : usable_sets()) names.push_back(set.name);
  return names;
}

bool use_instruction_set(std::string_view name) {
  const auto set = std::ranges::find(usable_sets(), name, &InstructionSet::name);
  if (set == usable_sets().end()) return false;
  hwy::SetSupportedTargetsForTest(set->target);
  return true;
}

}  // namespace yokotame
#endif
