#include "formats/scores.hpp"

#include <fmt/format.h>

#include "formats/settings_lines.hpp"
#include "game/sega/rules.hpp"

namespace yokotame {
namespace {

constexpr std::string_view kScoresFormat = "yokotame-scores";
constexpr int kScoresVersion = 1;

HighScore read_high_score(const LineReader& reader, std::string_view words) {
  HighScore game{std::string(take_word(words))};
  for (char& letter : game.name) {
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  }
  if (game.name.size() != kNameLength ||
      game.name.find_first_not_of(kNameLetters) != std::string::npos) {
    reader.fail(fmt::format("a name must be {} of {}", kNameLength, kNameLetters));
  }
  game.score = static_cast<int>(reader.number(take_word(words), "score", 1, sega::kMaxScore));
  game.lines = static_cast<int>(reader.number(take_word(words), "lines", 0, sega::kMaxShownLines));
  if (!take_word(words).empty()) reader.fail("expected only a name, a score and lines");
  return game;
}

}  // namespace

std::optional<int> ScoreTable::place_of(const HighScore& game) const {
  const auto place = std::ranges::count_if(entries_, [&](const HighScore& other) {
    return other.score > game.score || (other.score == game.score && other.lines <= game.lines);
  });
  if (game.score == 0 || place == kScoreTableSize) return std::nullopt;
  return static_cast<int>(place);
}

std::optional<int> ScoreTable::add(const HighScore& game) {
  const auto place = place_of(game);
  if (place) entries_.insert(entries_.begin() + *place, game);
  if (entries_.size() > kScoreTableSize) entries_.pop_back();
  return place;
}

ScoreTable parse_scores(std::string_view bytes, std::string_view name) {
  LineReader reader(bytes, name);
  reader.header(kScoresFormat, kScoresVersion);
  ScoreTable table;
  while (const auto field = next_field_before_end(reader)) {
    if (field->key != "game") reader.fail(R"(expected "game: NAME SCORE LINES" or "end")");
    if (table.entries().size() == kScoreTableSize) {
      reader.fail(fmt::format("the table holds {} games at most", kScoreTableSize));
    }
    table.add(read_high_score(reader, field->value));
  }
  return table;
}

std::string format_scores(const ScoreTable& table) {
  std::string text = fmt::format("{} {}\n", kScoresFormat, kScoresVersion);
  for (const HighScore& game : table.entries()) {
    text += fmt::format("game: {} {:6} {:3}\n", game.name, game.score, game.lines);
  }
  return text + "end\n";
}

}  // namespace yokotame
