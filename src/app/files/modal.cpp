#include "app/files/modal.hpp"

#include "app/ui/widgets.hpp"

namespace yokotame::app {

void Modal::open() {
  if (std::exchange(open_, true)) return;
  was_paused_ = playback_.paused();
  playback_.set_paused(true);
}

void Modal::close() {
  if (std::exchange(open_, false) && !was_paused_) playback_.set_paused(false);
}

bool Modal::begin(const char* title, float width) {
  if (!open_ && !shown_) return false;
  if (!ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
  const ImGuiViewport& view = *ImGui::GetMainViewport();
  ImGui::SetNextWindowPos(view.GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(ui::em(width), view.Size.x - ui::em()), 0});
  shown_ =
      ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  return shown_;
}

void Modal::end() {
  if (ui::escape_pressed()) close();
  if (!open_) ImGui::CloseCurrentPopup();
  shown_ = open_;
  ImGui::EndPopup();
}

bool dialog_button(const char* label, bool first) {
  const float width = std::max(ui::button_width(label), ui::em(6));
  if (!first) ui::same_row_if_fits(width);
  return ImGui::Button(label, {width, 0});
}

}  // namespace yokotame::app
