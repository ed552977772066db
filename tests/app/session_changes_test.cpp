#include <doctest/doctest.h>

#include "app/games.hpp"
#include "formats/fumen.hpp"
#include "support/saved_as.hpp"

namespace yokotame::test::games {
namespace {

Input with_lever_up(Input input) {
  return {Lever::up, input.buttons};
}

app::Launch as_person() {
  app::Launch launch = top_speed();
  launch.seats.front().person = true;
  return launch;
}

}  // namespace

TEST_CASE("after an edit the AI plays its way back to the cursor, and undo restores the game") {
  Played session(top_speed());
  session.run_to(200);
  const app::Moment before = session.now(0);
  const Movie original = movie_of(session);

  session.edit(0, 40, 45, with_lever_up);
  session.settle();
  CHECK(session.frame() == 200);
  CHECK(input_at(session, 45).lever == Lever::up);
  CHECK(session.track(0).history().move(46).author == app::Author::ai);
  const Movie edited = movie_of(session);
  CHECK(session.undo_name() == "edit of frames 40 to 45");

  session.undo();
  CHECK(session.now(0) == before);
  CHECK(movie_of(session) == original);
  session.redo();
  CHECK(movie_of(session) == edited);

  session.edit(0, 20, 20, with_lever_up);
  session.settle();
  CHECK(input_at(session, 20).lever == Lever::up);
  CHECK(input_at(session, 45).lever == Lever::up);
}

TEST_CASE("a planned frame can be edited before it is played") {
  Played session(top_speed());
  session.run_to(10);
  session.edit(0, 25, 25, with_lever_up);
  session.settle();
  CHECK(session.frame() == 25);
  CHECK(session.state(0).input.lever == Lever::up);
}

TEST_CASE("an edit of a movie keeps the later inputs, even past a top-out") {
  Played session(top_speed());
  const Movie movie{{}, {{10, {Lever::left}}, {3000, {}}}};
  session.play_movie(movie);
  session.seek(3010);
  session.edit(0, 11, 2000, [](Input) { return Input{Lever::down}; });
  CHECK(session.over());
  session.edit(0, 11, 2000, [](Input) { return Input{}; });
  session.seek(3010);
  CHECK(movie_of(session) == movie);

  session.insert_frame(0, 5);
  CHECK(session.length() == 3011);
  CHECK(input_at(session, 11).lever == Lever::left);
  session.delete_frame(0, 1);
  session.delete_frame(0, 1);
  CHECK(movie_of(session).runs == std::vector<Run>{{9, {Lever::left}}, {3000, {}}});
}

TEST_CASE("a person takes over in mid-fall and hands back") {
  Played session(top_speed());
  session.run_to(200);
  session.seek(35);
  session.set_driver(0, app::Driver::person);
  CHECK(session.length() == 35);
  session.held = {Lever::up};
  session.set_paused(false);
  session.tick(10);
  session.set_driver(0, app::Driver::ai);
  session.tick(100);
  CHECK(input_at(session, 36).lever == Lever::up);
  CHECK(input_at(session, 45).lever == Lever::up);
  CHECK(session.state(0).pieces > 0);

  // Watching it again changes nothing, and an edit before the hand-back keeps the person's frames.
  const Movie played = movie_of(session);
  session.held = {Lever::left};
  session.seek(0);
  session.run_to(145);
  CHECK(movie_of(session) == played);
  session.edit(0, 38, 38, [](Input) { return Input{}; });
  session.settle();
  CHECK(input_at(session, 45).lever == Lever::up);
  CHECK(session.frame() == 145);
}

TEST_CASE("a person who rewinds records over the future, but a bare step only looks") {
  Played session(as_person());
  session.held = {Lever::left};
  session.tick(50);
  session.held = {};
  session.seek(20);
  session.step_frame();
  session.tick();
  CHECK(session.state(0).input.lever == Lever::left);
  CHECK(session.length() == 50);

  session.set_paused(false);
  session.tick(2);
  CHECK(session.length() == 23);
  session.undo();
  CHECK(session.length() == 50);
}

TEST_CASE("a change of hand applies from its frame on, and is part of the past") {
  Played session(top_speed());
  session.run_to(100);
  session.set_seat(0, top_speed({Hand::mash}).seats.front());
  session.run_to(400);
  session.track(0).history().replay(101, 400, [](const app::Moment& moment) {
    CHECK((direction(moment.state().input.lever) == 0 ||
           moment.game.as<sega::Game>().state().held == 1));
  });
  session.seek(99);
  CHECK(session.seat(0).hand.hand == Hand::human);

  app::Seat broken = session.seat(0);
  broken.agent = {AgentKind::score, 0, "no such file"};
  session.set_seat(0, broken);
  CHECK(contains(session.notice(), "no such file"));
  CHECK(session.length() == 400);
}

TEST_CASE("only a person's own unaided game is pure") {
  CHECK(!Played(top_speed()).pure(0));
  const std::vector<std::function<void(Played&)>> aids = {
      [](Played& session) { session.step_frame_back(); },
      [](Played& session) { session.step_frame(); },
      [](Played& session) { session.set_speed(-1); },
      [](Played& session) { session.edit(0, 1, 1, with_lever_up); },
      [](Played& session) { session.set_driver(0, app::Driver::ai); },
      [](Played& session) { session.load_state(1); },
      [](Played& session) { session.restart({.queue = {Piece::I}}, session.seats()); }};
  for (const auto& aid : aids) {
    Played session(as_person());
    session.save_state(1);
    session.set_paused(true);
    session.set_paused(false);
    session.tick(5);
    CHECK(session.pure(0));
    aid(session);
    session.tick(5);
    CHECK(!session.pure(0));
  }
}

TEST_CASE("a state saved to disk opens in a new session, and the AI goes on as sim does") {
  const ScratchFolder folder;
  const Movie expected = simulated(top_speed(), 6);
  Played first(top_speed());
  first.set_state_folder(folder / "states");
  first.run_to({app::Goal::Kind::correction});
  first.save_state(3);

  Played second(top_speed({Hand::mash}));
  second.set_state_folder(folder / "states");
  CHECK(second.slot(4) == nullptr);
  REQUIRE(second.slot(3) != nullptr);
  second.load_state(3);
  CHECK(second.state(0) == first.state(0));
  CHECK(second.seats() == first.seats());
  second.run_to(expected.frames());
  CHECK(movie_of(second) == expected);
}

TEST_CASE("a slot works when its folder cannot be written, and a damaged one is refused") {
  const ScratchFolder folder;
  Played session(top_speed());
  session.set_state_folder(folder.add("a file", "") / "states");
  session.run_to(20);
  session.save_state(1);
  CHECK(contains(session.notice(), "kept only until you quit"));
  session.run_to(30);
  session.load_state(1);
  CHECK(session.frame() == 20);

  session.set_state_folder(folder.path());
  folder.add("slot-2.state", "yokotame-state 1\nframe: 5\n");
  session.load_state(2);
  CHECK(contains(session.notice(), "slot-2.state:2: the file is cut short"));
  CHECK(session.frame() == 20);
}

TEST_CASE("a session opens movies, positions, states and fumens, and refuses the rest") {
  const ScratchFolder folder;
  Played session(top_speed());
  session.run_to(60);
  const Movie movie = movie_of(session);
  REQUIRE(session.save_movie(0, folder / "横 溜め.movie"));

  REQUIRE(session.open_file(source_path("tests/samples/v1.state")));
  CHECK(session.wells() == 2);
  CHECK(session.frame() == 40);
  CHECK(session.driver(1) == app::Driver::movie);

  REQUIRE(session.open_file(folder / "横 溜め.movie"));
  session.seek(60);
  CHECK(movie_of(session) == movie);

  REQUIRE(session.open_file(source_path("tests/samples/v1.position")));
  CHECK(session.driver(0) == app::Driver::ai);

  for (const std::string& text : {std::string("https://example.org/#?d=v115@bhI8KeAgH\n"),
                                  "\xFF\xFE" + ascii_as_utf16("v115@bhI8KeAgH\r\n", false)}) {
    REQUIRE(session.open_file(folder.add("board.txt", text)));
    CHECK(session.state(0).stack == parse_fumen("v115@bhI8KeAgH", "").stack);
  }
  CHECK(!session.open_file(folder.add("notes.txt", "%s %n\n")));
  CHECK(contains(session.notice(), "notes.txt:1:"));
  CHECK(session.state(0).stack.board().height() == 1);
}

}  // namespace yokotame::test::games
