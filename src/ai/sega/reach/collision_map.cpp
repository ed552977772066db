#include "ai/sega/reach/collision_map.hpp"

#include "game/sega/rules.hpp"
#include "game/shapes.hpp"

namespace yokotame {
namespace {

constexpr int kHalfWidth = kWidth / 2;
constexpr unsigned kSolidRow = (1U << kWidth) - 1;

/// What one piece can hit. A board row is looked up in halves to keep the tables in cache.
struct Collisions {
  PoseRow between_walls = 0;
  /// The poses that are blocked, by row of the box, half of the board row, and its filled cells.
  std::array<std::array<std::array<PoseRow, 1 << kHalfWidth>, 2>, 4> blocked{};

  constexpr void add(Pose pose) {
    between_walls |= bit_of(pose);
    for (const Cell cell : shape_of(pose).cells) {
      const int x = pose.x + cell.x;
      for (unsigned filled = 0; filled < 1U << kHalfWidth; ++filled) {
        if ((filled >> x % kHalfWidth & 1U) != 0)
          blocked[cell.y][x / kHalfWidth][filled] |= bit_of(pose);
      }
    }
  }

  constexpr PoseRow blocked_by(int box_row, unsigned filled) const {
    return blocked[box_row][0][filled % (1U << kHalfWidth)] |
           blocked[box_row][1][filled >> kHalfWidth];
  }
};

constexpr Collisions collisions_of(Piece piece) {
  Collisions collisions;
  for (int turn = 0; turn < turn_count(piece); ++turn) {
    const Shape& shape = shape_of(piece, turn);
    for (int x = -shape.left; x + shape.right < kWidth; ++x) {
      collisions.add({piece, static_cast<std::int8_t>(turn), static_cast<std::int8_t>(x), 0});
    }
  }
  return collisions;
}

constexpr std::array<Collisions, kPieceCount> kCollisions = {
    collisions_of(kPieces[0]), collisions_of(kPieces[1]), collisions_of(kPieces[2]),
    collisions_of(kPieces[3]), collisions_of(kPieces[4]), collisions_of(kPieces[5]),
    collisions_of(kPieces[6])};

/// Calls `visit(y, filled)` for each row of the stack; bit x of `filled` is column x.
template <typename Visit>
void for_each_stack_row(const Board& board, Visit visit) {
  const int height = board.height();
  for (int base = 0; base < height; base += 8) {
    std::uint64_t bytes = 0;  // Eight rows of the first eight columns.
    for (int x = 0; x < 8; ++x) bytes |= std::uint64_t{board.columns[x] >> base & 0xFFU} << 8 * x;
    for (int up = base; up < std::min(height, base + 8); ++up, bytes >>= 1) {
      // The product gathers the low bit of each byte into the top byte.
      const auto first =
          static_cast<unsigned>((bytes & 0x0101010101010101) * 0x0102040810204080 >> 56);
      visit(kHeight - 1 - up,
            first | (board.columns[8] >> up & 1U) << 8 | (board.columns[9] >> up & 1U) << 9);
    }
  }
}

template <typename Step>
PoseRow spread(PoseRow poses, PoseRow open, Step turn) {
  for (PoseRow before = 0; poses != before;) {
    before = poses;
    poses |= (turn(poses) | poses << 1 | poses >> 1) & open;
  }
  return poses;
}

}  // namespace

CollisionMap::CollisionMap(const Board& board, Piece piece)
    : piece_(piece), wrap_(kLaneBits * (turn_count(piece) - 1)) {
  const Collisions& collisions = kCollisions[static_cast<int>(piece)];
  constexpr int kMargin = 3;  // For boxes that would start above the first row or below the last.
  std::array<PoseRow, kPoseRows + 2 * kMargin> blocked{};
  const auto block = [&](int y, unsigned filled) {
    for (int box_row = 0; box_row < 4; ++box_row) {
      blocked[kMargin + 1 + y - box_row] |= collisions.blocked_by(box_row, filled);
    }
  };
  block(-1, kSolidRow);
  block(kHeight, kSolidRow);
  for_each_stack_row(board, block);
  for (int row = 0; row < kPoseRows; ++row) {
    open_.rows[row] = collisions.between_walls & ~blocked[kMargin + row];
  }
}

PoseSet CollisionMap::resting_places(Pose start) const {
  PoseSet resting;
  PoseRow poses = bit_of(start);
  for (int row = row_of(start); (poses &= open(row)) != 0; ++row) {
    poses = spread(poses, open(row), [this](PoseRow from) { return turned(from); });
    resting.rows[row] = poses & supported(row);
  }
  return resting;
}

PoseSet CollisionMap::resting_places() const {
  return resting_places(sega::spawn_pose(piece_));
}

PoseSet CollisionMap::leading_to(const PoseSet& targets) const {
  PoseSet leading;
  for (int row = kPoseRows - 1; row >= 0; --row) {
    const PoseRow ends = (targets.rows[row] | leading.rows[row + 1]) & open(row);
    leading.rows[row] = spread(ends, open(row), [this](PoseRow to) { return unturned(to); });
  }
  return leading;
}

}  // namespace yokotame
