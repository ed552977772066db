#pragma once

#include <string_view>

/// The files of assets/weights/, which the build compiles in.
namespace yokotame::built_in {

extern const std::string_view kClassicWeights;
extern const std::string_view kClassicSafeWeights;
extern const std::string_view kClassicTetrisWeights;
extern const std::string_view kClassicDasWeights;
extern const std::string_view kSurviveWeights;
extern const std::string_view kScoreWeights;
extern const std::string_view kScoreSkilledWeights;
extern const std::string_view kGuidelineFlatWeights;
extern const std::string_view kGuidelineScoreWeights;
extern const std::string_view kWellsWeights;

}  // namespace yokotame::built_in
