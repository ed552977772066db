#include "ai/guideline/agents.hpp"

#include "ai/built_in_weights.hpp"
#include "ai/guideline/flat_agent.hpp"
#include "ai/guideline/score_agent.hpp"
#include "formats/weights.hpp"

namespace yokotame::guideline {

ScoreWeights load_score_weights(const std::filesystem::path& file) {
  if (file.empty()) {
    return parse_score_weights(built_in::kGuidelineScoreWeights, "guideline-score.weights");
  }
  return parse_score_weights(read_file(file, kMaxWeightsBytes), utf8(file));
}

std::shared_ptr<const Agent> make_agent(const AgentSettings& settings) {
  const auto& [kind, effort, file, loaded, bot] = settings;
  if (kind == AgentKind::score) {
    return std::make_shared<ScoreAgent>(
        file.empty() ? load_score_weights({})
                     : parse_score_weights(settings.weights_bytes(), utf8(file)),
        effort > 0 ? effort : kDefaultEffort);
  }
  if (file.empty()) {
    return std::make_shared<FlatAgent>(built_in::kGuidelineFlatWeights, "guideline-flat.weights");
  }
  return std::make_shared<FlatAgent>(settings.weights_bytes(), utf8(file));
}

}  // namespace yokotame::guideline
