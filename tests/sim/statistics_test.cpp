#include "sim/statistics.hpp"

#include <doctest/doctest.h>

#include <numeric>

#include "game/random.hpp"
#include "sim/summary.hpp"

namespace yokotame::test {
namespace {

void check_estimate(const Estimate& estimate, double value, double low, double high) {
  REQUIRE(estimate.interval);
  CHECK(estimate.value == doctest::Approx(value).epsilon(0.001));
  CHECK(estimate.interval->low == doctest::Approx(low).epsilon(0.001));
  CHECK(estimate.interval->high == doctest::Approx(high).epsilon(0.001));
}

std::vector<double> one_to(std::size_t last) {
  std::vector<double> values(last);
  std::iota(values.begin(), values.end(), 1.0);
  return values;
}

GameResult game_to_max(std::optional<std::int64_t> lines) {
  GameResult game;
  game.tally.lines_at_max = lines;
  game.topped_out = !lines;
  return game;
}

TEST_CASE("a mean has Student's interval") {
  CHECK_FALSE(mean_of(one_to(1)).interval);
  check_estimate(mean_of(one_to(5)), 3, 1.0368, 4.9632);
  check_estimate(mean_of(one_to(10)), 5.5, 3.3341, 7.6659);
}

TEST_CASE("a median has the interval of the sign test") {
  CHECK_FALSE(median_of(one_to(5)).interval);
  check_estimate(median_of(one_to(6)), 3.5, 1, 6);
  check_estimate(median_of(one_to(20)), 10.5, 6, 15);
  check_estimate(median_of(one_to(100)), 50.5, 40, 61);
  check_estimate(median_of(one_to(10'000)), 5000.5, 4902, 5099);
}

TEST_CASE("a share has Wilson's interval") {
  check_estimate(share_of(0, 10), 0, 0, 0.2775);
  check_estimate(share_of(81, 263), 0.308, 0.2553, 0.3662);
  check_estimate(share_of(20, 20), 1, 0.8389, 1);
}

TEST_CASE("the interval of a paired difference in shares holds the truth about 95 times in 100") {
  Random random(4);
  int held = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    std::array<int, 10> kinds{};  // Kind 0 is a hit for the first alone; 1 to 3, for the second.
    for (int pair = 0; pair < 50; ++pair) ++kinds[random.below(10)];
    const Estimate change = paired_share_difference(kinds[0], kinds[1] + kinds[2] + kinds[3], 50);
    if (change.interval->contains(0.2)) ++held;
  }
  CHECK(held > 930);
  CHECK(held < 980);
}

TEST_CASE("a game that never reaches 999,999 counts as worse than all that do") {
  const Measure& lines_at_max = kMeasures.back();
  std::vector games = {game_to_max({}), game_to_max(500), game_to_max(400)};
  const Spread spread = spread_of(games, lines_at_max);
  CHECK(spread.median.value == 500);
  CHECK(spread.least == 400);
  CHECK(spread.most == kNever);
  CHECK_FALSE(spread.mean);
  games.push_back(game_to_max({}));
  CHECK(spread_of(games, lines_at_max).median.value == kNever);
}

TEST_CASE("a difference is paired, over the seeds that both sides finished") {
  const std::vector a = {game_to_max(400), game_to_max(900), game_to_max({}), game_to_max(1)};
  std::vector b = {game_to_max(390), game_to_max(890), game_to_max(5), game_to_max(1)};
  b.back().interrupted = true;
  const std::vector<Pair> pairs = finished_pairs(a, b);
  REQUIRE(pairs.size() == 3);

  const Difference lines = difference_in(pairs, kMeasures.back()).value();
  CHECK(lines.pairs == 2);
  CHECK(lines.a == 650);
  check_estimate(lines.change, -10, -10, -10);
  const Difference top_outs = difference_in(pairs, kOutcomes.front()).value();
  CHECK(top_outs.b == 0);
  CHECK(top_outs.change.value == doctest::Approx(-1.0 / 3));
  CHECK_FALSE(difference_in({}, kOutcomes.front()));
}

}  // namespace
}  // namespace yokotame::test
