#include "ai/sega/classic_weights.hpp"

#include <algorithm>
#include <utility>

#include "ai/built_in_weights.hpp"
#include "formats/weights.hpp"

namespace yokotame {
namespace {

/// Lists cells by their column and their row from the floor.
class CellList {
 public:
  explicit CellList(const Board& board) : board_(board) {}

  std::vector<Cell> of(Feature feature) && {
    for (int x = 0; x < kWidth; ++x) {
      add_surface(feature, x);
      for (int row = 0; row < kHeight; ++row) {
        if (counts(feature, x, row)) add(x, row, row + 1);
      }
    }
    return std::move(cells_);
  }

 private:
  int height(int x) const { return x < 0 || x >= kWidth ? kHeight : board_.height(x); }
  bool filled(int x, int row) const { return (board_.columns[x] >> row & 1U) != 0; }
  int gaps_in(int row) const {
    return static_cast<int>(
        std::ranges::count_if(board_.columns, [&](auto bits) { return (bits >> row & 1U) == 0; }));
  }
  int lowest() const { return static_cast<int>(std::bit_width(std::ranges::min(board_.columns))); }

  void add(int x, int from, int to) {
    for (int row = from; row < to; ++row) cells_.push_back({x, kHeight - 1 - row});
  }

  bool counts(Feature feature, int x, int row) const {
    using enum Feature;
    if (filled(x, row)) {
      const bool full = gaps_in(row) == 0;
      return (feature == danger_cells && x >= kDangerLeft && x <= kDangerRight &&
              row >= kHeight - kDangerRows) ||
             (feature == right_column_cells && x == kWidth - 1) ||
             (feature == hole_depth && row > std::countr_one(board_.columns[x])) ||
             (feature == lines && full) ||
             (feature == tetrises && full && std::popcount(board_.full_rows()) == 4);
    }
    return (feature == holes && row < height(x)) ||
           (feature == nearly_full_rows && gaps_in(row) == 1) ||
           (feature == ready_rows && gaps_in(row) == 1 && row >= lowest() && row < lowest() + 4);
  }

  /// For the terms that follow from the columns' heights.
  void add_surface(Feature feature, int x) {
    using enum Feature;
    const int top = height(x);
    const int rim = std::min(height(x - 1), height(x + 1));
    if (feature == bumpiness || (feature == left_climb && x < kWidth / 2 - 1))
      add(x, height(x + 1), top);
    if (feature == bumpiness || (feature == right_climb && x > kWidth / 2))
      add(x, height(x - 1), top);
    if (feature == wells_of_two && rim == top + 2) add(x, top, rim);
    if (feature == deep_wells) add(x, top, rim - 2);
    if (feature == total_height) add(x, 0, top);
    if (feature == right_well_depth && x == kWidth - 1) add(x, top, height(x - 1));
    if (feature == stack_height && cells_.empty() && top == board_.height()) add(x, 0, top);
  }

  const Board& board_;
  std::vector<Cell> cells_;
};

}  // namespace

int ClassicWeights::weight_at(std::size_t term, int stack_height) const {
  const auto [low, high] = terms[term];
  const int risen = std::clamp(stack_height, low_stack, high_stack) - low_stack;
  return low + (high - low) * risen / (high_stack - low_stack);
}

int ClassicWeights::high_percent(int stack_height) const {
  return std::clamp(100 * (stack_height - low_stack) / std::max(high_stack - low_stack, 1), 0, 100);
}

std::vector<int> ClassicWeights::numbers() const {
  std::vector<int> all = {low_stack, high_stack, push_cost};
  for (const auto& pair : terms) all.insert(all.end(), pair.begin(), pair.end());
  return all;
}

ClassicWeights ClassicWeights::from_numbers(std::span<const int> numbers) {
  std::size_t index = 0;
  const auto next = [&](int least, int most) {
    return std::clamp(index < numbers.size() ? numbers[index++] : 0, least, most);
  };
  ClassicWeights weights;
  weights.low_stack = next(0, kHeight - 1);
  weights.high_stack = next(weights.low_stack + 1, kHeight);
  weights.push_cost = next(0, kLimit);
  for (auto& pair : weights.terms) pair = {next(-kLimit, kLimit), next(-kLimit, kLimit)};
  return weights;
}

ClassicWeights parse_classic_weights(std::string_view bytes, std::string_view name) {
  WeightsReader reader(bytes, name, "classic");
  ClassicWeights weights;
  weights.low_stack = reader.number("low-stack", 0, kHeight - 1);
  weights.high_stack = reader.number("high-stack", weights.low_stack + 1, kHeight);
  std::array<bool, kClassicTerms.size()> seen{};
  std::optional<int> push_cost;
  while (true) {
    if (!push_cost) push_cost = reader.optional_number("push-cost", 0, ClassicWeights::kLimit);
    const std::span<const ClassicTerm> terms = kClassicTerms;
    const auto term = std::ranges::find_if(
        terms, [&](const ClassicTerm& one) { return reader.next_is(one.key); });
    if (term == terms.end()) break;
    const std::size_t index = term - terms.begin();
    if (std::exchange(seen[index], true)) reader.refuse_next(tr("each term only once"));
    std::ranges::copy(reader.table(term->key, 2, ClassicWeights::kLimit),
                      weights.terms[index].begin());
  }
  if (!push_cost) reader.refuse_next(tr("'push-cost:' or one more of classic's terms"));
  weights.push_cost = *push_cost;
  reader.finish();
  return weights;
}

std::string format_classic_weights(const ClassicWeights& weights) {
  WeightsWriter writer("classic");
  writer.comment(
      "Each term has a weight for a low stack and one for a high stack. Between these heights they "
      "mix.");
  writer.number("low-stack", weights.low_stack);
  writer.number("high-stack", weights.high_stack);
  for (std::size_t term = 0; term < kClassicTerms.size(); ++term)
    writer.table(kClassicTerms[term].key, weights.terms[term]);
  writer.number("push-cost", weights.push_cost);
  return writer.finish();
}

std::span<const ClassicPreset> classic_presets() {
  static const std::array<ClassicPreset, 3> presets = {{
      {"safe", msg("Keeps the stack low and clean, with any hand."), built_in::kClassicSafeWeights},
      {"tetris", msg("Builds for tetrises on the right. It needs the mash hand."),
       built_in::kClassicTetrisWeights},
      {"das", msg("Plays for points with the human hand."), built_in::kClassicDasWeights},
  }};
  return presets;
}

const ClassicPreset* classic_preset(std::string_view name) {
  const auto found = std::ranges::find(classic_presets(), name, &ClassicPreset::name);
  return found == classic_presets().end() ? nullptr : &*found;
}

std::vector<Cell> cells_counted(Feature feature, const Board& board) {
  return CellList(board).of(feature);
}

}  // namespace yokotame
