#include <doctest/doctest.h>

#include "session/session.hpp"
#include "support/files.hpp"

namespace yokotame::test {
namespace {

void play_a_tick(Session& session) {
  session.playback.advance(1, [](int) { return Input{}; });
}

TEST_CASE("an exception in the AI's job becomes a notice, and another player carries on") {
  Notices heard;
  Session session({.setup = {}, .players = {{.agent = {AgentKind::classic}}}}, heard);
  session.ai.set_blocking(true);
  // The editor would refuse this player, so only its job finds out.
  session.timeline.writable_track(0).begin({0, {.agent = {AgentKind::flat}}});
  session.timeline.changed();
  play_a_tick(session);
  const std::vector<Notice> notices = session.notices.take();
  REQUIRE(notices.size() == 1);
  CHECK(contains(notices.front().text, "The AI stopped: "));
  CHECK(notices.front().kind == Notice::Kind::trouble);
  CHECK(session.playback.paused());

  session.editor.set_player(0, {.agent = {AgentKind::classic}});
  session.playback.set_paused(false);
  play_a_tick(session);
  CHECK(session.timeline.frame() == 1);
}

/// Plays until one frame has kept the game waiting for many updates.
void play_until_deep_in_a_search(Session& session) {
  for (int waits = 0; waits < 25;) {
    const std::int64_t before = session.timeline.frame();
    play_a_tick(session);
    waits = session.timeline.frame() == before ? waits + 1 : 0;
  }
  REQUIRE(session.ai.busy());
}

TEST_CASE("a search that would take for ever gives way to another player's, and to the end") {
  for (const Ruleset rules : {Ruleset::sega, Ruleset::guideline}) {
    const PlayerConfig slow = {.agent = {.effort = kMaxEffort}};
    Notices heard;
    Session session({.setup = {.rules = rules}, .players = {slow}}, heard);
    play_until_deep_in_a_search(session);
    const std::int64_t reached = session.timeline.frame();

    session.editor.set_player(0, {.agent = {.effort = 50}});
    session.ai.set_blocking(true);
    session.playback.set_paused(false);  // The frames that were owed go.
    for (int tick = 0; tick < 60; ++tick) play_a_tick(session);
    CHECK(session.timeline.frame() == reached + 60);
    CHECK(heard.take().empty());

    session.ai.set_blocking(false);
    session.editor.restart({.rules = rules}, {slow});
    play_until_deep_in_a_search(session);
  }
}

}  // namespace
}  // namespace yokotame::test
