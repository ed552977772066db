#include "game/random.hpp"
#include "session/cost_log.hpp"
#include "store/window.hpp"
#include "support/matches.hpp"

namespace yokotame::test::matches {
namespace {

using games::Played;

constexpr Goal kTopOut = {Goal::Kind::top_out};

Launch dropping_launch() {
  Launch launch = match_launch(3);
  launch.players.front().person = true;
  return launch;
}

int lost_wells(const Session& session) {
  return static_cast<int>(std::ranges::count(states_of(session), Phase::over, &sega::State::phase));
}

}  // namespace

TEST_CASE("a match is the headless one, also after a rewind and from a state on disk") {
  constexpr int kFrames = 260;
  for (const Launch& launch :
       {match_launch(2), match_launch(3, AgentKind::neediest, Hand::human)}) {
    const auto expected = headless(launch, kFrames);
    const ScratchFolder folder;
    Played session(launch);
    StoreWindow session_files(folder);
    session.slots.keep_in(session_files.store.states);
    session.run_to(kFrames);
    CHECK(states_of(session) == expected.back());
    for (const int frame : {222, 131, 33}) {
      CAPTURE(frame);
      session.playback.seek(frame);
      CHECK(states_of(session) == expected[frame]);
      session.slots.save(1);
      session.editor.truncate();
      session.run_to(frame + 38);
      CHECK(states_of(session) == expected[frame + 38]);

      Played later(games::top_speed());
      StoreWindow later_files(folder);
      later.slots.keep_in(later_files.store.states);
      later.slots.load(1);
      CHECK(later.timeline.players() == launch.players);
      CHECK(later.timeline.setup() == launch.setup);
      later.run_to(frame + 38);
      CHECK(states_of(later) == expected[frame + 38]);
    }
  }
}

TEST_CASE("steps and runs stop for whichever well comes first") {
  Played session(match_launch(3));
  session.run_to({Goal::Kind::lock});
  session.playback.step_piece();
  session.settle();
  const auto latest_spawn = [&] {
    return std::ranges::max(session.timeline.track(0).at(session.timeline.frame()), {},
                            &FrameState::spawn_frame)
        .spawn_frame;
  };
  const std::int64_t spawn = session.timeline.frame();
  CHECK(latest_spawn() == spawn);
  session.playback.step_frame();
  session.settle();
  CHECK(session.timeline.frame() == spawn + 1);
  check_in_step(session);
  session.playback.step_piece_back();
  CHECK(session.timeline.frame() == spawn);
  session.playback.step_piece_back();
  CHECK(session.timeline.frame() == 31);
  check_in_step(session);
}

TEST_CASE("a match ends when one well tops out, and each well's movie plays alone") {
  Played session(dropping_launch());
  session.held = {Lever::down};
  session.run_to(kTopOut);
  const std::int64_t end = session.timeline.frame();
  CHECK(session.timeline.over());
  CHECK(lost_wells(session) == 1);
  session.playback.set_paused(false);
  session.tick(5);
  CHECK(session.timeline.frame() == end);
  check_in_step(session);

  const ScratchFolder folder;
  REQUIRE(session.files.save_movie(folder / "m.movie"));
  for (int well = 0; well < 3; ++well) {
    const Movie movie = load_movie(folder / ("m-well-" + std::to_string(well + 1) + ".movie"));
    CHECK(movie.setup.seed == 12 + well);
    CHECK(movie.runs == std::vector<Run>{{end, {Lever::down}}});
    CHECK(History(movie).end().game == session.timeline.now(well).game);
  }
}

TEST_CASE("an edit that brings a top-out forward ends the match there") {
  Played session(dropping_launch());
  session.run_to(kTopOut);
  const std::int64_t slow_end = session.timeline.frame();
  session.editor.edit(1, 1, slow_end, [](Input) { return Input{Lever::down}; });
  CHECK(session.timeline.length() < slow_end);
  CHECK(session.timeline.over());
  CHECK(lost_wells(session) == 1);
  check_in_step(session);

  const ScratchFolder folder;
  REQUIRE(session.files.save_movie(folder / "m.movie"));
  CHECK(load_movie(folder / "m-well-3.movie").frames() == session.timeline.length());
  session.editor.undo();
  CHECK(session.timeline.frame() == slow_end);
}

TEST_CASE("no run of changes gives two wells of a match different inputs") {
  Random random(5);
  Played session(match_launch(3, AgentKind::classic, Hand::human));
  for (int change = 0; change < 60; ++change) {
    CAPTURE(change);
    const int well = random.below(3);
    const std::int64_t frame = random.below(static_cast<int>(session.timeline.length()) + 1);
    const bool recorded = session.timeline.driver(well) != Driver::ai;
    session.held = {static_cast<Lever>(random.below(5)),
                    static_cast<std::uint8_t>(random.below(8))};
    switch (random.below(8)) {
      case 0:
        session.playback.seek(frame);
        break;
      case 1:
        session.editor.edit(well, frame, frame + random.below(60),
                            [&](Input) { return session.held; });
        break;
      case 2:
        session.editor.set_driver(well, static_cast<Driver>(random.below(3)));
        break;
      case 3:
        recorded ? session.editor.insert_frames(well, {frame, frame}) : session.editor.undo();
        break;
      case 4:
        recorded ? session.editor.delete_frames(well, {frame, frame}) : session.editor.truncate();
        break;
      default:
        session.playback.set_paused(false);
    }
    session.tick(random.below(20));
    check_in_step(session);
    if (session.timeline.frame() > 0)
      CHECK(session.ai.well_costs(false).at(session.timeline.frame()).lever ==
            session.timeline.state(well).input.lever);
  }
}

TEST_CASE("the cost log has the controller's own costs, however the cursor came to a frame") {
  const Launch launch = match_launch(2);
  Match match(launch.setup, 2);
  wells::Controller controller(launch.players[0].agent, Hand::tas);
  Played session(launch);
  session.run_to(90);
  CHECK(session.ai.well_costs(false).size() == 90);
  session.playback.seek(50);
  const auto& entries = session.ai.well_costs(false);
  REQUIRE(entries.size() == 50);
  Value total = 0;
  for (const auto& [frame, entry] : entries) {
    const std::vector<wells::WellCosts> well_costs =
        controller.well_costs(match.states(), match.memories());
    const Input before = status_of(match.states()[0]).input;
    const Input input = controller.next_input(match.states(), match.memories());
    match.step(input);
    for (int well = 0; well < 2; ++well) {
      CHECK(entry.well_costs[well].priority == well_costs[well].priority);
      REQUIRE(entry.cost_to(well));
      CHECK(entry.cost_to(well) == well_costs[well].cost_of(input.lever, is_press(before, input)));
      total += entry.well_costs[well].cost_of(Lever::down, false).value_or(0);
    }
  }
  CHECK(total > 0);

  session.editor.edit(0, 50, 50, [](Input) { return Input{Lever::up}; });
  CHECK(session.ai.well_costs(false).at(50).lever == Lever::up);
}

TEST_CASE("the sample of a saved match opens, and one with an impossible player is refused") {
  const std::filesystem::path sample = source_path("tests/samples/v1-match.state");
  Played session(games::top_speed());
  REQUIRE(session.files.open(sample));
  CHECK(session.timeline.wells() == 3);
  CHECK(session.timeline.frame() == 40);
  CHECK(session.timeline.setup().seed == 70'000);
  CHECK(session.timeline.history(2).setup().seed == (4 * 70'000 + 2) % kSeedCount);
  check_in_step(session);

  std::string text = contents_of(sample);
  text.replace(text.find("hand: tas"), 9, "hand: naive");
  const ScratchFolder folder;
  CHECK(!session.files.open(folder.add("bad.state", text)));
  CHECK(contains(session.notice(), "bad.state: with several wells, the hand must be"));
}

}  // namespace yokotame::test::matches
