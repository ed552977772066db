#pragma once

#include <string>
#include <string_view>

#include "game/guideline/game.hpp"
#include "yokotame/movie.hpp"

namespace yokotame::test {

/// `rows` go from the top down, separated by spaces, as in "G..G...... GG.GGGGGGG".
inline Setup guideline_setup(std::string_view queue, std::string_view rows = "") {
  std::string text = "yokotame-movie 1\nrules: guideline\nqueue: " + std::string(queue) + '\n';
  for (std::size_t at = 0; at < rows.size(); at += kWidth + 1) {
    text.append("row: ").append(rows.substr(at, kWidth)) += '\n';
  }
  return parse_movie(text, "setup").setup;
}

/// Plays a frame for each letter, then lets go for one: L R D U move the lever, A B C press a
/// button, and V drops softly as far as it can. Returns the events of the last letter.
inline guideline::Events play_keys(guideline::Game& game, std::string_view keys) {
  guideline::Events events;
  for (const char key : keys) {
    const std::size_t lever = std::string_view("-LRDU").find(key == 'V' ? 'D' : key);
    Input input;
    if (lever == std::string_view::npos) {
      input.buttons = 1U << (key - 'A');
    } else {
      input.lever = static_cast<Lever>(lever);
    }
    do {
      events = game.step(input);
    } while (key == 'V' && events.fell);
    game.step({});
  }
  return events;
}

}  // namespace yokotame::test
