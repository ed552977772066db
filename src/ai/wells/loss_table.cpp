#include "ai/wells/loss_table.hpp"

#include <algorithm>

namespace yokotame::wells {
namespace {

// Loops over a Layer are written so that they become baseline vector code.
using Layer = LossTable::Layer;
using Lane = Layer::value_type;
constexpr int kLanes = std::tuple_size_v<Layer>;
constexpr int kTurnLanes = LossTable::kTurnLanes;

constexpr int kLockBits = 14;
constexpr Lane kMostLoss = 30'000;  // Leaves room to add the price of a frame.
/// A placement that is worse than this is as bad as a top-out.
constexpr std::int64_t kRuin = 250'000;
/// Fall counts times grips. It binds only the human hand, which is then credited with a row in 8
/// frames at the slowest.
constexpr int kMostStates = 400;

/// All bits set in the lanes of `poses`.
Layer mask_of(PoseRow poses, Piece piece) {
  Layer mask{};
  for (int lane = 0; lane < kLanes; ++lane) {
    const int turn = lane / kTurnLanes & (turn_count(piece) - 1);
    mask[lane] =
        static_cast<Lane>(-static_cast<int>(poses >> (turn * kLaneBits + lane % kTurnLanes) & 1U));
  }
  return mask;
}

Layer either(const Layer& mask, const Layer& set, const Layer& clear) {
  Layer out;
  for (int i = 0; i < kLanes; ++i)
    out[i] = static_cast<Lane>((set[i] & mask[i]) | (clear[i] & ~mask[i]));
  return out;
}

/// The losses before a move of kBy lanes, which the poses of `able` can make.
template <int kBy>
Layer before(const Layer& able, const Layer& after) {
  constexpr int kSplit = (kBy + kLanes) % kLanes;
  Layer rotated;
  std::copy(after.begin() + kSplit, after.end(), rotated.begin());
  std::copy(after.begin(), after.begin() + kSplit, rotated.end() - kSplit);
  return either(able, rotated, after);
}

/// Which poses of one row can make each move.
struct RowMoves {
  RowMoves(const Space& space, int row)
      : left(mask_of(space.open(row) << 1, space.piece())),
        right(mask_of(space.open(row) >> 1, space.piece())),
        turn(mask_of(space.unturned(space.open(row)), space.piece())),
        grounded(mask_of(space.supported(row), space.piece())),
        lands(mask_of(row + 1 < kPoseRows ? space.supported(row + 1) : 0, space.piece())) {}

  Layer left;
  Layer right;
  Layer turn;
  Layer grounded;
  Layer lands;  // One row down.
};

Layer least(const Layer& a, const Layer& b) {
  Layer out;
  for (int i = 0; i < kLanes; ++i) out[i] = std::min(a[i], b[i]);
  return out;
}

/// The losses before a frame of the lever, given those once the piece has been steered.
Layer before_lever(const RowMoves& moves, const Grips::Step& step, const Layer& after) {
  if (!step.shifts) return after;
  return step.lever == Lever::left ? before<-1>(moves.left, after) : before<1>(moves.right, after);
}

}  // namespace

void LossTable::fill(const Space& space, int gravity, std::span<const Pose> placements,
                     std::span<const Value> values, const Grips& grips, const Weights& weights) {
  grips_ = grips.count();
  falls_ = std::min(gravity, kMostStates / grips_);
  unseen_fall_ = gravity - falls_;
  set_locks(placements, values);
  frame_ = std::max(weights.frame >> shift_, 1);

  // The lock count is above 0 only in a row where the piece can stand.
  std::array<int, kPoseRows> locks{};
  int lowest = 0;
  for (const Pose placement : placements) {
    locks[row_of(placement)] = sega::kLockDelay;
    lowest = std::max(lowest, row_of(placement));
  }
  for (int row = 0; row < kPoseRows; ++row) {
    locks[row] = row > lowest ? 0 : std::max(locks[row], 1);
    first_layer_[row + 1] = index(row, locks[row], 0, 0);
  }
  layers_.resize(first_layer_.back());
  for (int row = lowest; row >= 0; --row) fill_row(space, row, locks[row], grips);
}

void LossTable::set_locks(std::span<const Pose> placements, std::span<const Value> values) {
  const auto [worst, best] = std::ranges::minmax(values);
  const auto loss_of = [top = best](Value value) {
    return static_cast<unsigned>(std::min(std::int64_t{top} - value, kRuin));
  };
  shift_ = std::max(static_cast<int>(std::bit_width(loss_of(worst))) - kLockBits, 0);
  for (std::size_t i = 0; i < placements.size(); ++i) {
    const int cycle = turn_count(placements[i].piece) * kTurnLanes;
    for (int lane = lane_of(placements[i]); lane < kLanes; lane += cycle) {
      locks_[row_of(placements[i])][lane] = static_cast<Lane>(loss_of(values[i]) >> shift_);
    }
  }
}

/// Runs sega::steer() and sega::fall_and_lock() backward, on a whole row of poses at once.
void LossTable::fill_row(const Space& space, int row, int locks, const Grips& grips) {
  const RowMoves moves(space, row);
  const Layer& locked = locks_[row];
  const auto frame = static_cast<Lane>(frame_);
  const auto layers_of = [&](int of) {
    return of < kPoseRows ? first_layer_[of + 1] - first_layer_[of] : 0;
  };

  std::vector<Layer> fallen(grips_, locked);
  for (int grip = 0; grip < grips_ && layers_of(row + 1) > 0; ++grip) {
    const bool has_ground = layers_of(row + 1) > static_cast<std::size_t>(falls_ * grips_);
    fallen[grip] = either(moves.lands, layers_[index(row + 1, has_ground, 0, grip)],
                          layers_[index(row + 1, 0, 0, grip)]);
  }

  for (int lock = locks - 1; lock >= 0; --lock) {
    for (int fall = falls_ - 1; fall >= 0; --fall) {
      const auto after_steering = [&](const Grips::Step& step) {
        const bool down = step.lever == Lever::down;
        return either(
            moves.grounded,
            down || lock + 1 == locks ? locked : layers_[index(row, lock + 1, 0, step.next)],
            down || fall + 1 == falls_ ? fallen[step.next]
                                       : layers_[index(row, lock, fall + 1, step.next)]);
      };
      for (int grip = 0; grip < grips_; ++grip) {
        Layer best;
        best.fill(kMostLoss);
        for (const Grips::Step& step : grips.steps(grip)) {
          best = least(best, before_lever(moves, step, after_steering(step)));
        }
        best = least(best, before<kTurnLanes>(moves.turn, best));
        for (Lane& loss : best) loss = static_cast<Lane>(loss + frame);
        layers_[index(row, lock, fall, grip)] = best;
      }
    }
  }
}

}  // namespace yokotame::wells
