#pragma once

#include <span>
#include <string>
#include <vector>

#include "yokotame/sega.hpp"

/// The game in plain words.
namespace yokotame::app {

/// Why the frame that gave `events` and left `state` went as it did: a sentence for each thing that
/// happened or is being waited for, in the order in which the rules take them.
std::vector<std::string> narrate_frame(const sega::State& state, const sega::Events& events);

/// What `inputs` would do to the next piece to lock, such as "charge left, slide to the wall, land,
/// turn twice, lock".
std::string narrate_plan(sega::Game game, std::span<const Input> inputs);

/// Each pose that `inputs` would take that piece through, in order.
std::vector<Pose> trace_plan(sega::Game game, std::span<const Input> inputs);

/// Such as "1:02:03" or "2:03".
std::string clock_time(std::int64_t frames);
/// Such as "12,345".
std::string with_commas(std::int64_t number);

}  // namespace yokotame::app
