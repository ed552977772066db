#include "app/ui/key_list.hpp"

#include <cmath>

#include "app/ui/theme.hpp"

namespace yokotame::app {
namespace {

/// An entry of the key list: the keys of some actions.
struct KeyHint {
  const char* words;
  std::vector<Action> actions;
  bool shifted = false;
  bool second_key = false;  ///< Show the second key of each action, if it has one.
};

/// In fours, which make a column under the deck. The last are the first to be left out.
std::vector<KeyHint> key_hints() {
  using enum Action;
  return {
      {"mash / human", {switch_hand}},
      {"side by side", {versus}},
      {"vs naive", {versus}, true},
      {"top speed", {top_speed}},
      {"pause", {pause}},
      {"step a frame", {step}},
      {"step back", {step_back}},
      {"debug panel", {panel}},
      {"Guideline", {switch_rules}},
      {"1 to 4 wells", {more_wells}},
      {"the seer", {seer}},
      {"speed", {slower, faster}},
      {"coin, start", {coin, start_1}},
      {"lever", {p1_left, p1_down, p1_right}},
      {"turn", {p1_a, p1_b, p1_c}},
      {"take over", {take_over}},
      {"fast-forward", {fast_forward}},
      {"hints", {hints}},
      {"review", {review}},
      {"full screen", {full_screen}},
  };
}

/// The keys for hands make way for those that Guideline rules add.
std::vector<KeyHint> guideline_key_hints() {
  using enum Action;
  std::vector<KeyHint> list = key_hints();
  list[0] = {"Sega rules", {switch_rules}};
  list[1] = {"hard drop", {p1_up}, false, true};
  list[2] = {"hold", {p1_c}};
  list[3] = {"turn", {p1_a, p1_b}};
  list[8] = {"first frame", {first_frame}};
  list[9] = {"last frame", {last_frame}};
  list[10] = {"mute", {mute}};
  list[14] = {"screenshot", {screenshot}};
  list[18] = {"volume", {quieter, louder}};
  return list;
}

std::vector<KeyHint> wells_key_hints() {
  std::vector<KeyHint> list = key_hints();
  list[0].words = "next hand";
  return list;
}

std::string short_key_cap(SDL_Keycode key) {
  constexpr auto kShort =
      std::to_array<std::pair<SDL_Keycode, const char*>>({{SDLK_LEFT, "←"},
                                                          {SDLK_RIGHT, "→"},
                                                          {SDLK_DOWN, "↓"},
                                                          {SDLK_UP, "↑"},
                                                          {SDLK_BACKSPACE, "Bksp"},
                                                          {SDLK_RETURN, "Enter"}});
  for (const auto& [code, name] : kShort) {
    if (code == key) return name;
  }
  return key_cap(key);
}

/// Returns the x after it.
float draw_key_cap(ImDrawList& list, ImVec2 at, const std::string& name) {
  const ImVec2 text = ImGui::CalcTextSize(name.c_str());
  const float width = std::round(std::max(text.x + text.y / 2, text.y * 1.2F));
  const float edge = std::round(text.y / 8);
  list.AddRectFilled(at, {at.x + width, at.y + text.y + edge + 1}, imgui_colour(0x1C2242));
  list.AddRectFilled(at, {at.x + width, at.y + text.y + 1}, imgui_colour(0x38427A));
  list.AddText({at.x + std::round((width - text.x) / 2), at.y}, imgui_colour(0xFFE098),
               name.c_str());
  return at.x + width + edge;
}

void draw_key_hint(ImDrawList& list, ImVec2 at, const KeyHint& hint, const Keymap& keymap) {
  for (const Action action : hint.actions) {
    const SDL_Keycode second = keymap.keys(action)[1];
    const SDL_Keycode key =
        hint.second_key && second != SDLK_UNKNOWN ? second : keymap.usable_key(action);
    at.x = draw_key_cap(list, at, (hint.shifted ? "Shift+" : "") + short_key_cap(key));
  }
  list.AddText({at.x + std::round(ImGui::GetFontSize() / 4), at.y}, imgui_colour(0xC0C8E8),
               hint.words);
}

}  // namespace

void draw_key_list(Rect area, const Keymap& keymap, const Mode& mode) {
  constexpr std::array<std::vector<KeyHint> (*)(), kModeCount> kHintsByMode = {
      key_hints, guideline_key_hints, wells_key_hints};
  const std::vector<KeyHint> hints = kHintsByMode[static_cast<int>(mode.id)]();
  const auto count = static_cast<int>(hints.size());
  const auto em = static_cast<int>(ImGui::GetFontSize());
  const int margin = em / 3;
  const int rows = area.h > area.w ? std::min(count, area.h / (em + margin)) : 4;
  const int columns = std::clamp(area.w / (9 * em), 1, std::max(count / rows, 1));
  const int pitch = std::clamp((area.h - margin) / rows, em + 1, 2 * em);
  const int top = area.y + std::max(margin, (area.h - rows * pitch) / 2);
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.PushClipRect(imgui_point(area.x, area.y), imgui_point(area.right(), area.bottom()));
  for (int i = 0; i < columns * rows; ++i) {
    const int x = area.x + 2 * margin + i / rows * area.w / columns;
    draw_key_hint(list, imgui_point(x, top + i % rows * pitch), hints[i], keymap);
  }
  list.PopClipRect();
}

}  // namespace yokotame::app
