// Things that people do without thinking, which must have the plain result.

#include <doctest/doctest.h>
#include <imgui_internal.h>

#include "app/harness.hpp"
#include "platform/files.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("a thumb that holds left on a D-pad and brushes up keeps its charge") {
  Harness window(person_launch());
  VirtualPad pad;
  window.run();
  pad.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
  window.run(12);
  pad.button(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
  window.run(2);
  pad.button(SDL_CONTROLLER_BUTTON_DPAD_UP, false);
  window.run(20);
  const Timeline& timeline = window.session().timeline;
  CHECK(timeline.history(0).movie(timeline.frame()).runs.back() == Run{34, {Lever::left}});
}

TEST_CASE("Ctrl+V opens the game in a link, and says so if the link is cut short") {
  // A movie of seed 41 that holds left for 50 frames.
  const std::string link =
      "https://example.org/?paused#game="
      "eJyrzM_OL0nMTdXNzS_LTFUw5CoqzUkttlIoTk1P5CpOTU2xUjAx5MrMKygtKbbiMjVQ8OECANSOEG0";
  Harness window;
  const auto paste = [&](const std::string& text) {
    SDL_SetClipboardText(text.c_str());
    window.tap(SDLK_v, KMOD_LCTRL);
  };
  paste(link.substr(0, link.size() - 30));
  CHECK(contains(window.notice(), "damaged or cut short"));
  CHECK(window.session().timeline.setup().seed == 0);
  paste("Look at this: <" + link + ">\r\n");
  CHECK(window.session().timeline.setup().seed == 41);
  CHECK(window.session().timeline.length() == 50);
}

TEST_CASE("a bad drill that the window is started with gets its message") {
  const ScratchFolder folder;
  Launch launch = quick_launch();
  launch.file_to_open = folder / "bad.drill";
  write_file(launch.file_to_open, "yokotame-drill 1\nlevel: 100\n");
  Harness window(launch);
  CHECK(contains(window.notice(), "bad.drill:2: level must be"));
}

TEST_CASE("a name with a dot in it is saved with its ending") {
  const ScratchFolder folder;
  Harness window;
  window.pause_at(10);
  for (const char* name : {"try 1.5", "named.movie"}) {
    window.command("save-as");
    window.draw(4);
    window.type((folder / name).string());
    Harness::key_down(SDLK_RETURN);
    window.draw();
    Harness::key_up(SDLK_RETURN);
    window.draw(2);
  }
  CHECK(file_exists(folder / "try 1.5.movie"));
  CHECK(file_exists(folder / "named.movie"));
  CHECK(list_folder(folder.path()).size() == 2);
}

TEST_CASE("a name that is typed on an empty slot fires no hotkey, and stays on clicking away") {
  Harness window(quick_launch(), {.screen = {1920, 1080}});
  window.pause_at(30);
  window.panels().front_tab = "States";
  window.draw(2);
  const ImGuiContext& imgui = *ImGui::GetCurrentContext();
  const auto* const* tab = std::ranges::find_if(imgui.Windows, [](const ImGuiWindow* child) {
    return child->Active && contains(child->Name, "/States");
  });
  REQUIRE(tab != imgui.Windows.end());
  // The field is the lowest thing in the tab that takes the keyboard.
  const Point left = {static_cast<int>((*tab)->Pos.x) + 20,
                      static_cast<int>((*tab)->DC.CursorMaxPos.y)};
  for (int y = left.y; y > left.y - 120 && !ImGui::GetIO().WantTextInput; y -= 15)
    window.click({left.x, y});
  REQUIRE(ImGui::GetIO().WantTextInput);

  const std::uint64_t version = window.session().timeline.version();
  for (const char letter : std::string_view("tvm")) {
    window.tap(letter);
    window.type({&letter, 1});
  }
  window.click(window.layout().deck.centre());
  CHECK(window.session().timeline.version() == version);
  REQUIRE(window.session().slots.find(1) != nullptr);
  CHECK(window.session().slots.find(1)->name == "tvm");
}

TEST_CASE("a loaded state waits to be looked at, and Ctrl+P does not set it going") {
  Harness window;
  window.run(40);
  window.tap(SDLK_F2, KMOD_LSHIFT);
  window.run(40);
  window.tap(SDLK_F2);
  window.run(10);
  window.tap(SDLK_p, KMOD_LCTRL);
  window.run(10);
  CHECK(window.session().playback.paused());
  CHECK(window.session().timeline.frame() == 40);
}

}  // namespace
}  // namespace yokotame::test
