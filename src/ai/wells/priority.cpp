#include "ai/wells/priority.hpp"

#include "ai/sega/reach/problem.hpp"

namespace yokotame::wells {
namespace {

constexpr int kMostLinesBehind = 20;
constexpr int kSafeHeight = 6;
/// Urgency grows over this many frames before the lock.
constexpr int kUrgentFrames = 2 * sega::kLockDelay;

/// For a piece that is left alone.
int frames_to_lock(const sega::State& state) {
  const sega::Falling& piece = state.active;
  const int rows = state.stack.board().dropped(piece.pose).y - piece.pose.y;
  if (rows == 0) return sega::kLockDelay - piece.lock;
  return rows * sega::gravity(state) - piece.fall + sega::kLockDelay - 1;
}

}  // namespace

Priority priority_of(std::span<const sega::State> wells, std::size_t well, const Weights& weights) {
  const sega::State& state = wells[well];
  const std::int64_t trail =
      std::ranges::max_element(wells, {}, &sega::State::lines)->lines - state.lines;
  const int calm = state.phase == sega::Phase::active
                       ? std::min(frames_to_lock(state), kUrgentFrames)
                       : kUrgentFrames;
  return {weights.behind * static_cast<int>(std::min<std::int64_t>(trail, kMostLinesBehind)),
          weights.danger * std::max(board_to_place_on(state).height() - kSafeHeight, 0),
          weights.urgency * (kUrgentFrames - calm) / kUrgentFrames};
}

}  // namespace yokotame::wells
