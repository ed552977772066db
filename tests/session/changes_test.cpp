#include <doctest/doctest.h>

#include "formats/fumen.hpp"
#include "session/per_game.hpp"
#include "store/window.hpp"
#include "support/games.hpp"
#include "support/saved_as.hpp"

namespace yokotame::test::games {
namespace {

Input with_lever_up(Input input) {
  return {Lever::up, input.buttons};
}

Launch as_person() {
  Launch launch = top_speed();
  launch.players.front().person = true;
  return launch;
}

}  // namespace

TEST_CASE("after an edit the AI plays its way back to the cursor, and undo restores the game") {
  Played session(top_speed());
  session.run_to(200);
  const FrameState before = session.timeline.now(0);
  const Movie original = movie_of(session);

  session.editor.edit(0, 40, 45, with_lever_up);
  session.settle();
  CHECK(session.timeline.frame() == 200);
  CHECK(input_at(session, 45).lever == Lever::up);
  CHECK(session.timeline.track(0).history().record(46).source == InputSource::ai);
  const Movie edited = movie_of(session);
  CHECK(session.undo_stack.undo_name() == "edit of frames 40 to 45");

  session.editor.undo();
  CHECK(session.timeline.now(0) == before);
  CHECK(movie_of(session) == original);
  session.editor.redo();
  CHECK(movie_of(session) == edited);

  session.editor.edit(0, 20, 20, with_lever_up);
  session.settle();
  CHECK(input_at(session, 20).lever == Lever::up);
  CHECK(input_at(session, 45).lever == Lever::up);
}

TEST_CASE("a planned frame can be edited before it is played") {
  Played session(top_speed());
  session.run_to(10);
  session.editor.edit(0, 25, 25, with_lever_up);
  session.settle();
  CHECK(session.timeline.frame() == 25);
  CHECK(session.timeline.state(0).input.lever == Lever::up);
}

TEST_CASE("an edit of a movie keeps the later inputs, even past a top-out") {
  Played session(top_speed());
  const Movie movie{{}, {{10, {Lever::left}}, {3000, {}}}};
  session.editor.play_movie(movie);
  session.playback.seek(3010);
  session.editor.edit(0, 11, 2000, [](Input) { return Input{Lever::down}; });
  CHECK(session.timeline.over());
  session.editor.edit(0, 11, 2000, [](Input) { return Input{}; });
  session.playback.seek(3010);
  CHECK(movie_of(session) == movie);

  session.editor.insert_frames(0, {5, 5});
  CHECK(session.timeline.length() == 3011);
  CHECK(input_at(session, 11).lever == Lever::left);
  session.editor.delete_frames(0, {1, 2});
  CHECK(movie_of(session).runs == std::vector<Run>{{9, {Lever::left}}, {3000, {}}});
}

TEST_CASE("a person takes over in mid-fall and hands back") {
  Played session(top_speed());
  session.run_to(200);
  session.playback.seek(35);
  session.editor.set_driver(0, Driver::person);
  CHECK(session.timeline.length() == 200);
  session.held = {Lever::up};
  session.playback.set_paused(false);
  session.tick(10);
  session.editor.set_driver(0, Driver::ai);
  session.tick(100);
  CHECK(input_at(session, 36).lever == Lever::up);
  CHECK(input_at(session, 45).lever == Lever::up);
  CHECK(session.timeline.state(0).pieces > 0);

  // Watching it again changes nothing, and an edit before the hand-back keeps the person's frames.
  const Movie played = movie_of(session);
  session.held = {Lever::left};
  session.playback.seek(0);
  session.run_to(145);
  CHECK(movie_of(session) == played);
  session.editor.edit(0, 38, 38, [](Input) { return Input{}; });
  session.settle();
  CHECK(input_at(session, 45).lever == Lever::up);
  CHECK(session.timeline.frame() == 145);
}

TEST_CASE("a person who rewinds only watches, until another input replaces the later frames") {
  Played session(as_person());
  session.held = {Lever::left};
  session.tick(50);
  session.held = {};
  session.playback.seek(20);
  session.playback.step_frame();
  session.tick();
  CHECK(session.timeline.state(0).input.lever == Lever::left);
  session.playback.set_paused(false);
  session.tick(2);
  session.held = {Lever::left};
  session.tick(2);
  CHECK(session.timeline.length() == 50);

  session.held = {};
  session.tick(2);
  CHECK(session.timeline.length() == 27);
  CHECK(
      session.notice().ends_with("Recording over 25 later frames. Undo (Ctrl+Z) brings them back"));
  session.editor.undo();
  CHECK(session.timeline.length() == 50);
  CHECK(session.timeline.track(0).notes().rerecords == 1);
}

TEST_CASE("no change of player cuts a movie before the new player has given an input") {
  Played session(top_speed());
  session.editor.play_movie({{}, {{500, {Lever::left}}}});
  session.playback.seek(31);
  session.editor.set_driver(0, Driver::person);
  session.playback.set_paused(false);
  session.tick(10);
  CHECK(session.timeline.driver(0) == Driver::person);
  session.playback.set_paused(true);
  session.editor.set_driver(0, Driver::ai);
  session.editor.set_player(0, top_speed({Hand::mash}).players.front());
  session.tick(3);
  CHECK(session.timeline.length() == 500);
  CHECK(change_ids(session.timeline) == ChangeIds{});

  session.run_to({Goal::Kind::lock});
  CHECK(session.timeline.now(0).source == InputSource::ai);
  CHECK(contains(session.notice(), "Recording over 459 later frames"));
  session.editor.undo();
  CHECK(session.timeline.length() == 500);
  CHECK(session.timeline.driver(0) == Driver::movie);
}

TEST_CASE("an edit among the AI's frames keeps those that a person played later") {
  Played session(top_speed());
  session.run_to(100);
  session.editor.set_driver(0, Driver::person);
  session.held = {Lever::up};
  session.playback.set_paused(false);
  session.tick(10);
  session.playback.seek(50);
  session.editor.edit(0, 20, 20, with_lever_up);
  session.settle();
  CHECK(session.timeline.length() == 110);
  CHECK(session.timeline.history(0).record(110).source == InputSource::person);
}

TEST_CASE("a game knows the user's work from the AI's, and is the same game after an undo") {
  Played session(top_speed());
  const Snapshot start = session.timeline.snapshot();
  session.run_to(60);
  CHECK(change_ids(session.timeline) == ChangeIds{});
  session.editor.set_notes(0, "note", {.author = "Me"});
  const ChangeIds noted = change_ids(session.timeline);
  CHECK(noted != ChangeIds{});
  session.timeline.identity()->path = "run.movie";
  session.editor.restart(Setup(session.timeline.setup()), session.timeline.players());
  CHECK(session.timeline.identity() != start.identity);
  CHECK(change_ids(session.timeline) == ChangeIds{});
  session.editor.undo();
  CHECK(change_ids(session.timeline) == noted);
  session.editor.undo();
  CHECK(session.timeline.identity()->path == "run.movie");
  CHECK(change_ids(session.timeline) == ChangeIds{});
}

TEST_CASE(
    "a saved state keeps its later frames, players, notes and name, and outlives its weights") {
  const ScratchFolder folder;
  Launch launch = top_speed();
  launch.players[0].agent = {
      AgentKind::survive, 0,
      folder.add("my.weights", contents_of(source_path("assets/weights/survive.weights")))};
  Played first(launch);
  StoreWindow first_files(folder);
  first.slots.keep_in(first_files.store.states);
  first.run_to(100);
  first.editor.set_driver(0, Driver::person);
  first.playback.set_paused(false);
  first.tick(20);
  first.editor.set_notes(0, "marker", {.markers = {{70, "Here"}}});
  first.playback.seek(40);
  first.slots.save(1);
  first.slots.rename(1, "Try #2");
  std::filesystem::remove(launch.players[0].agent.weights);

  Played second(top_speed());
  second.playback.set_paused(true);
  StoreWindow second_files(folder);
  second.slots.keep_in(second_files.store.states);
  second.slots.load(1);
  second.tick();
  CHECK(contains(second.notice(), "built-in weights"));
  CHECK(second.slots.find(1)->name == "Try #2");
  CHECK(second.timeline.frame() == 40);
  const Track& track = second.timeline.track(0);
  CHECK(track.movie(120) == first.timeline.track(0).movie(120));
  CHECK(track.notes().markers == first.timeline.track(0).notes().markers);
  CHECK(track.history().record(101).source == InputSource::person);
  CHECK(second.timeline.driver(0) == Driver::ai);
  second.playback.seek(110);
  CHECK(second.timeline.driver(0) == Driver::person);
}

TEST_CASE("a change of hand applies from its frame on, and is part of the past") {
  Played session(top_speed());
  session.run_to(100);
  session.editor.set_player(0, top_speed({Hand::mash}).players.front());
  session.run_to(400);
  session.timeline.track(0).history().replay(101, 400, [](const FrameState& frame_state) {
    CHECK((direction(frame_state.state().input.lever) == 0 ||
           frame_state.game.as<sega::Game>().state().held == 1));
  });
  session.playback.seek(99);
  CHECK(session.timeline.player(0).hand.hand == Hand::human);

  PlayerConfig broken = session.timeline.player(0);
  broken.agent = {AgentKind::score, 0, "no such file"};
  session.editor.set_player(0, broken);
  CHECK(contains(session.notice(), "no such file"));
  CHECK(session.timeline.length() == 400);
}

TEST_CASE("only a person's own unaided game is ranked, and it says so when it no longer is") {
  CHECK(!Played(top_speed()).timeline.ranked(0));
  const std::vector<std::function<void(Played&)>> aids = {
      [](Played& session) { session.playback.step_frame_back(); },
      [](Played& session) { session.playback.step_frame(); },
      [](Played& session) { session.playback.set_speed(-1); },
      [](Played& session) { session.editor.edit(0, 1, 1, with_lever_up); },
      [](Played& session) { session.editor.set_driver(0, Driver::ai); },
      [](Played& session) { session.slots.load(1); },
      [](Played& session) {
        session.editor.restart({.queue = {Piece::I}}, session.timeline.players());
      }};
  for (const auto& aid : aids) {
    Played session(as_person());
    session.slots.save(1);
    session.playback.set_paused(true);
    session.playback.set_paused(false);
    session.tick(5);
    CHECK(session.timeline.ranked(0));
    const auto identity = session.timeline.identity();
    aid(session);
    session.tick(5);
    CHECK(!session.timeline.ranked(0));
    CHECK(contains(session.notice(), "no longer counts") ==
          (session.timeline.identity() == identity));
  }
}

TEST_CASE("a state saved to disk opens in a new session, and the AI goes on as sim does") {
  const ScratchFolder folder;
  const Movie expected = simulated(top_speed(), 6);
  Played first(top_speed());
  StoreWindow first_files(folder);
  first.slots.keep_in(first_files.store.states);
  first.run_to({Goal::Kind::correction});
  first.slots.save(3);

  Played second(top_speed({Hand::mash}));
  StoreWindow second_files(folder);
  second.slots.keep_in(second_files.store.states);
  CHECK(second.slots.find(4) == nullptr);
  REQUIRE(second.slots.find(3) != nullptr);
  second.slots.load(3);
  CHECK(second.timeline.state(0) == first.timeline.state(0));
  CHECK(second.timeline.players() == first.timeline.players());
  second.run_to(expected.frames());
  CHECK(movie_of(second) == expected);
}

TEST_CASE("a slot works when its folder cannot be written, and a damaged one is refused") {
  const ScratchFolder folder;
  Played session(top_speed());
  Store unwritable(folder.add("a file", "") / "folder", {});
  session.slots.keep_in(unwritable.states);
  session.run_to(20);
  session.slots.save(1);
  CHECK(contains(session.notice(), "kept only until you quit"));
  session.run_to(30);
  session.slots.load(1);
  CHECK(session.timeline.frame() == 20);

  StoreWindow session_files(folder);
  session.slots.keep_in(session_files.store.states);
  make_folder(folder / "states");
  folder.add("states/slot-2.state", "yokotame-state 1\nframe: 5\n");
  session.slots.load(2);
  CHECK(contains(session.notice(), "slot-2.state:2: the file is cut short"));
  CHECK(session.timeline.frame() == 20);
}

TEST_CASE("a session opens movies, positions, states and fumens, and refuses the rest") {
  const ScratchFolder folder;
  Played session(top_speed());
  session.run_to(60);
  const Movie movie = movie_of(session);
  REQUIRE(session.files.save_movie(folder / "横 溜め.movie"));

  REQUIRE(session.files.open(source_path("tests/samples/v1.state")));
  CHECK(session.timeline.wells() == 2);
  CHECK(session.timeline.frame() == 40);
  CHECK(session.timeline.driver(1) == Driver::movie);

  REQUIRE(session.files.open(folder / "横 溜め.movie"));
  session.playback.seek(60);
  CHECK(movie_of(session) == movie);

  REQUIRE(session.files.open(source_path("tests/samples/v1.position")));
  CHECK(session.timeline.driver(0) == Driver::ai);

  for (const std::string& text : {std::string("https://example.org/#?d=v115@bhI8KeAgH\n"),
                                  "\xFF\xFE" + ascii_as_utf16("v115@bhI8KeAgH\r\n", false)}) {
    REQUIRE(session.files.open(folder.add("board.txt", text)));
    CHECK(session.timeline.state(0).stack == parse_fumen("v115@bhI8KeAgH", "").stack);
  }
  CHECK(!session.files.open(folder.add("notes.txt", "%s %n\n")));
  CHECK(contains(session.notice(), "notes.txt:1:"));
  CHECK(session.timeline.state(0).stack.board().height() == 1);
}

}  // namespace yokotame::test::games
