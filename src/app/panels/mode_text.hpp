#pragma once

#include <array>
#include <string>

#include "ai/mode.hpp"
#include "text/message.hpp"

namespace yokotame::app {

/// What the window says and offers in one kind of game. A {well} stands for the well's number.
struct ModeText {
  std::array<std::string_view, kMaxWells> well_names = {"left", "right"};
  Message candidates_heading = msg("Candidates");
  Message piece_lane = msg("a lane of the roll", "piece");
  Message outcome = msg("{points} in {lines}.");
  Message no_plan = {"…"};
  Message reach_note{};
};

const ModeText& text_of(const Mode& mode);

/// `text` with the number of the well, which is counted from 0 here and from 1 for the user.
std::string for_well(Message text, int well);

}  // namespace yokotame::app
