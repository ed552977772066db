#include "formats/coach_records.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/settings_lines.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

constexpr std::string_view kCoachFormat = "yokotame-coach";
constexpr int kMostTries = 999'999'999;

}  // namespace

void DrillRecord::add(bool passed, bool helped) {
  if (tries == kMostTries) return;
  ++tries;
  passes += static_cast<int>(passed);
  streak = passed ? streak + static_cast<int>(!helped) : 0;
  best_streak = std::max(best_streak, streak);
}

CoachRecords parse_coach_records(std::string_view bytes, std::string_view name) {
  LineReader reader(bytes, name);
  reader.header(kCoachFormat, kCoachVersion);
  CoachRecords records;
  while (auto field = next_field_before_end(reader)) {
    const auto number = [&](std::string_view what, int most) {
      return static_cast<int>(reader.number(take_word(field->value), what, 0, most));
    };
    if (field->key == "drill") {
      DrillRecord& record = records.drills[std::string(take_word(field->value))];
      record.tries = number(tr("tries"), kMostTries);
      record.passes = number(tr("passes"), record.tries);
      record.best_streak = number(tr("the best streak"), record.passes);
      record.streak = number(tr("the streak"), record.best_streak);
      if (!take_word(field->value).empty())
        reader.fail(tr("expected only a drill and four counts"));
    } else if (field->key == "game") {
      const int accuracy = number(tr("accuracy"), 1000);
      if (take_word(field->value).empty()) reader.fail(tr("the game has no name"));
      records.accuracies[reader.text_value(1)] = accuracy;
    } else {
      reader.fail(tr("expected \"drill:\", \"game:\" or \"end\""));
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
  for (const auto& [name, accuracy] : records.accuracies)
    text += fmt::format("game: {} {}\n", accuracy, escape_text(name));
  return text + "end\n";
}

}  // namespace yokotame
