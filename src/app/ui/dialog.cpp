#include "app/ui/dialog.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <ranges>

#include "app/ui/card.hpp"
#include "app/ui/widgets.hpp"

namespace yokotame::app {

bool Dialog::enter_pressed() {
  return !std::exchange(enter_was_down_, ui::enter_down()) && ui::enter_down();
}

Dialog* Dialogs::find(Message title) const {
  for (const auto& dialog : dialogs_) {
    if (!dialog->closed_ && std::string_view(dialog->title_.english) == title.english)
      return dialog.get();
  }
  return nullptr;
}

Dialog* Dialogs::latest(Dialog::Kind kind) const {
  for (const auto& dialog : std::views::reverse(dialogs_)) {
    if (!dialog->closed_ && dialog->kind_ == kind) return dialog.get();
  }
  return nullptr;
}

void Dialogs::advance() {
  // Only here does a dialog end, so one may close itself or open another at any time.
  std::erase_if(dialogs_, [](const auto& dialog) { return dialog->closed_; });
  // NOLINTNEXTLINE(modernize-loop-convert): the list may grow meanwhile.
  for (std::size_t i = 0, count = dialogs_.size(); i < count; ++i) dialogs_[i]->advance();
}

void Dialogs::draw_beside(Dialog& dialog) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({window.x - ui::em(), ui::em(2.5F)}, ImGuiCond_Appearing, {1, 0});
  ImGui::SetNextWindowSize({std::min(ui::em(dialog.width_), window.x - ui::em(2)), 0});
  bool open = true;
  if (ImGui::Begin(tr_id(dialog.title_).c_str(), &open,
                   ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoResize)) {
    dialog.draw();
  }
  ImGui::End();
  if (!open) dialog.close();
}

void Dialogs::draw_modal(Dialog& dialog) {
  const std::string title = tr_id(dialog.title_);
  if (!ImGui::IsPopupOpen(title.c_str())) ImGui::OpenPopup(title.c_str());
  const ImGuiViewport& view = *ImGui::GetMainViewport();
  ImGui::SetNextWindowPos(view.GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(ui::em(dialog.width_), view.Size.x - ui::em()), 0});
  if (!ImGui::BeginPopupModal(title.c_str(), nullptr,
                              ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
    return;
  }
  dialog.draw();
  if (ui::escape_pressed() && !ImGui::IsWindowAppearing()) dialog.close();
  ImGui::EndPopup();
}

/// For fingers, a dialog of either kind fills the window, and scrolls under its title.
void Dialogs::draw_whole(Dialog& dialog) {
  const std::string title = tr_id(dialog.title_) + " whole";
  if (!ImGui::IsPopupOpen(title.c_str())) ImGui::OpenPopup(title.c_str());
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ui::begin_panels();
  if (ImGui::BeginPopupModal(title.c_str(), nullptr,
                             ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) {
    if (card_title(tr(dialog.title_))) dialog.close();
    ImGui::BeginChild("body");
    dialog.draw();
    ImGui::EndChild();
    if (ui::escape_pressed() && !ImGui::IsWindowAppearing()) dialog.close();
    ImGui::EndPopup();
  }
  ui::end_panels();
}

void Dialogs::draw() {
  if (ui::large_targets()) {
    if (Dialog* dialog = modal() != nullptr ? modal() : latest(Dialog::Kind::beside))
      return draw_whole(*dialog);
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list may grow meanwhile.
  for (std::size_t i = 0, count = dialogs_.size(); i < count; ++i) {
    Dialog& dialog = *dialogs_[i];
    if (!dialog.closed_ && dialog.kind_ == Dialog::Kind::beside) draw_beside(dialog);
  }
  if (Dialog* dialog = modal()) draw_modal(*dialog);
  if (modal() == nullptr && ImGui::GetTopMostPopupModal() != nullptr)
    ImGui::ClosePopupToLevel(0, true);
}

bool dialog_button(const char* label, bool first) {
  const float width = std::max(ui::button_width(label), ui::em(6));
  if (!first) ui::same_row_if_fits(width);
  return ImGui::Button(label, {width, 0});
}

float dialog_height(float most) {
  if (ui::large_targets()) return std::max(ImGui::GetIO().DisplaySize.y - ui::em(15), ui::em(9));
  return std::clamp(ImGui::GetIO().DisplaySize.y - ui::em(11), ui::em(4), ui::em(most));
}

}  // namespace yokotame::app
