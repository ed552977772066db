#include "sim/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace yokotame {
namespace {

constexpr double kNormalQuantile = 1.959964;  // 2.5% of a normal distribution lies above it.

/// The 97.5% point of Student's t: a table, then Fisher's series, which is within 0.001 there.
double student_quantile(std::size_t freedom) {
  constexpr std::array kFirst = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306};
  if (freedom <= kFirst.size()) return kFirst[freedom - 1];
  const auto n = static_cast<double>(freedom);
  return kNormalQuantile + (2.37227 + (2.82250 + 2.55585 / n) / n) / n;
}

/// The largest k for which fewer than k of `tosses` fair coins show heads at most 2.5% of the time.
std::size_t binomial_tail_length(std::size_t tosses) {
  double log_chance = -static_cast<double>(tosses) * std::log(2.0);
  double tail = 0;
  for (std::size_t heads = 0;; ++heads) {
    tail += std::exp(log_chance);
    if (tail > 0.025) return heads;
    log_chance += std::log(static_cast<double>(tosses - heads) / static_cast<double>(heads + 1));
  }
}

}  // namespace

Estimate mean_of(std::span<const double> sample) {
  const auto n = static_cast<double>(sample.size());
  const double mean = std::accumulate(sample.begin(), sample.end(), 0.0) / n;
  if (sample.size() < 2) return {mean};
  double squares = 0;
  for (const double value : sample) squares += (value - mean) * (value - mean);
  const double margin = student_quantile(sample.size() - 1) * std::sqrt(squares / (n - 1) / n);
  return {mean, Interval{mean - margin, mean + margin}};
}

Estimate median_of(std::vector<double> sample) {
  std::ranges::sort(sample);
  const std::size_t n = sample.size();
  const double median = (sample[(n - 1) / 2] + sample[n / 2]) / 2;
  const std::size_t rank = binomial_tail_length(n);
  if (rank == 0) return {median};
  return {median, Interval{sample[rank - 1], sample[n - rank]}};
}

Estimate share_of(std::int64_t hits, std::int64_t trials) {
  const auto n = static_cast<double>(trials);
  const double share = static_cast<double>(hits) / n;
  if (trials < 2) return {share};
  const double pull = kNormalQuantile * kNormalQuantile / n;
  const double centre = (share + pull / 2) / (1 + pull);
  const double margin = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return {share, Interval{hits == 0 ? 0 : centre - margin, hits == trials ? 1 : centre + margin}};
}

Estimate paired_share_difference(std::int64_t first_alone, std::int64_t second_alone,
                                 std::int64_t trials) {
  if (trials < 2) return {static_cast<double>(second_alone - first_alone)};
  const auto n = static_cast<double>(trials + 2);
  const double first = static_cast<double>(first_alone + 1) / n;
  const double second = static_cast<double>(second_alone + 1) / n;
  const double centre = second - first;
  const double margin = kNormalQuantile * std::sqrt((first + second - centre * centre) / n);
  return {static_cast<double>(second_alone - first_alone) / static_cast<double>(trials),
          Interval{std::max(centre - margin, -1.0), std::min(centre + margin, 1.0)}};
}

}  // namespace yokotame
