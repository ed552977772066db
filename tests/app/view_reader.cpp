#include "app/view_reader.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <regex>

#include "app/seen_text.hpp"
#include "app/ui/widgets.hpp"
#include "art/picture/png.hpp"
#include "art/picture/typesetting.hpp"

namespace yokotame::test {
namespace {

/// The words that are the same in every language.
constexpr std::string_view kUntranslated =
    // The cabinet's.
    " SCORE LINES LEVEL NEXT HOLD TOP TETRIS ALL CLEAR GAME OVER UP COMBO INSERT COIN COINS PUSH"
    " START PLAY FOR CREDIT BEST TEN RANK NAME TIME DEMO ST ND RD TH"
    // Those on keys.
    " Ctrl Shift Alt Enter Return Escape Space Tab Backspace Bksp Delete Insert Home End PageUp"
    " PageDown Left Right Up Down Pause Keypad"
    // SDL's, for a pad and its buttons.
    " Virtual Controller back start dpleft dpright dpup dpdown leftshoulder rightshoulder"
    // Names.
    " AI GIF MP WebM YOKOTAME ";

const char* screenshot_folder() {
  return SDL_getenv("YOKOTAME_SCREENSHOTS");
}

/// Null if no tip is up.
const ImGuiWindow* tip_window() {
  const ImGuiWindow* tip = ImGui::FindWindowByName("##Tooltip_00");
  return tip != nullptr && tip->Active ? tip : nullptr;
}

/// Moves a window down by most of its height.
void turn_page(ImGuiWindow* window) {
  ImGui::SetScrollY(window, window->Scroll.y + window->InnerRect.GetHeight() * 0.9F);
}

std::vector<ImGuiWindow*> windows_with_more_below() {
  std::vector<ImGuiWindow*> found;
  for (ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
    if (window->Active && !window->Hidden && window->Scroll.y + 1 < window->ScrollMax.y)
      found.push_back(window);
  }
  return found;
}

}  // namespace

ViewReader::~ViewReader() {
  for (const auto& [fault, view] : faults_) FAIL_CHECK(fault << ", in " << view);
}

Harness& ViewReader::open(Launch launch) {
  launch.language = language_;
  window_.reset();
  window_.emplace(launch, Harness::Options{.screen = screen_});
  SDL_SetWindowSize(SDL_RenderGetWindow(window_->window().display().renderer()), screen_.x,
                    screen_.y);
  // Text is read from its triangles, so there is no need to fill them all.
  if (screenshot_folder() == nullptr)
    SDL_RenderSetScale(window_->window().display().renderer(), 0.05F, 0.05F);
  return *window_;
}

void ViewReader::look(const std::string& view) {
  window_->draw(2);
  read_page(view);
  int page = 1;
  for (ImGuiWindow* window : windows_with_more_below()) {
    if (window->Size.y < app::ui::em(7)) continue;  // A list of rows that are all alike.
    if (!scrolled_.emplace(window->ID, window->ScrollMax.y).second) continue;
    const float start = window->Scroll.y;
    for (float last = -1; last < window->Scroll.y && window->Scroll.y + 1 < window->ScrollMax.y;) {
      last = window->Scroll.y;
      turn_page(window);
      read_page(fmt::format("{}-page-{}", view, ++page));
    }
    ImGui::SetScrollY(window, start);
  }
}

void ViewReader::read_page(const std::string& view) {
  const TypesetLog picture;
  if (const char* folder = screenshot_folder()) {
    save_png(fmt::format("{}/{}-{}-{}.png", folder, language_, screen_.x, view), window_->pixels());
  } else {
    window_->window().draw();
  }
  for (const std::string& text : std::vector(picture.texts)) {
    if (!typeset(text, Face::running).whole) faults_.emplace("no glyph for " + text, view);
    check_marks(text, view);
  }
  read_panels(view);
}

void ViewReader::point_at_all(Rect area, const std::string& view) {
  std::pair<float, float> last_size;  // Tells a tip that has just been read.
  for (int y = area.y; y < area.bottom(); y += 20) {
    for (int x = area.x + 20 + y % 60; x < area.right(); x += 90) {
      window_->move_mouse({x, y});
      // A new tip is hidden for a frame, while it finds its size.
      if (const ImGuiWindow* coming = tip_window(); coming != nullptr && coming->Hidden)
        window_->draw();
      const ImGuiWindow* tip = tip_window();
      if (tip == nullptr) continue;
      const std::pair size(tip->Size.x, tip->Size.y);
      if (std::exchange(last_size, size) != size) read_panels(view);
    }
  }
  window_->move_mouse({-1, -1});
}

void ViewReader::press(std::string_view words) {
  INFO(words);
  window_->draw(2);
  for (int page = 0; page < 10; ++page) {
    const std::vector<SeenText> texts = seen_text();
    const auto found = std::ranges::find(texts.rbegin(), texts.rend(), words, &SeenText::words);
    if (found != texts.rend()) {
      const ImVec2 centre = found->ink.GetCenter();
      const Point at = {static_cast<int>(centre.x), static_cast<int>(centre.y)};
      return window_->layout().touch ? window_->touch(at) : window_->click(at);
    }
    std::ranges::for_each(windows_with_more_below(), turn_page);
    window_->draw();
  }
  FAIL_CHECK("it is not on show");
}

void ViewReader::read_panels(const std::string& view) {
  const std::vector<SeenText> texts = seen_text();
  for (const SeenText& text : texts) {
    check_marks(text.words, view);
    if (contains(text.words, "□")) faults_.emplace("no glyph for " + text.words, view);
    if (marked()) continue;  // Its letters are wider.
    if (text.cut) faults_.emplace("cut: " + text.words, view);
    ImRect core = text.ink;
    core.Expand({-1, -3});
    for (const SeenText* other = texts.data(); other != &text; ++other) {
      if (other->window == text.window && other->ink.Overlaps(core))
        faults_.emplace(text.words + " runs into " + other->words, view);
    }
  }
}

void ViewReader::check_marks(const std::string& text, const std::string& view) {
  if (!read_.insert(text).second || !marked()) return;
  // Files have their own names, and the pieces' letters are no word.
  static const std::regex not_words(R"(\S*(/|\.[a-z])\S*|\b[IOTLJSZ]{7,}\b)");
  static const std::regex word("[A-Za-z]{2,}");
  const std::string words = std::regex_replace(text, not_words, "");
  for (std::sregex_iterator each(words.begin(), words.end(), word), end; each != end; ++each) {
    if (!contains(std::string(kUntranslated), ' ' + each->str() + ' '))
      faults_.emplace("not a message: " + text, view);
  }
}

}  // namespace yokotame::test
