#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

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
  AnyGame game;
  Status status = game.status();
  PilotMemory memory{};
  Effects effects{};
  Events events{};                ///< Of the latest frame.
  Author author = Author::movie;  ///< Of the latest frame.
  std::int64_t spawn_frame = 0;   ///< The frame on which the latest piece appeared, or 0.

  const Status& state() const { return status; }
  std::int64_t frame() const { return status.frames; }

  /// Plays one frame, unless the game is over.
  void play(const Move& move) {
    if (game.over()) return;
    if (move.decision) memory = *move.decision;
    events = game.step(move.input);
    memory.record(move.input, events);
    game.visit_state([&](const auto& own) {
      status = status_of(own);
      effects.record(own, events);
    });
    author = move.author;
    if (events.spawned) spawn_frame = frame();
  }

  bool operator==(const Moment&) const = default;
};

/// The wells of one lever stop together, as soon as any tops out.
inline bool any_over(std::span<const Moment> wells) {
  return std::ranges::any_of(wells, [](const Moment& well) { return well.game.over(); });
}

/// The wells of a match, as its pilot takes them.
inline std::vector<sega::State> sega_states(std::span<const Moment> wells) {
  std::vector<sega::State> states;
  for (const Moment& well : wells) states.push_back(well.game.as<sega::Game>().state());
  return states;
}

inline std::vector<PilotMemory> memories_of(std::span<const Moment> wells) {
  std::vector<PilotMemory> memories;
  for (const Moment& well : wells) memories.push_back(well.memory);
  return memories;
}

}  // namespace yokotame::app
