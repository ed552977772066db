#include <doctest/doctest.h>

#include "support/games.hpp"

namespace yokotame::test::games {
namespace {

using MarkKind = HintMark::Kind;

/// At top speed, only a charge gets the I over the stack to the gap on the right.
struct Hinted : Played {
  Hinted() : Played(launch()) {}

  static Launch launch() {
    Launch launch = {{.level = 15, .queue = {Piece::I}},
                     {{.person = true, .agent = {AgentKind::survive}}}};
    for (int index = 0; index < 9 * 10; ++index)
      launch.setup.stack.set({index % 9, kHeight - 1 - index / 9}, Tile::garbage);
    return launch;
  }

  void play(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      tick();
      ai.want_hints(true);
    }
  }
};

constexpr Pose kRightWell = {Piece::I, 1, 7, 16};

}  // namespace

TEST_CASE("a hint says how, and following its inputs leads to its target") {
  Hinted session;
  session.play(1);
  CHECK(session.ai.hint_marks(0) == std::vector<HintMark>{{MarkKind::hold, {Lever::right}}});
  session.held = {Lever::right};
  session.play(30);
  REQUIRE(session.ai.hint(0).target == kRightWell);
  const std::vector<HintMark> marks = session.ai.hint_marks(0);
  CHECK(marks.front() == HintMark{MarkKind::hold, {Lever::right}});
  CHECK(std::ranges::count(marks, MarkKind::press, &HintMark::kind) == 1);
  while (session.timeline.state(0).pieces == 0) {
    session.held = session.ai.hint(0).inputs.at(0);
    session.play(1);
  }
  CHECK(session.timeline.state(0).active == kRightWell);
}

TEST_CASE("on every frame, a hint points only at what can still be reached") {
  Hinted session;
  session.play(20);
  CHECK(session.ai.hint(0).charge == 0);  // It is too late for one.

  session.editor.restart(session.timeline.setup(), session.timeline.players());
  session.held = {Lever::right};
  session.play(31);
  REQUIRE(session.ai.hint(0).target == kRightWell);
  session.held = {};
  for (session.play(1); session.timeline.state(0).pieces == 0; session.play(1)) {
    const sega::State& state = session.timeline.now(0).game.as<sega::Game>().state();
    CHECK(plan_to(state, Hand::human, session.ai.hint(0).target.value()).has_value());
  }
}

TEST_CASE("a hint with an aim leads there from the entry delay on, or nowhere") {
  Hinted session;
  const Pose left = {Piece::I, 0, 0, 8};
  session.ai.aim_hints(left);
  session.play(1);
  CHECK(session.ai.hint(0).target == left);
  CHECK(session.ai.hint(0).charge == -1);
  session.play(60);
  CHECK_FALSE(session.ai.hint(0).target.has_value());
  CHECK(session.ai.hint_marks(0).empty());
}

TEST_CASE("marks count what repeats, and leave out what does nothing") {
  std::vector<Input> inputs(60);  // The T appears on frame 31, and lands 18 frames later.
  inputs[5].lever = inputs[52].lever = inputs[54].lever = Lever::left;
  inputs[10].buttons = kButtonA;
  inputs[59].lever = Lever::down;
  CHECK(marks_of(AnyGame({.level = 15, .queue = {Piece::T}}), inputs) ==
        std::vector<HintMark>{
            {MarkKind::land}, {MarkKind::tap, {Lever::left}, 2}, {MarkKind::tap, {Lever::down}}});
}

}  // namespace yokotame::test::games
