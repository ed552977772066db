#include <doctest/doctest.h>

#include <fstream>

#include "store/unsaved_file.hpp"
#include "store/window.hpp"

namespace yokotame::test::documents {
namespace {

std::vector<std::string> names_of(PastGames& games) {
  for (games.refresh(); games.waiting() > 0;) games.read_more();
  std::vector<std::string> names;
  for (const PastGame& game : games.games()) names.push_back(game.name);
  return names;
}

SaveState state_of(std::uint32_t seed) {
  return {0, {{.movie = played_movie(seed), .players = {{}}}}};
}

std::uint32_t seed_in(StateFiles& states, int slot) {
  states.look(slot);
  return states.read(slot).value().wells.front().movie.setup.seed;
}

Drill drill_of(const std::string& name, Piece piece) {
  return {.name = name, .setup = {.queue = {piece}}, .goal = DrillGoal::survive};
}

TEST_CASE("no game is ever removed, whatever its name and whatever has become of the scores") {
  const ScratchFolder home;
  make_folder(home / "games");
  home.add("scores.txt", contents_of(source_path("tests/cases/faults/newer.scores")));
  home.add("games/mine.movie", format_movie(played_movie(1)));
  home.add("games/newer.movie", "yokotame-movie 99\n");
  home.add("games/2020-01-01-000000.movie", "yokotame-movie 2\ninputs:\n5 L\n");
  StoreWindow a(home);
  StoreWindow b(home);
  for (std::uint32_t game = 0; game < 110; ++game) {
    for (Store* store : {&a.store, &b.store})
      store->games.save(store->games.new_name(), played_movie(game));
  }
  CHECK(list_folder(home / "games").size() == 223);
  CHECK(names_of(a.store.games).size() == 221);
  CHECK(contains(a.told, "newer.movie:1: the file is version 99"));
}

TEST_CASE("the user can remove a game, and undo that") {
  const ScratchFolder home;
  StoreWindow window(home);
  PastGames& games = window.store.games;
  const std::string first = games.new_name();
  const std::string second = games.new_name();
  games.save(first, played_movie(1));
  games.save(second, played_movie(2));
  REQUIRE(names_of(games) == std::vector{second, first});
  games.remove(first);
  games.remove(second);
  CHECK(names_of(games).empty());
  CHECK(load_movie(home / "removed" / first) == played_movie(1));
  games.undo_removal();
  CHECK(names_of(games) == std::vector{second});
  games.undo_removal();
  CHECK(!games.can_undo());
  CHECK(load_movie(games.path_of(first)) == played_movie(1));
}

TEST_CASE("a movie is played back once, a few at a time, and again only if it changes") {
  const ScratchFolder home;
  make_folder(home / "games");
  const std::string movie = format_movie(played_movie(1));
  for (int game = 0; game < 400; ++game)
    std::ofstream(home / "games" / (std::to_string(game) + ".movie")) << movie;
  StoreWindow first(home);
  first.store.games.refresh();
  CHECK(first.store.games.waiting() > 0);
  CHECK(names_of(first.store.games).size() == 400);

  Movie longer = played_movie(1);
  longer.runs.push_back({100, {Lever::left}});
  save_movie(home / "games/7.movie", longer);
  StoreWindow later(home);
  later.store.games.refresh();
  CHECK(later.store.games.waiting() == 0);
  CHECK(later.store.games.games().size() == 400);
  CHECK(std::ranges::find(later.store.games.games(), "7.movie", &PastGame::name)->end.frames ==
        300);
}

TEST_CASE("the sample index of games reads as it always has") {
  const std::string sample = contents_of(source_path("tests/samples/v1-games.txt"));
  const GameIndex index = parse_game_index(sample, "games.txt");
  CHECK(index.at("my #1 横溜め.movie") ==
        GameSummary{95, 1798209100, Ruleset::guideline, 40, 1, 36, 0, 1});
  CHECK(format_game_index(index) == sample);
}

TEST_CASE("a window replaces only a state that it has met") {
  const ScratchFolder home;
  StoreWindow(home).store.states.save(1, state_of(0));
  StoreWindow a(home);
  StoreWindow b(home);
  CHECK(a.store.states.save(1, state_of(1)).moved_to_slot == 0);
  CHECK(b.store.states.save(1, state_of(2)).moved_to_slot == 2);
  CHECK(seed_in(a.store.states, 1) == 2);
  CHECK(seed_in(a.store.states, 2) == 1);

  for (int slot = 3; slot <= StateFiles::kSlots; ++slot) a.store.states.save(slot, state_of(slot));
  const std::filesystem::path moved = b.store.states.save(5, state_of(50)).moved_to_file;
  CHECK(parse_save_state(contents_of(moved), "moved") == state_of(5));
}

TEST_CASE("a name goes to the state that the user saw, and replaces no other") {
  const ScratchFolder home;
  StoreWindow a(home);
  StoreWindow b(home);
  const StateFiles::Hash seen = a.store.states.save(1, state_of(1)).hash;
  b.store.states.save(1, state_of(2));
  a.store.states.rename(1, seen, "Mine");
  CHECK(seed_in(a.store.states, 1) == 2);
  CHECK(a.store.states.read(1).value().name.empty());
  CHECK(a.store.states.read(2).value().name == "Mine");
  CHECK(contains(file_error_of([&] { a.store.states.rename(1, seen, "Gone"); }), "not named"));
}

TEST_CASE("saving over a newer state or a damaged one loses neither") {
  const ScratchFolder home;
  make_folder(home / "states");
  home.add("states/slot-1.state", "yokotame-state 99\n");
  home.add("states/slot-2.state", "yokotame-state 2\nfra");
  StoreWindow window(home);
  window.store.states.save(1, state_of(1));
  window.store.states.save(2, state_of(2));
  CHECK(contains(window.told, "slot-1-version-" + std::to_string(kSaveStateVersion)));
  CHECK(contents_of(home / "states/slot-1.state") == "yokotame-state 99\n");
  CHECK(contents_of(home / "states/slot-2.state.damaged") == "yokotame-state 2\nfra");
  StoreWindow later(home);
  CHECK(seed_in(later.store.states, 1) == 1);
  CHECK(seed_in(later.store.states, 2) == 2);
}

TEST_CASE("a corrected drill replaces its old copy, and a namesake from elsewhere does not") {
  using Kept = DrillFiles::Kept;
  const ScratchFolder home;
  StoreWindow window(home);
  DrillFiles& drills = window.store.drills;
  CHECK(drills.add_opened(drill_of("Tuk", Piece::I), "a.drill") == Kept::added);
  CHECK(drills.add_opened(drill_of("Tuk", Piece::I), "a.drill") == Kept::already);
  CHECK(drills.add_opened(drill_of("Tuck", Piece::I), "") == Kept::corrected);
  CHECK(drills.add_opened(drill_of("Tuck", Piece::O), "a.drill") == Kept::corrected);
  CHECK(drills.add_opened(drill_of("Tucks", Piece::T), "a.drill") == Kept::corrected);
  REQUIRE(drills.list().size() == 1);
  CHECK(drills.list().front().drill == drill_of("Tucks", Piece::T));
  CHECK(list_folder(home / "removed").size() == 3);

  CHECK(drills.add_opened(drill_of("Tucks", Piece::L), "b.drill") == Kept::added);
  CHECK(drills.add(drill_of("Made", Piece::L)) == Kept::already);
  CHECK(drills.add(drill_of("Tucks", Piece::J)) == Kept::added);
  CHECK(drills.list().size() == 3);
}

TEST_CASE("unsaved work belongs to one window at a time") {
  const ScratchFolder home;
  StoreWindow a(home);
  StoreWindow b(home);
  std::optional<UnsavedFile> file = UnsavedFile::create(a.store.folder);
  file->write(state_of(1));
  CHECK(UnsavedFile::take_over(b.store.folder).empty());
  file.reset();
  const std::vector<UnsavedFile> left = UnsavedFile::take_over(b.store.folder);
  REQUIRE(left.size() == 1);
  CHECK(left.front().read() == state_of(1));
}

}  // namespace
}  // namespace yokotame::test::documents
