#include <algorithm>
#include <array>

#include "text/message.hpp"

namespace yokotame {
namespace {

// TRANSLATORS: Those with the context "name" are short labels, for values of settings and results.
constexpr auto kShownNames = std::to_array<Message>({
    // Rules, difficulties and randomizers.
    msg("name", "sega"),
    msg("name", "guideline"),
    msg("name", "easy"),
    msg("name", "normal"),
    msg("name", "hard"),
    msg("name", "hardest"),
    msg("name", "cabinet"),
    msg("name", "uniform"),
    // Hands and skills.
    msg("name", "tas"),
    msg("name", "mash"),
    msg("name", "human"),
    msg("name", "naive"),
    msg("name", "beginner"),
    msg("name", "regular"),
    msg("name", "master"),
    msg("name", "flawless"),
    // Players.
    msg("name", "classic"),
    msg("name", "survive"),
    msg("name", "score"),
    msg("name", "seer"),
    msg("name", "movie"),
    // Phases and the lever.
    msg("name", "entry"),
    msg("name", "active"),
    msg("name", "clear"),
    msg("name", "over"),
    msg("name", "neutral"),
    msg("name", "left"),
    msg("name", "right"),
    msg("name", "down"),
    msg("name", "up"),
    // Verdicts and causes.
    msg("name", "best"),
    msg("name", "good"),
    msg("name", "inaccuracy"),
    msg("name", "mistake"),
    msg("name", "blunder"),
    msg("name", "choice"),
    msg("name", "charge"),
    msg("name", "slip"),
    msg("name", "either"),
});

}  // namespace

std::string_view tr_name(std::string_view name) {
  const auto* const found = std::ranges::find(kShownNames, name, &Message::english);
  return found != kShownNames.end() ? tr(*found) : name;
}

}  // namespace yokotame
