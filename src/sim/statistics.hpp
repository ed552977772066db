#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace yokotame {

/// A 95% confidence interval.
struct Interval {
  double low = 0;
  double high = 0;

  bool contains(double value) const { return low <= value && value <= high; }
};

/// A figure, with its interval if the sample is large enough for one.
struct Estimate {
  double value = 0;
  std::optional<Interval> interval{};
};

/// With Student's t interval, from two values on. The sample must not be empty.
Estimate mean_of(std::span<const double> sample);

/// With the interval from order statistics, which assumes no distribution, from six values on.
/// Values may be infinite. The sample must not be empty.
Estimate median_of(std::vector<double> sample);

/// From two trials on with Wilson's interval, which stays sound at none and at all. `trials` must
/// be above 0.
Estimate share_of(std::int64_t hits, std::int64_t trials);

/// The difference between the shares of two sides in the same trials, second less first, from the
/// trials that one side alone hit. From two trials on it has Bonett and Price's interval.
Estimate paired_share_difference(std::int64_t first_alone, std::int64_t second_alone,
                                 std::int64_t trials);

}  // namespace yokotame
