#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>

namespace yokotame {

/// In the order of the cabinet's table.
enum class Piece : std::uint8_t { I, Z, S, O, T, L, J };

inline constexpr int kPieceCount = 7;
inline constexpr std::array<Piece, kPieceCount> kPieces = {Piece::I, Piece::Z, Piece::S, Piece::O,
                                                           Piece::T, Piece::L, Piece::J};

char letter(Piece piece);
/// Takes either letter case.
std::optional<Piece> piece_from_letter(char letter);

/// Column x counts from the left and row y from the top.
struct Cell {
  int x = 0;
  int y = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 16 misreads a defaulted comparison.
  auto operator<=>(const Cell&) const = default;
};

/// A piece somewhere in the well, in Sega's rotation system. Equal cells mean equal poses.
struct Pose {
  Piece piece = Piece::I;
  std::int8_t turn = 0;  ///< Counter-clockwise turns since spawn, below turn_count(piece).
  std::int8_t x = 0;     ///< The top left corner of the piece's 4 x 4 box.
  std::int8_t y = 0;

  bool operator==(const Pose&) const = default;
};

/// How many different states a piece turns through.
constexpr int turn_count(Piece piece) {
  if (piece == Piece::O) return 1;
  return piece < Piece::O ? 2 : 4;
}

constexpr Pose turned(Pose pose) {
  pose.turn = static_cast<std::int8_t>((pose.turn + 1) & (turn_count(pose.piece) - 1));
  return pose;
}

constexpr Pose moved(Pose pose, int right, int down) {
  pose.x = static_cast<std::int8_t>(pose.x + right);
  pose.y = static_cast<std::int8_t>(pose.y + down);
  return pose;
}

/// The four cells that a pose covers, sorted.
std::array<Cell, 4> cells(Pose pose);

}  // namespace yokotame
