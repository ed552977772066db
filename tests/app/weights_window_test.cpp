#include <doctest/doctest.h>
#include <imgui_internal.h>

#include "ai/sega/agents.hpp"
#include "app/files/link.hpp"
#include "app/harness.hpp"
#include "support/bots.hpp"

namespace yokotame::test::weights_window {
namespace {

ClassicWeights weights_in(Harness& window, int well = 0) {
  return classic_weights_of(window.session().timeline.player(well).agent);
}

/// It builds towers.
ClassicWeights bad_weights() {
  ClassicWeights weights;
  weights.terms[0] = {200, 200};
  return weights;
}

/// Moves the mouse down the sliders for a low stack until one lights cells, which is the first.
Point point_at_bumpiness(Harness& window) {
  window.command("weights");
  window.draw(3);
  const auto& windows = ImGui::GetCurrentContext()->Windows;
  const auto* sliders = std::ranges::find_if(
      windows, [](const ImGuiWindow* one) { return contains(one->Name, "/sliders"); });
  REQUIRE(sliders != windows.end());
  const ImRect area = (*sliders)->Rect();
  Point at = {static_cast<int>(area.Min.x + area.GetWidth() / 2), static_cast<int>(area.Min.y)};
  for (; window.panels().overlay.lit.empty() && at.y < area.Max.y; at.y += 8) window.move_mouse(at);
  return at;
}

TEST_CASE(
    "while paused, a slider ranks the well again as it moves, and a drag is one step to undo") {
  Harness window(quick_launch(15, Hand::mash));
  window.pause_at(300);
  const ClassicWeights before = weights_in(window);
  const Point slider = point_at_bumpiness(window);
  CHECK(window.panels().overlay.lit ==
        cells_counted(Feature::bumpiness, window.state().stack.board()));
  const std::vector<Pose> ranking = window.panels().overlay.ranking;
  REQUIRE(ranking.size() == 3);

  window.mouse_button(true);
  window.move_mouse({slider.x + 300, slider.y});
  CHECK(window.panels().overlay.ranking != ranking);
  window.mouse_button(false);
  window.draw();
  CHECK(weights_in(window).terms[0][0] == 200);
  window.command("undo");
  CHECK(weights_in(window) == before);
}

TEST_CASE("weights that were moved are there at the next start, and no run replaces another's") {
  const ScratchFolder home;
  std::optional<ClassicWeights> moved;
  for (const int pixels : {300, -40}) {
    Harness window(quick_launch(15, Hand::mash), {.folder = home.path()});
    CHECK(window.session().weights.last_edited == moved);
    window.pause_at(300);
    const Point slider = point_at_bumpiness(window);
    window.mouse_button(true);
    window.move_mouse({slider.x + pixels, slider.y});
    window.mouse_button(false);
    window.draw();
    CHECK(std::exchange(moved, weights_in(window)) != weights_in(window));
    window.app().keeper.flush();
  }
  CHECK(list_folder(home / "weights").size() == 2);
}

TEST_CASE("while playing, new weights apply from the next piece, and the past keeps the old") {
  Harness window(quick_launch(15, Hand::mash));
  Session& session = window.session();
  const ClassicWeights before = weights_in(window);
  REQUIRE(window.run_until(
      [&] { return window.state().pieces == 2 && window.state().phase == Phase::active; }));
  session.weights.change(0, with_weights({}, bad_weights()));
  CHECK(weights_in(window) == before);
  REQUIRE(window.run_until([&] { return window.state().pieces == 3; }));
  CHECK(weights_in(window) == bad_weights());

  const std::string link = app::link_files(session.timeline).game;
  session.playback.seek(10);
  CHECK(weights_in(window) == before);
  window.app().files.open_pasted(link);
  CHECK(weights_in(window) == bad_weights());
}

TEST_CASE("a weights file opens as classic's, and is read again when it changes") {
  const ScratchFolder folder;
  Harness window({{.level = 15}, {{.agent = {AgentKind::survive}}}});
  window.session().playback.set_paused(true);
  ClassicWeights weights = bad_weights();
  REQUIRE(window.app().files.open(folder.add("mine.weights", format_classic_weights(weights))));
  CHECK(window.panels().front_tab == "Weights");
  window.run(40);

  folder.add("mine.weights", "yokotame-weights 3\nagent: classic\nlow-stack: x\n");
  window.run(40);
  CHECK(contains(window.notice(), "mine.weights:3:"));
  CHECK(weights_in(window) == weights);
  weights.push_cost = 17;
  folder.add("mine.weights", format_classic_weights(weights));
  window.run(40);
  CHECK(weights_in(window) == weights);
}

TEST_CASE("the old weights play beside the new, and against them on many seeds as compare does") {
  Harness window(quick_launch(15, Hand::mash));
  Session& session = window.session();
  const ClassicWeights before = weights_in(window);
  session.weights.change(0, with_weights({}, bad_weights()));
  window.command("weights-beside");
  REQUIRE(session.timeline.seats() == 2);
  CHECK(weights_in(window, 0) == before);
  CHECK(weights_in(window, 1) == bad_weights());

  const std::vector<PlayerConfig> players = session.weights.old_and_new(1);
  session.comparison.start({session.timeline.setup(), players, 3, 30});
  window.command("weights");
  window.draw(2);
  const std::vector<Pair>& pairs = session.comparison.pairs();
  REQUIRE(pairs.size() == 3);
  const Batch batch = {session.timeline.setup(), players[0].hand, 3, 30};
  CHECK(pairs.back().a == play_batch(batch, {AgentKind::classic}).back());
  CHECK(pairs.back().b.topped_out);
}

Launch bot_launch(const TestBot& bot) {
  return {{.level = 15},
          {{.agent = {.kind = AgentKind::bot, .bot = {bot.command()}}, .hand = {Hand::mash}}}};
}

TEST_CASE("Mind has a bot's own values and terms, and no saved state can start the bot") {
  const TestBot bot;
  std::string state;
  {
    Harness window(bot_launch(bot));
    window.pause_at(100);
    const auto analysis = window.panels().analysis(Analysis::Depth::candidates);
    REQUIRE(analysis != nullptr);
    const Candidate& best = analysis->candidates.front();
    double depth = 0;
    for (const Cell cell : cells(best.placement)) depth += cell.y / 8.0;
    CHECK(best.value == depth);
    REQUIRE(best.terms.size() == 2);
    CHECK(best.terms[0].name == "depth");
    CHECK(best.terms[1].value == 1);
    state = app::link_files(window.session().timeline).game;
  }
  CHECK(bot.starts() == 1);
  CHECK(bot.has_ended());
  CHECK_FALSE(contains(state, "python"));
  Harness window;
  window.app().files.open_pasted(state);
  CHECK(window.session().timeline.player(0).agent == AgentSettings{});
}

TEST_CASE("a bot that dies pauses the window with the game whole, and going on starts it again") {
  const TestBot bot(6, "sys.exit(1)");
  Harness window(bot_launch(bot));
  window.app().chrome.show_panel(false);
  REQUIRE(window.run_until([&] { return window.session().playback.paused(); }));
  CHECK(contains(window.notice(), "exited with status 1"));
  const std::int64_t pieces = window.state().pieces;
  CHECK(pieces >= 5);
  window.command("pause");
  CHECK(window.run_until([&] { return window.state().pieces == pieces + 2; }));
}

TEST_CASE("a bot that hangs holds up only its game, and ends with the window") {
  const TestBot bot(0, "time.sleep(60)");
  {
    Harness window;
    window.session().ai.set_blocking(false);
    window.session().editor.restart(bot_launch(bot).setup, bot_launch(bot).players);
    REQUIRE(window.run_until([&] { return bot.starts() > 0; }, 1'000'000));
    window.tap(SDLK_p);
    window.draw();
    CHECK(window.session().playback.paused());
    CHECK(window.state().pieces == 0);
  }
  CHECK(bot.has_ended());
}

}  // namespace
}  // namespace yokotame::test::weights_window
