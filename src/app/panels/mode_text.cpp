#include "app/panels/mode_text.hpp"

#include <fmt/format.h>

namespace yokotame::app {

const ModeText& text_of(const Mode& mode) {
  static constexpr std::array<ModeText, kModeCount> kTexts = {{
      {},
      {},
      {.well_names = {"1", "2", "3", "4"},
       .candidates_heading = "If well {} were alone",
       .piece_lane = "well {}",
       .score_prefix = "Well {}: ",
       .no_plan = "The lever's next frames do nothing for this piece.",
       .reach_note = "This is with the lever to itself, whatever that does to the other wells."},
  }};
  return kTexts[static_cast<int>(mode.id)];
}

std::string for_well(std::string_view text, int well) {
  return fmt::format(fmt::runtime(text), well + 1);
}

}  // namespace yokotame::app
