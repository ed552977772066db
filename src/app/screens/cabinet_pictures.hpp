#pragma once

#include "app/screens/name_entry.hpp"
#include "art/picture/canvas.hpp"

/// The pictures between games. `age` is the frames for which a screen has been up.
namespace yokotame::app {

/// What a passer-by needs to start a game.
struct Prompts {
  int credits = 0;
  std::string coin_key;
  std::string start_1_key;
  std::string start_2_key;
};

Canvas draw_title(int age, const Prompts& prompts);
/// The game in `new_place` blinks.
Canvas draw_scores(int age, const ScoreTable& table, std::optional<int> new_place);
/// Where that has the game in a place, counted from 0.
Rect score_row(int place);
Canvas draw_name_entry(int age, const NameEntry& entry, const ScoreTable& table);

/// These two draw over a game of one well.
void draw_demo_captions(Canvas& canvas, int age, const Prompts& prompts);
void draw_credits(Canvas& canvas, int credits);

}  // namespace yokotame::app
