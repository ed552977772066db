
#include "platform/files.hpp"

#include <doctest/doctest.h>
#include <imgui_internal.h>

#include "app/harness.hpp"
#include "app/screens/cabinet_pictures.hpp"
#include "session/saved_game.hpp"

namespace yokotame::test {
namespace {

constexpr std::string_view kCommentedMovie =
    "# My best run\nyokotame-movie 1\nlevel: 15  # top speed\ninputs:\n30 L  # charge\n200 -\n";

app::GameKeeper& files_of(Harness& window) {
  return window.app().keeper;
}

void turn_on_frame(Harness& window, std::int64_t frame) {
  window.session().editor.edit(0, frame, frame, [](Input) { return Input{.buttons = kButtonA}; });
  window.run();
}

std::string open_dialog(Harness& window) {
  window.draw(3);
  const app::Dialog* dialog = window.app().dialogs.modal();
  REQUIRE((dialog != nullptr) == (ImGui::GetTopMostPopupModal() != nullptr));
  return dialog == nullptr ? "" : dialog->title().english;
}

/// Presses a button of the dialog, or of the first game that it lists.
void press_in_dialog(Harness& window, const char* label) {
  window.draw(3);
  ImGuiWindow* dialog = ImGui::GetTopMostPopupModal();
  REQUIRE(dialog != nullptr);
  ImGui::GetCurrentContext()->NavNextActivateId = dialog->GetID(label);
  window.draw(3);
}

void press_enter(Harness& window) {
  window.draw(2);
  Harness::key_down(SDLK_RETURN);
  window.draw();
  Harness::key_up(SDLK_RETURN);
  window.draw(2);
}

void drop_until_over(Harness& window) {
  Harness::key_down(SDLK_DOWN);
  REQUIRE(window.run_until([&] { return window.session().timeline.over(); }));
  Harness::key_up(SDLK_DOWN);
}

TEST_CASE("an opened movie has its name in the title, and saving keeps the name and the comments") {
  const ScratchFolder folder;
  const auto path = folder.add("横 run.movie", std::string(kCommentedMovie));
  Harness window;
  CHECK(window.app().keeper.title() == "Yokotame");
  window.app().files.open(path);
  window.run();
  CHECK(window.app().keeper.title() == "横 run.movie - Yokotame");
  turn_on_frame(window, 40);
  CHECK(window.app().keeper.title() == "*横 run.movie - Yokotame");
  window.session().editor.undo();
  window.run();
  CHECK_FALSE(files_of(window).unsaved());
  window.session().editor.redo();

  window.tap(SDLK_s, KMOD_RCTRL);
  CHECK(window.app().keeper.title() == "横 run.movie - Yokotame");
  CHECK(load_movie(path) == window.session().timeline.track(0).movie(230));
  for (const char* comment : {"# My best run", "# top speed", "# charge"}) {
    CHECK(contains(contents_of(path), comment));
  }
  CHECK(files_of(window).recovery().games().empty());

  window.command("save-as");
  window.draw(4);
  window.type(utf8(folder / "copy"));
  press_enter(window);
  CHECK(window.app().keeper.title() == "copy.movie - Yokotame");
  CHECK(files_of(window).recent_files() == RecentFiles{utf8(folder / "copy.movie"), utf8(path)});
}

TEST_CASE("a game played from a position keeps its comments, and does not replace the position") {
  const ScratchFolder folder;
  Harness window;
  window.app().files.open(
      folder.add("start.position", "# A hard start\nyokotame-movie 2\nlevel: 15\n"));
  window.run(40);
  CHECK(window.app().keeper.title() == "Yokotame");
  REQUIRE(window.session().files.save_movie(folder / "game.movie"));
  CHECK(contains(contents_of(folder / "game.movie"), "# A hard start"));
}

TEST_CASE("saving asks before it replaces what another program has written") {
  const ScratchFolder folder;
  const auto path = folder.add("run.movie", std::string(kCommentedMovie));
  Harness window;
  window.app().files.open(path);
  turn_on_frame(window, 40);
  const std::string changed = std::string(kCommentedMovie) + "5 R\n";
  folder.add("run.movie", changed);
  window.command("save");
  CHECK(open_dialog(window) == "Save the movie");
  press_enter(window);
  CHECK(contents_of(path) == changed);
  press_enter(window);
  CHECK(load_movie(path).frames() == 230);
}

TEST_CASE("quitting with unsaved edits asks, even if another game has taken their place") {
  const ScratchFolder home;
  const auto path = home.add("run.movie", std::string(kCommentedMovie));
  std::size_t left_over = 0;
  {
    Harness window(quick_launch(), {.folder = home.path()});
    window.app().files.open(path);
    turn_on_frame(window, 40);
    const Movie edited = window.session().timeline.track(0).movie(230);
    window.tap(SDLK_t);
    window.session().playback.set_paused(false);
    window.command("quit");
    REQUIRE(open_dialog(window) == "Save before quitting?");
    REQUIRE_FALSE(window.window().closed());

    SUBCASE("cancel") {
      press_in_dialog(window, "Cancel");
      CHECK_FALSE(window.window().closed());
      CHECK_FALSE(window.session().playback.paused());
      left_over = 1;
    }
    SUBCASE("save") {
      press_in_dialog(window, "Save");
      CHECK(window.window().closed());
      CHECK(load_movie(path) == edited);
    }
    SUBCASE("discard") {
      press_in_dialog(window, "Discard");
      CHECK(window.window().closed());
      CHECK(contents_of(path) == kCommentedMovie);
    }
    SUBCASE("keep") {
      press_in_dialog(window, "Keep for next time");
      CHECK(window.window().closed());
      left_over = 1;
    }
  }
  Harness window(quick_launch(), {.folder = home.path()});
  CHECK(files_of(window).recovery().games().size() == left_over);
  CHECK(open_dialog(window) == (left_over == 0 ? "" : "Unsaved work"));
}

TEST_CASE("unsaved work is not offered to a second window while the first is running") {
  const ScratchFolder home;
  Notices notices;
  UserFolder folder(home.path(), {});
  std::optional<app::Recovery> first(std::in_place, folder, notices);
  first->keep(new_game({.seed = 7}, {{}}));
  first->advance(1);
  CHECK(app::Recovery(folder, notices).games().empty());
  first.reset();
  const app::Recovery next(folder, notices);
  REQUIRE(next.games().size() == 1);
  CHECK(next.games().front().game.tracks.front().setup().seed == 7);
  CHECK(notices.take().empty());
}

TEST_CASE("a person's game is kept, its score outlasts GAME OVER, and the best ten opens it") {
  const ScratchFolder home;
  Movie played;
  {
    Harness window(person_launch(), {.folder = home.path()});
    drop_until_over(window);
    played = window.session().timeline.track(0).movie(window.session().timeline.frame());
    window.run(10);
    SUBCASE("restart") {
      window.tap(SDLK_r, KMOD_RCTRL);
      CHECK_FALSE(window.session().timeline.over());
    }
    SUBCASE("quit") {
      window.tap(SDLK_q, KMOD_RCTRL);
      CHECK(window.window().closed());
    }
    SUBCASE("play on from the past") {
      window.session().playback.seek(played.frames() - 200);
      window.session().playback.set_paused(false);
      window.hold(SDLK_LEFT, 60);
      CHECK(files_of(window).past_games().games().size() == 2);
    }
  }
  Harness window(quick_launch(), {.folder = home.path()});
  REQUIRE(window.app().store.scores().entries().size() == 1);
  const HighScore score = window.app().store.scores().entries().front();
  CHECK(files_of(window).past_games().games().back().end.score == score.score);

  window.command("best-ten");
  window.click(window.layout().on_screen(app::score_row(0)).centre());
  REQUIRE(window.session().timeline.driver(0) == Driver::movie);
  CHECK(window.session().timeline.track(0).movie(window.session().timeline.length()) == played);
  CHECK(window.session().files.path().empty());

  window.command("past-games");
  CHECK(open_dialog(window) == "Past games");
}

TEST_CASE("practice is neither kept nor ranked") {
  Harness window(person_launch());
  window.app().coach.learn("Rest", {{}, {{3000, {}}}});
  Harness::key_down(SDLK_DOWN);
  REQUIRE(window.run_until([&] { return window.state().pieces == 3; }));
  CHECK_FALSE(window.session().timeline.ranked(0));
  window.tap(SDLK_ESCAPE);
  Harness::key_up(SDLK_DOWN);
  window.run(app::SessionView::kGameOverWait);
  CHECK_FALSE(files_of(window).unsaved());
  CHECK(files_of(window).past_games().games().empty());
  CHECK(window.app().store.scores().entries().empty());
}

TEST_CASE("a start in which no piece locked is no game, but an edit in it is unsaved work") {
  Harness window(person_launch());
  window.hold(SDLK_LEFT, 60);
  CHECK(list_folder(files_of(window).past_games().folder()).empty());
  CHECK_FALSE(files_of(window).unsaved());
  turn_on_frame(window, 40);
  window.session().playback.set_paused(false);
  window.run(5);
  CHECK(files_of(window).unsaved());
}

TEST_CASE("playing on from another branch of a game leaves the first branch's movie") {
  Harness window(person_launch());
  const Timeline& timeline = window.session().timeline;
  window.run(100);
  const Snapshot start = timeline.snapshot();
  const auto play_from = [&](Snapshot game, SDL_Keycode key, int ticks) {
    window.session().editor.replace("test", std::move(game));
    window.run();
    window.hold(key, ticks);
  };
  play_from(start, SDLK_LEFT, 2000);
  const Snapshot left = timeline.snapshot();
  play_from(start, SDLK_RIGHT, 2000);
  play_from(left, SDLK_LEFT, 10);
  CHECK(files_of(window).past_games().games().size() == 3);
}

TEST_CASE("a game that is removed from Past games comes back with undo") {
  Harness window;
  PastGames& games = window.app().store.games;
  const std::string name = games.new_name();
  games.save(name, parse_movie(kCommentedMovie, "game"));
  window.command("past-games");
  REQUIRE(open_dialog(window) == "Past games");
  ImGuiContext& imgui = *ImGui::GetCurrentContext();
  const ImGuiID table = ImGui::GetTopMostPopupModal()->GetID("games");
  imgui.NavNextActivateId = ImHashStr("Remove", 0, ImHashStr(name.c_str(), 0, table));
  window.draw(3);
  CHECK_FALSE(file_exists(games.path_of(name)));
  press_in_dialog(window, "Undo removal");
  CHECK(games.games().size() == 1);
}

TEST_CASE("another window's state shows in the list, and outlasts saving and naming here") {
  const ScratchFolder home;
  Harness window(quick_launch(), {.folder = home.path()});
  SaveSlots& slots = window.session().slots;
  REQUIRE(slots.find(1) == nullptr);
  Store other(home.path(), {});
  other.states.save(1, saved_state_of(new_game({.seed = 7}, quick_launch().players)));
  window.run(sega::kFramesPerSecond);
  REQUIRE(slots.find(1) != nullptr);
  window.command("save-state-1");
  slots.rename(1, "Mine");
  window.run();
  CHECK(contains(window.notice(), "is now state 2"));
  CHECK(slots.find(1)->name == "Mine");
  CHECK(slots.find(2)->game.tracks.front().setup().seed == 7);
}

}  // namespace
}  // namespace yokotame::test
