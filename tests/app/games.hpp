#pragma once

#include "app/session/session.hpp"
#include "sim/batch.hpp"
#include "support/files.hpp"

/// Games for the tests of the session and the panels.
namespace yokotame::test::games {

/// The quickest agent, at the speed at which planning is quickest.
inline app::Launch top_speed(HandSettings hand = {}) {
  return {{.seed = 3, .level = 15}, {{.agent = {AgentKind::classic}, .hand = hand}}};
}

/// The game that `yokotame sim` records for one of the launch's seats.
inline Movie simulated(const app::Launch& launch, int pieces, int well = 0) {
  const ScratchFolder folder;
  const app::Seat& seat = launch.seats[well];
  play_batch({.setup = launch.setup, .hand = seat.hand, .pieces = pieces, .record = folder.path()},
             seat.agent, {.threads = 1});
  return load_movie(folder / (std::to_string(launch.setup.seed) + ".movie"));
}

inline Movie movie_of(const app::Session& session, int well = 0) {
  return session.track(well).history().movie(session.frame());
}

inline Input input_at(const app::Session& session, std::int64_t frame) {
  return session.track(0).history().move(frame).input;
}

/// A session that waits for its AI, with a person who holds `held`.
struct Played : app::Session {
  explicit Played(const app::Launch& launch) : Session(launch) { set_patient(true); }

  void tick(int ticks = 1) {
    for (int i = 0; i < ticks; ++i) advance(1, [this](int) { return held; });
  }
  void settle() {
    while (goal()) tick();
  }
  void run_to(app::Goal goal) {
    run_until(goal);
    settle();
  }
  void run_to(std::int64_t frame) { run_to({app::Goal::Kind::frame, frame}); }
  std::string notice() {
    const std::vector<std::string> notices = take_notices();
    return notices.empty() ? "" : notices.back();
  }

  Input held;
};

}  // namespace yokotame::test::games
