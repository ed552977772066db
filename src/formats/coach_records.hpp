#pragma once

#include <map>
#include <string>
#include <string_view>

namespace yokotame {

inline constexpr int kCoachVersion = 1;

struct DrillRecord {
  int tries = 0;
  int passes = 0;
  int streak = 0;  ///< Passes in a row, at full speed and with no help.
  int best_streak = 0;

  /// A pass that was `helped` leaves the streak as it is.
  void add(bool passed, bool helped);

  bool operator==(const DrillRecord&) const = default;
};

/// What the coach keeps of a player.
struct CoachRecords {
  std::map<std::string, DrillRecord> drills{};  ///< By drill_id().
  std::map<std::string, int> accuracies{};      ///< In tenths, by the name of a past game's file.

  bool operator==(const CoachRecords&) const = default;
};

/// Reads the bytes of the coach's file; messages call it `name`. Throws FileError.
CoachRecords parse_coach_records(std::string_view bytes, std::string_view name);
std::string format_coach_records(const CoachRecords& records);

}  // namespace yokotame
