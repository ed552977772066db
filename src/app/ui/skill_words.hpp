#pragma once

#include <array>

#include "text/message.hpp"

namespace yokotame::app {

struct SkillWords {
  Message label;
  Message about;
};

/// By Skill::Preset.
inline constexpr auto kSkillWords = std::to_array<SkillWords>({
    {msg("Beginner"), msg("Beginner: slow to see, slow to tap, and seldom charges")},
    {msg("Regular"), msg("Regular: charges most pieces, but is unsteady and often slips")},
    {msg("Master"), msg("Master: reacts in a quarter of a second, and slips once in 200 inputs")},
    {msg("Flawless"), msg("Flawless: sees at once, is never late and never slips")},
});

}  // namespace yokotame::app
