#include "app/menus/menus.hpp"
#include "app/ui/card.hpp"

namespace yokotame::app {
namespace {

/// The menus for a finger: a page at a time, with large rows.
class MenuSheet : public Dialog {
 public:
  MenuSheet(Commands& commands, const Chrome& chrome)
      : Dialog(msg("Menu"), 24), commands_(commands), chrome_(chrome) {}

  void draw() override;

 private:
  std::vector<const Section*> sections_in(Message menu) const;
  /// A row that leads to another page.
  static bool page_row(Message name);
  void draw_rows(const Section& section);
  void draw_front_page();
  void draw_menu_page();

  Commands& commands_;
  const Chrome& chrome_;
  Message menu_;
  const Section* submenu_ = nullptr;
};

std::vector<const Section*> MenuSheet::sections_in(Message menu) const {
  std::vector<const Section*> sections = commands_.sections_of(menu);
  std::erase_if(sections, [](const Section* section) { return !section->in_bar; });
  return sections;
}

bool MenuSheet::page_row(Message name) {
  const bool chosen = ImGui::MenuItem(tr(name), "▶");
  if (chosen) ImGui::SetScrollY(0);
  return chosen;
}

void MenuSheet::draw_rows(const Section& section) {
  for (const Command& row : section.rows) {
    if (menu_item(commands_, row.id)) close();
  }
}

void MenuSheet::draw_front_page() {
  std::vector<Message> menus = commands_.menus();
  std::ranges::stable_partition(menus, [](Message menu) {
    return std::ranges::count(std::array<std::string_view, 2>{"Game", "Coach"}, menu.english) > 0;
  });
  for (const Message menu : menus) {
    const std::vector<const Section*> sections = sections_in(menu);
    if (sections.size() == 1 && sections.front()->rows.size() == 1) {
      draw_rows(*sections.front());
    } else if (!sections.empty() && page_row(menu)) {
      menu_ = menu;
    }
  }
  if (chrome_.phone) ui::wrapped(tr(kNoRoomForPanel), ui::kMuted);
}

void MenuSheet::draw_menu_page() {
  for (const Section* section : sections_in(menu_)) {
    if (section->submenu.empty()) {
      draw_rows(*section);
    } else if (page_row(section->submenu)) {
      submenu_ = section;
    }
  }
}

void MenuSheet::draw() {
  if (!menu_.empty()) {
    const std::string up = std::string("◀  ") + tr(submenu_ != nullptr ? submenu_->submenu : menu_);
    if (card_button(up.c_str(), {}, true) && std::exchange(submenu_, nullptr) == nullptr)
      menu_ = {};
  }
  // An item takes clicks in the space round it, so this makes each a finger high.
  const float space = ui::target_height(1.4F) - ui::em();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui::em(0.5F), space});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::em(0.5F), space / 2});
  ImGui::BeginChild("rows", {0, ui::large_targets() ? 0 : dialog_height(24)}, false,
                    ImGuiWindowFlags_AlwaysUseWindowPadding);
  if (submenu_ != nullptr) {
    draw_rows(*submenu_);
  } else {
    menu_.empty() ? draw_front_page() : draw_menu_page();
  }
  ImGui::EndChild();
  ImGui::PopStyleVar(2);
}

}  // namespace

void add_menu_sheet_command(Commands& commands, ScreenStack& screens, Dialogs& dialogs) {
  const auto open = [&] {
    // A person's piece must not fall on the moment that the menu closes.
    if (screens.view().person_playing()) screens.session().playback.set_paused(true);
    dialogs.open<MenuSheet>(commands, screens.game().chrome);
  };
  commands.add({.menu = msg("Menu"), .in_bar = false},
               {{.id = "menu", .label = msg("Menu"), .touch_label = msg("MENU"), .run = open}});
}

}  // namespace yokotame::app
