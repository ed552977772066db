#pragma once

#include "game/guideline/field.hpp"
#include "yokotame/setup.hpp"

namespace yokotame::guideline {

/// What differs between the revisions of the rules.
struct Revision {
  int spawn_rows;  ///< Rows that a new piece tries, from the lowest up.
  bool lock_out;   ///< A lock wholly above the rows shown ends the game, unless it clears a line.
  int back_to_back_all_clear;  ///< What an all clear adds to a back-to-back tetris.
};

inline constexpr std::array<Revision, kLatestRevision> kRevisions = {{
    {.spawn_rows = 1, .lock_out = false, .back_to_back_all_clear = 2000},
    {.spawn_rows = 2, .lock_out = true, .back_to_back_all_clear = 3200},
}};

constexpr const Revision& rules_of(int revision) {
  return kRevisions[revision - 1];
}

/// Where a piece appears, if it has room to.
inline std::optional<Location> spawn_on(const Field& field, Piece piece, int revision) {
  for (int up = 0; up < rules_of(revision).spawn_rows; ++up) {
    const Location at = moved(spawn_location(piece), 0, up);
    if (field.fits(at)) return at;
  }
  return std::nullopt;
}

/// Whether a lock here, which cleared `lines`, ends the game.
constexpr bool locks_out(Location at, int lines, int revision) {
  return rules_of(revision).lock_out && at.y >= kHeight && lines == 0;
}

}  // namespace yokotame::guideline
