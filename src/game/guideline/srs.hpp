#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "yokotame/board.hpp"

/// The Super Rotation System. Here x counts from the left and y up from the floor.
namespace yokotame::guideline {

inline constexpr int kRows = 40;  ///< The lowest kHeight of them are shown.
inline constexpr int kTurns = 4;
inline constexpr int kKicks = 5;

/// The floor is the highest bit, so that a carry runs down the column as a piece falls.
using Column = std::uint64_t;
inline constexpr Column kFloorBit = Column{1} << 63;

struct Offset {
  int x = 0;
  int y = 0;

  bool operator==(const Offset&) const = default;
};

enum class Facing : std::uint8_t { north, east, south, west };
enum class Rotation : std::uint8_t { clockwise, counter_clockwise };
enum class Spin : std::uint8_t { none, mini, full };

inline constexpr std::array kRotations = {Rotation::clockwise, Rotation::counter_clockwise};

constexpr int turned(int turn, Rotation rotation) {
  return (turn + (rotation == Rotation::clockwise ? 1 : 3)) % kTurns;
}

/// A piece somewhere in the well.
struct Location {
  Piece piece = Piece::I;
  std::int8_t turn = 0;  ///< A Facing.
  std::int8_t x = 0;     ///< Its leftmost column.
  std::int8_t y = 0;     ///< Its lowest row.

  bool operator==(const Location&) const = default;
};

constexpr Location location_at(Piece piece, int turn, int x, int y) {
  return {piece, static_cast<std::int8_t>(turn), static_cast<std::int8_t>(x),
          static_cast<std::int8_t>(y)};
}

constexpr Location moved(Location at, int right, int up) {
  return location_at(at.piece, at.turn, at.x + right, at.y + up);
}

/// The one location that stands for all that cover the same cells.
constexpr Location canonical(Location at) {
  return location_at(at.piece, at.turn % turn_count(at.piece), at.x, at.y);
}

/// Where a piece locks, and how it got there.
struct Placement {
  Location location;
  Spin spin = Spin::none;

  bool operator==(const Placement&) const = default;
};

/// One state of a piece, measured from its leftmost column and lowest row.
struct Form {
  std::array<Offset, 4> cells{};
  std::array<Column, 4> columns{};  ///< As it lies on the floor.
  int width = 0;
  int height = 0;
  Offset centre;  ///< The cell that the Tetris Bot Protocol names it by.
  /// For each Rotation, the moves to try in order. They include the turn within the box.
  std::array<std::array<Offset, kKicks>, 2> kicks{};
};

namespace detail {

/// A piece that faces north, in the box that it turns in. The centre comes first.
struct Boxed {
  int size = 0;
  std::array<Offset, 4> cells{};
};

inline constexpr std::array<Boxed, kPieceCount> kBoxed = {{
    {4, {{{1, 2}, {0, 2}, {2, 2}, {3, 2}}}},  // I
    {3, {{{1, 1}, {2, 1}, {0, 2}, {1, 2}}}},  // Z
    {3, {{{1, 1}, {0, 1}, {1, 2}, {2, 2}}}},  // S
    {2, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},  // O
    {3, {{{1, 1}, {0, 1}, {2, 1}, {1, 2}}}},  // T
    {3, {{{1, 1}, {0, 1}, {2, 1}, {2, 2}}}},  // L
    {3, {{{1, 1}, {0, 1}, {2, 1}, {0, 2}}}},  // J
}};

/// Clockwise from north, east, south and west.
using KickTable = std::array<std::array<Offset, kKicks>, kTurns>;
inline constexpr KickTable kUsualKicks = {{
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
inline constexpr KickTable kLongKicks = {{
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};

constexpr std::array<Form, kTurns> forms_of(Piece piece) {
  std::array<Form, kTurns> forms{};
  std::array<Offset, kTurns> corners{};
  Boxed box = kBoxed[static_cast<int>(piece)];
  for (int turn = 0; turn < kTurns; ++turn) {
    Form& form = forms[turn];
    const Offset corner = corners[turn] = {std::ranges::min(box.cells, {}, &Offset::x).x,
                                           std::ranges::min(box.cells, {}, &Offset::y).y};
    for (int i = 0; i < 4; ++i) {
      const Offset cell = form.cells[i] = {box.cells[i].x - corner.x, box.cells[i].y - corner.y};
      form.columns[cell.x] |= kFloorBit >> cell.y;
      form.width = std::max(form.width, cell.x + 1);
      form.height = std::max(form.height, cell.y + 1);
      box.cells[i] = {box.cells[i].y, box.size - 1 - box.cells[i].x};
    }
    form.centre = form.cells[0];
  }
  if (piece == Piece::O) return forms;
  for (int from = 0; from < kTurns; ++from) {
    const int to = turned(from, Rotation::clockwise);
    for (int i = 0; i < kKicks; ++i) {
      const Offset kick = (piece == Piece::I ? kLongKicks : kUsualKicks)[from][i];
      const Offset move = {kick.x + corners[to].x - corners[from].x,
                           kick.y + corners[to].y - corners[from].y};
      forms[from].kicks[static_cast<int>(Rotation::clockwise)][i] = move;
      forms[to].kicks[static_cast<int>(Rotation::counter_clockwise)][i] = {-move.x, -move.y};
    }
  }
  return forms;
}

inline constexpr auto kForms = [] {
  std::array<std::array<Form, kTurns>, kPieceCount> forms{};
  for (const Piece piece : kPieces) forms[static_cast<int>(piece)] = forms_of(piece);
  return forms;
}();

}  // namespace detail

constexpr const Form& form_of(Piece piece, int turn) {
  return detail::kForms[static_cast<int>(piece)][turn];
}

constexpr const Form& form_of(Location at) {
  return form_of(at.piece, at.turn);
}

constexpr Location centred_at(Piece piece, int turn, Offset centre) {
  const Offset inside = form_of(piece, turn).centre;
  return location_at(piece, turn, centre.x - inside.x, centre.y - inside.y);
}

constexpr Offset centre_of(Location at) {
  return {at.x + form_of(at).centre.x, at.y + form_of(at).centre.y};
}

constexpr Location spawn_location(Piece piece) {
  return centred_at(piece, 0, {4, kHeight - 1});
}

/// The cells diagonal to a T's centre. Facing `turn`, it points between this one and the next.
inline constexpr std::array<Offset, kTurns> kCorners = {{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};

/// The four cells that it covers, sorted. They count from the top of the rows that are shown.
constexpr std::array<Cell, 4> cells(Location at) {
  std::array<Cell, 4> covered{};
  std::ranges::transform(form_of(at).cells, covered.begin(), [at](Offset cell) {
    return Cell{at.x + cell.x, kHeight - 1 - at.y - cell.y};
  });
  std::ranges::sort(covered);
  return covered;
}

/// The pose that covers the same cells, for code that serves both rulesets.
Pose pose_of(Location at);

}  // namespace yokotame::guideline
