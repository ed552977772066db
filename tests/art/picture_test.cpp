#include "art/picture/picture.hpp"

#include <doctest/doctest.h>

#include <set>

#include "art/landscape/landscape.hpp"
#include "game/sega/rules.hpp"

namespace yokotame::test {
namespace {

/// A game with the view that goes with it.
struct Shown {
  sega::Game game;
  WellView view{};

  void play(int frames, Input input = {}) {
    for (int i = 0; i < frames; ++i) {
      const sega::Events events = game.step(input);
      view.effects.record(game.state(), events);
    }
    view.state = game.state();
  }

  Canvas picture() const { return draw_picture({&view, 1}); }
  Canvas deck() const { return draw_deck({&view, 1}); }

  Rgb colour_of(Cell cell) const {
    const Point middle = cell_rect(well_rect(0, 1), cell).centre();
    return picture().at(middle.x, middle.y);
  }
};

int differing_pixels(const Canvas& a, const Canvas& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.pixels().size(); ++i)
    count += a.pixels()[i] != b.pixels()[i] ? 1 : 0;
  return count;
}

/// An upright I has just locked in the gap of `rows` rows, with a block on them unless `bare`.
Shown after_clear(int rows, bool bare) {
  Setup setup = {.level = 20, .queue = {Piece::I}};
  for (int index = 0; index < rows * kWidth; ++index) {
    if (index % kWidth != 5)
      setup.stack.set({index % kWidth, kHeight - 1 - index / kWidth}, Tile::O);
  }
  if (!bare) setup.stack.set({0, kHeight - 1 - rows}, Tile::J);
  Shown shown{sega::Game(setup)};
  shown.play(32);
  while (shown.game.state().pieces == 0) shown.play(1, {Lever::down, kButtonA});
  return shown;
}

TEST_CASE("ten landscapes change at the cabinet's levels, and each is whole, its own and alive") {
  std::vector<int> changes;
  for (int level = 1; level <= kMaxLevel; ++level) {
    if (landscape_at(level) != landscape_at(level - 1)) changes.push_back(level);
  }
  CHECK(changes == std::vector{2, 4, 6, 8, 9, 10, 11, 13, 15});

  std::set<Rgb> skies;
  for (int index = 0; index < kLandscapeCount; ++index) {
    CAPTURE(index);
    const Canvas first = draw_landscape(index, 0);
    CHECK(std::ranges::max(first.pixels()) <= kWhite);
    CHECK(first != draw_landscape(index, 100));
    CHECK(first != draw_landscape(index, (std::int64_t{1} << 40) - 1));
    CHECK(first == draw_landscape(index, 0));
    skies.insert(first.at(160, 30));
  }
  CHECK(skies.size() == kLandscapeCount);
}

TEST_CASE("a locked piece flashes for 22 frames") {
  Shown shown{sega::Game({.queue = {Piece::O}})};
  while (shown.game.state().pieces == 0) shown.play(1, {Lever::down});
  shown.play(sega::kLockFlash - 1);
  CHECK(shown.colour_of({4, 19}) != tile_colour(Tile::O));
  shown.play(1);
  CHECK(shown.colour_of({4, 19}) == tile_colour(Tile::O));
}

TEST_CASE("a full row bursts from the middle, and the other rows stay") {
  Shown shown = after_clear(1, false);
  shown.play(12);
  CHECK(shown.colour_of({4, 19}) == kWhite);
  CHECK(shown.colour_of({9, 19}) == tile_colour(Tile::O));
  shown.play(sega::kClearDelay - 13);
  CHECK(shown.colour_of({9, 19}) != tile_colour(Tile::O));
  CHECK(shown.colour_of({0, 18}) == tile_colour(Tile::J));
}

TEST_CASE("a tetris, an all clear and a rise in level are celebrated until the next piece") {
  for (const bool all_clear : {false, true}) {
    Shown shown = after_clear(4, all_clear);
    CHECK(shown.view.effects.clear.emptied_well == all_clear);
    const auto celebration = [&] {
      Shown plain = shown;
      plain.view.effects.clear = {};
      plain.view.effects.level_frame = 0;
      return differing_pixels(shown.picture(), plain.picture());
    };
    shown.play(30);
    CHECK(celebration() > 3000);
    shown.play(sega::kClearDelay + sega::kEntryDelay - 29);
    CHECK(shown.game.state().phase == sega::Phase::active);
    CHECK(celebration() == 0);
  }
}

TEST_CASE("the deck shows each position of the lever, each button and each step of the charge") {
  std::set<std::vector<Rgb>> decks;
  const auto note = [&](Input input, int held) {
    Shown shown{sega::Game()};
    std::get<sega::State>(shown.view.state).input = input;
    std::get<sega::State>(shown.view.state).held = held;
    const Canvas deck = shown.deck();
    decks.emplace(deck.pixels().begin(), deck.pixels().end());
  };
  for (const Lever lever : {Lever::neutral, Lever::right, Lever::down, Lever::up}) note({lever}, 1);
  for (const std::uint8_t button : {kButtonA, kButtonB, kButtonC}) note({.buttons = button}, 1);
  for (int held = 1; held <= sega::das_delay(sega::Game().state()) + 5; ++held)
    note({Lever::left}, held);
  CHECK(decks.size() == 4 + 3 + sega::das_delay(sega::Game().state()));
}

TEST_CASE("inputs a second counts pushes and presses, not the frames that they last") {
  Shown shown{sega::Game()};
  for (int tap = 0; tap < 40; ++tap) {
    shown.play(1, {Lever::left});
    shown.play(1);
  }
  CHECK(shown.view.effects.inputs_a_second() == 30);
  shown.play(60, {Lever::right, kButtonA});
  CHECK(shown.view.effects.inputs_a_second() == 2);
  shown.play(1, {Lever::right, kButtonA});
  CHECK(shown.view.effects.inputs_a_second() == 0);
}

}  // namespace
}  // namespace yokotame::test
