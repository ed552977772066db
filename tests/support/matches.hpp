#pragma once

#include <doctest/doctest.h>

#include "support/games.hpp"

/// Matches for the tests of the session and the window.
namespace yokotame::test::matches {

/// A quick search at top speed.
inline Launch match_launch(int wells, AgentKind kind = AgentKind::classic, Hand hand = Hand::tas) {
  return {{.seed = 3, .level = 15}, {{.agent = {kind, 300}, .hand = {hand}, .wells = wells}}};
}

/// The wells after each frame, from frame 0 on, as the AI plays them with no window.
inline std::vector<std::vector<sega::State>> headless(const Launch& launch, int frames) {
  const PlayerConfig& player = launch.players.front();
  Match match(launch.setup, player.wells);
  wells::Controller controller(player.agent, player.hand.hand);
  std::vector<std::vector<sega::State>> states;
  for (int frame = 0; frame <= frames; ++frame) {
    states.push_back(wells::sega_states(match.states()));
    match.play_frame(controller);
  }
  return states;
}

inline std::vector<sega::State> states_of(const Session& session) {
  return wells::sega_states(
      match_of(session.timeline.track(0).at(session.timeline.frame())).states());
}

/// Checks that every well is on the cursor's frame, by the same inputs.
inline void check_in_step(const Session& session) {
  for (int well = 0; well < session.timeline.wells(); ++well) {
    CHECK(session.timeline.state(well).frames == session.timeline.frame());
    CHECK(session.timeline.now(well).game ==
          session.timeline.history(well).at(session.timeline.frame()).game);
    CHECK(session.timeline.history(well).movie(session.timeline.length()).runs ==
          session.timeline.history(0).movie(session.timeline.length()).runs);
  }
}

}  // namespace yokotame::test::matches
