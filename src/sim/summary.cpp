#include "sim/summary.hpp"

#include <algorithm>

#include "ai/sega/skill/technique.hpp"

namespace yokotame {
namespace {

template <auto Count>
double game_count(const GameResult& game) {
  return static_cast<double>(game.*Count);
}

template <auto Count>
double tally_count(const GameResult& game) {
  return static_cast<double>(game.tally.*Count);
}

double lines_to_max(const GameResult& game) {
  return game.tally.lines_at_max ? static_cast<double>(*game.tally.lines_at_max) : kNever;
}

double fewest_lines(const GameResult& match) {
  return static_cast<double>(std::ranges::min_element(match.wells, {}, &GameResult::lines)->lines);
}

}  // namespace

const std::array<Measure, 7> kMeasures = {{
    {"pieces", "Pieces", game_count<&GameResult::pieces>},
    {"lines", "Lines", game_count<&GameResult::lines>},
    {"level", "Level", game_count<&GameResult::level>},
    {"score", "Score", game_count<&GameResult::score>},
    {"tetrises", "Tetrises", tally_count<&Tally::tetrises>},
    {"all_clears", "All clears", tally_count<&Tally::all_clears>},
    {"lines_at_max", "Lines to 999,999", lines_to_max},
}};

const std::array<Outcome, 2> kOutcomes = {{
    {"topped_out", "Topped out", [](const GameResult& game) { return game.topped_out; }},
    {"reached_max", "Reached 999,999",
     [](const GameResult& game) { return game.tally.lines_at_max.has_value(); }},
}};

std::vector<Measure> measures_of(const Batch& batch) {
  std::vector<Measure> measures(kMeasures.begin(), kMeasures.end());
  if (batch.mode().has(Figures::wells)) {
    *std::ranges::find(measures, "score", &Measure::key) = {"score", "Product of lines",
                                                            product_of_lines};
    measures.insert(std::ranges::find(measures, "level", &Measure::key),
                    {"fewest_lines", "Fewest in a well", fewest_lines});
  }
  if (batch.mode().has(Figures::spins)) {
    measures.insert(std::ranges::find(measures, "all_clears", &Measure::key),
                    {{"t_spins", "T-spins", tally_count<&Tally::t_spins>},
                     {"back_to_backs", "Back-to-backs", tally_count<&Tally::back_to_backs>}});
  }
  return measures;
}

std::vector<Outcome> outcomes_of(const Batch& batch) {
  std::vector<Outcome> outcomes(kOutcomes.begin(), kOutcomes.end());
  if (batch.mode().has(Figures::wells)) {
    outcomes.push_back(
        {"reached_999_lines", "999 lines in every well",
         [](const GameResult& match) { return fewest_lines(match) >= sega::kMaxShownLines; }});
  }
  return outcomes;
}

int distinct_games(const Batch& batch, AgentKind agent) {
  const bool has_luck = skill::has_luck(batch.mode().skill_of(agent, batch.hand));
  if (!batch.setup.queue.empty() && !has_luck) return 1;
  return static_cast<int>(kSeedCount / batch.mode().seeds_a_game);
}

double product_of_lines(const GameResult& match) {
  double product = 1;
  for (const GameResult& well : match.wells) product *= static_cast<double>(well.lines);
  return product;
}

double Totals::difficult_share() const {
  return lines == 0 ? 0 : static_cast<double>(difficult_lines) / static_cast<double>(lines);
}

double Totals::t_spins_in_100_pieces() const {
  return pieces == 0 ? 0 : 100 * static_cast<double>(t_spins) / static_cast<double>(pieces);
}

Totals totals_of(std::span<const GameResult> games) {
  Totals sum;
  for (const GameResult& game : games) {
    sum.pieces += game.pieces;
    sum.lines += game.lines;
    sum.difficult_lines += game.tally.difficult_lines;
    sum.t_spins += game.tally.t_spins;
  }
  return sum;
}

Spread spread_of(std::span<const GameResult> games, const Measure& measure) {
  std::vector<double> values(games.size());
  std::ranges::transform(games, values.begin(), measure.of);
  const auto [least, most] = std::ranges::minmax(values);
  Spread spread{median_of(values), least, most};
  if (most == kNever) return spread;
  spread.mean = mean_of(values);
  // No measure is negative, though Student's interval of a few games may be.
  if (auto& interval = spread.mean->interval) interval->low = std::max(interval->low, 0.0);
  return spread;
}

std::int64_t count_of(std::span<const GameResult> games, const Outcome& outcome) {
  return std::ranges::count_if(games, outcome.of);
}

Style top_speed_style(std::span<const GameResult> games) {
  Style sum;
  for (const GameResult& game : games) sum += game.tally.top_speed;
  return sum;
}

std::vector<Pair> finished_pairs(std::span<const GameResult> a, std::span<const GameResult> b) {
  std::vector<Pair> pairs;
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    if (a[i].seed == b[i].seed && !a[i].interrupted && !b[i].interrupted) {
      pairs.push_back({a[i], b[i]});
    }
  }
  return pairs;
}

std::optional<Difference> difference_in(std::span<const Pair> pairs, const Measure& measure) {
  std::vector<double> a;
  std::vector<double> b;
  std::vector<double> changes;
  for (const Pair& pair : pairs) {
    if (measure.of(pair.a) == kNever || measure.of(pair.b) == kNever) continue;
    a.push_back(measure.of(pair.a));
    b.push_back(measure.of(pair.b));
    changes.push_back(b.back() - a.back());
  }
  if (changes.empty()) return std::nullopt;
  return Difference{std::ssize(changes), mean_of(a).value, mean_of(b).value, mean_of(changes)};
}

std::optional<Difference> difference_in(std::span<const Pair> pairs, const Outcome& outcome) {
  if (pairs.empty()) return std::nullopt;
  std::array<std::array<std::int64_t, 2>, 2> hits{};  // By A's outcome, then B's.
  for (const Pair& pair : pairs) ++hits[outcome.of(pair.a)][outcome.of(pair.b)];
  const std::int64_t count = std::ssize(pairs);
  return Difference{count, share_of(hits[1][0] + hits[1][1], count).value,
                    share_of(hits[0][1] + hits[1][1], count).value,
                    paired_share_difference(hits[1][0], hits[0][1], count)};
}

}  // namespace yokotame
