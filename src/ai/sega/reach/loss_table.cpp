#include "ai/sega/reach/loss_table.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace yokotame {
namespace {

// Loops over a Layer are written so that they become baseline vector code.
using Layer = LossTable::Layer;
using Lane = Layer::value_type;
constexpr int kLanes = std::tuple_size_v<Layer>;
constexpr int kTurnLanes = LossTable::kTurnLanes;

constexpr int kLockBits = 14;
constexpr Lane kWorstLock = (1 << kLockBits) - 1;
constexpr Lane kMostLoss = 30'000;  // Leaves room to add the price of a frame.
/// A placement that is worse than this is as bad as a top-out.
constexpr std::int64_t kTopOutLoss = 250'000;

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

Layer filled_with(Lane loss) {
  Layer layer;
  layer.fill(loss);
  return layer;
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
  RowMoves(const CollisionMap& map, int row)
      : left(mask_of(map.open(row) << 1, map.piece())),
        right(mask_of(map.open(row) >> 1, map.piece())),
        turn(mask_of(map.unturned(map.open(row)), map.piece())),
        grounded(mask_of(map.supported(row), map.piece())),
        lands(mask_of(row + 1 < kPoseRows ? map.supported(row + 1) : 0, map.piece())) {}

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
Layer before_lever(const RowMoves& moves, const LeverStates::Step& step, const Layer& after) {
  if (!step.shifts) return after;
  return step.lever == Lever::left ? before<-1>(moves.left, after) : before<1>(moves.right, after);
}

/// The least losses before a frame's steering. `after(lever, lever_state)` gives those after it.
template <typename After>
Layer before_steering(const RowMoves& moves, const LeverStates& lever_states, int lever_state,
                      After after) {
  const auto best_lever = [&](int LeverStates::Step::*next) {
    Layer best = filled_with(kMostLoss);
    for (const LeverStates::Step& step : lever_states.steps(lever_state)) {
      best = least(best, before_lever(moves, step, after(step.lever, step.*next)));
    }
    return best;
  };
  const Layer unpressed = best_lever(&LeverStates::Step::next);
  const LeverStates::Step& any = lever_states.steps(lever_state).front();
  if (any.next_pressed == LeverStates::kNone) return unpressed;
  const Layer pressed =
      any.next_pressed == any.next ? unpressed : best_lever(&LeverStates::Step::next_pressed);
  return least(unpressed, before<kTurnLanes>(moves.turn, pressed));
}

}  // namespace

void LossTable::fill(const CollisionMap& map, int gravity, std::span<const Pose> placements,
                     std::span<const Value> values, const LeverStates& lever_states, Terms terms) {
  assert(!placements.empty() && placements.size() == values.size() && terms.most_falls > 0);
  lever_states_ = lever_states.count();
  falls_ = std::min(gravity, terms.most_falls);
  unseen_fall_ = gravity - falls_;
  set_locks(placements, values);
  frame_ = terms.frame_price < 0 ? terms.frame_price : std::max(terms.frame_price >> shift_, 1);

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
  // A large table is freed before a larger one is made, not copied into it.
  if (first_layer_.back() > layers_.capacity()) layers_ = std::vector<Layer>();
  layers_.resize(first_layer_.back());
  for (int row = lowest; row >= 0; --row) fill_row(map, row, locks[row], lever_states);
}

LossTable::Outcome LossTable::outcome_of(const CollisionMap& map, int gravity,
                                         const LeverStates& lever_states, SearchState state,
                                         Input input) const {
  const bool locked = state.play(map, gravity, lever_states.rules(), input).locked;
  const int row = row_of(state.piece.pose);
  // Only on the way to a placement that was left out can a piece leave the table.
  const bool listed = index(row, state.piece.lock, 0, 0) < first_layer_[row + 1];
  return {
      state, locked,
      locked || !listed ? of_lock(state.piece.pose) : at(state.piece, lever_states.of(state.hand))};
}

LossTable::Outcome LossTable::best_outcome(const CollisionMap& map, int gravity,
                                           const LeverStates& lever_states,
                                           const SearchState& state) const {
  Outcome best = {state, false, std::numeric_limits<Value>::max()};
  for (const bool press : {false, true}) {
    for (const LeverStates::Step& step : lever_states.steps(lever_states.of(state.hand))) {
      if (press && step.next_pressed == LeverStates::kNone) continue;
      const Outcome tried =
          outcome_of(map, gravity, lever_states, state, state.input(step.lever, press));
      if (tried.loss < best.loss) best = tried;
    }
  }
  return best;
}

void LossTable::set_locks(std::span<const Pose> placements, std::span<const Value> values) {
  const auto [worst, best] = std::ranges::minmax(values);
  const auto loss_of = [top = best](Value value) {
    return static_cast<unsigned>(std::min(std::int64_t{top} - value, kTopOutLoss));
  };
  shift_ = std::max(static_cast<int>(std::bit_width(loss_of(worst))) - kLockBits, 0);
  for (Layer& row : locks_) row.fill(kWorstLock);
  for (std::size_t i = 0; i < placements.size(); ++i) {
    const int cycle = turn_count(placements[i].piece) * kTurnLanes;
    for (int lane = lane_of(placements[i]); lane < kLanes; lane += cycle) {
      locks_[row_of(placements[i])][lane] = static_cast<Lane>(loss_of(values[i]) >> shift_);
    }
  }
}

/// Runs sega::steer() and sega::fall_and_lock() backward, on a whole row of poses at once.
void LossTable::fill_row(const CollisionMap& map, int row, int locks,
                         const LeverStates& lever_states) {
  const RowMoves moves(map, row);
  const Layer& locked = locks_[row];
  const auto frame = static_cast<Lane>(frame_);
  const auto layers_of = [&](int of) {
    return of < kPoseRows ? first_layer_[of + 1] - first_layer_[of] : 0;
  };

  std::vector<Layer> fallen(lever_states_, filled_with(kWorstLock));
  for (int lever_state = 0; lever_state < lever_states_ && layers_of(row + 1) > 0; ++lever_state) {
    const bool has_ground = layers_of(row + 1) > static_cast<std::size_t>(falls_) * lever_states_;
    fallen[lever_state] = either(moves.lands, layers_[index(row + 1, has_ground, 0, lever_state)],
                                 layers_[index(row + 1, 0, 0, lever_state)]);
  }

  for (int lock = locks - 1; lock >= 0; --lock) {
    for (int fall = falls_ - 1; fall >= 0; --fall) {
      const auto after_steering = [&](Lever lever, int lever_state) {
        const bool down = lever == Lever::down;
        return either(
            moves.grounded,
            down || lock + 1 == locks ? locked : layers_[index(row, lock + 1, 0, lever_state)],
            down || fall + 1 == falls_ ? fallen[lever_state]
                                       : layers_[index(row, lock, fall + 1, lever_state)]);
      };
      for (int lever_state = 0; lever_state < lever_states_; ++lever_state) {
        Layer& losses = layers_[index(row, lock, fall, lever_state)] =
            before_steering(moves, lever_states, lever_state, after_steering);
        for (Lane& loss : losses) loss = static_cast<Lane>(loss + frame);
      }
    }
  }
}

}  // namespace yokotame
