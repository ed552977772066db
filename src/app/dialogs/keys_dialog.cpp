#include "app/dialogs/keys_dialog.hpp"

namespace yokotame::app {

KeysDialog::KeysDialog(Commands& commands, Keyboard& keyboard, Pads& pads, Settings& settings,
                       Notices& notices)
    : Dialog(msg("Keys and gamepads"), 30, Kind::beside),
      commands_(commands),
      keyboard_(keyboard),
      pads_(pads),
      settings_(settings),
      notices_(notices) {}

KeysDialog::~KeysDialog() {
  if (waiting_ != nullptr) keyboard_.capture = {};
  pads_.rebind(nullptr);
}

void KeysDialog::rebind(const Command& command, int slot) {
  waiting_ = &command;
  slot_ = slot;
  keyboard_.capture = [this](SDL_Keycode key) { take_key(key); };
}

void KeysDialog::take_key(SDL_Keycode key) {
  if (key != SDLK_ESCAPE) {
    if (is_reserved(key)) return notices_.news(tr("That key has a fixed meaning"));
    if (const Command* before = commands_.with_key(key); before != nullptr && before != waiting_) {
      notices_.news(tr("{key} was taken from: {command}",
                       {{"key", key_label(key)}, {"command", tr(before->label)}}));
    }
    commands_.keymap.bind(waiting_->id, slot_, key == SDLK_DELETE ? SDLK_UNKNOWN : key);
    settings_.bindings = commands_.keymap.bindings();
  }
  waiting_ = nullptr;
  keyboard_.capture = {};
}

void KeysDialog::draw_keys() {
  ui::wrapped(tr("Click a key, then press the new one. Delete removes it; Escape keeps it."));
  if (ImGui::Button(tr("Restore the usual keys"))) {
    settings_.bindings.clear();
    commands_.keymap.load({});
  }
  if (!ImGui::BeginTable("keys", 3, ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY,
                         {0, dialog_height(38) - ui::em(2)})) {
    return;
  }
  ImGui::TableSetupColumn("command", ImGuiTableColumnFlags_WidthStretch);
  const float key_width =
      std::max(ui::button_width("Backspace"), ui::button_width(tr("Press a key")));
  for (const char* slot : {"first", "second"})
    ImGui::TableSetupColumn(slot, ImGuiTableColumnFlags_WidthFixed, key_width);
  for (const Command* command : commands_.rows()) {
    if (!command->rebindable()) continue;
    ImGui::PushID(command);
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    ui::wrapped(tr(command->label));
    for (const int slot : {0, 1}) {
      const SDL_Keycode key = commands_.keymap.keys(command->id)[slot];
      std::string name = key_cap(key);
      if (name.empty() && key != SDLK_UNKNOWN) name = tr("Left of 1");
      if (waiting_ == command && slot_ == slot) name = tr("Press a key");
      ImGui::TableNextColumn();
      if (ImGui::Button((name + "###" + std::to_string(slot)).c_str(), {-1, 0}))
        rebind(*command, slot);
    }
    ImGui::PopID();
  }
  ImGui::EndTable();
}

void KeysDialog::draw_pad_row(const Command& command) {
  ImGui::PushID(&command);
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  ui::text(tr(command.label));
  ImGui::TableNextColumn();
  const bool waiting = pads_.rebinding() == &command;
  if (ImGui::Button(waiting ? tr("Press a button") : tr("Add")))
    pads_.rebind(waiting ? nullptr : &command);
  for (const PadButton button : pads_.buttons(command)) {
    const std::string name = button_name(button);
    ui::same_row_if_fits(ui::button_width(name));
    if (ImGui::Button(name.c_str())) pads_.unbind(button);
  }
  ImGui::PopID();
}

void KeysDialog::draw_pads() {
  const std::vector<std::string> lines = pads_.descriptions();
  if (lines.empty()) return ui::text(tr("None. Plug one in at any time."), ui::kMuted);
  for (const std::string& line : lines) {
    ImGui::Bullet();
    ui::wrapped(line);
  }
  ui::wrapped(tr(
      "The left stick or the hat is always the lever. Click Add, then press a button on the pad. "
      "Click a button's name to remove it. The second pad does the same for 2P."));
  if (ImGui::Button(tr("Restore the usual buttons"))) pads_.restore_buttons();
  if (!ImGui::BeginTable("buttons", 2, ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY,
                         {0, dialog_height(26) - ui::em(4)})) {
    return;
  }
  ImGui::TableSetupColumn("command", ImGuiTableColumnFlags_WidthFixed);
  for (const Command* command : commands_.rows()) {
    if (!command->pad_name.empty()) draw_pad_row(*command);
  }
  ImGui::EndTable();
}

void KeysDialog::draw() {
  ImGui::Checkbox(tr("A neutral frame between left and right"), &settings_.neutral_frame);
  ui::tip(
      tr("A real lever passes through the middle. Without that frame, going straight from one side "
         "to the other shifts the piece twice, as on the original."));
  if (!ImGui::BeginTabBar("pages")) return;
  ui::tab_page(tr_id("Keys").c_str(), false, [this] { draw_keys(); });
  ui::tab_page(tr_id("Gamepads").c_str(), false, [this] { draw_pads(); });
  ImGui::EndTabBar();
}

}  // namespace yokotame::app
