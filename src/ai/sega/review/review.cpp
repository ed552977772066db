#include "ai/sega/review/review.hpp"

#include <algorithm>
#include <cassert>
#include <functional>

#include "ai/sega/agents.hpp"
#include "ai/sega/reach/problem.hpp"
#include "ai/sega/review/diagnosis.hpp"
#include "ai/sega/review/hand_habits.hpp"
#include "ai/sega/review/survival.hpp"
#include "ai/sega/review/trouble.hpp"
#include "platform/stop.hpp"
#include "text/message.hpp"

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

/// How much of the inputs a diagnosis accounts for. A choice is what is left when nothing does.
int explains(const Diagnosis& diagnosis) {
  return 2 * int{diagnosis.meant.has_value()} + int{diagnosis.cause() == Cause::charge};
}

PieceReview unjudged(const PlayedPiece& piece) {
  const sega::State& start = piece.start.state();
  return {.number = start.pieces + 1,
          .start = start.frames,
          .spawn = start.frames + piece.delay(),
          .frame = start.frames + piece.outcome.frames,
          .played = piece.placement(),
          .best = piece.placement(),
          .charge_margin = piece.charge_margin()};
}

void blame(PieceReview& review, const PlayedPiece& piece, const Diagnosis& diagnosis) {
  review.best = diagnosis.best;
  review.loss = diagnosis.loss;
  review.cause = diagnosis.cause();
  review.late_by =
      diagnosis.fault == Fault::late_charge ? std::optional(diagnosis.frames) : std::nullopt;
  review.sentence = sentence_for(piece, diagnosis);
  review.better = diagnosis.way;
}

class Reviewer {
 public:
  explicit Reviewer(const Standard& standard)
      : aim_(standard.aim),
        for_life_(AgentKind::survive, kFlawless, standard.skill),
        for_safe_points_(AgentKind::score, kMaster, standard.skill),
        for_points_(AgentKind::score, kFlawless, standard.skill) {}

  PieceReview review(const PlayedPiece& piece) const {
    PieceReview result = unjudged(piece);
    const sega::State& spawned = piece.spawned.state();
    // Down can lock a piece as it appears, which leaves nothing to judge.
    if (spawned.phase != sega::Phase::active) return result;
    result.survival = chance_of_surviving(*survive_, spawned, result.played);
    const std::optional<Diagnosis> diagnosis = find_fault(piece);
    if (!diagnosis) return result;
    blame(result, piece, *diagnosis);
    if (result.loss >= kInaccuracyLoss && result.survival < 100) {
      const int risk = chance_of_surviving(*survive_, spawned, result.best) - result.survival;
      result.loss = std::clamp(risk, result.loss, kMaxLoss - 1);
    }
    return result;
  }

 private:
  /// Those by whom the piece must lose to be blamed. The quick one comes first.
  std::vector<const Judge*> judges_for(const PlayedPiece& piece) const {
    if (aim_ == Aim::survive || piece.spawned.state().score >= sega::kMaxScore) return {&for_life_};
    if (aim_ == Aim::score && !clears_a_dangerous_stack(piece))
      return {&for_safe_points_, &for_points_};
    return {&for_life_, &for_safe_points_, &for_points_};
  }

  std::optional<Diagnosis> find_fault(const PlayedPiece& piece) const {
    std::vector<Assessment> assessments;
    for (const Judge* judge : judges_for(piece)) {
      assessments.push_back(judge->assess(piece));
      if (assessments.back().loss == 0) return std::nullopt;
    }

    // The loss is the kindest judge's. The cause is that of whichever aim explains the inputs, for
    // that is the one that the player had.
    std::ranges::stable_sort(assessments, {}, &Assessment::loss);
    Diagnosis diagnosis = diagnose(piece, assessments.front());
    for (const Assessment& assessment : std::span(assessments).subspan(1)) {
      Diagnosis other = diagnose(piece, assessment);
      const int loss = std::min(diagnosis.loss, other.loss);
      if (explains(other) > explains(diagnosis)) diagnosis = std::move(other);
      diagnosis.loss = loss;
    }
    return diagnosis.loss > 0 ? std::optional(std::move(diagnosis)) : std::nullopt;
  }

  Aim aim_;
  std::shared_ptr<const Agent> survive_ = make_agent({AgentKind::survive});
  Judge for_life_;
  Judge for_safe_points_;
  Judge for_points_;
};

/// Nothing if the game was not lost.
std::optional<LastChance> last_chance_in(const Movie& movie) {
  constexpr std::size_t kMostPiecesBack = 100;
  std::vector<PlayedPiece> last;
  PieceReader reader(sega::Game(movie.setup), movie.runs);
  while (std::optional<PlayedPiece> piece = reader.next()) {
    throw_if_stopped();
    if (last.size() == 2 * kMostPiecesBack)
      last.erase(last.begin(), last.begin() + kMostPiecesBack);
    last.push_back(std::move(*piece));
  }
  if (reader.state().phase != sega::Phase::over) return std::nullopt;
  if (last.empty()) return LastChance{0};
  return find_last_chance(std::span(last).last(std::min(last.size(), kMostPiecesBack)));
}

