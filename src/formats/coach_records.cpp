#include "formats/coach_records.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/settings_lines.hpp"
#include "text/message.hpp"
#include "yokotame/sega.hpp"

namespace yokotame {
namespace {

constexpr std::string_view kCoachFormat = "yokotame-coach";
constexpr int kLargestCount = 999'999'999;

}  // namespace

void DrillRecord::add(bool passed, bool helped) {
  if (tries == kLargestCount) return;
  ++tries;
  passes += static_cast<int>(passed);
  streak = passed ? streak + static_cast<int>(!helped) : 0;
  best_streak = std::max(best_streak, streak);
}

void PersonalBest::add(const PersonalBest& other) {
  score = std::max(score, other.score);
  lines = std::max(lines, other.lines);
  level = std::max(level, other.level);
  if (other.lines_at_max > 0 && (lines_at_max == 0 || other.lines_at_max < lines_at_max))
    lines_at_max = other.lines_at_max;
}

CoachRecords parse_coach_records(std::string_view bytes, std::string_view name) {
  LineReader reader(bytes, name);
  const int version = reader.header(kCoachFormat, kCoachVersion);
  CoachRecords records;
  while (auto field = next_field_before_end(reader)) {
    const auto number = [&](std::string_view what, int most) {
      return static_cast<int>(reader.number(take_word(field->value), what, 0, most));
    };
    if (field->key == "drill") {
      DrillRecord& record = records.drills[std::string(take_word(field->value))];
      record.tries = number(tr("tries"), kLargestCount);
      record.passes = number(tr("passes"), record.tries);
      record.best_streak = number(tr("the best streak"), record.passes);
      record.streak = number(tr("the streak"), record.best_streak);
      if (!take_word(field->value).empty())
        reader.fail(tr("expected only a drill and four counts"));
    } else if (field->key == "game") {
      GameRecord game = {number(tr("accuracy"), 1000)};
      if (version > 1)
        game.ending = reader.choice<GameRecord::Ending>(take_word(field->value), tr("the ending"));
      if (take_word(field->value).empty()) reader.fail(tr("the game has no name"));
      records.games[reader.text_value(version > 1 ? 2 : 1)] = game;
    } else if (field->key == "best") {
      PersonalBest& best = records.bests[number("level", kMaxLevel)];
      best.add({number("score", sega::kMaxScore), number("lines", kLargestCount),
                number("level", kMaxLevel), number("lines", kLargestCount)});
      if (!take_word(field->value).empty())
        reader.fail(tr("expected only a starting level and four figures"));
    } else {
      reader.fail(tr(R"(expected "drill:", "game:", "best:" or "end")"));
    }
  }
  return records;
}

std::string format_coach_records(const CoachRecords& records) {
  std::string text = fmt::format("{} {}\n", kCoachFormat, kCoachVersion);
  for (const auto& [id, record] : records.drills) {
    text += fmt::format("drill: {} {} {} {} {}\n", id, record.tries, record.passes,
                        record.best_streak, record.streak);
  }
  for (const auto& [level, best] : records.bests) {
    text += fmt::format("best: {} {} {} {} {}\n", level, best.score, best.lines, best.level,
                        best.lines_at_max);
  }
  for (const auto& [name, game] : records.games)
    text += fmt::format("game: {} {} {}\n", game.accuracy, name_of(game.ending), escape_text(name));
  return text + "end\n";
}

}  // namespace yokotame
