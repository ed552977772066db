#include "ai/sega/agents/expectimax.hpp"

#include <cassert>
#include <limits>
#include <optional>

#include "ai/sega/agents/all_clear.hpp"
#include "ai/sega/agents/foresight.hpp"
#include "ai/sega/agents/position_table.hpp"
#include "platform/stop.hpp"

namespace yokotame {
namespace {

/// The most placements that a piece has on open ground, which is what a ply is expected to cost.
constexpr int kPlyCost = 34;
/// Placements this far below the best are pruned: at the root, and deeper.
constexpr Value kRootMargin = 1500;
constexpr Value kInnerMargin = 500;
constexpr int kFinalists = 4;
constexpr int kInnerWidth = 3;

/// The best few of some placements, best first, each with a claim on the budget.
class Shortlist {
 public:
  struct Entry {
    int index;
    Value value;
  };

  explicit Shortlist(int width) : width_(std::min<int>(width, kMostWidth)) {}

  void offer(int index, Value value) {
    int at = size_;
    for (; at > 0 && entries_[at - 1].value < value; --at) entries_[at] = entries_[at - 1];
    entries_[at] = {index, value};
    size_ = std::min(size_ + 1, width_);
  }

  /// Drops those that are `margin` or more below the best.
  void prune(Value margin) {
    margin_ = margin;
    while (size_ > 0 && claim(entries_[size_ - 1]) <= 0) --size_;
  }

  /// One ply for each, and the rest by nearness to the best.
  int share(const Entry& entry, int budget) const {
    std::int64_t claims = 0;
    for (const Entry& other : entries()) claims += claim(other);
    assert(claims > 0);
    return kPlyCost + static_cast<int>((budget - size_ * kPlyCost) * claim(entry) / claims);
  }

  std::span<const Entry> entries() const { return std::span(entries_).first(size_); }

 private:
  static constexpr int kMostWidth = 6;

  std::int64_t claim(const Entry& entry) const {
    return margin_ - (entries_[0].value - entry.value);
  }

  std::array<Entry, kMostWidth + 1> entries_{};
  int width_;
  int size_ = 0;
  Value margin_ = 0;
};

class ExpectimaxTree {
 public:
  ExpectimaxTree(const Evaluator& evaluator, const Observation& seen,
                 std::span<const Pose> placements, int doubt)
      : evaluator_(evaluator),
        seen_(seen),
        placements_(placements),
        root_margin_(doubt * kRootMargin),
        inner_margin_(doubt * kInnerMargin),
        judged_(std::ssize(placements)) {
    evaluator.appraise(seen.board, placements, root_);
  }

  int run(int effort, std::span<Value> values) {
    judged_ += add_all_clear_chances(evaluator_.rewards, seen_, placements_,
                                     (effort - judged_) * 3 / 4, bonuses_);
    table_ = &PositionTable::fresh();
    for (int i = 0; i < std::ssize(values); ++i)
      values[i] = bonuses_[i] + value_given(seen_.preview, root_[i].outlook);
    const int previews = seen_.preview ? 1 : kPieceCount;
    look_one_ply(effort, previews, values);

    Shortlist finalists(
        std::min(kFinalists, (effort - judged_) / (previews * (kPieceCount + 1) * kPlyCost)));
    for (int i = 0; i < std::ssize(values); ++i) finalists.offer(i, values[i]);
    finalists.prune(root_margin_ / 2);
    if (finalists.entries().size() < 2) return judged_;
    const int budget = (effort - judged_) / previews;
    std::array<bool, PoseList::kCapacity> is_finalist{};
    Value best = std::numeric_limits<Value>::min();
    for (const auto& entry : finalists.entries()) {
      values[entry.index] = root_value(entry.index, finalists.share(entry, budget));
      is_finalist[entry.index] = true;
      best = std::max(best, values[entry.index]);
    }
    // What was pruned must not win by having escaped a closer look.
    for (int i = 0; i < std::ssize(values); ++i) {
      if (!is_finalist[i]) values[i] = std::min(values[i], best - root_margin_ / 4);
    }
    return judged_;
  }

 private:
  /// Plays the preview after each placement in turn, best first, while one might still be best.
  void look_one_ply(int effort, int previews, std::span<Value> values) {
    std::array<std::uint16_t, PoseList::kCapacity> order{};
    const auto sorted = std::span(order).first(values.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::sort(
        sorted, [&](int a, int b) { return std::tie(values[b], a) < std::tie(values[a], b); });
    Value best = std::numeric_limits<Value>::min() / 2;
    for (const int i : sorted) {
      if (judged_ + previews * kPlyCost > effort) break;
      if (values[i] < best - root_margin_) break;
      values[i] = root_value(i, kPlyCost);
      best = std::max(best, values[i]);
    }
  }

  Value root_value(int i, int budget) {
    Board board = seen_.board;
    board.add(placements_[i]);
    const int gravity = gravity_after(seen_, board.clear_full_rows());
    Outlook future{};
    for (const Piece next : kPieces) {
      if (seen_.preview.value_or(next) == next)
        future[static_cast<int>(next)] = value_of(board, next, gravity, budget);
    }
    return bonuses_[i] + root_[i].reward +
           evaluator_.rewards.discounted(value_given(seen_.preview, future));
  }

  /// The worth of a board with `piece` about to appear, and the piece after it unknown.
  Value value_of(const Board& board, Piece piece, int gravity, int budget) {
    const PositionTable::Key key = {board, piece, gravity};
    if (const auto known = table_->find(key, budget / 2)) return *known;
    throw_if_stopped();
    const ByCharge reach = reach_for(seen_, board, piece, gravity);
    const PoseList placements = any_charge(reach).list(piece);
    if (placements.size() == 0) return evaluator_.rewards.top_out;

    Appraisals appraisals;
    evaluator_.appraise(board, placements, appraisals);
    judged_ += std::ssize(placements);
    const Prospect prospect = best_prospect(reach, placements, appraisals, seen_.skill());

    const int each = (budget - static_cast<int>(placements.size())) / kPieceCount;
    if (each < kPlyCost) return table_->store(key, prospect.value, budget);

    Outlook deeper{};
    for (int next = 0; next < kPieceCount; ++next) {
      Shortlist shortlist(std::min(kInnerWidth, each / kPlyCost));
      for (int i = 0; i < std::ssize(placements); ++i) {
        if (reach[prospect.charge].contains(placements[i]))
          shortlist.offer(i, appraisals[i].outlook[next]);
      }
      shortlist.prune(inner_margin_);
      deeper[next] = std::numeric_limits<Value>::min();
      for (const auto& entry : shortlist.entries()) {
        const Value future = value_of(board_after(board, placements[entry.index]), kPieces[next],
                                      gravity, shortlist.share(entry, each));
        deeper[next] = std::max(
            deeper[next], appraisals[entry.index].reward + evaluator_.rewards.discounted(future));
      }
    }
    return table_->store(key, mean_over_previews(deeper) - prospect.shortfall, budget);
  }

  const Evaluator& evaluator_;
  const Observation& seen_;
  std::span<const Pose> placements_;
  Value root_margin_;
  Value inner_margin_;
  Appraisals root_;
  std::array<Value, PoseList::kCapacity> bonuses_{};  // For the chance of an all clear.
  PositionTable* table_ = nullptr;
  int judged_;
};

}  // namespace

int expectimax(const Evaluator& evaluator, const Observation& seen,
               std::span<const Pose> placements, SearchLimits limits, std::span<Value> values) {
  return ExpectimaxTree(evaluator, seen, placements, limits.doubt).run(limits.effort, values);
}

}  // namespace yokotame
