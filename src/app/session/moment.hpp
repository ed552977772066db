#pragma once

#include <cstdint>
#include <optional>

#include "ai/pilot.hpp"
#include "app/picture/effects.hpp"

namespace yokotame::app {

/// Where a frame's input came from.
enum class Author : std::uint8_t { ai, person, movie, edit };

/// One frame's input, and what the AI decided just before it.
struct Move {
  Input input;
  Author author = Author::movie;
  std::optional<PilotMemory> decision{};  ///< The pilot's memory, if choosing the input changed it.
  float thinking_ms = 0;
};

/// One well between two frames. A copy is enough to carry on from.
struct Moment {
  sega::Game game;
  PilotMemory memory{};
  Effects effects{};
  sega::Events events{};          ///< Of the latest frame.
  Author author = Author::movie;  ///< Of the latest frame.
  std::int64_t spawn_frame = 0;   ///< The frame on which the latest piece appeared, or 0.

  const sega::State& state() const { return game.state(); }
  std::int64_t frame() const { return game.state().frames; }

  /// Plays one frame, unless the game is over.
  void play(const Move& move) {
    if (game.over()) return;
    if (move.decision) memory = *move.decision;
    events = game.step(move.input);
    memory.record(move.input, events);
    effects.record(game.state(), events);
    author = move.author;
    if (events.spawned) spawn_frame = frame();
  }

  bool operator==(const Moment&) const = default;
};

}  // namespace yokotame::app
