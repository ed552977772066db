#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ai/sega/review/review.hpp"
#include "formats/drill.hpp"

/// Judging, solving and making drills.
namespace yokotame::review {

/// A drill's demonstration still works if any one input is this many frames early or late.
inline constexpr int kRoomFrames = 2;

struct DrillResult {
  bool passed = false;
  std::string reason{};  ///< A sentence.
};

/// The result of a try with these inputs, or nothing if it is still open.
std::optional<DrillResult> judge_drill(const Drill& drill, std::span<const Run> runs);

/// Such as "Clear 4 lines in 2 pieces."
std::string goal_words(const Drill& drill);

/// Why the piece after `start` missed `target` with these inputs, which must lock it elsewhere.
std::string explain_miss(const sega::Game& start, std::span<const Run> runs, Pose target);

/// Whether a master gets the piece after `locked` to `target` 19 times in 20, with this charge.
bool is_sure_of(const sega::State& locked, Lever charge, Pose target);

/// Inputs of the human hand that pass, with `room` frames to spare either way on each of them. With
/// any room, it chooses only placements that a master is sure of.
/// Nothing if the search finds none. It can be stopped: see stop.hpp.
std::optional<std::vector<Input>> solve_drill(const Drill& drill, int room = kRoomFrames);

/// The drill of putting a reviewed piece where it should have gone. `start` is the game on the
/// frame of the previous lock.
Drill drill_from(sega::Game start, const PieceReview& piece);

}  // namespace yokotame::review
