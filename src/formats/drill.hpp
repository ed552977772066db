#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/names.hpp"
#include "yokotame/setup.hpp"

namespace yokotame {

inline constexpr std::string_view kDrillFormat = "yokotame-drill";
inline constexpr std::size_t kMaxDrillBytes = std::size_t{64} << 10;
inline constexpr int kDrillGrades = 5;
inline constexpr int kMostDrillPieces = 50;

enum class DrillGoal : std::uint8_t {
  place,    ///< Lock the first piece on the target.
  lines,    ///< Clear `amount` lines.
  height,   ///< Bring the stack down to `amount` rows.
  survive,  ///< Lock every piece, with room for the next.
};

template <>
inline constexpr auto kNames<DrillGoal> =
    std::to_array<std::string_view>({"place", "lines", "height", "survive"});

/// A position under Sega's rules, and what to do in it.
struct Drill {
  std::string name{};
  std::string about{};  ///< A sentence or two of advice.
  int grade = 1;        ///< 1 to kDrillGrades.
  Setup setup{};        ///< It has a queue.
  DrillGoal goal = DrillGoal::place;
  int amount = 0;
  int pieces = 1;  ///< The most that may be used.
  Pose target{};   ///< For `place`.

  void members(auto visit) { visit(name, about, grade, setup, goal, amount, pieces, target); }
  bool operator==(const Drill&) const = default;
};

/// Reads the bytes of a drill file; messages call it `name`. Throws FileError.
Drill parse_drill(std::string_view bytes, std::string_view name);
std::string format_drill(const Drill& drill);

/// Eight letters and digits that follow from the position and the goal, so that a drill keeps its
/// record whatever it or its file is called.
std::string drill_id(const Drill& drill);

}  // namespace yokotame
