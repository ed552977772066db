#include "app/ui/menus/items.hpp"

namespace yokotame::app {
namespace {

void draw_wells_menu(App& app) {
  if (!ImGui::BeginMenu("Wells on one lever")) return;
  constexpr std::array<const char*, kMaxWells> kCounts = {"One", "Two", "Three", "Four"};
  for (int count = 1; count <= kMaxWells; ++count) {
    const bool chosen = app.session.timeline.player(0).wells == count;
    if (ImGui::MenuItem(kCounts[count - 1], nullptr, chosen)) app.wire_lever(count);
  }
  ImGui::Separator();
  menu_item(app, Action::more_wells);
  ImGui::EndMenu();
}

}  // namespace

void draw_game_menu(App& app) {
  menu_item(app, Command::restart);
  const bool hands = app.session.timeline.mode().has_hands();
  menu_item(app, Action::switch_rules, !hands);
  ImGui::BeginDisabled(!hands);
  menu_item(app, Action::top_speed);
  menu_item(app, Action::switch_hand);
  menu_item(app, Action::versus);
  const std::string shifted = app.keymap.shortcut(Action::versus, true);
  if (ImGui::MenuItem("Naive beside human", shifted.c_str())) app.perform(Action::versus, true);
  draw_wells_menu(app);
  ImGui::EndDisabled();
  if (ImGui::MenuItem("Play beside the AI")) app.arcade.challenge();
  ImGui::Separator();
  for (const Action action : {Action::coin, Action::start_1, Action::start_2, Action::take_over}) {
    menu_item(app, action);
  }
  ImGui::Separator();
  menu_item(app, Action::seer);
  draw_route_items(app);
  if (ImGui::MenuItem("Best ten")) app.arcade.attract(Screen::scores);
  if (ImGui::MenuItem("Title and demo")) app.arcade.attract(Screen::title);
}

}  // namespace yokotame::app
