#include "ai/sega/review/drills.hpp"

#include <algorithm>
#include <cctype>

#include "ai/sega/planner.hpp"
#include "ai/sega/review/diagnosis.hpp"
#include "ai/sega/review/wording.hpp"
#include "game/sega/rules.hpp"
#include "text/message.hpp"

namespace yokotame::review {
namespace {

Board settled_board(const sega::State& state) {
  Board board = state.stack.board();
  board.clear_full_rows();
  return board;
}

std::string counted_pieces(std::int64_t count) {
  return tr_n("{count} piece", "{count} pieces", count);
}

/// The result after a lock, for any goal but `place`.
std::optional<DrillResult> result_at_lock(const Drill& drill, const sega::State& state) {
  const Board board = settled_board(state);
  const std::string pieces = counted_pieces(state.pieces);
  const Arguments used = {
      {"pieces", pieces}, {"piece", letter(state.next)}, {"cleared", state.lines}};
  if (drill.goal == DrillGoal::lines && state.lines >= drill.amount) {
    return DrillResult{
        true, tr_n("{count} line in {pieces}.", "{count} lines in {pieces}.", state.lines, used)};
  }
  if (drill.goal == DrillGoal::height && board.height() <= drill.amount) {
    return DrillResult{true, tr_n("Down to {count} row in {pieces}.",
                                  "Down to {count} rows in {pieces}.", board.height(), used)};
  }
  if (!board.fits(sega::spawn_pose(state.next))) {
    return DrillResult{false,
                       tr("There is no room for the {piece} to appear, after {pieces}.", used)};
  }
  if (state.pieces < drill.pieces) return std::nullopt;
  if (drill.goal == DrillGoal::survive)
    return DrillResult{true, tr("Still alive after {pieces}.", used)};
  if (drill.goal == DrillGoal::lines) {
    return DrillResult{false, tr_n("The pieces ran out with {cleared} of {count} line cleared.",
                                   "The pieces ran out with {cleared} of {count} lines cleared.",
                                   drill.amount, used)};
  }
  return DrillResult{false, tr_n("The pieces ran out with the stack {count} row too high.",
                                 "The pieces ran out with the stack {count} rows too high.",
                                 board.height() - drill.amount)};
}

std::string praise_for(const PlayedPiece& piece) {
  const int margin = piece.charge_margin().value_or(-1);
  if (margin < 0) return tr("It is in its place.");
  return tr_n("It is in its place, and the charge had {count} frame to spare.",
              "It is in its place, and the charge had {count} frames to spare.", margin);
}

std::string reason_for_miss(const PlayedPiece& piece, Pose target) {
  const Plan plan = plan_to(piece.start.state(), Hand::human, target).value_or(Plan{});
  const Diagnosis diagnosis = diagnose_miss(piece, target, plan.inputs);
  if (diagnosis.cause() != Cause::choice) return sentence_for(piece, diagnosis);
  std::string words =
      tr("{result}.", {{"result", miss_words(piece.start, piece.inputs_to_lock(), target)}});
  words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
  return words;
}

}  // namespace

std::optional<DrillResult> judge_drill(const Drill& drill, std::span<const Run> runs) {
  PieceReader reader(sega::Game(drill.setup), runs);
  while (const std::optional<PlayedPiece> piece = reader.next()) {
    if (drill.goal == DrillGoal::place) {
      const bool passed = piece->placement() == drill.target;
      return DrillResult{passed,
                         passed ? praise_for(*piece) : reason_for_miss(*piece, drill.target)};
    }
    if (auto result = result_at_lock(drill, reader.state())) return result;
  }
  return std::nullopt;
}

std::string goal_words(const Drill& drill) {
  const std::string pieces = counted_pieces(drill.pieces);
  switch (drill.goal) {
    case DrillGoal::place:
      return tr("Lock the {piece} {place}.",
                {{"piece", letter(drill.target.piece)}, {"place", place_words(drill.target)}});
    case DrillGoal::lines:
      return tr_n("Clear {count} line with {pieces}.", "Clear {count} lines with {pieces}.",
                  drill.amount, {{"pieces", pieces}});
    case DrillGoal::height:
      return tr_n("Dig down to {count} row with {pieces}.",
                  "Dig down to {count} rows with {pieces}.", drill.amount, {{"pieces", pieces}});
    case DrillGoal::survive:
      break;
  }
  return tr("Stay alive for {pieces}.", {{"pieces", pieces}});
}

std::string explain_miss(const sega::Game& start, std::span<const Run> runs, Pose target) {
  return reason_for_miss(PieceReader(start, runs).next().value(), target);
}

Drill drill_from(sega::Game start, const PieceReview& piece) {
  while (start.state().phase != sega::Phase::active) start.step({});
  const sega::State& state = start.state();
  return {.name = tr("{piece} {place}",
                     {{"piece", letter(piece.best.piece)}, {"place", place_words(piece.best)}}),
          .about = tr("From piece {number} of a game. {sentence}",
                      {{"number", piece.number}, {"sentence", piece.sentence}}),
          .grade = sega::gravity(state) == 1 ? 3 : 1,
          .setup = {.difficulty = state.difficulty,
                    .level = state.level,
                    .queue = {piece.best.piece, state.next},
                    .stack = state.stack,
                    .revision = state.revision},
          .target = piece.best};
}

}  // namespace yokotame::review
