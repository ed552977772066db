#pragma once

#include <string>
#include <string_view>

/// The files of assets/weights/, which the build compiles in.
namespace yokotame::built_in {

extern const std::string_view kClassicWeights;
extern const std::string_view kClassicSafeWeights;
extern const std::string_view kClassicTetrisWeights;
extern const std::string_view kClassicDasWeights;
extern const std::string_view kGuidelineFlatWeights;
extern const std::string_view kGuidelineScoreWeights;
extern const std::string_view kWellsWeights;

// The networks, which are for unpacked().
extern const std::string_view kSurviveWeights;
extern const std::string_view kScoreWeights;
extern const std::string_view kScoreSkilledWeights;

/// The text of a network's file. The site's build packs it, so that it downloads sooner: a "~"
/// stands for each small number, and after a "|" come the low digits of them all, then the high
/// ones. A digit is 0 to 63, counted from '0', and the two count 0, -1, 1, -2 and so on.
std::string unpacked(std::string_view weights);

}  // namespace yokotame::built_in
