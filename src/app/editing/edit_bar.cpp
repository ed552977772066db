#include "app/editing/edit_bar.hpp"

#include <fmt/format.h>

#include "formats/commas.hpp"
#include "formats/plural.hpp"
#include "session/baseline.hpp"

namespace yokotame::app {
namespace {

struct BarButton {
  const char* label;
  std::string tip;
  std::function<void()> press;
};

/// Words on the left, in a tinted row, and buttons on the right.
void draw_edit_bar(std::string_view words, ImU32 colour, std::span<const BarButton> buttons) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ui::Box row = {at.x, at.y, ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
  float left = row.w;
  for (const BarButton& button : buttons) left -= ui::button_width(button.label) + 2;
  ImGui::PushID(static_cast<int>(colour));
  const ui::Box space = ui::canvas("words", std::max(left, 1.0F), row.h);
  const float indent = ui::em(0.6F);
  if (ui::text_width(words) > space.w - indent) ui::tip(words);
  ui::fill(space, ui::faded(colour, 0.13F));
  ui::fill({row.x, row.y, ui::em(0.2F), row.h}, colour);
  ImGui::PushClipRect(space.min(), space.max(), true);
  ui::text_at({row.x + indent, row.y + ImGui::GetStyle().FramePadding.y}, words);
  ImGui::PopClipRect();
  for (const BarButton& button : buttons) {
    ImGui::SameLine(0, 2);
    if (ImGui::Button(button.label)) button.press();
    ui::tip(button.tip);
  }
  ImGui::PopID();
}

BarButton button_for(EditTools& tools, Tool tool, const char* label, std::string tip) {
  if (const std::string key = shortcut_of(tool); !key.empty()) tip += " (" + key + ")";
  return {label, std::move(tip), [&tools, tool] { tools.use(tool); }};
}

void draw_selection_bar(const PanelContext& context, EditTools& tools) {
  const FrameRange frames = *context.selection;
  const std::int64_t locks = context.history().at(frames.last).state().pieces -
                             context.history().at(frames.first - 1).state().pieces;
  std::string words =
      fmt::format("{} from {}", counted(frames.count(), "frame"), with_commas(frames.first));
  if (locks > 0) words += ", " + counted(locks, "piece");
  draw_edit_bar(
      words, ui::kCyan,
      std::array{button_for(tools, Tool::copy, "Copy", "As lines of a movie"),
                 button_for(tools, Tool::paste, "Paste", "Over the frames from here on"),
                 button_for(tools, Tool::clear, "Clear", "Let go of every control"),
                 button_for(tools, Tool::delete_frames, "Delete", "Later frames move up"),
                 button_for(tools, Tool::export_clip, "Export…", "A GIF, a fumen or a video"),
                 button_for(tools, Tool::deselect, "×", "Select nothing")});
}

void draw_repair_bar(PanelContext& context, EditTools& tools, const MovedPiece& moved) {
  if (tools.repairer.running()) {
    const BarButton cancel = {"Cancel", "Leave the movie as it is",
                              [&] { tools.repairer.cancel(); }};
    return draw_edit_bar("Replanning…", ui::kRed, {&cancel, 1});
  }
  if (moved.frames.contains(context.now().frame()) && !context.overlay.ghost) {
    context.overlay.ghost = {moved.was, ui::kRed};
  }
  std::vector buttons = {
      button_for(tools, Tool::show_moved, "Show", "Go there, and outline where it was")};
  if (can_replan(context.track())) {
    buttons.push_back(button_for(tools, Tool::replan, "Replan",
                                 "Keep the edit, and put every later piece back where it was"));
  }
  buttons.push_back(
      button_for(tools, Tool::keep_moved, "Keep", "Leave the pieces where they now land"));
  draw_edit_bar(describe(moved), ui::kRed, buttons);
}

}  // namespace

void draw_edit_bars(PanelContext& context, EditTools& tools) {
  if (context.selection) draw_selection_bar(context, tools);
  if (const auto moved = first_moved_piece(context.track()))
    draw_repair_bar(context, tools, *moved);
}

void draw_edit_marks(const PanelContext& context, ui::Box strip, std::int64_t span) {
  const auto x_of = [&](std::int64_t frame) {
    return strip.x + strip.w * static_cast<float>(std::min(frame, span)) / static_cast<float>(span);
  };
  if (const auto& frames = context.selection) {
    const float left = x_of(frames->first - 1);
    ui::fill({left, strip.y, std::max(x_of(frames->last) - left, 1.0F), strip.h},
             ui::faded(ui::kCyan, 0.3F));
  }
  for (const Marker& marker : context.track().notes().markers) {
    ui::fill({x_of(marker.frame), strip.y, 1, strip.h}, ui::kText);
    ui::fill({x_of(marker.frame), strip.y, ui::em(0.35F), ui::em(0.3F)}, ui::kText);
  }
  if (const auto moved = first_moved_piece(context.track())) {
    ui::fill({x_of(moved->frames.last) - 1, strip.y, 2, strip.h}, ui::kRed);
  }
}

}  // namespace yokotame::app
