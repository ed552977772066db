#include "app/panels/mode_text.hpp"

namespace yokotame::app {

const ModeText& text_of(const Mode& mode) {
  static constexpr std::array<ModeText, kModeCount> kTexts = {{
      {},
      {},
      {.well_names = {"1", "2", "3", "4"},
       .candidates_heading = msg("If well {well} were alone"),
       .piece_lane = msg("well {well}"),
       .outcome = msg("Well {well}: {points} in {lines}."),
       .no_plan = msg("The lever's next frames do nothing for this piece."),
       .reach_note =
           msg("This is with the lever to itself, whatever that does to the other wells.")},
  }};
  return kTexts[static_cast<int>(mode.id)];
}

std::string for_well(Message text, int well) {
  return tr(text, {{"well", well + 1}});
}

}  // namespace yokotame::app
