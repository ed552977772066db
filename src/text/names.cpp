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
    msg("name", "flat"),
    msg("name", "neediest"),
    msg("name", "movie"),
    msg("name", "coach"),
    msg("name", "bot"),
    // The weights of classic.
    msg("name", "safe"),
    msg("name", "tetris"),
    msg("name", "das"),
    msg("name", "old"),
    msg("name", "edited"),
    msg("name", "own"),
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

// TRANSLATORS: Those with the context "term" are the parts of the value that the AI gives a move.
constexpr auto kShownTerms = std::to_array<Message>({
    msg("term", "this move"),
    msg("term", "base"),
    msg("term", "search"),
    msg("term", "height"),
    msg("term", "surface"),
    msg("term", "wells"),
    msg("term", "holes"),
    msg("term", "lever work"),
    msg("term", "risk"),
    msg("term", "bumpiness"),
    msg("term", "covered cells"),
    msg("term", "wells of two"),
    msg("term", "deep wells"),
    msg("term", "danger zone"),
    msg("term", "mean height"),
    msg("term", "lines"),
    msg("term", "nearly full rows"),
    msg("term", "tetrises"),
    msg("term", "ready rows"),
    msg("term", "right column"),
    msg("term", "right well"),
    msg("term", "left climb"),
    msg("term", "right climb"),
    msg("term", "covering blocks"),
    msg("term", "peak"),
    msg("term", "the rest"),
    msg("term", "value"),
    msg("term", "covered-hole"),
    msg("term", "row-lower"),
    msg("term", "height-difference"),
    msg("term", "clear"),
    msg("term", "hold and chain"),
    msg("term", "T slots"),
    msg("term", "well"),
    msg("term", "later pieces"),
    msg("term", "top-out"),
    msg("term", "all clear ahead"),
    msg("term", "low and clean"),
});

std::string_view shown(std::span<const Message> table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &Message::english);
  return found != table.end() ? tr(*found) : name;
}

}  // namespace

std::string_view tr_name(std::string_view name) {
  return shown(kShownNames, name);
}

std::string_view tr_term(std::string_view name) {
  return shown(kShownTerms, name);
}

}  // namespace yokotame
