#include "app/ui/help.hpp"

#include <utility>

#include "app/app.hpp"
#include "app/ui/widgets.hpp"

namespace yokotame::app {
namespace {

constexpr auto kGlossary = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Frame", "A sixtieth of a second. The game reads the lever and buttons once in each."},
    {"Top speed", "Level 15 and up on Normal, where a piece falls a row every frame."},
    {"DAS",
     "Delayed auto shift, or auto-repeat. A push moves the piece once, and if it is held long "
     "enough, a column on every frame. The meter on the deck counts the wait."},
    {"Charge",
     "To hold the lever before the piece appears, so that DAS is ready at once. In Japanese, "
     "yokotame."},
    {"Mash", "To move a piece by tapping very fast, and never wait for DAS."},
    {"Correction", "A turn or a nudge after the piece has landed, and before it locks."},
    {"Lock delay", "The 30 frames for which a piece can still be moved after it lands."},
    {"Entry delay", "The 30 frames before each piece appears: the time to charge."},
    {"Hand",
     "The limit on the AI's inputs. Mash taps 30 times a second and never charges. Human taps 6 "
     "times a second at most. Naive pushes only once the piece has appeared. TAS has no limit."},
    {"Agent", "The part of the AI that chooses where a piece goes. The hand then gets it there."},
    {"Seer", "An agent that works out the order of the pieces to come, and chains all clears."},
    {"Tetris", "Four lines at once."},
    {"All clear", "A clear that empties the well. It scores ten times as much."},
    {"Movie", "A file with a game's input for every frame, which plays back exactly."},
    {"Route", "A movie that reaches 999,999 on a list of pieces that is known in advance."},
    {"Stall", "To keep a piece in play, so that the level rises by its timer."},
    {"Fumen", "A position as a line of text, which other Tetris programs can read."},
    {"Guideline", "The rules of today's Tetris, with hold, hard drop and T-spins."},
});

void draw_help_row(std::string_view first, std::string_view second) {
  ImGui::TableNextColumn();
  ui::wrapped(first, ui::kAmber);
  ImGui::TableNextColumn();
  ui::wrapped(second);
}

/// Rows under a heading, with a first column `width` ems wide.
void draw_help_table(const char* heading, float width, const std::function<void()>& draw_rows) {
  if (heading[0] != '#') ui::heading(heading);
  if (!ImGui::BeginTable(heading, 2, ImGuiTableFlags_RowBg)) return;
  ImGui::TableSetupColumn("first", ImGuiTableColumnFlags_WidthFixed, ui::em(width));
  draw_rows();
  ImGui::EndTable();
  ImGui::Spacing();
}

void draw_action_rows(const Keymap& keymap, Action first, Action last) {
  constexpr auto kWithShift = std::to_array<std::pair<Action, std::string_view>>({
      {Action::next_mistake, "Previous mistake"},
      {Action::retry, "In a route's lesson, back to the last all clear"},
      {Action::versus, "Naive beside human"},
      {Action::step, "Step a piece"},
      {Action::step_back, "Step back a piece"},
  });
  for (int index = static_cast<int>(first); index <= static_cast<int>(last); ++index) {
    const auto action = static_cast<Action>(index);
    std::string keys;
    for (const SDL_Keycode key : keymap.keys(action)) {
      const std::string cap = key_cap(key);
      keys += (keys.empty() || cap.empty() ? "" : "  or  ") + cap;
    }
    draw_help_row(keys, info_of(action).label);
    for (const auto& [shifted, label] : kWithShift) {
      if (shifted == action) draw_help_row(keymap.shortcut(action, true), label);
    }
  }
}

void draw_fixed_key_rows() {
  for (std::size_t index = 0; index < kCommands.size(); ++index) {
    const auto command = static_cast<Command>(index);
    if (command == Command::quit && !host().can_quit) continue;
    draw_help_row(shortcut_of(command), info_of(command).label);
  }
  if (host().has_links) draw_help_row("Ctrl+K", "Copy a link");
  draw_help_row("F1 to F10", "Load a state; with Shift, save it");
  draw_help_row("Alt+Enter", "Full screen");
  draw_help_row("Escape", "Leave the title, full screen, a review, a drill or a lesson");
  draw_help_row("Space", "Skip a movie's stall");
}

void draw_editing_key_rows() {
  constexpr auto kKeys = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"Ctrl+Shift+V", "Paste and insert"},
      {"Delete", "Clear the selected frames; with Ctrl, delete them"},
      {"Insert", "Insert blank frames; with Ctrl, a copy of the selection"},
      {"Escape", "Select nothing"},
      {"Ctrl+M", "Set a marker"},
      {"PageUp, PageDown", "Go to the previous or next marker"},
      {"Ctrl+E", "Export"},
  });
  for (const auto& [keys, label] : kKeys) draw_help_row(keys, label);
}

void draw_every_key(const Keymap& keymap) {
  constexpr float kKeyWidth = 9.5F;
  const auto section = [&](const char* heading, Action first, Action last) {
    draw_help_table(heading, kKeyWidth, [&] { draw_action_rows(keymap, first, last); });
  };
  section("Watching", Action::switch_hand, Action::seer);
  section("Time", Action::pause, Action::last_frame);
  section("Playing", Action::coin, Action::retry);
  section("Lever and buttons", Action::p1_left, Action::p2_c);
  section("The window", Action::panel, Action::louder);
  draw_help_table("Fixed keys", kKeyWidth, draw_fixed_key_rows);
  draw_help_table("Editing a movie", kKeyWidth, draw_editing_key_rows);
}

void draw_glossary() {
  draw_help_table("##glossary", 6, [] {
    for (const auto& [word, meaning] : kGlossary) draw_help_row(word, meaning);
  });
}

}  // namespace

void Help::draw_menu() {
  if (ImGui::MenuItem("Take the tour")) {
    open_ = false;
    app_.tour.start();
  }
  if (ImGui::MenuItem("Every key")) asked_for_ = Page::keys;
  if (ImGui::MenuItem("Glossary")) asked_for_ = Page::glossary;
}

void Help::draw(const Layout& layout) {
  const std::optional<Page> asked_for = std::exchange(asked_for_, std::nullopt);
  open_ = open_ || asked_for;
  if (!open_) return;
  ui::place_side_window(layout.menu.h, 32);
  if (asked_for) ImGui::SetNextWindowFocus();
  if (ImGui::Begin("Help", &open_, ImGuiWindowFlags_NoCollapse) && ImGui::BeginTabBar("pages")) {
    const auto page = [&](const char* name, Page which, const auto& draw_page) {
      ui::tab_page(name, asked_for == which, [&] {
        if (ImGui::BeginChild(name)) draw_page();
        ImGui::EndChild();
      });
    };
    page("Every key", Page::keys, [&] { draw_every_key(app_.keymap); });
    page("Glossary", Page::glossary, draw_glossary);
    ImGui::EndTabBar();
  }
  ImGui::End();
}

}  // namespace yokotame::app
