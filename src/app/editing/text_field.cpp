#include "app/editing/text_field.hpp"

#include <imgui.h>

#include "app/ui/theme.hpp"
#include "app/ui/widgets.hpp"

namespace yokotame::app::ui {

bool text_field(const char* id, const char* hint, std::string& text) {
  static std::string draft;  // Only one field is edited at a time.
  constexpr std::size_t kRoomToType = 1024;
  std::string shown = text + std::string(kRoomToType, '\0');
  if (ImGui::InputTextWithHint(id, hint, shown.data(), shown.size()))
    draft = shown.substr(0, shown.find('\0'));
  request_glyphs(shown.substr(0, shown.find('\0')));
  if (!ImGui::IsItemDeactivatedAfterEdit() || escape_pressed() || draft == text) return false;
  text = draft;
  return true;
}

}  // namespace yokotame::app::ui
