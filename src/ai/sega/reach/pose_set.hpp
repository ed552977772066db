#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>

#include "yokotame/board.hpp"

namespace yokotame {

/// Poses of one piece whose boxes share a row: a lane of 16 bits for each turn. The spare bits keep
/// a shift of the whole word from carrying a pose into the next lane.
///
///     bit  | 0 ... 15 | 16 ... 31 | 32 ... 47 | 48 ... 63 |
///     turn |    0     |     1     |     2     |     3     |   in a lane, x is bit x + 2
using PoseRow = std::uint64_t;

inline constexpr int kLaneBits = 16;
/// A box starts one row above the well, and may hang two columns over the left wall.
inline constexpr int kPoseRows = kHeight;

constexpr int row_of(Pose pose) {
  assert(pose.y >= -1 && pose.y < kPoseRows);
  return pose.y + 1;
}

constexpr int slot_of(Pose pose) {
  assert(pose.turn >= 0 && pose.turn < turn_count(pose.piece) && pose.x >= -2 &&
         pose.x < kLaneBits - 2);
  return pose.turn * kLaneBits + pose.x + 2;
}

constexpr PoseRow bit_of(Pose pose) {
  return PoseRow{1} << slot_of(pose);
}

constexpr Pose pose_at(Piece piece, int row, int slot) {
  return {piece, static_cast<std::int8_t>(slot / kLaneBits),
          static_cast<std::int8_t>(slot % kLaneBits - 2), static_cast<std::int8_t>(row - 1)};
}

/// Calls `visit` with the index of each set bit, lowest first.
template <typename Visit>
constexpr void for_each_bit(std::uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// A list of placements that never allocates.
class PoseList {
 public:
  /// Two resting places in one column and turn are at least two rows apart.
  static constexpr std::size_t kCapacity = 34 * kPoseRows / 2;

  void push_back(Pose pose) {
    assert(size_ < kCapacity);
    storage_.poses[size_++] = pose;
  }
  std::size_t size() const { return size_; }
  const Pose* begin() const { return storage_.poses.data(); }
  const Pose* end() const { return begin() + size_; }
  Pose operator[](std::size_t i) const { return storage_.poses[i]; }

 private:
  // The union keeps the unused tail from being zeroed at every node of a search.
  union Storage {
    Storage() {}  // NOLINT(modernize-use-equals-default): the default would be deleted.
    std::array<Pose, kCapacity> poses;
  } storage_;
  std::size_t size_ = 0;
};

/// Poses of one piece.
struct PoseSet {
  std::array<PoseRow, kPoseRows + 1> rows{};  ///< The last is below the floor, and stays empty.

  bool contains(Pose pose) const { return (rows[row_of(pose)] & bit_of(pose)) != 0; }
  void insert(Pose pose) { rows[row_of(pose)] |= bit_of(pose); }
  bool empty() const { return *this == PoseSet{}; }

  PoseSet& operator|=(const PoseSet& other) {
    for (int row = 0; row < kPoseRows; ++row) rows[row] |= other.rows[row];
    return *this;
  }

  PoseSet& operator-=(const PoseSet& other) {
    for (int row = 0; row < kPoseRows; ++row) rows[row] &= ~other.rows[row];
    return *this;
  }

  /// Lowest first, then by turn and from the left.
  PoseList list(Piece piece) const {
    PoseList poses;
    for (int row = kPoseRows - 1; row >= 0; --row) {
      for_each_bit(rows[row], [&](int slot) { poses.push_back(pose_at(piece, row, slot)); });
    }
    return poses;
  }

  bool operator==(const PoseSet&) const = default;
};

}  // namespace yokotame
