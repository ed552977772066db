#include "formats/scores.hpp"

#include <fmt/format.h>

#include "formats/settings_lines.hpp"
#include "game/sega/rules.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

constexpr std::string_view kScoresFormat = "yokotame-scores";

HighScore read_high_score(const LineReader& reader, std::string_view words, int version) {
  HighScore game{std::string(take_word(words))};
  for (char& letter : game.name) {
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  }
  if (game.name.size() != kNameLength ||
      game.name.find_first_not_of(kNameLetters) != std::string::npos) {
    reader.fail(tr("a name must be {length} of {letters}",
                   {{"length", kNameLength}, {"letters", kNameLetters}}));
  }
  game.score = static_cast<int>(reader.number(take_word(words), "score", 1, sega::kMaxScore));
  game.lines = static_cast<int>(reader.number(take_word(words), "lines", 0, sega::kMaxShownLines));
  if (version >= 2) game.movie = take_word(words);
  if (!take_word(words).empty()) {
    reader.fail(version >= 2 ? tr("expected only a name, a score, lines and a movie")
                             : tr("expected only a name, a score and lines"));
  }
  if (!game.movie.empty() &&
      (!game.movie.ends_with(".movie") || game.movie.find_first_of("/\\:") != std::string::npos)) {
    reader.fail(
        must_be(tr("the movie"), tr("a name that ends in .movie, with no folder"), game.movie));
  }
  return game;
}

}  // namespace

std::optional<int> ScoreTable::place_of(const HighScore& game) const {
  if (has_movie(game.movie)) {
    return static_cast<int>(std::ranges::find(entries_, game.movie, &HighScore::movie) -
                            entries_.begin());
  }
  const auto place = std::ranges::count_if(entries_, [&](const HighScore& other) {
    return other.score > game.score || (other.score == game.score && other.lines <= game.lines);
  });
  if (game.score == 0 || place == kScoreTableSize) return std::nullopt;
  return static_cast<int>(place);
}

bool ScoreTable::has_movie(std::string_view movie) const {
  return !movie.empty() && std::ranges::count(entries_, movie, &HighScore::movie) > 0;
}

std::optional<int> ScoreTable::add(const HighScore& game) {
  const auto place = place_of(game);
  if (has_movie(game.movie)) {
    entries_[*place].name = game.name;
  } else if (place) {
    entries_.insert(entries_.begin() + *place, game);
  }
  if (entries_.size() > kScoreTableSize) entries_.pop_back();
  return place;
}

ScoreTable parse_scores(std::string_view bytes, std::string_view name) {
  LineReader reader(bytes, name);
  const int version = reader.header(kScoresFormat, kScoresVersion);
  ScoreTable table;
  while (const auto field = next_field_before_end(reader)) {
    if (field->key != "game") reader.fail(tr(R"(expected "game: NAME SCORE LINES" or "end")"));
    if (table.entries().size() == kScoreTableSize) {
      reader.fail(tr("the table holds {most} games at most", {{"most", kScoreTableSize}}));
    }
    const HighScore game = read_high_score(reader, field->value, version);
    if (table.has_movie(game.movie)) reader.fail(tr("an earlier game has the same movie"));
    table.add(game);
  }
  return table;
}

std::string format_scores(const ScoreTable& table) {
  std::string text = fmt::format("{} {}\n", kScoresFormat, kScoresVersion);
  for (const HighScore& game : table.entries()) {
    text += fmt::format("game: {} {:6} {:3}{}{}\n", game.name, game.score, game.lines,
                        game.movie.empty() ? "" : " ", game.movie);
  }
  return text + "end\n";
}

}  // namespace yokotame
