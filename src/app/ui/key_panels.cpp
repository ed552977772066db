#include <cmath>

#include "app/ui/menus.hpp"
#include "app/ui/theme.hpp"
#include "app/ui/widgets.hpp"

namespace yokotame::app {
namespace {

/// An entry of the key list: the first keys of some actions or, with none, a fixed key.
struct KeyHint {
  const char* words;
  std::vector<Action> actions;
  const char* fixed_key = nullptr;
  bool second_key = false;  ///< Show the second key of each action, if it has one.
};

constexpr int kKeyListRows = 4;

/// Column by column.
std::vector<KeyHint> key_hints() {
  using enum Action;
  return {
      {"mash / human", {switch_hand}},
      {"top speed", {top_speed}},
      {"side by side", {versus}},
      {"1 to 4 wells", {more_wells}},
      {"pause", {pause}},
      {"step a frame", {step}},
      {"step back", {step_back}},
      {"speed", {slower, faster}},
      {"coin, start", {coin, start_1}},
      {"lever", {p1_left, p1_down, p1_right}},
      {"rotate", {p1_a, p1_b, p1_c}},
      {"debug panel", {panel}},
      {"fast-forward", {fast_forward}},
      {"take over", {take_over}},
      {"restart", {}, "Ctrl+R"},
      {"hints", {hints}},
  };
}

/// The keys for hands make way for those that Guideline rules add.
std::vector<KeyHint> guideline_key_hints() {
  using enum Action;
  std::vector<KeyHint> list = key_hints();
  list[0] = {"Sega rules", {switch_rules}};
  list[1] = {"hard drop", {p1_up}, nullptr, true};
  list[2] = {"hold", {p1_c}};
  list[3] = {"mute", {mute}};
  list[10] = {"rotate", {p1_a, p1_b}};
  return list;
}

std::vector<KeyHint> wells_key_hints() {
  std::vector<KeyHint> list = key_hints();
  list[0].words = "next hand";
  return list;
}

std::string key_cap_name(SDL_Keycode key) {
  constexpr auto kShort =
      std::to_array<std::pair<SDL_Keycode, const char*>>({{SDLK_LEFT, "←"},
                                                          {SDLK_RIGHT, "→"},
                                                          {SDLK_DOWN, "↓"},
                                                          {SDLK_UP, "↑"},
                                                          {SDLK_BACKSPACE, "Bksp"},
                                                          {SDLK_RETURN, "Enter"}});
  const bool has_arrows = ImGui::GetFont()->FindGlyphNoFallback(0x2190) != nullptr;
  for (const auto& [code, name] : kShort) {
    if (code == key && has_arrows) return name;
  }
  return key_name(key);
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

void draw_fixed_keys() {
  constexpr auto kFixedKeys = std::to_array<std::pair<const char*, const char*>>({
      {"Step a piece", "Shift + a step key"},
      {"Naive beside human", "Shift + the key for mash beside human"},
      {"Load a state", "F1 to F10"},
      {"Save a state", "Shift+F1 to Shift+F10"},
      {"Restart, quit", "Ctrl+R, Ctrl+Q"},
      {"Undo, redo", "Ctrl+Z, Ctrl+Y"},
      {"Open, save a movie", "Ctrl+O, Ctrl+S"},
      {"Copy, paste a fumen", "Ctrl+C, Ctrl+V"},
      {"Full screen", "Alt+Enter"},
      {"Leave the title or full screen", "Escape"},
  });
  if (!ImGui::BeginTable("fixed", 2, ImGuiTableFlags_RowBg)) return;
  for (const auto& [what, keys] : kFixedKeys) {
    for (const char* text : {what, keys}) {
      ImGui::TableNextColumn();
      ImGui::TextWrapped("%s", text);
    }
  }
  ImGui::EndTable();
}

void draw_pad_job(Pads& pads, const PadJob& job) {
  ImGui::PushID(job.label);
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(job.label);
  ImGui::TableNextColumn();
  const bool waiting = pads.rebinding() == job.action;
  if (ImGui::Button(waiting ? "Press a button###add" : "Add###add")) {
    pads.rebind(waiting ? std::nullopt : std::optional(job.action));
  }
  for (const PadButton button : pads.buttons(job.action)) {
    const std::string name = button_name(button);
    ui::same_row_if_fits(ui::button_width(name));
    if (ImGui::Button(name.c_str())) pads.unbind(button);
  }
  ImGui::PopID();
}

void draw_pad_page(Pads& pads) {
  const std::vector<std::string> lines = pads.descriptions();
  if (lines.empty()) return ImGui::TextDisabled("None. Plug one in at any time.");
  for (const std::string& line : lines) ImGui::BulletText("%s", line.c_str());
  ImGui::TextWrapped(
      "The left stick or the hat is always the lever. Click Add, then press a button on the pad. "
      "Click a button's name to remove it.");
  if (ImGui::Button("Restore the usual buttons")) pads.restore_buttons();
  if (!ImGui::BeginTable("buttons", 2, ImGuiTableFlags_RowBg)) return;
  ImGui::TableSetupColumn("Action", ImGuiTableColumnFlags_WidthFixed);
  for (const PadJob& job : kPadJobs) draw_pad_job(pads, job);
  ImGui::EndTable();
}

}  // namespace

void draw_key_list(Rect area, const Keymap& keymap, const Session& session) {
  constexpr std::array<std::vector<KeyHint> (*)(), kModeCount> kHintsByMode = {
      key_hints, guideline_key_hints, wells_key_hints};
  const std::vector<KeyHint> hints = kHintsByMode[static_cast<int>(session.timeline.mode().id)]();
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.PushClipRect(imgui_point(area.x, area.y), imgui_point(area.right(), area.bottom()));
  const float em = ImGui::GetFontSize();
  const int columns = std::clamp(static_cast<int>(static_cast<float>(area.w) / (10 * em)), 1, 4);
  const int margin = static_cast<int>(em / 3);
  const int row_height = std::max((area.h - margin) / kKeyListRows, static_cast<int>(em) + 1);
  for (int i = 0; i < columns * kKeyListRows; ++i) {
    const KeyHint& hint = hints[i];
    ImVec2 at = imgui_point(area.x + 2 * margin + i / kKeyListRows * area.w / columns,
                            area.y + margin + i % kKeyListRows * row_height);
    if (hint.fixed_key != nullptr) at.x = draw_key_cap(list, at, hint.fixed_key);
    for (const Action action : hint.actions) {
      const KeyPair keys = keymap.keys(action);
      const bool second = hint.second_key && keys[1] != SDLK_UNKNOWN;
      at.x = draw_key_cap(list, at, key_cap_name(keys[second ? 1 : 0]));
    }
    list.AddText({at.x + std::round(em / 4), at.y}, imgui_colour(0xC0C8E8), hint.words);
  }
  list.PopClipRect();
}

void Menus::draw_settings(const Layout& layout) {
  const float em = ImGui::GetFontSize();
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const float top = static_cast<float>(layout.menu.h) + em;
  ImGui::SetNextWindowPos({window.x - em, top}, ImGuiCond_Appearing, {1, 0});
  ImGui::SetNextWindowSize(
      {std::min(30 * em, window.x - 2 * em), std::min(44 * em, window.y - top - em)},
      ImGuiCond_Appearing);
  if (ImGui::Begin("Keys and gamepads", &settings_open_, ImGuiWindowFlags_NoCollapse) &&
      ImGui::BeginTabBar("pages")) {
    const auto page = [](const char* name, const auto& draw_page) {
      if (!ImGui::BeginTabItem(name)) return;
      draw_page();
      ImGui::EndTabItem();
    };
    page("Keys", [&] { draw_key_table(); });
    page("Fixed keys", draw_fixed_keys);
    page("Gamepads", [&] { draw_pad_page(app_.pads); });
    ImGui::EndTabBar();
  }
  ImGui::End();
}

void Menus::draw_key_table() {
  ImGui::TextWrapped("Click a key, then press the new one. Delete removes it; Escape keeps it.");
  if (ImGui::Button("Restore the usual keys")) {
    app_.keymap = Keymap();
    app_.settings().bindings.clear();
  }
  if (!ImGui::BeginTable("keys", 3, ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY)) return;
  ImGui::TableSetupColumn("Action", ImGuiTableColumnFlags_WidthStretch, 2);
  for (int row = 0; row < std::ssize(kActions); ++row) {
    const auto action = static_cast<Action>(row);
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(info_of(action).label);
    for (const int index : {0, 1}) {
      const Keyboard::Slot slot = {action, index};
      const std::string name =
          keyboard_.rebinding() == slot ? "Press a key" : key_name(app_.keymap.keys(action)[index]);
      ImGui::TableNextColumn();
      ImGui::PushID(2 * row + index);
      if (ImGui::Button((name + "###key").c_str(), {-1, 0})) keyboard_.rebind(slot);
      ImGui::PopID();
    }
  }
  ImGui::EndTable();
}

}  // namespace yokotame::app
