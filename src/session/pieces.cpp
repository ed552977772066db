#include "session/pieces.hpp"

#include <algorithm>
#include <limits>

namespace yokotame {
namespace {

/// Follows cells down through one clear.
void clear_rows(std::vector<Cell>& cells, std::uint32_t full_rows) {
  const auto bit_of = [](Cell cell) { return 1U << (kHeight - 1 - cell.y); };
  std::erase_if(cells, [&](Cell cell) { return (full_rows & bit_of(cell)) != 0; });
  for (Cell& cell : cells) cell.y += std::popcount(full_rows & (bit_of(cell) - 1));
}

}  // namespace

std::vector<PieceRecord> every_piece(const History& history) {
  return history.pieces(history.end().frame(), std::numeric_limits<std::size_t>::max());
}

FrameRange frames_of_piece(const History& history, std::int64_t frame) {
  const std::vector<PieceRecord> before = history.pieces(frame - 1, 1);
  const std::optional<PieceRecord> own = history.next_lock(frame - 1);
  return {before.empty() ? 1 : before.front().frame + 1, own ? own->frame : history.recorded()};
}

std::optional<SeenPiece> piece_in_cell(const History& history, std::int64_t frame, Cell cell) {
  const Status now = history.at(frame).state();
  if (now.with_active().at(cell) == Tile::empty) return std::nullopt;
  const std::vector<PieceRecord> pieces = every_piece(history);
  const auto seen = [&](std::int64_t index, Pose pose) {
    const std::array<Cell, 4> own = cells(pose);
    return SeenPiece{index + 1,
                     pieces[index].pose,
                     {index == 0 ? 1 : pieces[index - 1].frame + 1, pieces[index].frame},
                     {own.begin(), own.end()}};
  };
  if (now.stack.at(cell) == Tile::empty) {
    if (now.pieces == std::ssize(pieces)) return std::nullopt;
    return seen(now.pieces, now.active);
  }

  std::vector<SeenPiece> in_stack;
  Board board = history.setup().stack.board();
  for (std::int64_t i = 0; i < now.pieces; ++i) {
    board.add(pieces[i].pose);
    in_stack.push_back(seen(i, pieces[i].pose));
    const bool rows_still_shown = i + 1 == now.pieces && now.phase == Phase::clear;
    if (board.full_rows() == 0 || rows_still_shown) continue;
    for (SeenPiece& piece : in_stack) clear_rows(piece.cells, board.full_rows());
    std::erase_if(in_stack, [](const SeenPiece& piece) { return piece.cells.empty(); });
    board.clear_full_rows();
  }
  for (SeenPiece& piece : in_stack) {
    if (std::ranges::count(piece.cells, cell) > 0) return std::move(piece);
  }
  return std::nullopt;
}

Fork fork_of(const History& own, const History& other) {
  Fork fork;
  const FrameRange both = {1, std::min(own.recorded(), other.recorded())};
  const std::vector<Input> inputs = own.inputs(both);
  const auto input = std::ranges::mismatch(inputs, other.inputs(both)).in1;
  if (input != inputs.end()) fork.frame = input - inputs.begin() + 1;

  const std::vector<PieceRecord> ours = every_piece(own);
  const std::vector<PieceRecord> theirs = every_piece(other);
  fork.shared_pieces = std::min(std::ssize(ours), std::ssize(theirs));
  for (std::int64_t i = 0; i < fork.shared_pieces; ++i) {
    if (!fork.piece && ours[i].pose != theirs[i].pose) fork.piece = i + 1;
    fork.lead = theirs[i].frame - ours[i].frame;
  }
  return fork;
}

}  // namespace yokotame
