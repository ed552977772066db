#include "app/matches.hpp"
#include "app/session/ledger.hpp"
#include "game/random.hpp"

namespace yokotame::test::matches {
namespace {

using games::Played;

constexpr app::Goal kTopOut = {app::Goal::Kind::top_out};

app::Launch dropping_launch() {
  app::Launch launch = match_launch(3);
  launch.seats.front().person = true;
  return launch;
}

int lost_wells(const app::Session& session) {
  return static_cast<int>(std::ranges::count(states_of(session), Phase::over, &sega::State::phase));
}

}  // namespace

TEST_CASE("a match is the headless one, also after a rewind and from a state on disk") {
  constexpr int kFrames = 260;
  for (const app::Launch& launch :
       {match_launch(2), match_launch(3, AgentKind::neediest, Hand::human)}) {
    const auto expected = headless(launch, kFrames);
    const ScratchFolder folder;
    Played session(launch);
    session.set_state_folder(folder.path());
    session.run_to(kFrames);
    CHECK(states_of(session) == expected.back());
    for (const int frame : {222, 131, 33}) {
      CAPTURE(frame);
      session.seek(frame);
      CHECK(states_of(session) == expected[frame]);
      session.save_state(1);
      session.truncate();
      session.run_to(frame + 38);
      CHECK(states_of(session) == expected[frame + 38]);

      Played later(games::top_speed());
      later.set_state_folder(folder.path());
      later.load_state(1);
      CHECK(later.seats() == launch.seats);
      CHECK(later.setup() == launch.setup);
      later.run_to(frame + 38);
      CHECK(states_of(later) == expected[frame + 38]);
    }
  }
}

TEST_CASE("steps and runs stop for whichever well comes first") {
  Played session(match_launch(3));
  session.run_to({app::Goal::Kind::lock});
  session.step_piece();
  session.settle();
  const auto latest_spawn = [&] {
    return std::ranges::max(session.track(0).at(session.frame()), {}, &app::Moment::spawn_frame)
        .spawn_frame;
  };
  const std::int64_t spawn = session.frame();
  CHECK(latest_spawn() == spawn);
  session.step_frame();
  session.settle();
  CHECK(session.frame() == spawn + 1);
  check_in_step(session);
  session.step_piece_back();
  CHECK(session.frame() == spawn);
  session.step_piece_back();
  CHECK(session.frame() == 31);
  check_in_step(session);
}

TEST_CASE("a match ends when one well tops out, and each well's movie plays alone") {
  Played session(dropping_launch());
  session.held = {Lever::down};
  session.run_to(kTopOut);
  const std::int64_t end = session.frame();
  CHECK(session.over());
  CHECK(lost_wells(session) == 1);
  session.set_paused(false);
  session.tick(5);
  CHECK(session.frame() == end);
  check_in_step(session);

  const ScratchFolder folder;
  REQUIRE(session.save_movie(2, folder / "m.movie"));
  for (int well = 0; well < 3; ++well) {
    const Movie movie = load_movie(folder / ("m-well-" + std::to_string(well + 1) + ".movie"));
    CHECK(movie.setup.seed == 12 + well);
    CHECK(movie.runs == std::vector<Run>{{end, {Lever::down}}});
    CHECK(app::History(movie).end().game == session.now(well).game);
  }
}

TEST_CASE("an edit that brings a top-out forward ends the match there") {
  Played session(dropping_launch());
  session.run_to(kTopOut);
  const std::int64_t slow_end = session.frame();
  session.edit(1, 1, slow_end, [](Input) { return Input{Lever::down}; });
  CHECK(session.length() < slow_end);
  CHECK(session.over());
  CHECK(lost_wells(session) == 1);
  check_in_step(session);

  const ScratchFolder folder;
  REQUIRE(session.save_movie(0, folder / "m.movie"));
  CHECK(load_movie(folder / "m-well-3.movie").frames() == session.length());
  session.undo();
  CHECK(session.frame() == slow_end);
}

TEST_CASE("no run of changes gives two wells of a match different inputs") {
  Random random(5);
  Played session(match_launch(3, AgentKind::classic, Hand::human));
  app::Ledger ledger;
  for (int change = 0; change < 60; ++change) {
    CAPTURE(change);
    const int well = random.below(3);
    const std::int64_t frame = random.below(static_cast<int>(session.length()) + 1);
    const bool recorded = session.driver(well) != app::Driver::ai;
    session.held = {static_cast<Lever>(random.below(5)),
                    static_cast<std::uint8_t>(random.below(8))};
    switch (random.below(8)) {
      case 0:
        session.seek(frame);
        break;
      case 1:
        session.edit(well, frame, frame + random.below(60), [&](Input) { return session.held; });
        break;
      case 2:
        session.set_driver(well, static_cast<app::Driver>(random.below(3)));
        break;
      case 3:
        recorded ? session.insert_frame(well, frame) : session.undo();
        break;
      case 4:
        recorded ? session.delete_frame(well, frame) : session.truncate();
        break;
      default:
        session.set_paused(false);
    }
    session.tick(random.below(20));
    check_in_step(session);
    if (session.frame() > 0)
      CHECK(ledger.entries(session).at(session.frame()).lever == session.state(well).input.lever);
  }
}

TEST_CASE("the ledger has the pilot's own stakes, however the cursor came to a frame") {
  const app::Launch launch = match_launch(2);
  wells::Match match(launch.setup, 2);
  wells::MatchPilot pilot(launch.seats[0].agent, Hand::tas);
  Played session(launch);
  session.run_to(90);
  app::Ledger ledger;
  CHECK(ledger.entries(session).size() == 90);
  session.seek(50);
  const auto& entries = ledger.entries(session);
  REQUIRE(entries.size() == 50);
  Value at_stake = 0;
  for (const auto& [frame, entry] : entries) {
    const std::vector<wells::Stake> stakes = pilot.stakes(match.states(), match.memories());
    const Input before = match.states()[0].input;
    const Input input = pilot.next_input(match.states(), match.memories());
    match.step(input);
    for (int well = 0; well < 2; ++well) {
      CHECK(entry.stakes[well].need == stakes[well].need);
      REQUIRE(entry.cost_to(well));
      CHECK(entry.cost_to(well) == stakes[well].cost_of(input.lever, is_press(before, input)));
      at_stake += entry.stakes[well].cost_of(Lever::down, false).value_or(0);
    }
  }
  CHECK(at_stake > 0);

  session.edit(0, 50, 50, [](Input) { return Input{Lever::up}; });
  CHECK(ledger.entries(session).at(50).lever == Lever::up);
}

TEST_CASE("the sample of a saved match opens, and one with an impossible player is refused") {
  const std::filesystem::path sample = source_path("tests/samples/v1-match.state");
  Played session(games::top_speed());
  REQUIRE(session.open_file(sample));
  CHECK(session.wells() == 3);
  CHECK(session.frame() == 40);
  CHECK(session.setup().seed == 70'000);
  CHECK(session.history(2).setup().seed == (4 * 70'000 + 2) % kSeedCount);
  check_in_step(session);

  std::string text = contents_of(sample);
  text.replace(text.find("hand: tas"), 9, "hand: naive");
  const ScratchFolder folder;
  CHECK(!session.open_file(folder.add("bad.state", text)));
  CHECK(contains(session.notice(), "bad.state: with several wells, the hand must be"));
}

}  // namespace yokotame::test::matches
