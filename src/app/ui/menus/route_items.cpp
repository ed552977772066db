#include "app/arcade/power_on_route.hpp"
#include "app/ui/menus/items.hpp"

namespace yokotame::app {

void draw_route_items(App& app) {
  if (ImGui::MenuItem("Watch the power-on route")) {
    app.arcade.show_game();
    app.session.editor.play_movie(power_on_route());
    app.session.playback.set_paused(false);
  }
}

}  // namespace yokotame::app
