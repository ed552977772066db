#pragma once

#include <array>
#include <limits>
#include <span>
#include <string_view>

#include "sim/batch.hpp"
#include "sim/statistics.hpp"

/// What a batch of games comes to, and how two batches differ.
namespace yokotame {

/// The lines to 999,999 of a game that never got there: worse than all that did.
inline constexpr double kNever = std::numeric_limits<double>::infinity();

/// A number that every game has.
struct Measure {
  std::string_view key;    ///< In JSON.
  std::string_view label;  ///< In tables.
  double (*of)(const GameResult&);
};

/// Something that happens in a game or does not.
struct Outcome {
  std::string_view key;
  std::string_view label;
  bool (*of)(const GameResult&);
};

extern const std::array<Measure, 7> kMeasures;
extern const std::array<Outcome, 2> kOutcomes;
/// Those above, with the changes that the batch's rules or its matches call for.
std::vector<Measure> measures_of(const Batch& batch);
std::vector<Outcome> outcomes_of(const Batch& batch);

/// How many seeds give games that can differ. With a queue, only a hand's mistakes follow the seed.
int distinct_games(const Batch& batch, AgentKind agent);

/// The score of a match. Four wells can take it past 64 bits.
double product_of_lines(const GameResult& match);

struct Spread {
  Estimate median;
  double least = 0;
  double most = 0;
  std::optional<Estimate> mean{};  ///< Nothing if a game's value is kNever.
};

/// `games` must not be empty.
Spread spread_of(std::span<const GameResult> games, const Measure& measure);

std::int64_t count_of(std::span<const GameResult> games, const Outcome& outcome);

/// The sum of some games, as one.
struct Totals {
  std::int64_t pieces = 0;
  std::int64_t lines = 0;
  std::int64_t difficult_lines = 0;
  std::int64_t t_spins = 0;

  /// The share of lines that came from tetrises and T-spins.
  double difficult_share() const;
  double t_spins_in_100_pieces() const;
};

Totals totals_of(std::span<const GameResult> games);

/// The handling of all the pieces that were played at top speed.
Style top_speed_style(std::span<const GameResult> games);

/// The games that two settings played on one seed.
struct Pair {
  GameResult a;
  GameResult b;

  void members(auto visit) { visit(a, b); }
};

/// The seeds that both sides played to the end.
std::vector<Pair> finished_pairs(std::span<const GameResult> a, std::span<const GameResult> b);

/// The means of two sides, and B less A.
struct Difference {
  std::int64_t pairs = 0;
  double a = 0;
  double b = 0;
  Estimate change;
};

/// Over the pairs in which neither value is kNever; nothing if there is none.
std::optional<Difference> difference_in(std::span<const Pair> pairs, const Measure& measure);
/// In the share of games; nothing if there is no pair.
std::optional<Difference> difference_in(std::span<const Pair> pairs, const Outcome& outcome);

}  // namespace yokotame
