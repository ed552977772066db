#include "app/editing/edit_keys.hpp"

#include "app/app.hpp"
#include "app/editing/edit_tools.hpp"
#include "app/files/files.hpp"
#include "platform/host.hpp"

namespace yokotame::app {

void EditKeys::use(Tool tool) {
  app_.arcade.show_game();
  if (tool != Tool::export_clip) app_.show_panel();
  app_.debugger.tools().use(tool);
}

void EditKeys::advance(int /*ticks*/) {
  // No key may act on frames that are not seen to be selected.
  if (!app_.shown().panel) app_.debugger.context().selection.reset();
  app_.debugger.tools().update();
}

bool EditKeys::busy() const {
  return app_.debugger.tools().busy();
}

bool EditKeys::press(SDL_Keycode key, int modifiers) {
  const bool control = (modifiers & KMOD_CTRL) != 0;
  const bool shifted = (modifiers & KMOD_SHIFT) != 0;
  // Left Ctrl is also a button, and the plain keys may have been given to something else.
  const bool playing = app_.arcade.person_playing() || app_.arcade.name_entry() != nullptr;
  if (playing || (!control && app_.keymap.action_of(key))) return false;
  const std::span tools(kTools);
  const auto found = std::ranges::find_if(tools, [&](const ToolInfo& info) {
    return key != SDLK_UNKNOWN && info.key == key && info.control == control &&
           info.shifted == shifted;
  });
  const auto tool = static_cast<Tool>(found - tools.begin());
  if (found == tools.end() || tool == Tool::paste || !app_.debugger.tools().enabled(tool))
    return false;
  use(tool);
  for (Stick& stick : app_.sticks) stick.release_all();  // That Ctrl was no press of a button.
  return true;
}

bool EditKeys::run(Command command) {
  if (command != Command::paste) return false;
  read_clipboard([this](const std::string& text) {
    if (!app_.debugger.tools().paste(text, false)) return app_.debugger.paste_fumen();
    app_.show_panel();
  });
  return true;
}

void EditKeys::draw_windows(const Layout& /*layout*/) {
  app_.debugger.tools().exporter.draw(app_.debugger.context(), app_.feature<Files>().dialog(),
                                      app_.settings().music);
}

}  // namespace yokotame::app
