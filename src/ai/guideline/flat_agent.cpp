#include "ai/guideline/flat_agent.hpp"

#include "formats/weights.hpp"

namespace yokotame::guideline {
namespace {

constexpr std::array<std::string_view, 3> kFlatTerms = {"covered-hole", "row-lower",
                                                        "height-difference"};
constexpr int kFlatLimit = 1'000'000;

int holes_in(const Field& field) {
  int holes = 0;
  for (const Column column : field.columns) holes += height_of(column) - std::popcount(column);
  return holes;
}

}  // namespace

FlatAgent::FlatAgent(std::string_view weights, std::string_view name) {
  WeightsReader reader(weights, name, "guideline-flat");
  for (std::size_t i = 0; i < kFlatTerms.size(); ++i) {
    weights_[i] = reader.number(kFlatTerms[i], -kFlatLimit, kFlatLimit);
  }
  reader.finish();
}

FlatAgent::Terms FlatAgent::terms_of(const Field& field, Location at) const {
  Field after = field;
  after.lock(at);
  int unevenness = 0;
  for (int x = 1; x < kWidth; ++x) {
    unevenness += std::abs(height_of(after.columns[x]) - height_of(after.columns[x - 1]));
  }
  return {weights_[0] * (holes_in(after) - holes_in(field)),
          weights_[1] * (kHeight - at.y - form_of(at).height), weights_[2] * unevenness};
}

std::vector<Rating> FlatAgent::evaluate(const Observation& seen,
                                        std::span<const Placement> options) const {
  std::vector<Rating> ratings(options.size());
  for (std::size_t i = 0; i < options.size(); ++i) {
    for (const Value term : terms_of(seen.field, options[i].location)) ratings[i].value += term;
  }
  return ratings;
}

std::vector<Term> FlatAgent::explain(const Observation& seen, Placement option,
                                     Value /*value*/) const {
  const Terms values = terms_of(seen.field, option.location);
  std::vector<Term> terms;
  for (std::size_t i = 0; i < values.size(); ++i) {
    terms.push_back({std::string(kFlatTerms[i]), values[i]});
  }
  return terms;
}

}  // namespace yokotame::guideline
