#pragma once

#include "session/session.hpp"
#include "sim/batch.hpp"
#include "support/files.hpp"

/// Games for the tests of the session and the panels.
namespace yokotame::test::games {

/// The quickest agent, at the speed at which planning is quickest.
inline Launch top_speed(HandSettings hand = {}) {
  return {{.seed = 3, .level = 15}, {{.agent = {AgentKind::classic}, .hand = hand}}};
}

/// The game that `yokotame sim` records for one of the launch's players.
inline Movie simulated(const Launch& launch, int pieces, int well = 0) {
  const ScratchFolder folder;
  const PlayerConfig& player = launch.players[well];
  play_batch(
      {.setup = launch.setup, .hand = player.hand, .pieces = pieces, .record = folder.path()},
      player.agent, {.threads = 1});
  return load_movie(folder / (std::to_string(launch.setup.seed) + ".movie"));
}

inline Movie movie_of(const Session& session, int well = 0) {
  return session.timeline.track(well).history().movie(session.timeline.frame());
}

inline Input input_at(const Session& session, std::int64_t frame) {
  return session.timeline.track(0).history().record(frame).input;
}

struct Listener {
  Notices heard;
};

/// A session that waits for its AI, with a person who holds `held`.
struct Played : Listener, Session {
  explicit Played(const Launch& launch) : Session(launch, heard) { ai.set_blocking(true); }

  void tick(int ticks = 1) {
    for (int i = 0; i < ticks; ++i) playback.advance(1, [this](int) { return held; });
  }
  void settle() {
    while (playback.goal()) tick();
  }
  void run_to(Goal goal) {
    playback.run_until(goal);
    settle();
  }
  void run_to(std::int64_t frame) { run_to({Goal::Kind::frame, frame}); }
  /// Those since the last call, a line each.
  std::string notice() {
    std::string all;
    for (const Notice& one : notices.take()) all += (all.empty() ? "" : "\n") + one.text;
    return all;
  }

  Input held;
};

}  // namespace yokotame::test::games
