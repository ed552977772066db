#include <doctest/doctest.h>

#include "app/coach/review_screen.hpp"
#include "app/harness.hpp"
#include "app/seen_text.hpp"
#include "app/ui/font.hpp"
#include "formats/unicode.hpp"
#include "platform/assets.hpp"

namespace yokotame::test {
namespace {

bool shows(Harness& window, std::string_view words) {
  window.draw(3);
  return std::ranges::any_of(seen_text(), [&](const SeenText& text) {
    return text.words.find(words) != std::string::npos;
  });
}

void send_text(Uint32 type, const char* text) {
  SDL_Event event{};
  event.type = type;
  SDL_strlcpy(type == SDL_TEXTINPUT ? event.text.text : event.edit.text, text,
              sizeof event.text.text);
  SDL_PushEvent(&event);
}

TEST_CASE("the window speaks the first of the system's languages that it has") {
  for (const auto& [system, file_menu] : {std::pair{"ja_JP.UTF-8", "ファイル"},
                                          {"fr:ja:en", "ファイル"},
                                          {"en_GB:ja", "File"},
                                          {"C", "File"}}) {
    Harness window(quick_launch(), {.system_language = system});
    CHECK_MESSAGE(shows(window, file_menu), system);
  }
  CHECK(current_language().code == "en");
}

TEST_CASE("the menu's language comes at once and is remembered, and a flag's is for one run") {
  const ScratchFolder folder;
  {
    Harness window(quick_launch(), {.folder = folder.path()});
    CHECK(shows(window, "Language 言語"));
    window.choose({"Language 言語", "日本語"});
    CHECK(shows(window, "ファイル"));
  }
  {
    Launch launch = quick_launch();
    launch.language = "en";
    Harness window(launch, {.folder = folder.path()});
    CHECK(shows(window, "File"));
    window.command("mute");
  }
  Harness window(quick_launch(), {.folder = folder.path()});
  CHECK(shows(window, "ファイル"));
  window.command("language-auto");
  CHECK(shows(window, "File"));
}

TEST_CASE("a bad file is refused in the window's language") {
  const ScratchFolder folder;
  write_file(folder / "a.movie", "yokotame-movie 2\nlevel: 100\n");
  Harness window(quick_launch(), {.system_language = "ja"});
  Harness::drop_file(folder / "a.movie");
  window.run(2);
  CHECK(
      contains(window.notice(), "a.movie:2: levelに'100'は使えません。0〜99の整数にしてください"));
}

TEST_CASE("the coach's sentences and the drills follow a change of language") {
  Harness window(person_launch());
  Harness::key_down(SDLK_DOWN);
  REQUIRE(window.run_until([&] { return window.state().pieces == 6; }));
  window.command("pause");
  window.command("review");
  window.run(3);
  REQUIRE(window.screen<app::ReviewScreen>() != nullptr);
  const app::ReviewJob& job = window.screen<app::ReviewScreen>()->job();
  const auto worst = [&] { return job.pieces().at(job.summary().costliest.at(0) - 1).sentence; };
  CHECK(is_ascii(worst()));
  window.command("language-ja");
  window.run(3);
  CHECK(worst().ends_with("。"));

  window.app().coach.start_drill(parse_drill(assets_in("drills").front().bytes, "first"));
  CHECK(shows(window, "左にタメる"));
  window.command("language-en");
  CHECK(shows(window, "Charge left"));
}

TEST_CASE("an English window shows what is composed and typed in Japanese") {
  Harness window;
  window.pause_at(10);
  window.command("add-marker");
  window.draw(4);
  CHECK(SDL_IsTextInputActive() == SDL_TRUE);
  send_text(SDL_TEXTEDITING, "たかはし");
  CHECK(shows(window, "たかはし"));
  send_text(SDL_TEXTINPUT, "【髙橋】①ｱＡ～鸚");
  CHECK(shows(window, "【髙橋】①ｱＡ～鸚"));
  CHECK_FALSE(shows(window, "たかはし"));
  window.tap(SDLK_RETURN);
  window.draw(4);
  CHECK(window.panels().track().notes().markers.at(0).note == "【髙橋】①ｱＡ～鸚");
  CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE("a field for a number takes digits of full width") {
  Harness window;
  window.pause_at(10);
  const std::vector<SeenText> texts = seen_text();
  const auto label = std::ranges::find(texts, "Seed", &SeenText::words);
  REQUIRE(label != texts.end());
  window.click({static_cast<int>(label->ink.Max.x) + 30, static_cast<int>(label->ink.Min.y)});
  send_text(SDL_TEXTINPUT, "１２３");
  window.draw(2);
  window.tap(SDLK_RETURN);
  window.draw(3);
  CHECK(window.session().timeline.setup().seed == 123);
}

TEST_CASE("the panels' font has every letter of every catalogue") {
  for (const Language& language : languages()) {
    Launch launch = quick_launch();
    launch.language = language.code;
    const Harness window(launch);
    const ImFont& font = *ImGui::GetIO().Fonts->Fonts.front();
    std::string missing;
    for (auto [english, text] : language.catalogue.translations()) {
      while (!text.empty()) {
        const std::string_view one = take_character(text);
        const auto code = static_cast<ImWchar>(code_point(one));
        if (code > ' ' && font.FindGlyphNoFallback(code) == nullptr) missing += one;
      }
    }
    CHECK(missing == "");
  }
}

}  // namespace
}  // namespace yokotame::test
