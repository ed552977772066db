#include "yokotame/agent.hpp"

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

std::vector<Term> Agent::explain(const Observation& /*seen*/, Pose /*placement*/,
                                 Value value) const {
  return {{"value", value}};
}

}  // namespace yokotame
