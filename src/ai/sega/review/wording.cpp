#include "ai/sega/review/wording.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "ai/sega/reach/problem.hpp"
#include "ai/sega/reach/quick_reach.hpp"
#include "ai/sega/review/diagnosis.hpp"
#include "ai/sega/review/trouble.hpp"
#include "game/shapes.hpp"
#include "text/message.hpp"

namespace yokotame::review {
namespace {

const char* ordinal_of(int column) {
  constexpr std::array<Message, kWidth> kOrdinals = {
      msg("column", "first"),   msg("column", "second"), msg("column", "third"),
      msg("column", "fourth"),  msg("column", "fifth"),  msg("column", "sixth"),
      msg("column", "seventh"), msg("column", "eighth"), msg("column", "ninth"),
      msg("column", "tenth")};
  return tr(kOrdinals[column]);
}

std::string_view side_word(Lever lever) {
  return tr_name(name_of(lever));
}

int left_of(Pose pose) {
  return pose.x + shape_of(pose).left;
}

int right_of(Pose pose) {
  return pose.x + shape_of(pose).right;
}

const char* turn_words(Pose pose) {
  constexpr std::array kTurns = {msg("unturned"), msg("turned once"), msg("turned twice"),
                                 msg("turned three times")};
  if (turn_count(pose.piece) == 4) return tr(kTurns[pose.turn]);
  return tr(pose.turn == 0 ? msg("a piece's turn", "flat") : msg("a piece's turn", "upright"));
}

/// The column of the stack that stopped `pose` from shifting, if it was not a wall.
std::optional<int> blocking_column(const Board& board, Pose pose, int side) {
  for (const Cell cell : cells(moved(pose, side, 0))) {
    if (cell.x < 0 || cell.x >= kWidth) return {};
  }
  for (const Cell cell : cells(moved(pose, side, 0))) {
    if (board.filled(cell)) return cell.x;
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

  bool reaches(int x) const { return reaches_column(board, x, gravity, revision); }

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

/// The plainest way in which `played` is worse than `best`, and where that is.
std::string choice_sentence(const sega::State& state, Pose played, Pose best) {
  const Aftermath got(state, played);
  const Aftermath meant(state, best);
  const std::string where = place_words(best);
  const Arguments names = {
      {"piece", letter(best.piece)}, {"next", letter(state.next)}, {"place", where}};

  const int covered = covered_cells(got.board);
  const int holes = covered - covered_cells(board_to_place_on(state));
  if (!got.board.fits(sega::spawn_pose(state.next)))
    return tr("The {piece} blocked the next piece, and was better {place}.", names);
  if (meant.board.empty())
    return tr("The {piece} missed an all clear, and was better {place}.", names);
  if (meant.lines == 4) return tr("The {piece} missed a tetris, and was better {place}.", names);
  if (holes > 0 && covered > covered_cells(meant.board)) {
    return tr_n("The {piece} left a hole, and was better {place}.",
                "The {piece} covered {count} cells, and was better {place}.", holes, names);
  }
  if (meant.lines > got.lines) {
    return tr_n("The {piece} missed a line, and was better {place}.",
                "The {piece} missed {count} lines, and was better {place}.", meant.lines, names);
  }
  if (covered > covered_cells(meant.board))
    return tr("The {piece} left a gap open that it could have filled, and was better {place}.",
              names);
  if (meant.reaches(0) && !got.reaches(0))
    return tr("The {piece} cut off the left wall, and was better {place}.", names);
  if (meant.reaches(kWidth - 1) && !got.reaches(kWidth - 1))
    return tr("The {piece} cut off the right wall, and was better {place}.", names);
  if (meant.takes(state.next) && !got.takes(state.next))
    return tr("The {piece} left no clean place for the {next}, and was better {place}.", names);
  if (got.lines > meant.lines)
    return tr("The {piece} spent rows that were building to a tetris, and was better {place}.",
              names);
  if (got.deepest_well() >= 3 && meant.deepest_well() < 3)
    return tr("The {piece} made a well that needs an I, and was better {place}.", names);
  if (got.roughness() > meant.roughness() + 1)
    return tr("The {piece} left a rougher surface, and was better {place}.", names);
  if (got.board.height() > meant.board.height())
    return tr("The {piece} raised the stack, and was better {place}.", names);
  return tr("The {piece} left a worse stack, and was better {place}.", names);
}

std::string change_words(const PlayedPiece& piece, InputChange change) {
  if (change.kind == InputChange::Kind::press) return tr("The turn");
  const Lever lever = piece.inputs[change.at].lever;
  if (lever == Lever::down) return tr("The push down");
  if (direction(lever) == 0) return tr("The release of the lever");
  return tr(change.end - change.at <= kLongestTap ? msg("The tap to the {side}")
                                                  : msg("The push to the {side}"),
            {{"side", side_word(lever)}});
}

/// What went wrong with the charge or a change, and then `result`, which is a clause.
std::string fault_sentence(const PlayedPiece& piece, const Diagnosis& diagnosis,
                           std::string_view result) {
  const std::string change = change_words(piece, diagnosis.change);
  const Arguments names = {{"input", change},
                           {"side", side_word(diagnosis.charge)},
                           {"wrong_side", side_word(piece.lever())},
                           {"result", result}};
  if (diagnosis.cause() == Cause::charge && direction(diagnosis.charge) == 0)
    return tr("The lever was not at rest as the piece appeared, so {result}.", names);
  switch (diagnosis.fault) {
    case Fault::no_charge:
      return tr("There was no charge to the {side}, so {result}.", names);
    case Fault::wrong_charge:
      return tr("The charge was to the {wrong_side} and not the {side}, so {result}.", names);
    case Fault::late_charge:
      return tr_n("The charge began {count} frame late, so {result}.",
                  "The charge began {count} frames late, so {result}.", diagnosis.frames, names);
    case Fault::twice:
      return tr("{input} came twice, so {result}.", names);
    case Fault::early:
      return tr_n("{input} came {count} frame early, so {result}.",
                  "{input} came {count} frames early, so {result}.", diagnosis.frames, names);
    default:
      return tr_n("{input} came {count} frame late, so {result}.",
                  "{input} came {count} frames late, so {result}.", diagnosis.frames, names);
  }
}

}  // namespace

std::string place_words(Pose placement) {
  const int left = left_of(placement);
  const int right = right_of(placement);
  Message columns = right == left + 1 ? msg("on the {first} and {last} columns")
                                      : msg("on the {first} to {last} columns");
  if (left == right) columns = msg("in the {first} column");
  if (left == 0) columns = msg("against the left wall");
  if (right == kWidth - 1) columns = msg("against the right wall");
  std::string where = tr(columns, {{"first", ordinal_of(left)}, {"last", ordinal_of(right)}});
  if (placement.piece == Piece::O) return where;
  return tr("{turned} {where}", {{"turned", turn_words(placement)}, {"where", where}});
}

std::string miss_words(sega::Game game, std::span<const Input> inputs, Pose meant) {
  const Board board = board_to_place_on(game.state());
  std::optional<int> caught_on;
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
  const int off = got.x - meant.x;
  const Arguments names = {{"piece", letter(meant.piece)},
                           {"column", ordinal_of(caught_on.value_or(0))},
                           {"turned", turn_words(got)},
                           {"meant", turn_words(meant)},
                           {"side", side_word(off < 0 ? Lever::left : Lever::right)}};
  if (caught_on) return tr("the {piece} caught on the {column} column", names);
  const bool misturned = got.turn != meant.turn;
  if (misturned && turn_blocked) return tr("the {piece} had no room to turn", names);
  if (misturned && std::abs(off) <= 1)
    return tr("the {piece} locked {turned} and not {meant}", names);
  if (misturned) {
    return tr_n("the {piece} locked a column too far {side}, and the wrong way round",
                "the {piece} locked {count} columns too far {side}, and the wrong way round",
                std::abs(off), names);
  }
  if (off != 0) {
    return tr_n("the {piece} locked a column too far {side}",
                "the {piece} locked {count} columns too far {side}", std::abs(off), names);
  }
  return tr(got.y < meant.y ? msg("the {piece} locked above its place")
                            : msg("the {piece} locked below its place"),
            names);
}

std::string sentence_for(const PlayedPiece& piece, const Diagnosis& diagnosis) {
  if (diagnosis.cause() == Cause::choice)
    return choice_sentence(piece.spawned.state(), piece.placement(), diagnosis.best);
  // A player who had no charge for the place may never have set out for it.
  return fault_sentence(
      piece, diagnosis,
      diagnosis.meant
          ? miss_words(piece.start, piece.inputs_to_lock(), *diagnosis.meant)
          : tr("the {piece} could not go {place}",
               {{"piece", letter(diagnosis.best.piece)}, {"place", place_words(diagnosis.best)}}));
}

}  // namespace yokotame::review
