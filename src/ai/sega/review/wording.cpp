#include "ai/sega/review/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "ai/sega/reach/quick_reach.hpp"
#include "ai/sega/reach/start.hpp"
#include "ai/sega/review/diagnosis.hpp"
#include "formats/plural.hpp"
#include "game/shapes.hpp"

namespace yokotame::review {
namespace {

constexpr std::array<std::string_view, kWidth> kOrdinals = {
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"};

int left_of(Pose pose) {
  return pose.x + shape_of(pose).left;
}

int right_of(Pose pose) {
  return pose.x + shape_of(pose).right;
}

std::string_view turn_words(Pose pose) {
  constexpr std::array<std::string_view, 4> kTurns = {"unturned", "turned once", "turned twice",
                                                      "turned three times"};
  if (turn_count(pose.piece) == 4) return kTurns[pose.turn];
  return pose.turn == 0 ? "flat" : "upright";
}

/// The column of the stack that stopped `pose` from shifting, if it was not a wall.
std::string_view blocking_column(const Board& board, Pose pose, int side) {
  for (const Cell cell : cells(moved(pose, side, 0))) {
    if (cell.x < 0 || cell.x >= kWidth) return {};
  }
  for (const Cell cell : cells(moved(pose, side, 0))) {
    if (board.filled(cell)) return kOrdinals[cell.x];
  }
  return {};
}

/// Empty cells with something above them.
int covered_cells(const Board& board) {
  int covered = 0;
  for (int x = 0; x < kWidth; ++x) covered += board.height(x) - std::popcount(board.columns[x]);
  return covered;
}

/// What a placement leaves behind.
struct Aftermath {
  Board board;
  int gravity;
  int revision;
  int lines = 0;

  Aftermath(const sega::State& state, Pose placement)
      : board(board_to_place_on(state)), gravity(sega::gravity(state)), revision(state.revision) {
    board.add(placement);
    lines = board.clear_full_rows();
  }

  int roughness() const {
    int sum = 0;
    for (int x = 1; x < kWidth; ++x) sum += std::abs(board.height(x) - board.height(x - 1));
    return sum;
  }

  /// How far the deepest column lies below the lower of its neighbours.
  int deepest_well() const {
    const auto height = [&](int x) { return x < 0 || x >= kWidth ? kHeight : board.height(x); };
    int deepest = 0;
    for (int x = 0; x < kWidth; ++x)
      deepest = std::max(deepest, std::min(height(x - 1), height(x + 1)) - height(x));
    return deepest;
  }

  /// Whether an upright I can be sure of getting to column `x`.
  bool reaches(int x) const {
    const ByCharge reach =
        quick_reach(CollisionMap(board, Piece::I), Hand::human, gravity, revision);
    return std::ranges::any_of(any_charge(reach).list(Piece::I),
                               [&](Pose pose) { return pose.turn == 1 && left_of(pose) == x; });
  }

  /// Whether `piece` has a place in reach that covers no cell.
  bool takes(Piece piece) const {
    const ByCharge reach = quick_reach(CollisionMap(board, piece), Hand::human, gravity, revision);
    return std::ranges::any_of(any_charge(reach).list(piece), [&](Pose pose) {
      Board after = board;
      after.add(pose);
      after.clear_full_rows();
      return covered_cells(after) <= covered_cells(board);
    });
  }
};

/// The plainest way in which `played` is worse than `best`, such as "left a hole".
std::string harm_words(const sega::State& state, Pose played, Pose best) {
  const Aftermath got(state, played);
  const Aftermath meant(state, best);

  const int covered = covered_cells(got.board);
  const int holes = covered - covered_cells(board_to_place_on(state));
  if (!got.board.fits(sega::spawn_pose(state.next))) return "blocked the next piece";
  if (meant.board.empty()) return "missed an all clear";
  if (meant.lines == 4) return "missed a tetris";
  if (holes > 0 && covered > covered_cells(meant.board))
    return holes == 1 ? "left a hole" : fmt::format("covered {} cells", holes);
  if (meant.lines > got.lines)
    return meant.lines == 1 ? "missed a line" : fmt::format("missed {} lines", meant.lines);
  if (covered > covered_cells(meant.board)) return "left a gap open that it could have filled";
  for (const int wall : {0, kWidth - 1}) {
    if (meant.reaches(wall) && !got.reaches(wall))
      return fmt::format("cut off the {} wall", wall == 0 ? "left" : "right");
  }
  if (meant.takes(state.next) && !got.takes(state.next))
    return fmt::format("left no clean place for the {}", letter(state.next));
  if (got.lines > meant.lines) return "spent rows that were building to a tetris";
  if (got.deepest_well() >= 3 && meant.deepest_well() < 3) return "made a well that needs an I";
  if (got.roughness() > meant.roughness() + 1) return "left a rougher surface";
  if (got.board.height() > meant.board.height()) return "raised the stack";
  return "left a worse stack";
}

std::string stroke_words(const PlayedPiece& piece, Stroke stroke) {
  if (stroke.kind == Stroke::Kind::press) return "The turn";
  const Lever lever = piece.inputs[stroke.at].lever;
  if (lever == Lever::down) return "The push down";
  if (direction(lever) == 0) return "The release of the lever";
  return fmt::format("The {} to the {}", stroke.end - stroke.at <= kLongestTap ? "tap" : "push",
                     name_of(lever));
}

/// What went wrong with the charge or a stroke.
std::string fault_words(const PlayedPiece& piece, const Diagnosis& diagnosis) {
  const std::string frames = counted(diagnosis.frames, "frame");
  const std::string stroke = stroke_words(piece, diagnosis.stroke);
  if (diagnosis.cause() == Cause::charge && direction(diagnosis.charge) == 0)
    return "The lever was not at rest as the piece appeared";
  switch (diagnosis.fault) {
    case Fault::no_charge:
      return fmt::format("There was no charge to the {}", name_of(diagnosis.charge));
    case Fault::wrong_charge:
      return fmt::format("The charge was to the {} and not the {}", name_of(piece.lever()),
                         name_of(diagnosis.charge));
    case Fault::late_charge:
      return fmt::format("The charge began {} late", frames);
    case Fault::twice:
      return stroke + " came twice";
    default:
      return fmt::format("{} came {} {}", stroke, frames,
                         diagnosis.fault == Fault::early ? "early" : "late");
  }
}

}  // namespace

std::string place_words(Pose placement) {
  const int left = left_of(placement);
  const int right = right_of(placement);
  std::string where = fmt::format("on the {} {} {} columns", kOrdinals[left],
                                  right == left + 1 ? "and" : "to", kOrdinals[right]);
  if (left == right) where = fmt::format("in the {} column", kOrdinals[left]);
  if (left == 0) where = "against the left wall";
  if (right == kWidth - 1) where = "against the right wall";
  return placement.piece == Piece::O ? where : fmt::format("{} {}", turn_words(placement), where);
}

std::string miss_words(sega::Game game, std::span<const Input> inputs, Pose meant) {
  const Board board = board_to_place_on(game.state());
  std::string_view caught_on;
  bool turn_blocked = false;
  for (const Input input : inputs) {
    const sega::Events events = game.step(input);
    const Pose pose = game.state().active.pose;
    const int side = direction(input.lever);
    if (events.shifted) caught_on = {};
    // The piece may have fallen a row since it was stopped.
    if (events.shift_blocked && side * (meant.x - pose.x) > 0)
      caught_on = blocking_column(board, moved(pose, 0, -int{events.fell}), side);
    turn_blocked = turn_blocked || events.turn_blocked;
    if (events.locked) break;
  }

  const Pose got = game.state().active.pose;
  const char name = letter(meant.piece);
  if (!caught_on.empty()) return fmt::format("the {} caught on the {} column", name, caught_on);
  if (got.turn != meant.turn && turn_blocked)
    return fmt::format("the {} had no room to turn", name);

  const int off = got.x - meant.x;
  const bool misturned = got.turn != meant.turn;
  if (misturned && std::abs(off) <= 1)
    return fmt::format("the {} locked {} and not {}", name, turn_words(got), turn_words(meant));
  if (off == 0)
    return fmt::format("the {} locked {} its place", name, got.y < meant.y ? "above" : "below");
  return fmt::format("the {} locked {} too far {}{}", name,
                     std::abs(off) == 1 ? "a column" : fmt::format("{} columns", std::abs(off)),
                     off < 0 ? "left" : "right", misturned ? ", and the wrong way round" : "");
}

std::string sentence_for(const PlayedPiece& piece, const Diagnosis& diagnosis) {
  const char name = letter(diagnosis.best.piece);
  if (diagnosis.cause() == Cause::choice) {
    return fmt::format("The {} {}, and was better {}.", name,
                       harm_words(piece.spawned.state(), piece.placement(), diagnosis.best),
                       place_words(diagnosis.best));
  }
  // A player who had no charge for the place may never have set out for it.
  return fmt::format(
      "{}, so {}.", fault_words(piece, diagnosis),
      diagnosis.meant ? miss_words(piece.start, piece.inputs_to_lock(), *diagnosis.meant)
                      : fmt::format("the {} could not go {}", name, place_words(diagnosis.best)));
}

}  // namespace yokotame::review
