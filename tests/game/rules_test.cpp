#include "game/sega/rules.hpp"

#include <doctest/doctest.h>

#include <type_traits>

#include "formats/movie_text.hpp"
#include "game/random.hpp"

namespace yokotame::test {
namespace {

using sega::Events;
using sega::Game;
using sega::Phase;

constexpr Input kDown{Lever::down, 0};

/// Plays `input` up to the first frame with `event`, and returns that frame's events.
Events play_until(Game& game, bool Events::*event, Input input = {}) {
  while (!game.over()) {
    if (const Events events = game.step(input); events.*event) return events;
  }
  FAIL("the game ended first");
  return {};
}

/// An I and a well in its column, `lines` deep. With `spare`, one cell stays after the clear.
Setup well_for_i(int lines, int level, bool spare) {
  Setup setup{.level = level, .queue = {Piece::I}};
  for (int y = kHeight - lines; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) setup.stack.set({x, y}, x == 5 ? Tile::empty : Tile::garbage);
  }
  if (spare) setup.stack.set({0, kHeight - 1 - lines}, Tile::garbage);
  return setup;
}

/// Stands the coming I upright and lets it lock, with no points for dropping.
Events stand_i_up(Game& game) {
  play_until(game, &Events::fell);
  game.step({Lever::neutral, kButtonA});
  return play_until(game, &Events::locked);
}

TEST_CASE("a piece falls at the table's pace on every difficulty and level") {
  constexpr std::array<std::array<int, 16>, 4> kFramesPerRow = {{
      {48, 32, 24, 18, 14, 12, 10, 8, 6, 4, 12, 10, 8, 6, 4, 2},
      {48, 24, 18, 15, 12, 10, 8, 6, 4, 2, 10, 8, 6, 4, 2, 1},
      {40, 20, 16, 12, 10, 8, 6, 4, 2, 1, 10, 8, 6, 4, 2, 1},
      {30, 15, 12, 10, 8, 6, 4, 2, 1, 1, 8, 6, 4, 2, 1, 1},
  }};
  for (int difficulty = 0; difficulty < 4; ++difficulty) {
    for (int level = 0; level <= kMaxLevel; ++level) {
      Game game({.difficulty = static_cast<Difficulty>(difficulty), .level = level});
      for (int row = 0; row < 3; ++row) play_until(game, &Events::fell);
      CHECK(game.state().frames == 30 + 3 * kFramesPerRow[difficulty][std::min(level, 15)]);
    }
  }
}

TEST_CASE("the level timer raises the level on the first lock at its limit") {
  constexpr std::array kLimits = {3480, 2320, 2320, 2320, 2320, 2320, 2320, 2320,
                                  2320, 3480, 3480, 1740, 1740, 1740, 1740};
  for (int level = 0; level < std::ssize(kLimits); ++level) {
    CAPTURE(level);
    // Flat I pieces, each to the other wall, clear nothing and last long enough.
    Game game({.difficulty = Difficulty::easy, .level = level, .queue = {Piece::I}});
    Events events;
    while (!events.level_up) {
      const int before = game.state().level_timer;
      const std::int64_t start = game.state().frames;
      const Lever side = game.state().pieces % 2 == 0 ? Lever::left : Lever::right;
      events = play_until(game, &Events::locked, {side, 0});
      const std::int64_t timer = before + game.state().frames - start;
      REQUIRE(events.level_up == (timer >= kLimits[level]));
    }
    CHECK(sega::level_timer_limit(level) == kLimits[level]);
    CHECK(game.state().level_timer == 0);
  }
  CHECK(sega::level_timer_limit(15) == 3480);
  CHECK(sega::level_timer_limit(99) == 3480);
}

TEST_CASE("lines score by their number and the old level") {
  constexpr std::array kPoints = {100, 400, 900, 2000};
  constexpr std::array kMultipliers = {1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5};
  for (int level = 0; level < std::ssize(kMultipliers); ++level) {
    for (int lines = 1; lines <= 4; ++lines) {
      Game game(well_for_i(lines, level, true));
      const Events events = stand_i_up(game);
      CHECK(events.lines == lines);
      CHECK_FALSE(events.all_clear);
      CHECK(game.state().score == kPoints[lines - 1] * kMultipliers[level]);
      CHECK(game.state().level == level + (lines == 4 ? 1 : 0));
    }
  }
}

TEST_CASE("an all clear scores tenfold, and the level stops at 99") {
  Game game(well_for_i(4, 99, false));
  const Events events = stand_i_up(game);
  CHECK(events.all_clear);
  CHECK(events.points == 100'000);
  CHECK_FALSE(events.level_up);
  CHECK(game.state().level == 99);
}

TEST_CASE("a row fallen with the lever down scores the multiplier, except at top speed") {
  for (const auto& [level, points] : {std::pair{0, 18}, {4, 54}, {14, 90}, {15, 0}}) {
    Game game({.level = level, .queue = {Piece::O}});
    play_until(game, &Events::locked, kDown);
    CHECK(game.state().score == points);
  }
}

TEST_CASE("a piece locks 29 frames after landing, and the next appears after 60, or 102") {
  for (const bool clears : {false, true}) {
    Game game(well_for_i(clears ? 1 : 0, 15, true));
    play_until(game, &Events::fell);
    game.step({Lever::neutral, kButtonA});
    play_until(game, &Events::landed);
    const std::int64_t landing = game.state().frames;
    play_until(game, &Events::locked);
    CHECK(game.state().frames == landing + 29);
    play_until(game, &Events::spawned);
    CHECK(game.state().frames == landing + (clears ? 102 : 60));
  }
}

/// The frames of a push to the left, up to the 23rd, on which the piece moves.
std::vector<int> shift_frames(int revision, Lever before) {
  Game game({.queue = {Piece::O}, .revision = revision});
  play_until(game, &Events::spawned, {Lever::right});
  for (int frame = 0; frame < 5; ++frame) game.step({Lever::right});
  game.step({before});
  std::vector<int> frames;
  for (int frame = 1; frame <= 23; ++frame) {
    if (game.step({Lever::left}).shifted) frames.push_back(frame);
  }
  return frames;
}

TEST_CASE("a push repeats from frame 21, or 20 in revision 1, which has no double shift") {
  CHECK(shift_frames(1, Lever::neutral) == std::vector{1, 20, 21, 22, 23});
  CHECK(shift_frames(1, Lever::right) == std::vector{1, 20, 21, 22, 23});
  for (const Lever between : {Lever::neutral, Lever::down, Lever::up}) {
    CHECK(shift_frames(2, between) == std::vector{1, 21, 22, 23});
  }
  CHECK(shift_frames(2, Lever::right) == std::vector{1, 2, 22, 23});
}

TEST_CASE("the frame that tops out is the last") {
  Game game({.queue = {Piece::O}});
  play_until(game, &Events::topped_out, kDown);
  CHECK(game.state().phase == Phase::over);
  CHECK(game.state().pieces == 10);
  const Game ended = game;
  CHECK(game.step({Lever::left, kButtonA}) == Events{});
  CHECK(game == ended);
}

TEST_CASE("a copy of a game is a save state") {
  static_assert(std::is_trivially_copyable_v<sega::State> && sizeof(sega::State) <= 512);
  for (const Setup& setup : {Setup{.seed = 9}, Setup{.randomizer = Randomizer::uniform},
                             Setup{.queue = {Piece::S, Piece::L, Piece::I}}}) {
    const auto play_on = [](Game& game) {
      Random random(3);
      for (int i = 0; i < 400; ++i) {
        game.step(
            {static_cast<Lever>(random.below(5)), static_cast<std::uint8_t>(random.below(8))});
      }
    };
    Game game(setup);
    play_on(game);
    Game saved = game;
    play_on(game);
    CHECK(saved != game);
    play_on(saved);
    CHECK(saved == game);
  }
}

TEST_CASE("a game refuses a setup that is out of range") {
  CHECK_THROWS_AS(Game({.seed = kSeedCount}), std::invalid_argument);
  CHECK_THROWS_AS(Game({.level = -1}), std::invalid_argument);
  CHECK_THROWS_AS(Game({.level = 100}), std::invalid_argument);
  CHECK_THROWS_AS(Game({.revision = 0}), std::invalid_argument);
  CHECK_THROWS_AS(Game({.revision = kLatestRevision + 1}), std::invalid_argument);
  CHECK_THROWS_AS(Game({.hold = Piece::T}), std::invalid_argument);
  Setup full = well_for_i(1, 0, false);
  full.stack.set({5, 19}, Tile::garbage);
  CHECK_THROWS_AS(Game{full}, std::invalid_argument);
}

}  // namespace
}  // namespace yokotame::test
