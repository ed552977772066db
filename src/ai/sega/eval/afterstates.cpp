#include "ai/sega/eval/afterstates.hpp"

#include <algorithm>

#include "game/shapes.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ai/sega/eval/afterstates.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "ai/sega/eval/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace yokotame::HWY_NAMESPACE {
namespace {

/// Each placement's leftmost column, and its cells in the four columns from there.
template <typename Column>
struct PieceLanes {
  Lanes<Column> left;
  std::array<Lanes<Column>, 4> cells;
};

template <typename Column>
void list_pieces(std::span<const Pose> placements, PieceLanes<Column>& pieces, Afterstates& out) {
  const int last_step = out.lanes() - kBatchStep;
  std::fill_n(&pieces.left[last_step], kBatchStep, 0);
  std::fill_n(&out.landing[last_step], kBatchStep, 0);
  for (Lanes<Column>& cells : pieces.cells) std::fill_n(&cells[last_step], kBatchStep, 0);

  for (std::size_t i = 0; i < placements.size(); ++i) {
    const Pose pose = placements[i];
    const Shape& shape = shape_of(pose);
    const int base = altitude(pose);
    pieces.left[i] = static_cast<Column>(pose.x + shape.left);
    for (int k = 0; k < 4; ++k) pieces.cells[k][i] = static_cast<Column>(shape.columns[k] << base);
    out.landing[i] = static_cast<std::int16_t>(2 * base + shape.height() - 1);
  }
}

template <typename Column>
void place_all(const Board& board, std::span<const Pose> placements,
               ColumnLanes<Column>& out_columns, Afterstates& out) {
  using Ops = ColumnOps<Column>;
  using Vector = typename Ops::Vector;
  PieceLanes<Column> pieces;
  list_pieces(placements, pieces, out);

  for (int first = 0; first < out.lanes(); first += Ops::kLanes) {
    const Vector left = Ops::load(pieces.left, first);
    std::array<Vector, kWidth> columns;
    Vector full = Ops::all(~0U);
    for (int x = 0; x < kWidth; ++x) {
      Vector column = Ops::all(board.columns[x]);
      for (int k = 0; k <= std::min(x, 3); ++k) {
        column |= hn::IfThenElseZero(left == Ops::all(x - k), Ops::load(pieces.cells[k], first));
      }
      columns[x] = column;
      full &= column;
    }

    const Vector lines = hn::PopulationCount(full);
    const Vector own_cells =
        Ops::count(0, 3, [&](int k) HWY_ATTR { return Ops::load(pieces.cells[k], first) & full; });
    Ops::store(lines, out.lines, first);
    Ops::store(lines * own_cells, out.eroded, first);
    while (Ops::any(full)) {
      const Vector below = hn::AndNot(full, full - Ops::all(1));  // The lowest full row.
      for (Vector& column : columns)
        column = (column & below) | hn::AndNot(below, hn::ShiftRight<1>(column));
      full = hn::ShiftRight<1>(full & (full - Ops::all(1)));
    }
    for (int x = 0; x < kWidth; ++x) hn::Store(columns[x], Ops::kTag, &out_columns[x][first]);
  }
}

}  // namespace

void place_pieces(const Board& board, std::span<const Pose> placements, Afterstates& out) {
  if (out.is_narrow()) {
    place_all(board, placements, out.narrow, out);
  } else {
    place_all(board, placements, out.wide, out);
  }
}

}  // namespace yokotame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace yokotame {

/// The highest stack whose features fit in 16 bits once a piece stands on it.
constexpr int kNarrowHeight = 11;

HWY_EXPORT(place_pieces);

Afterstates::Afterstates(const Board& board, std::span<const Pose> placements)
    : size_(std::max(1, static_cast<int>(placements.size()))),
      is_narrow_(board.height() <= kNarrowHeight) {
  HWY_DYNAMIC_DISPATCH(place_pieces)(board, placements, *this);
}

Board Afterstates::board(int i) const {
  Board board;
  for (int x = 0; x < kWidth; ++x) board.columns[x] = is_narrow_ ? narrow[x][i] : wide[x][i];
  return board;
}

}  // namespace yokotame
#endif
