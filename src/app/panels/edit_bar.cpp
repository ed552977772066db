#include "app/panels/panels.hpp"
#include "formats/commas.hpp"
#include "session/old_placements.hpp"

namespace yokotame::app {
namespace {

struct BarButton {
  std::string_view command;
  const char* label;
  const char* tip;
};

/// Words on the left, in a tinted row, and buttons on the right.
void draw_edit_bar(Commands& commands, std::string_view words, ImU32 colour,
                   const std::vector<BarButton>& buttons) {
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
    if (ImGui::Button(button.label)) commands.run(button.command);
    ui::tip(commands.with_shortcut(button.tip, button.command));
  }
  ImGui::PopID();
}

void draw_selection_bar(const PanelContext& context) {
  const FrameRange frames = *context.selection;
  const std::int64_t locks = context.history().at(frames.last).state().pieces -
                             context.history().at(frames.first - 1).state().pieces;
  const std::string words =
      tr(locks > 0 ? msg("{frames} from {first}, {pieces}") : msg("{frames} from {first}"),
         {{"frames", tr_n("{count} frame", "{count} frames", frames.count())},
          {"first", with_commas(frames.first)},
          {"pieces", tr_n("{count} piece", "{count} pieces", locks)}});
  draw_edit_bar(context.commands, words, ui::kCyan,
                {{"copy", tr("Copy"), tr("As lines of a movie")},
                 {"paste", tr("Paste"), tr("Over the frames from here on")},
                 {"clear", tr("Clear"), tr("Let go of every control")},
                 {"delete", tr("Delete"), tr("Later frames move up")},
                 {"export", tr("Export…"), tr("A GIF, a fumen or a video")},
                 {"deselect", "×", tr("Select nothing")}});
}

void draw_repair_bar(PanelContext& context, const MovedPiece& moved) {
  if (context.session.repairer.running()) {
    return draw_edit_bar(context.commands, tr("Replanning…"), ui::kRed,
                         {{"stop-replan", tr("Cancel"), tr("Leave the movie as it is")}});
  }
  if (moved.frames.contains(context.now().frame()) && !context.overlay.ghost) {
    context.overlay.ghost = {moved.was, ui::kRed};
  }
  std::vector<BarButton> buttons = {
      {"show-moved", tr("Show"), tr("Go there, and outline where it was")},
      {"replan", tr("Replan"), tr("Keep the edit, and put every later piece back where it was")},
      {"keep-moved", tr("Keep"), tr("Leave the pieces where they now land")}};
  if (!can_replan(context.track())) buttons.erase(buttons.begin() + 1);
  draw_edit_bar(context.commands, describe(moved), ui::kRed, buttons);
}

}  // namespace

void draw_edit_bars(PanelContext& context) {
  if (context.selection) draw_selection_bar(context);
  if (const auto moved = first_moved_piece(context.track())) draw_repair_bar(context, *moved);
}

}  // namespace yokotame::app
