#include "sim/study.hpp"

#include <limits>
#include <vector>

#include "game/random.hpp"
#include "game/shapes.hpp"

namespace yokotame {
namespace {

/// The published weights in hundredths. Zero leaves a feature out.
struct PublishedWeight {
  Feature feature;
  std::array<int, kNames<Policy>.size()> weights;
};

constexpr std::array<PublishedWeight, 10> kPublished = {{
    {Feature::landing, {-100, -1263, -218, -268}},
    {Feature::eroded_cells, {100, 660, 242, 138}},
    {Feature::row_transitions, {-100, -922, -217, -241}},
    {Feature::column_transitions, {-100, -1977, -331, -632}},
    {Feature::holes, {-400, -1308, 95, 203}},
    {Feature::wells_by_cell, {-100, -1049, 0, 0}},
    {Feature::wells_by_run, {0, 0, -222, -271}},
    {Feature::hole_depth, {0, -161, -81, -43}},
    {Feature::rows_with_holes, {0, -2404, -965, -948}},
    {Feature::diversity, {0, 0, 127, 89}},
}};

/// One way to drop a piece.
struct StraightDrop {
  Pose on_floor;
  int left = 0;
  int height = 0;
  /// How far the piece's underside is above its lowest cell, in each column from `left`.
  std::array<int, 4> gaps{};
};

/// By turn, and then from the left.
std::vector<StraightDrop> drops_of(Piece piece) {
  std::vector<StraightDrop> drops;
  for (int turn = 0; turn < turn_count(piece); ++turn) {
    const Shape& shape = shape_of(piece, turn);
    for (int left = 0; left + shape.width() <= kWidth; ++left) {
      StraightDrop drop = {moved({piece, static_cast<std::int8_t>(turn)}, left - shape.left,
                                 kHeight - 1 - shape.bottom),
                           left, shape.height()};
      for (int k = 0; k < 4; ++k) drop.gaps[k] = std::countr_zero(shape.columns[k]);
      drops.push_back(drop);
    }
  }
  return drops;
}

class StudyGame {
 public:
  StudyGame(Policy policy, int height) : height_(height) {
    for (const Piece piece : kPieces) drops_[static_cast<int>(piece)] = drops_of(piece);
    for (const auto& [feature, weights] : kPublished) {
      const int weight = weights[static_cast<int>(policy)];
      if (weight == 0) continue;
      wanted_.insert(feature);
      // Landing height is measured in half rows, so every other weight is doubled.
      terms_.push_back(
          {feature, static_cast<std::int16_t>(feature == Feature::landing ? weight : 2 * weight)});
    }
  }

  /// Makes the best drop and returns the lines that it clears, or nothing if every drop loses.
  std::optional<int> drop(Piece piece) {
    std::array<Pose, kBatch> drops;
    const std::size_t count = list_drops(piece, drops);
    if (count == 0) return std::nullopt;
    const Afterstates boards(board_, std::span(drops).first(count));
    const Features features(boards, wanted_, height_);
    Lanes<std::int32_t> sums;
    weigh(features, terms_, sums);

    int best = 0;
    std::int32_t best_sum = std::numeric_limits<std::int32_t>::min();
    for (int i = 0; i < boards.size(); ++i) {
      best = sums[i] > best_sum ? i : best;
      best_sum = std::max(sums[i], best_sum);
    }
    board_ = boards.board(best);
    for (int x = 0; x < kWidth; ++x) heights_[x] = features.heights[x][best];
    return boards.lines[best];
  }

 private:
  /// The drops that stay inside the well. Returns how many.
  std::size_t list_drops(Piece piece, std::array<Pose, kBatch>& drops) const {
    std::size_t count = 0;
    for (const StraightDrop& drop : drops_[static_cast<int>(piece)]) {
      int base = 0;
      for (int k = 0; k < 4; ++k) base = std::max(base, heights_[drop.left + k] - drop.gaps[k]);
      drops[count] = moved(drop.on_floor, 0, -base);
      count += static_cast<std::size_t>(base + drop.height <= height_);
    }
    return count;
  }

  int height_;
  FeatureSet wanted_;
  std::vector<WeightedFeature> terms_;
  Board board_;
  std::array<int, kWidth + 3> heights_{};  // Padded, so that every drop can look at four.
  std::array<std::vector<StraightDrop>, kPieceCount> drops_;
};

}  // namespace

std::optional<double> published_lines(Policy policy, int height) {
  if (policy == Policy::dellacherie || (height != 10 && height != 20)) return std::nullopt;
  constexpr std::array<double, 3> kSmall = {3'800, 5'000, 4'300};
  constexpr std::array<double, 3> kFull = {31e6, 29e6, 51e6};
  return (height == 10 ? kSmall : kFull)[static_cast<int>(policy) - 1];
}

StudyResult play_study_game(Policy policy, int height, std::uint64_t seed,
                            const std::atomic<bool>* stop) {
  StudyGame game(policy, height);
  Random random = Random::at(seed, 0);
  StudyResult result;
  while (!result.finished && (stop == nullptr || !*stop)) {
    const std::optional<int> lines = game.drop(kPieces[random.below(kPieceCount)]);
    ++result.pieces;
    result.lines += lines.value_or(0);
    result.finished = !lines;
  }
  return result;
}

}  // namespace yokotame
