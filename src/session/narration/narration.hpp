#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/commas.hpp"
#include "game/any_game.hpp"

/// The game in plain words.
namespace yokotame {

/// Why the frame that gave `events` and left `state` went as it did: a sentence for each thing that
/// happened or is being waited for, in the order in which the rules take them.
std::vector<std::string> narrate_frame(const sega::State& state, const Events& events);
std::vector<std::string> narrate_frame(const guideline::State& state, const Events& events);
inline std::vector<std::string> narrate_frame(const AnyState& state, const Events& events) {
  return std::visit([&](const auto& own) { return narrate_frame(own, events); }, state);
}

/// What `inputs` would do to the next piece to lock, such as "charge left, slide to the wall, land,
/// turn twice, lock".
std::string narrate_plan(sega::Game game, std::span<const Input> inputs);
std::string narrate_plan(guideline::Game game, std::span<const Input> inputs);
inline std::string narrate_plan(const AnyGame& game, std::span<const Input> inputs) {
  return game.visit([&](const auto& own) { return narrate_plan(own, inputs); });
}

/// Each pose that `inputs` would take that piece through, in order.
std::vector<Pose> trace_plan(sega::Game game, std::span<const Input> inputs);
std::vector<Pose> trace_plan(guideline::Game game, std::span<const Input> inputs);
inline std::vector<Pose> trace_plan(const AnyGame& game, std::span<const Input> inputs) {
  return game.visit([&](const auto& own) { return trace_plan(own, inputs); });
}

/// Such as "mini T-spin single" or "tetris"; empty for a lock that scores nothing.
const char* clear_words(const guideline::Clear& clear);

/// A plan's phrases in order. One that is said again at once is counted.
struct Phrases {
  struct Phrase {
    std::string words;
    int times = 1;
  };

  std::vector<Phrase> said;

  void say(const std::string& words);
  /// Such as "turn twice, lock".
  std::string text() const;
};

/// Such as "1:02:03" or "2:03".
std::string clock_time(std::int64_t frames);

}  // namespace yokotame
