#pragma once

#include <array>
#include <string>

#include "ai/mode.hpp"

namespace yokotame::app {

/// What the window says and offers in one kind of game. A {} stands for the well's number.
struct ModeText {
  std::array<std::string_view, kMaxWells> well_names = {"left", "right"};
  std::string_view candidates_heading = "Candidates";
  std::string_view piece_lane = "piece";
  std::string_view score_prefix{};
  std::string_view no_plan = "…";
  std::string_view reach_note{};
};

const ModeText& text_of(const Mode& mode);

/// `text` with the number of the well, which is counted from 0 here and from 1 for the user.
std::string for_well(std::string_view text, int well);

}  // namespace yokotame::app
