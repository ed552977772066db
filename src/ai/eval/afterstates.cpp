#include "ai/eval/afterstates.hpp"

#include <algorithm>

#include "game/shapes.hpp"

namespace yokotame {
namespace {

/// The highest stack whose features fit in 16 bits once a piece stands on it.
constexpr int kNarrowHeight = 11;

/// The bits set in a number below 16, without an instruction that the baseline lacks.
constexpr int count_nibble(std::uint32_t bits) {
  return static_cast<int>(0x4332322132212110 >> 4 * bits & 0xF);
}

}  // namespace

template <typename Column>
void Afterstates::fill(ColumnLanes<Column>& columns, const Board& board,
                       std::span<const Pose> placements) {
  for (int first = 0; first < size_; first += kBatchStep) {
    for (int x = 0; x < kWidth; ++x) {
      std::fill_n(&columns[x][first], kBatchStep, static_cast<Column>(board.columns[x]));
    }
    for (auto* lanes : {&lines, &eroded, &landing}) std::fill_n(&(*lanes)[first], kBatchStep, 0);
  }

  // The rows that are full left of each column, and from each column on.
  std::array<std::uint32_t, kWidth + 1> before{~0U};
  std::array<std::uint32_t, kWidth + 1> from{};
  from[kWidth] = ~0U;
  for (int x = 0; x < kWidth; ++x) {
    before[x + 1] = before[x] & board.columns[x];
    from[kWidth - 1 - x] = from[kWidth - x] & board.columns[kWidth - 1 - x];
  }

  for (std::size_t i = 0; i < placements.size(); ++i) {
    const Shape& shape = shape_of(placements[i]);
    const int left = placements[i].x + shape.left;
    const int width = shape.width();
    const int base = altitude(placements[i]);
    std::uint32_t full = before[left] & from[left + width];
    for (int k = 0; k < width; ++k) {
      const std::uint32_t column = board.columns[left + k] | shape.columns[k] << base;
      columns[left + k][i] = static_cast<Column>(column);
      full &= column;
    }
    landing[i] = static_cast<std::int16_t>(2 * base + shape.height() - 1);
    if (full == 0) continue;

    int own_cells = 0;
    for (const std::uint32_t cells : shape.columns) own_cells += count_nibble(cells & full >> base);
    lines[i] = static_cast<std::int16_t>(count_nibble(full >> base));
    eroded[i] = static_cast<std::int16_t>(lines[i] * own_cells);
    for (auto& column : columns) column[i] = static_cast<Column>(without_rows(column[i], full));
  }
}

Afterstates::Afterstates(const Board& board, std::span<const Pose> placements)
    : size_(static_cast<int>(placements.size())), is_narrow_(board.height() <= kNarrowHeight) {
  if (is_narrow_) {
    fill(narrow_, board, placements);
  } else {
    fill(wide_, board, placements);
  }
}

Afterstates::Afterstates(const Board& board) : size_(1), is_narrow_(false) {
  fill(wide_, board, {});
}

Board Afterstates::board(int i) const {
  Board board;
  for (int x = 0; x < kWidth; ++x) board.columns[x] = column(i, x);
  return board;
}

}  // namespace yokotame
