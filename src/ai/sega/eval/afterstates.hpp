#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "yokotame/board.hpp"

namespace yokotame {

/// Candidates are judged this many at a time.
inline constexpr int kBatch = 64;
/// The most lanes that a vector has here. A batch is filled up to a multiple of it.
inline constexpr int kBatchStep = 16;

/// One number for each candidate of a batch.
template <typename T>
struct alignas(64) Lanes : std::array<T, kBatch> {};

template <typename Column>
using ColumnLanes = std::array<Lanes<Column>, kWidth>;

/// The boards that a batch of placements leaves, full rows gone, with one board in each lane.
class Afterstates {
 public:
  /// At most kBatch placements, which fit on `board`. With none, it holds the one board as it is.
  explicit Afterstates(const Board& board, std::span<const Pose> placements = {});

  int size() const { return size_; }
  /// The size with the padding that makes whole vectors. Padding holds the board as it is.
  int lanes() const { return (size_ + kBatchStep - 1) / kBatchStep * kBatchStep; }
  Board board(int i) const;

  /// Low stacks are kept in 16 bits a column, so that a vector holds twice as many.
  bool is_narrow() const { return is_narrow_; }

  ColumnLanes<std::uint16_t> narrow;
  ColumnLanes<std::uint32_t> wide;
  Lanes<std::int16_t> lines;    ///< Rows cleared.
  Lanes<std::int16_t> eroded;   ///< Rows cleared, times the piece's own cells in them.
  Lanes<std::int16_t> landing;  ///< Twice the height of the piece's middle, before clearing.

 private:
  int size_;
  bool is_narrow_;
};

/// Calls `visit(first, afterstates)` for each batch; `first` is the index of its first placement.
template <typename Visit>
void for_each_batch(const Board& board, std::span<const Pose> placements, Visit visit) {
  for (std::size_t first = 0; first < placements.size(); first += kBatch) {
    const std::size_t count = std::min<std::size_t>(kBatch, placements.size() - first);
    visit(first, Afterstates(board, placements.subspan(first, count)));
  }
}

inline Board board_after(Board board, Pose placement) {
  board.add(placement);
  board.clear_full_rows();
  return board;
}

}  // namespace yokotame
