#include "ai/agents.hpp"

#include "ai/guideline/agents.hpp"
#include "ai/guideline/controller.hpp"
#include "ai/sega/agents.hpp"
#include "ai/sega/bot/bot.hpp"
#include "ai/sega/controller.hpp"
#include "ai/sega/seer/controller.hpp"
#include "ai/wells/controller.hpp"
#include "formats/weights.hpp"

namespace yokotame {
namespace {

ControllerFactory sega_controllers(const AgentSettings& settings, HandSettings hand) {
  return sega::controllers_for(make_agent(settings), hand);
}

ControllerFactory guideline_controllers(const AgentSettings& settings, HandSettings hand) {
  return [agent = guideline::make_agent(settings), hand](std::uint32_t /*seed*/) {
    return std::make_unique<guideline::Controller>(agent, hand);
  };
}

ControllerFactory wells_controllers(const AgentSettings& settings, HandSettings hand) {
  return [first = wells::Controller(settings, hand.hand)](std::uint32_t /*seed*/) {
    return std::make_unique<wells::Controller>(first);
  };
}

constexpr Message kBoards = msg("Boards that one decision may judge.");
constexpr Message kFrames = msg("Frames that one search may try.");

constexpr Message kClassicSummary =
    msg("Weighs features of the stack after this piece and the next.");
constexpr Message kSurviveSummary = msg("Plays not to top out.");
constexpr Message kScoreSummary = msg("Plays for 999,999 in as few lines as it can.");

constexpr auto kSegaAgents = std::to_array<AgentInfo>({
    {AgentKind::classic, kClassicSummary, kSurviveEffort, kBoards, sega_controllers,
     AgentKind::classic, kMaster},
    {AgentKind::survive, kSurviveSummary, kSurviveEffort, kBoards, sega_controllers,
     AgentKind::survive, kMaster},
    {AgentKind::score, kScoreSummary, kScoreEffort, kBoards, sega_controllers, AgentKind::score,
     kMaster},
    {AgentKind::seer,
     msg("Works out the cabinet's piece list from what it is shown, then chains all clears."),
     seer::kDefaultEffort, msg("Boards that it may search for each piece."), seer::controllers},
    {AgentKind::bot,
     msg("Asks the program that --bot names."),
     0,
     {},
     bot::controllers,
     AgentKind::bot,
     kMaster},
});

constexpr auto kGuidelineAgents = std::to_array<AgentInfo>({
    {AgentKind::flat, msg("Looks at one piece and the hold, and keeps the stack flat."),
     guideline::kDefaultEffort, kBoards, guideline_controllers},
    {AgentKind::score, msg("Searches the previews and the hold for T-spins and tetrises."),
     guideline::kDefaultEffort, kBoards, guideline_controllers},
});

constexpr auto kWellsAgents = std::to_array<AgentInfo>({
    {AgentKind::classic, kClassicSummary, wells::kDefaultEffort, kFrames, wells_controllers},
    {AgentKind::survive, kSurviveSummary, wells::kDefaultEffort, kFrames, wells_controllers},
    {AgentKind::score, kScoreSummary, wells::kDefaultEffort, kFrames, wells_controllers},
    {AgentKind::neediest,
     msg("Plays one whole piece in the highest well, and ignores the others meanwhile."),
     kSurviveEffort, kBoards, wells_controllers, AgentKind::survive},
});

}  // namespace

void AgentSettings::load_weights() {
  if (weights.empty() || loaded_weights) return;
  loaded_weights = weights_bytes();
  if (!names_preset()) weights = absolute_path(weights);
}

std::string AgentSettings::weights_bytes() const {
  if (loaded_weights) return *loaded_weights;
  return names_preset() ? std::string(classic_preset(utf8(weights))->bytes)
                        : read_file(weights, kMaxWeightsBytes);
}

bool AgentSettings::names_preset() const {
  return classic_preset(utf8(weights)) != nullptr && (!file_exists(weights) || is_folder(weights));
}

std::span<const AgentInfo> sega_agents() {
  return kSegaAgents;
}

std::span<const AgentInfo> guideline_agents() {
  return kGuidelineAgents;
}

std::span<const AgentInfo> wells_agents() {
  return kWellsAgents;
}

}  // namespace yokotame
