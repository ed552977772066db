#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "game/names.hpp"

namespace yokotame {

inline constexpr int kCoachVersion = 2;

struct DrillRecord {
  int tries = 0;
  int passes = 0;
  int streak = 0;  ///< Passes in a row, at full speed and with no help.
  int best_streak = 0;

  /// A pass that was `helped` leaves the streak as it is.
  void add(bool passed, bool helped);

  bool operator==(const DrillRecord&) const = default;
};

/// What the review of a past game found.
struct GameRecord {
  enum class Ending : std::uint8_t {
    unknown,  ///< The review was by a version that did not ask.
    alive,    ///< No piece lost the game.
    choice,
    charge,
    slip,
  };

  int accuracy = 0;  ///< In tenths.
  Ending ending = Ending::unknown;

  bool operator==(const GameRecord&) const = default;
};

template <>
inline constexpr auto kNames<GameRecord::Ending> =
    std::to_array<std::string_view>({"unknown", "alive", "choice", "charge", "slip"});

/// The best of each figure, which may come from different games.
struct PersonalBest {
  int score = 0;
  int lines = 0;
  int level = 0;
  int lines_at_max = 0;  ///< The fewest lines to 999,999, or 0 if that was never reached.

  void add(const PersonalBest& other);

  bool operator==(const PersonalBest&) const = default;
};

/// What the coach keeps of a player.
struct CoachRecords {
  std::map<std::string, DrillRecord> drills{};  ///< By drill_id().
  std::map<std::string, GameRecord> games{};    ///< By the name of a past game's file.
  std::map<int, PersonalBest> bests{};          ///< By the starting level.

  bool operator==(const CoachRecords&) const = default;
};

/// Reads the bytes of the coach's file; messages call it `name`. Throws FileError.
CoachRecords parse_coach_records(std::string_view bytes, std::string_view name);
std::string format_coach_records(const CoachRecords& records);

}  // namespace yokotame
