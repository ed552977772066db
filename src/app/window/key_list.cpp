#include "app/window/key_list.hpp"

#include <cmath>

#include "app/ui/card.hpp"
#include "app/ui/theme.hpp"

namespace yokotame::app {
namespace {

constexpr Stick::Source kKeyListSource = -2;

/// An entry of the key list: the keys of some commands.
struct KeyHint {
  Message words;
  std::vector<std::string_view> commands;
};

/// In fours, which make a column under the deck. The last are the first to be left out.
std::vector<KeyHint> key_hints(const Mode& mode) {
  std::vector<KeyHint> hints = {
      {mode.hands_in_turn.size() > 2 ? msg("next hand") : msg("mash / human"), {"switch-hand"}},
      {msg("side by side"), {"versus"}},
      {msg("vs naive"), {"versus-naive"}},
      {msg("top speed"), {"top-speed"}},

      {msg("pause"), {"pause"}},
      {msg("step a frame"), {"step"}},
      {msg("step back"), {"step-back"}},
      {msg("step a piece"), {"step-piece"}},

      {msg("debug panel"), {"panel"}},
      {msg("speed"), {"slower", "faster"}},
      {msg("fast-forward"), {"fast-forward"}},
      {msg("the seer"), {"seer"}},

      {msg("coin, start"), {"coin", "start-1"}},
      {msg("lever"), {"p1-left", "p1-down", "p1-right"}},
      {msg("turn"), {"p1-a", "p1-b", "p1-c"}},
      {msg("take over"), {"take-over"}},
  };
  if (mode.has_hands()) return hints;
  // The keys for hands make way for those that Guideline rules add.
  hints[0] = {msg("Sega rules"), {"switch-rules"}};
  hints[1] = {msg("hard drop"), {"p1-up"}};
  hints[2] = {msg("hold"), {"p1-c"}};
  hints[3] = {msg("restart"), {"restart"}};
  hints[14].commands.pop_back();
  return hints;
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

/// A click on a cap holds its key.
void draw_key_hint(ImDrawList& list, ImVec2 at, const KeyHint& hint, Commands& commands) {
  for (const std::string_view id : hint.commands) {
    const Point corner = {static_cast<int>(at.x), static_cast<int>(at.y)};
    at.x = draw_key_cap(list, at,
                        commands[id].rebindable() ? short_key_cap(commands.keymap.usable_key(id))
                                                  : commands.shortcut(id));
    const Rect cap = {corner.x, corner.y, static_cast<int>(at.x) - corner.x - 1,
                      static_cast<int>(ImGui::GetFontSize()) + 3};
    // Only the one under the mouse needs a window.
    const ImVec2 mouse = ImGui::GetMousePos();
    if (ImGui::IsMousePosValid() &&
        cap.contains({static_cast<int>(mouse.x), static_cast<int>(mouse.y)}) &&
        hot_spot("cap", cap)) {
      commands.press(commands[id], kKeyListSource);
    }
  }
  list.AddText({at.x + std::round(ImGui::GetFontSize() / 4), at.y}, imgui_colour(0xC0C8E8),
               tr(hint.words));
}

}  // namespace

void draw_key_list(Rect area, Commands& commands, const Mode& mode) {
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) commands.release(kKeyListSource);
  const std::vector<KeyHint> hints = key_hints(mode);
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
    draw_key_hint(list, imgui_point(x, top + i % rows * pitch), hints[i], commands);
  }
  list.PopClipRect();
}

}  // namespace yokotame::app
