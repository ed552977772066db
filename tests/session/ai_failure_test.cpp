#include <doctest/doctest.h>

#include "session/session.hpp"
#include "support/files.hpp"

namespace yokotame::test {
namespace {

void play_a_turn(Session& session) {
  session.playback.advance(1, [](int) { return Input{}; });
}

TEST_CASE("an exception in the AI's job becomes a notice, and another player carries on") {
  Session session({.setup = {}, .players = {{.agent = {AgentKind::classic}}}});
  session.ai.set_blocking(true);
  // The editor would refuse this player, so only its job finds out.
  session.timeline.writable_track(0).begin({0, {.agent = {AgentKind::flat}}});
  session.timeline.changed();
  play_a_turn(session);
  const std::vector<std::string> notices = session.notices.take();
  REQUIRE(notices.size() == 1);
  CHECK(contains(notices.front(), "The AI stopped: "));
  CHECK(session.playback.paused());

  session.editor.set_player(0, {.agent = {AgentKind::classic}});
  session.playback.set_paused(false);
  play_a_turn(session);
  CHECK(session.timeline.frame() == 1);
}

TEST_CASE("a session ends while its AI is deep in a search") {
  for (const Ruleset rules : {Ruleset::sega, Ruleset::guideline}) {
    Session session({.setup = {.rules = rules}, .players = {{.agent = {.effort = kMaxEffort}}}});
    play_a_turn(session);
    CHECK(session.busy());
  }
}

}  // namespace
}  // namespace yokotame::test
