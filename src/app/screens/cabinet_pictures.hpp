#pragma once

#include "app/screens/name_entry.hpp"
#include "art/picture/canvas.hpp"

/// The pictures between games. `age` is the frames for which a screen has been up.
namespace yokotame::app {

/// What a passer-by needs to start a game. On a touch screen it names no keys, as each prompt is a
/// button.
struct Prompts {
  int credits = 0;
  std::string coin_key{};
  std::string start_1_key{};
  std::string start_2_key{};
  std::string back_key{};
};

// The middle parts of the pictures that must be seen.
inline constexpr int kScoresWidth = 244;
inline constexpr int kNameEntryWidth = 268;

// Where the prompts are.
inline constexpr Rect kTitlePlate = {76, 168, 168, 28};
inline constexpr Rect kTitleWatchPrompt = {2, 201, 168, 23};
inline constexpr Rect kDemoCoinPrompt = {220, 32, 88, 36};

/// The wheel of letters shows this many on each side of its cursor.
inline constexpr int kWheelReach = 3;
Rect wheel_place(int offset);

Canvas draw_title(int age, const Prompts& prompts);
/// The game in `new_place` blinks.
Canvas draw_scores(int age, const ScoreTable& table, std::optional<int> new_place, bool by_touch);
/// Where that has the game in a place, counted from 0.
Rect score_row(int place);
Canvas draw_name_entry(int age, const NameEntry& entry, const ScoreTable& table);

/// These draw over a game of one well.
void draw_demo_captions(Canvas& canvas, int age, const Prompts& prompts);
/// The same where only the `well` is seen.
void draw_demo_heading(Canvas& canvas, Rect well);
void draw_credits(Canvas& canvas, int credits);

}  // namespace yokotame::app
