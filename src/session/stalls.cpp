#include "session/stalls.hpp"

#include "ai/mode.hpp"
#include "yokotame/rules.hpp"

namespace yokotame {
namespace {

/// Stalled pieces belong to one stall if no more than this lies between them.
constexpr std::int64_t kLongestBreak = 45 * sega::kFramesPerSecond;
constexpr std::int64_t kLongestStall = 15 * 60 * sega::kFramesPerSecond;
constexpr int kFewestStalledPieces = 3;
/// Any faster, and a piece that merely goes down some steps would take as long.
constexpr int kFastestStalledGravity = 6;

}  // namespace

std::optional<Stall> stall_at(const History& history, std::int64_t frame) {
  const Setup& setup = history.setup();
  if (!mode_of(setup.rules).has(Option::difficulty)) return std::nullopt;
  constexpr auto kMostPieces = static_cast<std::size_t>(2 * kLongestStall / sega::kEntryDelay);
  const std::vector<PieceRecord> pieces = history.pieces(frame + kLongestStall, kMostPieces);
  Stall stall;
  int stalled = 0;
  PieceRecord before = {.level = setup.level};
  if (pieces.size() == kMostPieces) before = pieces.front();
  for (const PieceRecord& piece : pieces) {
    const std::int64_t spawn =
        before.frame + sega::kEntryDelay + (before.cleared > 0 ? sega::kClearDelay : 0);
    const int gravity = sega::gravity(setup.difficulty, before.level);
    before = piece;
    // Only hovering beside a ledge outlasts a fall through the whole well.
    const int longest_fall = gravity * kHeight + sega::kLockDelay;
    if (gravity < kFastestStalledGravity || piece.frame - spawn <= longest_fall) continue;
    if (spawn - stall.last > kLongestBreak) {
      if (spawn > frame) break;
      stall.first = spawn;
      stalled = 0;
    }
    stall.last = piece.frame;
    ++stalled;
  }
  const bool inside = stalled >= kFewestStalledPieces && frame >= stall.first && frame < stall.last;
  return inside ? std::optional(stall) : std::nullopt;
}

}  // namespace yokotame
