#include "ai/sega/review/review.hpp"

#include <algorithm>
#include <cassert>
#include <functional>

#include "ai/sega/planner.hpp"
#include "ai/sega/reach/problem.hpp"
#include "ai/sega/review/diagnosis.hpp"
#include "platform/stop.hpp"

namespace yokotame::review {
namespace {

/// From this many rows on, a clear that is good for staying alive is never blamed for its points.
constexpr int kDangerousHeight = 11;

bool clears_a_dangerous_stack(const PlayedPiece& piece) {
  Board board = board_to_place_on(piece.start.state());
  const bool dangerous = board.height() >= kDangerousHeight;
  board.add(piece.placement());
  return dangerous && board.full_rows() != 0;
}

std::vector<Input> way_to(const PlayedPiece& piece, Pose target) {
  if (auto plan = plan_to(piece.start.state(), Hand::human, target)) return std::move(plan->inputs);
  // It takes a start that the player made and the human hand cannot.
  const Plan plan = plan_to(piece.spawned.state(), Hand::human, target).value();
  std::vector<Input> inputs(piece.inputs.begin(), piece.inputs.begin() + piece.delay());
  inputs.insert(inputs.end(), plan.inputs.begin(), plan.inputs.end());
  return inputs;
}

/// How much of the inputs a diagnosis accounts for. A choice is what is left when nothing does.
int explains(const Diagnosis& diagnosis) {
  return 2 * int{diagnosis.meant.has_value()} + int{diagnosis.cause() == Cause::charge};
}

class Reviewer {
 public:
  explicit Reviewer(Aim aim) : aim_(aim) {}

  PieceReview review(const PlayedPiece& piece) {
    const sega::State& start = piece.start.state();
    PieceReview result = {.number = start.pieces + 1,
                          .start = start.frames,
                          .spawn = start.frames + piece.delay(),
                          .frame = start.frames + piece.outcome.frames,
                          .played = piece.placement(),
                          .best = piece.placement(),
                          .charge_margin = piece.charge_margin()};
    const std::optional<Diagnosis> diagnosis = find_fault(piece);
    if (!diagnosis) return result;
    result.best = diagnosis->best;
    result.loss = diagnosis->loss;
    result.cause = diagnosis->cause();
    if (diagnosis->fault == Fault::late_charge) result.late_by = diagnosis->frames;
    result.sentence = sentence_for(piece, *diagnosis);
    result.better = diagnosis->mended.empty() ? way_to(piece, result.best) : diagnosis->mended;
    return result;
  }

 private:
  /// The aims by which the piece must lose to be blamed. The quick one comes first.
  std::vector<Aim> aims_for(const PlayedPiece& piece) const {
    // Down can lock a piece as it appears, which leaves nothing to judge.
    if (piece.spawned.state().phase != sega::Phase::active) return {};
    if (aim_ == Aim::survive || piece.spawned.state().score >= sega::kMaxScore)
      return {Aim::survive};
    if (aim_ == Aim::score && !clears_a_dangerous_stack(piece)) return {Aim::score};
    return {Aim::survive, Aim::score};
  }

  const Judge& judge(Aim aim) {
    std::optional<Judge>& slot = aim == Aim::score ? score_ : survive_;
    if (!slot) slot.emplace(aim);
    return *slot;
  }

  std::optional<Diagnosis> find_fault(const PlayedPiece& piece) {
    std::vector<Assessment> assessments;
    for (const Aim aim : aims_for(piece)) {
      assessments.push_back(judge(aim).assess(piece));
      if (assessments.back().loss == 0) return std::nullopt;
    }
    if (assessments.empty()) return std::nullopt;

    // The loss is the kindest judge's. The cause is that of whichever aim explains the inputs, for
    // that is the one that the player had.
    std::ranges::stable_sort(assessments, {}, &Assessment::loss);
    Diagnosis diagnosis = diagnose(piece, assessments.front());
    if (assessments.size() > 1) {
      Diagnosis other = diagnose(piece, assessments.back());
      const int loss = std::min(diagnosis.loss, other.loss);
      if (explains(other) > explains(diagnosis)) diagnosis = std::move(other);
      diagnosis.loss = loss;
    }
    return diagnosis.loss > 0 ? std::optional(std::move(diagnosis)) : std::nullopt;
  }

  Aim aim_;
  std::optional<Judge> survive_;
  std::optional<Judge> score_;
};

}  // namespace

Verdict PieceReview::verdict() const {
  if (loss >= kBlunderLoss) return Verdict::blunder;
  if (loss >= kMistakeLoss) return Verdict::mistake;
  if (loss >= kInaccuracyLoss) return Verdict::inaccuracy;
  return loss > 0 ? Verdict::good : Verdict::best;
}

void review_movie(const Movie& movie, Aim aim, const std::function<void(PieceReview)>& take) {
  assert(movie.setup.rules == Ruleset::sega);
  Reviewer reviewer(aim);
  PieceReader reader(sega::Game(movie.setup), movie.runs);
  while (const std::optional<PlayedPiece> piece = reader.next()) {
    throw_if_stopped();
    take(reviewer.review(*piece));
  }
}

std::vector<PieceReview> review_movie(const Movie& movie, Aim aim) {
  std::vector<PieceReview> pieces;
  review_movie(movie, aim, [&](PieceReview piece) { pieces.push_back(std::move(piece)); });
  return pieces;
}

Summary summarise(std::span<const PieceReview> pieces) {
  constexpr std::size_t kCostliest = 3;
  Summary summary;
  std::vector<const PieceReview*> blamed;
  std::int64_t total = 0;
  for (const PieceReview& piece : pieces) {
    ++summary.verdicts[static_cast<int>(piece.verdict())];
    if (piece.charge_margin) {
      const int bar = (*piece.charge_margin - Summary::kLeastMargin) / Summary::kBarFrames;
      ++summary.charges[std::clamp(bar, 0, Summary::kBars - 1)];
    }
    if (!piece.cause) continue;
    const int lost = std::min(kMaxLoss * piece.loss / kBlunderLoss, kMaxLoss);
    total += lost;
    Summary::Share& share = summary.causes[static_cast<int>(*piece.cause)];
    share.loss += lost;
    if (piece.loss < kInaccuracyLoss) continue;
    ++share.pieces;
    blamed.push_back(&piece);
  }
  const double count = std::max<double>(std::ssize(pieces), 1);
  summary.accuracy = kMaxLoss - static_cast<double>(total) / count;
  for (Summary::Share& share : summary.causes) share.loss /= count;
  std::ranges::stable_sort(blamed, std::greater(), &PieceReview::loss);
  blamed.resize(std::min(blamed.size(), kCostliest));
  for (const PieceReview* piece : blamed) summary.costliest.push_back(piece->number);
  return summary;
}

}  // namespace yokotame::review
