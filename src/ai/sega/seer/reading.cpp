#include "ai/sega/seer/reading.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "game/sega/generator.hpp"

namespace yokotame::seer {
namespace {

/// Every draw from power-on until the pieces repeat.
const std::vector<Piece>& cycle() {
  static const std::vector<Piece> pieces = [] {
    std::vector<Piece> all(kSeedCount);
    std::uint32_t state = sega::kPowerOnState;
    for (Piece& piece : all) {
      state = sega::next_state(state);
      piece = sega::piece_of_state(state);
    }
    return all;
  }();
  return pieces;
}

/// A game's list loops, so its first draw gives the piece at any place.
Piece piece_at(std::uint32_t first_draw, std::int64_t place) {
  return cycle()[(first_draw + place % sega::kListLength) % kSeedCount];
}

/// Undoes sega::draws_before().
constexpr std::uint32_t seed_of(std::uint32_t first_draw) {
  // Each step of Newton's method doubles the correct low bits of an inverse modulo a power of two.
  std::uint32_t inverse = 1;
  for (int step = 0; step < 5; ++step) inverse *= 2 - inverse * sega::kDrawsPerGame;
  return first_draw * inverse % kSeedCount;
}

static_assert(seed_of(sega::draws_before(123'456)) == 123'456);

Reading try_every_seed(const ShownPieces& shown) {
  if (shown.kept == 0) return {static_cast<int>(kSeedCount)};
  // The pieces since the list last looped are consecutive draws, so one comparison tests them all.
  const auto latest = static_cast<int>((shown.end - 1) % sega::kListLength);
  const int run = std::min(shown.kept, latest + 1);
  const std::uint64_t mask = ~(~std::uint64_t{0} << 3 * run);
  const std::vector<Piece>& pieces = cycle();

  std::uint64_t window = 0;
  for (const Piece piece : std::span(pieces).last(run))
    window = window << 3 | static_cast<unsigned>(piece);
  int candidates = 0;
  std::uint32_t found = 0;
  for (std::uint32_t draw = 0; draw < kSeedCount; ++draw) {
    window = window << 3 | static_cast<unsigned>(pieces[draw]);
    if (((window ^ shown.bits) & mask) != 0) continue;
    const std::uint32_t first_draw = (draw + kSeedCount - latest) % kSeedCount;
    int age = run;
    while (age < shown.kept && piece_at(first_draw, shown.end - 1 - age) == shown.piece(age)) ++age;
    if (age < shown.kept) continue;
    ++candidates;
    found = first_draw;
  }
  if (candidates != 1 || shown.kept < kPiecesToBeSure) return {candidates};
  return {1, seed_of(found)};
}

}  // namespace

Reading read_pieces(const ShownPieces& shown) {
  thread_local std::optional<std::pair<ShownPieces, Reading>> latest;
  if (!latest || latest->first != shown) latest = {shown, try_every_seed(shown)};
  return latest->second;
}

std::vector<Piece> pieces_of_seed(std::uint32_t seed, std::int64_t place, int count) {
  std::vector<Piece> pieces(count);
  for (Piece& piece : pieces) piece = piece_at(sega::draws_before(seed), place++);
  return pieces;
}

void note_pieces(ShownPieces& shown, const sega::State& state, bool sees_preview) {
  const bool active = state.phase == sega::Phase::active;
  if (active) shown.note(state.pieces, state.active.pose.piece);
  if (sees_preview) shown.note(state.pieces + (active ? 1 : 0), state.next);
}

}  // namespace yokotame::seer
