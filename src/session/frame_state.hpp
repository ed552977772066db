#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ai/match.hpp"
#include "session/effects.hpp"

namespace yokotame {

/// Where a frame's input came from.
enum class InputSource : std::uint8_t { ai, person, movie, edit };

/// One frame's input, and what the AI decided just before it.
struct InputRecord {
  Input input;
  InputSource source = InputSource::movie;
  std::optional<ControllerMemory> decision{};  ///< Its memory, if choosing the input changed it.
  float thinking_ms = 0;

  void members(auto visit) { visit(input, source, decision, thinking_ms); }
};

/// One well between two frames. A copy is enough to carry on from.
struct FrameState {
  AnyGame game;
  Status status = game.status();
  ControllerMemory memory{};
  Effects effects{};
  Events events{};                          ///< Of the latest frame.
  InputSource source = InputSource::movie;  ///< Of the latest frame.
  std::int64_t spawn_frame = 0;             ///< The frame on which the latest piece appeared, or 0.

  const Status& state() const { return status; }
  std::int64_t frame() const { return status.frames; }

  /// Plays one frame, unless the game is over.
  void play(const InputRecord& record) {
    if (game.over()) return;
    if (record.decision) memory = *record.decision;
    const bool steering = status.phase == Phase::active && memory.is_fallible();
    const std::optional<Pose> meant = steering ? memory.meant() : std::nullopt;
    const bool recovering = memory.recovering();
    events = game.step(record.input);
    memory.record(record.input, events);
    game.visit_state([&](const auto& own) {
      status = status_of(own);
      effects.record(own, events);
    });
    if (meant) effects.record_intention(status, events, *meant, recovering);
    source = record.source;
    if (events.spawned) spawn_frame = frame();
  }

  void members(auto visit) { visit(game, status, memory, effects, events, source, spawn_frame); }
  bool operator==(const FrameState&) const = default;
};

/// The wells of one lever stop together, as soon as any tops out.
inline bool any_over(std::span<const FrameState> wells) {
  return std::ranges::any_of(wells, [](const FrameState& well) { return well.game.over(); });
}

/// The wells of one lever as a controller plays them.
inline Match match_of(std::span<const FrameState> wells) {
  std::vector<AnyGame> games;
  std::vector<ControllerMemory> memories;
  for (const FrameState& well : wells) {
    games.push_back(well.game);
    memories.push_back(well.memory);
  }
  return {std::move(games), std::move(memories)};
}

}  // namespace yokotame
