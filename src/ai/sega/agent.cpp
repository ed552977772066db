#include "yokotame/agent.hpp"

#include "ai/sega/agents/foresight.hpp"

namespace yokotame {

void Agent::forecast(const Observation& seen, std::span<const Pose> placements,
                     std::span<Outlook> outlooks) const {
  Observation supposed = seen;
  std::vector<Value> values(placements.size());
  for (const Piece preview : kPieces) {
    supposed.preview = preview;
    rate(supposed, placements, values);
    for (std::size_t i = 0; i < values.size(); ++i)
      outlooks[i][static_cast<int>(preview)] = values[i];
  }
}

Value Agent::rate_beside(const Observation& seen, std::span<const Pose> /*rated*/,
                         Pose other) const {
  Outlook outlook{};
  forecast(seen, {&other, 1}, {&outlook, 1});
  return value_given(seen.preview, outlook);
}

std::vector<Term> Agent::explain(const Observation& /*seen*/, Pose /*placement*/,
                                 Value value) const {
  return {{"value", value}};
}

}  // namespace yokotame
