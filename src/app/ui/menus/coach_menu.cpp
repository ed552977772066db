#include "app/arcade/power_on_route.hpp"
#include "app/coach/coach.hpp"
#include "app/ui/menus/items.hpp"

namespace yokotame::app {

void draw_coach_menu(App& app) {
  auto& coach = app.feature<Coach>();
  menu_item(app, Action::hints, app.settings().hints);
  ImGui::Separator();
  menu_item(app, Action::review, false, app.session.timeline.mode().reviewable);
  menu_item(app, Action::next_mistake, false, coach.review().shown());
  menu_item(app, Action::retry, false, coach.lesson() != nullptr || coach.review().shown());
  if (ImGui::MenuItem("Progress…")) coach.show_progress();
  ImGui::Separator();
  if (ImGui::MenuItem("Drills…")) coach.show_drills();
  if (ImGui::BeginMenu("Learn a route")) {
    for (const PowerOnRoute& route : kPowerOnRoutes) {
      if (ImGui::MenuItem(route.name)) coach.learn(route.name, route.movie());
    }
    ImGui::Separator();
    if (ImGui::MenuItem("This game, from here")) coach.learn_this_game();
    ImGui::EndMenu();
  }
}

}  // namespace yokotame::app
