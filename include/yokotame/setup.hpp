#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "yokotame/board.hpp"

namespace yokotame {

enum class Ruleset : std::uint8_t { sega, guideline };
enum class Difficulty : std::uint8_t { easy, normal, hard, hardest };
enum class Randomizer : std::uint8_t { cabinet, uniform };

/// The cabinet's pieces repeat after this many draws, so there are this many seeds.
inline constexpr std::uint32_t kSeedCount = 262'144;
inline constexpr int kMaxLevel = 99;
/// Each correction of the rules is a new revision, and the old ones stay playable.
inline constexpr int kLatestRevision = 2;

/// Everything that decides how a game begins.
struct Setup {
  Ruleset rules = Ruleset::sega;
  Difficulty difficulty = Difficulty::normal;
  Randomizer randomizer = Randomizer::cabinet;
  std::uint32_t seed = 0;      ///< On the cabinet, the number of games since power-on.
  int level = 0;               ///< 0 to kMaxLevel.
  std::vector<Piece> queue{};  ///< If not empty, dealt over and over in place of the seed's list.
  Stack stack{};               ///< Must have no full row.
  int revision = kLatestRevision;  ///< Of the rules: 1 to kLatestRevision.
  std::optional<Piece> hold{};     ///< Guideline rules only.
  Stack hidden_rows{};             ///< Guideline rules only: the 20 rows above `stack`.

  void members(auto visit) {
    visit(rules, difficulty, randomizer, seed, level, queue, stack, revision, hold, hidden_rows);
  }
  bool operator==(const Setup&) const = default;
};

}  // namespace yokotame
