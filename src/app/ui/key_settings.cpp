#include "app/ui/key_settings.hpp"

#include "app/ui/widgets.hpp"

namespace yokotame::app {
namespace {

std::string name_in_table(SDL_Keycode key) {
  const std::string cap = key_cap(key);
  return cap.empty() && key != SDLK_UNKNOWN ? "Left of 1" : cap;
}

void draw_key_table(App& app, Keyboard& keyboard) {
  ImGui::TextWrapped("Click a key, then press the new one. Delete removes it; Escape keeps it.");
  if (ImGui::Button("Restore the usual keys")) {
    app.keymap = Keymap();
    app.settings().bindings.clear();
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
      const std::string name = keyboard.rebinding() == slot
                                   ? "Press a key"
                                   : name_in_table(app.keymap.keys(action)[index]);
      ImGui::TableNextColumn();
      ImGui::PushID(2 * row + index);
      if (ImGui::Button((name + "###key").c_str(), {-1, 0})) keyboard.rebind(slot);
      ImGui::PopID();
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

void draw_key_settings(App& app, Keyboard& keyboard, const Layout& layout, bool& open) {
  ui::place_side_window(layout.menu.h, 30);
  if (ImGui::Begin("Keys and gamepads", &open, ImGuiWindowFlags_NoCollapse)) {
    ImGui::Checkbox("A neutral frame between left and right", &app.settings().neutral_frame);
    ui::tip(
        "A real lever passes through the middle. Without that frame, going straight from one side "
        "to the other shifts the piece twice, as on the original.");
    if (ImGui::BeginTabBar("pages")) {
      ui::tab_page("Keys", false, [&] { draw_key_table(app, keyboard); });
      ui::tab_page("Gamepads", false, [&] { draw_pad_page(app.pads); });
      ImGui::EndTabBar();
    }
  }
  ImGui::End();
}

}  // namespace yokotame::app
