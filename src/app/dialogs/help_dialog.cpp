#include <utility>

#include "app/dialogs/dialogs.hpp"

namespace yokotame::app {
namespace {

constexpr auto kGlossary = std::to_array<std::pair<Message, Message>>({
    {msg("glossary", "Frame"),
     msg("A sixtieth of a second. The game reads the lever and buttons once in each.")},
    {msg("glossary", "Top speed"),
     msg("Level 15 and up on Normal, where a piece falls a row every frame.")},
    {msg("glossary", "DAS"),
     msg("Delayed auto shift, or auto-repeat. A push moves the piece once, and if it is held long "
         "enough, a column on every frame. The meter on the deck counts the wait.")},
    {msg("glossary", "Charge"),
     msg("To hold the lever before the piece appears, so that DAS is ready at once. In Japanese, "
         "yokotame.")},
    {msg("glossary", "Mash"), msg("To move a piece by tapping very fast, and never wait for DAS.")},
    {msg("glossary", "Correction"),
     msg("A turn or a nudge after the piece has landed, and before it locks.")},
    {msg("glossary", "Lock delay"),
     msg("The 30 frames for which a piece can still be moved after it lands.")},
    {msg("glossary", "Entry delay"),
     msg("The 30 frames before each piece appears: the time to charge.")},
    {msg("glossary", "Hand"), msg("The limit on the AI's inputs. Mash taps 30 times a second and "
                                  "never charges. Human taps 6 "
                                  "times a second at most. Naive pushes only once the piece has "
                                  "appeared. TAS has no limit.")},
    {msg("glossary", "Agent"),
     msg("The part of the AI that chooses where a piece goes. The hand then gets it there.")},
    {msg("glossary", "Seer"),
     msg("An agent that works out the order of the pieces to come, and chains all clears.")},
    {msg("glossary", "Tetris"), msg("Four lines at once.")},
    {msg("glossary", "All clear"),
     msg("A clear that empties the well. It scores ten times as much.")},
    {msg("glossary", "Movie"),
     msg("A file with a game's input for every frame, which plays back exactly.")},
    {msg("glossary", "Route"),
     msg("A movie that reaches 999,999 on a list of pieces that is known in advance.")},
    {msg("glossary", "Stall"),
     msg("To keep a piece in play, so that the level rises by its timer.")},
    {msg("glossary", "Fumen"),
     msg("A position as a line of text, which other Tetris programs can read.")},
    {msg("glossary", "Guideline"),
     msg("The rules of today's Tetris, with hold, hard drop and T-spins.")},
});

void draw_help_row(std::string_view first, std::string_view second) {
  ImGui::TableNextColumn();
  ui::wrapped(first, ui::kAmber);
  ImGui::TableNextColumn();
  ui::wrapped(second);
}

/// With a first column `width` ems wide.
void draw_help_table(const char* id, float width, const std::function<void()>& draw_rows) {
  if (!ImGui::BeginTable(id, 2, ImGuiTableFlags_RowBg)) return;
  ImGui::TableSetupColumn("first", ImGuiTableColumnFlags_WidthFixed, ui::em(width));
  draw_rows();
  ImGui::EndTable();
  ImGui::Spacing();
}

void draw_section_keys(const Commands& commands, const Section& section) {
  if (section.series) {
    return draw_help_row(
        tr("{first} to {last}", {{"first", commands.shortcut(section.rows.front().id)},
                                 {"last", commands.shortcut(section.rows.back().id)}}),
        tr(section.submenu));
  }
  for (const Command& row : section.rows) {
    std::string keys;
    for (const std::string& key : commands.shortcuts(row))
      keys += (keys.empty() ? "" : ",  ") + key;
    if (!keys.empty()) draw_help_row(keys, tr(row.label));
  }
}

/// Under the names of their menus, with those for watching and stepping first.
void draw_every_key(const Commands& commands) {
  std::vector<Message> menus = commands.menus();
  std::ranges::stable_partition(menus, [](Message menu) {
    return std::ranges::count(std::array<std::string_view, 2>{"Game", "Debug"}, menu.english) > 0;
  });
  for (const Message menu : menus) {
    const std::vector<const Section*> sections = commands.sections_of(menu);
    const bool has_keys = std::ranges::any_of(sections, [&](const Section* section) {
      return std::ranges::any_of(
          section->rows, [&](const Command& row) { return !commands.shortcuts(row).empty(); });
    });
    if (!has_keys) continue;
    ui::heading(tr(menu));
    draw_help_table(menu.english, 9.5F, [&] {
      for (const Section* section : sections) draw_section_keys(commands, *section);
    });
  }
}

void draw_glossary() {
  draw_help_table("glossary", 6, [] {
    for (const auto& [word, meaning] : kGlossary) draw_help_row(tr(word), tr(meaning));
  });
}

class HelpDialog : public Dialog {
 public:
  HelpDialog(const Commands& commands, HelpPage page)
      : Dialog(msg("Help"), 32, Kind::beside), commands_(commands), asked_for_(page) {}

  void draw() override {
    if (!ImGui::BeginTabBar("pages")) return;
    const std::optional<HelpPage> asked_for = std::exchange(asked_for_, std::nullopt);
    const auto page = [&](Message name, HelpPage which, const auto& draw_page) {
      ui::tab_page(tr_id(name).c_str(), asked_for == which, [&] {
        if (ImGui::BeginChild(name.english, {0, dialog_height(38) + ui::em(3)})) draw_page();
        ImGui::EndChild();
      });
    };
    page(msg("Every key"), HelpPage::keys, [this] { draw_every_key(commands_); });
    page(msg("Glossary"), HelpPage::glossary, draw_glossary);
    ImGui::EndTabBar();
  }

 private:
  const Commands& commands_;
  std::optional<HelpPage> asked_for_;
};

}  // namespace

void show_help(Dialogs& dialogs, const Commands& commands, HelpPage page) {
  dialogs.open<HelpDialog>(commands, page);
}

}  // namespace yokotame::app