/// The judge's better way, and a master's play from there, if that saves the game.
std::vector<Input> rescue_after(const PlayedPiece& piece, std::vector<Input> way) {
  constexpr std::uint32_t kTries = 2;
  sega::Game game = piece.start;
  for (const Input input : way) game.step(input);
  for (std::uint32_t seed = 0; seed < kTries; ++seed) {
    const auto rest = play_rescue(game, piece.start.state().pieces + kSavedPieces, seed);
    if (!rest) continue;
    way.insert(way.end(), rest->begin(), rest->end());
    return way;
  }
  return {};
}

/// Makes a blunder of the piece that lost the game, with the rescue's first place as its best.
TopOut blame_for_top_out(PieceReview& review, const PlayedPiece& piece, const LastChance& last) {
  std::vector<Input> rescue;
  if (review.loss >= kInaccuracyLoss) rescue = rescue_after(piece, review.better);
  if (rescue.empty() && !last.rescue.empty()) {
    rescue = last.rescue;
    const Outcome first = outcome_of(piece.start, rescue);
    blame(review, piece,
          diagnose_miss(piece, *first.placement, {rescue.begin(), rescue.begin() + first.frames}));
  }
  if (!review.cause) {
    review.cause = Cause::choice;
    review.sentence = tr("No place for the {piece} would have saved the game.",
                         {{"piece", letter(review.played.piece)}});
    review.better.assign(piece.inputs.begin(), piece.inputs.begin() + piece.outcome.frames);
  }
  review.loss = kMaxLoss - 1;
  return {review.number, *review.cause, review.sentence, std::move(rescue)};
}

}  // namespace

Verdict PieceReview::verdict() const {
  if (loss >= kBlunderLoss) return Verdict::blunder;
  if (loss >= kMistakeLoss) return Verdict::mistake;
  if (loss >= kInaccuracyLoss) return Verdict::inaccuracy;
  return loss > 0 || lost ? Verdict::good : Verdict::best;
}

Review review_movie(const Movie& movie, const Standard& standard,
                    const std::function<void(const PieceReview&)>& show) {
  assert(movie.setup.rules == Ruleset::sega);
  const std::optional<LastChance> last = last_chance_in(movie);
  const Reviewer reviewer(standard);
  Review review;
  if (last)
    review.top_out = {.sentence = tr("The starting stack left no room for the first piece.")};
  HabitMeter meter;
  Troubles troubles;
  PieceReader reader(sega::Game(movie.setup), movie.runs);
  while (const std::optional<PlayedPiece> piece = reader.next()) {
    throw_if_stopped();
    const std::int64_t past_last = last ? std::ssize(review.pieces) + 1 - last->piece : -2;
    PieceReview judged = past_last > 0 ? unjudged(*piece) : reviewer.review(*piece);
    judged.lost = past_last > 0;
    if (past_last >= -1) judged.survival = last->chances[past_last + 1];
    if (past_last == 0) {
      review.top_out = blame_for_top_out(judged, *piece, *last);
      troubles.explain(review.pieces, *review.top_out);
    }
    if (last) troubles.add(*piece);
    meter.add(*piece);
    if (show) show(judged);
    review.pieces.push_back(std::move(judged));
  }
  review.habits = meter.habits();
  return review;
}

Summary summarise(std::span<const PieceReview> pieces) {
  constexpr std::size_t kCostliest = 3;
  Summary summary;
  std::vector<const PieceReview*> blamed;
  std::int64_t total = 0;
  std::int64_t weights = 0;
  int survival = 100;
  for (const PieceReview& piece : pieces) {
    if (piece.lost) continue;
    const int risked = piece.cause ? std::max(survival - piece.survival, 0) : 0;
    survival = piece.survival;
    // To throw away the whole game weighs as much as the pieces that would have saved it.
    const int weight = kInaccuracyLoss + piece.loss + risked * kSavedPieces * kInaccuracyLoss / 100;
    weights += weight;
    ++summary.verdicts[static_cast<int>(piece.verdict())];
    if (piece.charge_margin) {
      const int bar = (*piece.charge_margin - Summary::kLeastMargin) / Summary::kBarFrames;
      ++summary.charges[std::clamp(bar, 0, Summary::kBars - 1)];
    }
    if (!piece.cause) continue;
    const int lost = weight * std::min(kMaxLoss * piece.loss / kBlunderLoss, kMaxLoss);
    total += lost;
    Summary::Share& share = summary.causes[static_cast<int>(*piece.cause)];
    share.loss += lost;
    if (piece.loss < kInaccuracyLoss) continue;
    ++share.pieces;
    blamed.push_back(&piece);
  }
  const double count = static_cast<double>(std::max<std::int64_t>(weights, 1));
  summary.accuracy = kMaxLoss - static_cast<double>(total) / count;
  for (Summary::Share& share : summary.causes) share.loss /= count;
  std::ranges::stable_sort(blamed, std::greater(), &PieceReview::loss);
  blamed.resize(std::min(blamed.size(), kCostliest));
  for (const PieceReview* piece : blamed) summary.costliest.push_back(piece->number);
  return summary;
}

}  // namespace yokotame::review
