#pragma once

#include <doctest/doctest.h>

#include "app/games.hpp"

/// Matches for the tests of the session and the window.
namespace yokotame::test::matches {

/// A quick search at top speed.
inline app::Launch match_launch(int wells, AgentKind kind = AgentKind::classic,
                                Hand hand = Hand::tas) {
  return {{.seed = 3, .level = 15}, {{.agent = {kind, 300}, .hand = {hand}, .wells = wells}}};
}

/// The wells after each frame, from frame 0 on, as the AI plays them with no window.
inline std::vector<std::vector<sega::State>> headless(const app::Launch& launch, int frames) {
  const app::Seat& seat = launch.seats.front();
  wells::Match match(launch.setup, seat.wells);
  wells::MatchPilot pilot(seat.agent, seat.hand.hand);
  std::vector<std::vector<sega::State>> states;
  for (int frame = 0; frame <= frames; ++frame) {
    states.emplace_back(match.states().begin(), match.states().end());
    match.step(pilot.next_input(match.states(), match.memories()));
  }
  return states;
}

inline std::vector<sega::State> states_of(const app::Session& session) {
  return app::sega_states(session.track(0).at(session.frame()));
}

/// Checks that every well is on the cursor's frame, by the same inputs.
inline void check_in_step(const app::Session& session) {
  for (int well = 0; well < session.wells(); ++well) {
    CHECK(session.state(well).frames == session.frame());
    CHECK(session.now(well).game == session.history(well).at(session.frame()).game);
    CHECK(session.history(well).movie(session.length()).runs ==
          session.history(0).movie(session.length()).runs);
  }
}

}  // namespace yokotame::test::matches
