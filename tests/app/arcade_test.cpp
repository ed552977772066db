#include <doctest/doctest.h>

#include "app/harness.hpp"
#include "app/screens/attract_screens.hpp"
#include "app/screens/name_entry_screen.hpp"
#include "platform/files.hpp"

namespace yokotame::test {
namespace {

/// Holds down until the pieces reach the top, and waits for what follows.
void lose_game(Harness& window) {
  Harness::key_down(SDLK_DOWN);
  Harness::key_down(SDLK_k);
  REQUIRE(window.run_until([&] { return window.session().timeline.now(0).game.over(); }));
  Harness::key_up(SDLK_DOWN);
  Harness::key_up(SDLK_k);
  window.run(app::SessionView::kGameOverWait);
}

void tap_slowly(Harness& window, std::initializer_list<SDL_Keycode> keys) {
  for (const SDL_Keycode key : keys) {
    window.tap(key);
    window.run();
  }
}

TEST_CASE("coin, start, play, game over, name entry, the table, the title and the demo") {
  const ScratchFolder folder;
  Harness window(quick_launch(), {.folder = folder / "設定 folder"});
  window.tap(SDLK_1);
  CHECK(window.session().timeline.driver(0) == Driver::ai);
  CHECK(window.notice() == "Insert a coin first: 5");

  const Canvas watching = window.picture();
  window.tap(SDLK_5);
  CHECK(window.screen<app::TitleScreen>() != nullptr);
  CHECK(window.picture() != watching);
  window.tap(SDLK_1);
  CHECK(window.app().cabinet.credits() == 0);
  REQUIRE(window.session().timeline.driver(0) == Driver::person);

  Harness::key_down(SDLK_DOWN);
  REQUIRE(window.run_until([&] { return window.session().timeline.over(); }));
  Harness::key_up(SDLK_DOWN);
  const int score = window.state().score;
  CHECK(score > 0);
  window.tap(SDLK_RETURN);
  window.run(58);
  const Point block = cell_rect(well_rect(0, 1), {4, 19}).centre();
  CHECK(window.picture().at(block.x, block.y) == tile_colour(Tile::garbage));
  window.run(app::SessionView::kGameOverWait);
  REQUIRE(window.screen<app::NameEntryScreen>() != nullptr);

  const Canvas unsigned_game = window.picture();
  tap_slowly(window, {SDLK_RIGHT, SDLK_z, SDLK_t, SDLK_x, SDLK_BACKSPACE, SDLK_LEFT, SDLK_c,
                      SDLK_RIGHT, SDLK_RIGHT, SDLK_z});
  CHECK(window.picture() != unsigned_game);
  window.tap(SDLK_z);
  REQUIRE(window.screen<app::ScoresScreen>() != nullptr);
  CHECK(window.screen<app::ScoresScreen>()->new_place == 0);
  const ScoreTable saved = parse_scores(contents_of(folder / "設定 folder/scores.txt"), "scores");
  const std::string movie = utf8(window.app().keeper.recorder().name_of(0));
  CHECK(saved.entries() == std::vector<HighScore>{{"BAC", score, 0, movie}});
  CHECK(load_movie(folder / "設定 folder/games" / movie).frames() == window.state().frames);

  window.run(app::kStillScreenFrames);
  CHECK(window.screen<app::TitleScreen>() != nullptr);
  window.run(app::kStillScreenFrames);
  CHECK(window.screen<app::DemoScreen>() != nullptr);
  CHECK(window.session().timeline.driver(0) == Driver::ai);
  window.run(app::kDemoFrames);
  CHECK(window.screen<app::ScoresScreen>() != nullptr);
  window.tap(SDLK_ESCAPE);
  CHECK(window.screen<app::GameScreen>() != nullptr);
  CHECK(window.app().store.scores() == saved);
}

TEST_CASE("two players need two coins, have their own keys, and sign in turn") {
  Harness window;
  tap_slowly(window, {SDLK_5, SDLK_2});
  CHECK(window.screen<app::TitleScreen>() != nullptr);
  tap_slowly(window, {SDLK_5, SDLK_2});
  REQUIRE(window.session().timeline.wells() == 2);
  window.tap(SDLK_j);
  CHECK(window.state(0).input.lever == Lever::neutral);
  CHECK(window.state(1).input.lever == Lever::left);

  lose_game(window);
  tap_slowly(window, {SDLK_z, SDLK_1, SDLK_l, SDLK_u});
  window.run(30 * sega::kFramesPerSecond);
  const std::vector<HighScore>& games = window.app().store.scores().entries();
  REQUIRE(games.size() == 2);
  CHECK(games[0].name == "A--");
  CHECK(games[1].name == "B--");
}

TEST_CASE("a game that was rewound, slowed, hinted or shared with the AI stays out of the table") {
  Harness window(person_launch());
  window.run(50);
  SUBCASE("rewound") {
    tap_slowly(window, {SDLK_BACKSPACE, SDLK_p});
  }
  SUBCASE("slowed") {
    tap_slowly(window, {SDLK_MINUS, SDLK_EQUALS});
  }
  SUBCASE("hinted") {
    tap_slowly(window, {SDLK_h, SDLK_h});
  }
  SUBCASE("shared") {
    tap_slowly(window, {SDLK_RETURN, SDLK_RETURN});
  }
  lose_game(window);
  CHECK(window.state().score > 0);
  CHECK(window.screen<app::NameEntryScreen>() == nullptr);
  CHECK(window.app().store.scores().entries().empty());
}

TEST_CASE("a person's game beside the AI ends with the person, and quitting keeps its score") {
  const ScratchFolder folder;
  {
    Launch launch = person_launch();
    launch.players.push_back(quick_launch().players.front());
    Harness window(launch, {.folder = folder.path()});
    lose_game(window);
    CHECK_FALSE(window.session().timeline.over());
    CHECK(window.screen<app::NameEntryScreen>() != nullptr);
  }
  CHECK(parse_scores(contents_of(folder / "scores.txt"), "scores").entries().size() == 1);
}

TEST_CASE("hints show the way to charge, and then the AI's choice") {
  // At top speed, only a charge gets the I over the stack to the gap on the right.
  Launch launch = person_launch();
  launch.setup.level = 15;
  launch.setup.queue = {Piece::I};
  for (int index = 0; index < 9 * 10; ++index) {
    launch.setup.stack.set({index % 9, kHeight - 1 - index / 9}, Tile::garbage);
  }
  launch.players[0].hand.hand = Hand::mash;  // Hints are for a human hand all the same.
  Harness window(launch);
  const auto settled_view = [&] {
    window.session().playback.set_paused(true);
    REQUIRE(window.run_until([&] { return !window.app().busy(); }, 10'000'000));
    window.session().playback.set_paused(false);
    return window.view().wells()[0];
  };
  CHECK(settled_view().charge_hint == 0);
  window.tap(SDLK_h);
  CHECK(settled_view().charge_hint == 1);
  Harness::key_down(SDLK_RIGHT);
  window.run(30);
  const std::optional<Pose> target = settled_view().target;
  REQUIRE(target);
  CHECK(cells(*target)[0] == Cell{9, 16});
}

TEST_CASE("settings persist, and do not change the AI's game") {
  const ScratchFolder folder;
  sega::State first;
  {
    Harness window(quick_launch(), {.folder = folder.path()});
    window.run(200);
    first = window.state();
    CHECK(std::filesystem::is_empty(folder.path()));
    tap_slowly(window, {SDLK_m, SDLK_t, SDLK_h, SDLK_LEFTBRACKET, SDLK_0, SDLK_BACKQUOTE});
  }
  Harness window(quick_launch(), {.folder = folder.path()});
  CHECK(window.settings() == Settings{.volume = 50, .mute = true, .panel = false, .hints = true});
  window.run(200);
  CHECK(window.state() == first);
}

TEST_CASE("a damaged file is set aside, and an older one that was set aside stays too") {
  const ScratchFolder folder;
  folder.add("settings.txt", "yokotame-settings 1\nvolume: loud\nend\n");
  folder.add("settings.txt.damaged", "older");
  folder.add("scores.txt", "yokotame-scores 1\ngame: ABC 12");
  Harness window(quick_launch(), {.folder = folder.path()});
  CHECK(contains(window.notice(), "settings.txt:2: volume must be"));
  CHECK(contains(window.notice(), "set aside as settings.txt.damaged-2"));
  window.draw(2);
  window.tap(SDLK_0);
  CHECK(contents_of(folder / "settings.txt.damaged") == "older");
  CHECK(contains(contents_of(folder / "settings.txt.damaged-2"), "loud"));
  CHECK(contains(contents_of(folder / "scores.txt.damaged"), "ABC 12"));
  CHECK(parse_settings(contents_of(folder / "settings.txt"), "settings").mute);
}

TEST_CASE("with no sound card and a home that cannot be written, all works until it quits") {
  // Permissions do not stop root, but nobody can make a folder inside a file.
  const ScratchFolder folder;
  Harness window(person_launch(), {.folder = folder.add("home", "") / "yokotame"});
  CHECK_FALSE(window.app().speaker.present());
  window.tap(SDLK_0);
  window.run();
  CHECK(contains(window.notice(), "The change lasts until you quit"));
  tap_slowly(window, {SDLK_F12});
  for (int game = 1; game <= 2; ++game) {
    lose_game(window);
    tap_slowly(window, {SDLK_RETURN, SDLK_5, SDLK_1});
    CHECK(window.app().store.scores().entries().size() == game);
  }
}

}  // namespace
}  // namespace yokotame::test
