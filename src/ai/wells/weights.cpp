#include "ai/wells/weights.hpp"

#include "ai/built_in_weights.hpp"
#include "formats/weights.hpp"

namespace yokotame::wells {
namespace {

constexpr std::string_view kOwner = "wells";

}  // namespace

Weights parse_weights(std::string_view bytes, std::string_view name) {
  WeightsReader reader(bytes, name, kOwner);
  Weights weights;
  for (const auto& [key, member, most] : kWeightFields)
    weights.*member = reader.number(key, 0, most);
  reader.finish();
  return weights;
}

std::string format_weights(const Weights& weights) {
  WeightsWriter writer(kOwner);
  for (const WeightField& field : kWeightFields) writer.number(field.key, weights.*field.member);
  return writer.finish();
}

Weights load_weights(const std::filesystem::path& path) {
  if (path.empty()) return parse_weights(built_in::kWellsWeights, "wells.weights");
  return parse_weights(read_file(path, kMaxWeightsBytes), path.string());
}

}  // namespace yokotame::wells
