
#include "platform/files.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <imgui_internal.h>

#include "app/harness.hpp"
#include "app/screens/cabinet_pictures.hpp"

namespace yokotame::test {
namespace {

using app::PastGames;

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
  std::optional<app::Recovery> first(std::in_place, home.path(), notices);
  first->keep(new_game({.seed = 7}, {{}}));
  first->advance(1);
  CHECK(app::Recovery(home.path(), notices).games().empty());
  first.reset();
  const app::Recovery next(home.path(), notices);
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
      CHECK(files_of(window).past_games().list().size() == 2);
    }
  }
  Harness window(quick_launch(), {.folder = home.path()});
  REQUIRE(window.app().store.scores().entries().size() == 1);
  const HighScore score = window.app().store.scores().entries().front();
  CHECK(files_of(window).past_games().list().back().score == score.score);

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
  CHECK(files_of(window).past_games().list().empty());
  CHECK(window.app().store.scores().entries().empty());
}

TEST_CASE("the oldest games go, but never one of the best ten, nor a file of the user's") {
  const ScratchFolder folder;
  const auto name = [](std::size_t game) { return fmt::format("2026-01-01-{:06}.movie", game); };
  for (std::size_t game = 0; game < PastGames::kMostGames + 3; ++game) {
    folder.add(name(game), std::string(kCommentedMovie));
  }
  folder.add("0 mine.movie", std::string(kCommentedMovie));
  ScoreTable best;
  best.add({"AAA", 100, 1, name(1)});
  PastGames games(folder.path());
  games.prune(best);
  CHECK(games.list().size() == PastGames::kMostGames + 1);
  CHECK_FALSE(file_exists(folder / name(0)));
  CHECK_FALSE(file_exists(folder / name(2)));
  CHECK(file_exists(folder / name(1)));
  CHECK(file_exists(folder / "0 mine.movie"));
}

}  // namespace
}  // namespace yokotame::test
