#pragma once

#include <span>
#include <vector>

#include "game/guideline/rules.hpp"

/// Every place where a piece can lock, starting from its spawn. The generator floods whole boards
/// as bitmasks, one board to each lane of a vector, so give it many fields at once.
namespace yokotame::guideline {

/// With `apart`, a T placement counts once for each Spin that can reach it.
enum class Spins : std::uint8_t { ignored, apart };

struct Branch {
  std::uint16_t field = 0;  ///< Its index among those that were given.
  Placement placement;      ///< Its location is canonical().
};

/// Appends the placements on each field in turn, in the same order on any processor.
void find_placements(std::span<const Field> fields, Piece piece, Spins spins, int revision,
                     std::vector<Branch>& found);

/// How many find_placements() would append.
std::uint64_t count_placements(std::span<const Field> fields, Piece piece, Spins spins,
                               int revision);

/// The number of ways to place all of `queue` on an empty well, with no hold. As in the published
/// counts, a piece tries only the lower spawn, and play goes on after a lock above the well.
std::uint64_t perft(std::span<const Piece> queue, Spins spins, const Field& from = {});

}  // namespace yokotame::guideline
