#include "ai/sega/review/drills.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "ai/sega/planner.hpp"
#include "ai/sega/review/diagnosis.hpp"
#include "ai/sega/review/wording.hpp"
#include "formats/plural.hpp"
#include "game/sega/rules.hpp"

namespace yokotame::review {
namespace {

Board settled_board(const sega::State& state) {
  Board board = state.stack.board();
  board.clear_full_rows();
  return board;
}

/// The result after a lock, for any goal but `place`.
std::optional<DrillResult> result_at_lock(const Drill& drill, const sega::State& state) {
  const Board board = settled_board(state);
  const std::string used = counted(state.pieces, "piece");
  if (drill.goal == DrillGoal::lines && state.lines >= drill.amount)
    return DrillResult{true, fmt::format("{} in {}.", counted(state.lines, "line"), used)};
  if (drill.goal == DrillGoal::height && board.height() <= drill.amount) {
    return DrillResult{true,
                       fmt::format("Down to {} in {}.", counted(board.height(), "row"), used)};
  }
  if (!board.fits(sega::spawn_pose(state.next))) {
    return DrillResult{false, fmt::format("There is no room for the {} to appear, after {}.",
                                          letter(state.next), used)};
  }
  if (state.pieces < drill.pieces) return std::nullopt;
  if (drill.goal == DrillGoal::survive) return DrillResult{true, "Still alive after " + used + "."};
  if (drill.goal == DrillGoal::lines) {
    return DrillResult{false, fmt::format("The pieces ran out with {} of {} cleared.", state.lines,
                                          counted(drill.amount, "line"))};
  }
  return DrillResult{false, fmt::format("The pieces ran out with the stack {} too high.",
                                        counted(board.height() - drill.amount, "row"))};
}

std::string praise_for(const PlayedPiece& piece) {
  const int margin = piece.charge_margin().value_or(-1);
  if (margin < 0) return "It is in its place.";
  return fmt::format("It is in its place, and the charge had {} to spare.",
                     counted(margin, "frame"));
}

std::string reason_for_miss(const PlayedPiece& piece, Pose target) {
  const std::vector<Pose> reach = reachable(piece.spawned.state(), Hand::human);
  const std::optional<Plan> plan = plan_to(piece.start.state(), Hand::human, target);
  const Lever charge = plan ? plan->inputs[piece.delay() - 1].lever : piece.lever();
  // If no hand could have got there, the charge is not to blame.
  const bool in_reach = std::ranges::count(reach, target) > 0 || !plan;
  const Assessment assessment = {
      .options = {{target, 0, in_reach}, {piece.placement(), kMaxLoss, true}},
      .loss = kMaxLoss,
      .loss_in_reach = kMaxLoss,
      .right_charge = charge,
      .needed_charge = charge};
  const Diagnosis diagnosis = diagnose(piece, assessment);
  if (diagnosis.cause() != Cause::choice) return sentence_for(piece, diagnosis);
  std::string words = miss_words(piece.start, piece.inputs_to_lock(), target) + ".";
  words.front() = static_cast<char>(std::toupper(words.front()));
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
  const std::string pieces = counted(drill.pieces, "piece");
  switch (drill.goal) {
    case DrillGoal::place:
      return fmt::format("Lock the {} {}.", letter(drill.target.piece), place_words(drill.target));
    case DrillGoal::lines:
      return fmt::format("Clear {} with {}.", counted(drill.amount, "line"), pieces);
    case DrillGoal::height:
      return fmt::format("Dig down to {} with {}.", counted(drill.amount, "row"), pieces);
    case DrillGoal::survive:
      break;
  }
  return fmt::format("Stay alive for {}.", pieces);
}

std::string explain_miss(const sega::Game& start, std::span<const Run> runs, Pose target) {
  return reason_for_miss(PieceReader(start, runs).next().value(), target);
}

Drill drill_from(sega::Game start, const PieceReview& piece) {
  while (start.state().phase != sega::Phase::active) start.step({});
  const sega::State& state = start.state();
  return {.name = fmt::format("{} {}", letter(piece.best.piece), place_words(piece.best)),
          .about = fmt::format("From piece {} of a game. {}", piece.number, piece.sentence),
          .grade = sega::gravity(state) == 1 ? 3 : 1,
          .setup = {.difficulty = state.difficulty,
                    .level = state.level,
                    .queue = {piece.best.piece, state.next},
                    .stack = state.stack,
                    .revision = state.revision},
          .target = piece.best};
}

}  // namespace yokotame::review
