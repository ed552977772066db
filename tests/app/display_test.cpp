// What the window shows must be true, and must be seen.

#include <doctest/doctest.h>
#include <imgui_internal.h>

#include "app/harness.hpp"
#include "app/screens/seer_view.hpp"

namespace yokotame::test {
namespace {

/// All the text that one frame of the panels draws as ImGui's own.
std::string panel_text(Harness& window) {
  std::string text;
  ImGuiContextHook hook;
  hook.Type = ImGuiContextHookType_NewFramePost;
  hook.Callback = [](ImGuiContext*, ImGuiContextHook*) { ImGui::LogToClipboard(); };
  ImGuiContext& imgui = *ImGui::GetCurrentContext();
  const ImGuiID id = ImGui::AddContextHook(&imgui, &hook);
  ImGui::GetIO().SetClipboardTextFn = [](void* all, const char* logged) {
    *static_cast<std::string*>(all) += logged;
  };
  ImGui::GetIO().ClipboardUserData = &text;
  window.draw();
  ImGui::RemoveContextHook(&imgui, id);
  return text;
}

TEST_CASE("after M in the middle of a charged piece, the mash hand is never said to charge") {
  Harness window(quick_launch(15));
  REQUIRE(window.run_until([&] {
    const FrameState& now = window.session().timeline.now(0);
    return now.events.repeated && now.effects.handling.charged;
  }));
  const std::int64_t pieces = window.state().pieces;
  window.tap(SDLK_m);
  for (const int later : {1, 3}) {
    REQUIRE(window.run_until([&] { return window.state().pieces == pieces + later; }));
    const Effects::Style style = window.view().wells().front().effects.style;
    CHECK(style.charged == 0);
    CHECK(style.pieces == later - 1);
  }
}

TEST_CASE("a slide is counted from its own push, so it is never wider than the well") {
  Harness window(person_launch());
  const auto slid = [&] { return window.session().timeline.now(0).effects.handling.slid; };
  window.hold(SDLK_LEFT, 70);
  CHECK(slid() > 1);
  const auto left = window.state().active.pose.x;
  window.hold(SDLK_RIGHT, 70);
  REQUIRE(window.state().pieces == 0);
  CHECK(slid() == window.state().active.pose.x - left - 1);  // The push itself moved it once.
}

TEST_CASE("with two wells, S acts on both, and the frame's panel says which well it explains") {
  Launch launch = quick_launch(15);
  launch.players = {{.agent = {AgentKind::seer, 500}}, {.agent = {AgentKind::seer, 500}}};
  Harness window(launch);
  window.tap(SDLK_p);
  window.tap(SDLK_s);
  CHECK_FALSE(app::seer_plays(window.session().timeline, 0));
  CHECK_FALSE(app::seer_plays(window.session().timeline, 1));
  CHECK(window.session().timeline.wells() == 2);

  window.draw(2);
  CHECK(contains(panel_text(window), "Left well now"));
  window.panels().well = 1;
  CHECK(contains(panel_text(window), "Right well now"));
}

TEST_CASE("trouble does not hold up later news, and news does not push trouble aside") {
  Harness window;
  window.app().notices.trouble("Short");
  window.run();
  window.app().notices.news(std::string(200, 'n'));
  window.run();
  window.tap(SDLK_0);
  CHECK(window.notice() == "Short\nSound off");
  window.run(1000);
  CHECK(window.notice().empty());
}

TEST_CASE("a notice covers neither the title's prompts nor the seer's plates") {
  Harness window;
  const auto covers = [&](Rect part) {
    window.draw(3);
    REQUIRE_FALSE(window.notice().empty());
    const Rect shown = window.layout().on_screen(part);
    return ImGui::FindWindowByName("Notice")->Rect().Overlaps(
        ImRect(shown.x, shown.y, shown.right(), shown.bottom()));
  };
  window.tap(SDLK_s);
  CHECK_FALSE(covers({213, 44, 100, 58}));
  window.command("title");
  window.tap(SDLK_1);
  CHECK_FALSE(covers({0, 168, kPictureWidth, 56}));
}

TEST_CASE("what an input method is composing is shown at the caret, until it is handed over") {
  Harness window;
  window.tap(SDLK_p);
  window.command("save-as");
  window.draw(5);
  const auto compose = [&](const char* text) {
    SDL_Event event{};
    event.edit.type = SDL_TEXTEDITING;
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    SDL_PushEvent(&event);
    window.draw();
    return ImGui::GetForegroundDrawList()->VtxBuffer.size();
  };
  const int nothing = compose("");
  CHECK(compose("k") > nothing);
  CHECK(compose("kan") > compose("k"));
  window.type("x");
  CHECK(ImGui::GetForegroundDrawList()->VtxBuffer.size() == nothing);
}

}  // namespace
}  // namespace yokotame::test
