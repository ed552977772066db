#include "app/arcade/power_on_route.hpp"
#include "app/ui/menus/items.hpp"

namespace yokotame::app {

void draw_route_items(App& app) {
  for (const PowerOnRoute& route : kPowerOnRoutes) {
    if (!ImGui::MenuItem(route.label)) continue;
    app.arcade.show_game();
    app.session.editor.play_movie(route.movie());
    app.session.playback.set_paused(false);
  }
}

}  // namespace yokotame::app
