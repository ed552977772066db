#pragma once

#include "ai/controller.hpp"

/// The lines of JSON that a bot gets and gives. docs/bots.md describes them.
namespace yokotame::bot {

/// It ends with a line feed.
std::string format_question(const Observation& seen, std::span<const Pose> placements);

struct Reply {
  std::vector<double> values;
  std::vector<std::vector<CandidateTerm>> terms;  ///< For each placement. They may be empty.
};

/// Throws BotError, with the cause alone.
Reply parse_reply(std::string_view line, std::size_t placements);

/// Puts a bot's numbers, in any scale, into the range of a Value. Their order is kept exactly, and
/// their gaps as nearly as they can be, since a skill weighs those against its risks.
class Scale {
 public:
  /// `values` must not be empty.
  explicit Scale(std::span<const double> values);

  Value value_of(double number) const;
  /// What a difference between Values is to the bot.
  double gap_of(double difference) const;

 private:
  Value nearest(double number) const;

  std::vector<double> numbers_;  // Distinct, and highest first.
  std::vector<Value> values_;
  double half_gap_ = 1;  // From the best to the median, which no huge penalty can stretch.
};

}  // namespace yokotame::bot
