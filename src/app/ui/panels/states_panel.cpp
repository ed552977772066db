#include "app/ui/panels/states_panel.hpp"

#include <fmt/format.h>

#include <cmath>

#include "app/ui/widgets.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

void draw_state_slot(Session& session, int slot, float cell) {
  ImGui::PushID(slot);
  ImGui::BeginGroup();
  const SaveSlots::Slot* info = session.slots.find(slot);
  ImGui::AlignTextToFramePadding();
  ui::text(fmt::format("F{}", slot), info != nullptr ? ui::kText : ui::kMuted);
  const ui::Box box = ui::canvas("well", cell * kWidth, cell * kHeight);
  if (info != nullptr) {
    const Status& state = info->state;
    ui::mini_stack(state.with_active(), box);
    ui::text_at({box.centre().x, box.y + ui::em(1.3F)}, clock_time(info->game.frame), ui::kMuted,
                0.5F);

    if (ImGui::IsItemHovered()) ui::outline(box, ui::kAmber);
    ui::tip(fmt::format("Frame {}{}, level {}, {} lines, {} points\nClick to load it (F{}).",
                        with_commas(info->game.frame),
                        info->wells > 1 ? fmt::format(", the first of {} wells", info->wells) : "",
                        state.level, state.lines, with_commas(state.score), slot));
    if (ImGui::IsItemClicked()) session.slots.load(slot);
  } else {
    ui::fill(box, ui::kInset);
  }
  if (ImGui::Button("Save", {box.w, 0})) session.slots.save(slot);
  ui::tip(fmt::format("Shift+F{}", slot));
  ImGui::EndGroup();
  ImGui::PopID();
}

}  // namespace

void draw_states_panel(PanelContext& context) {
  constexpr int kAcross = 5;
  const float width = ImGui::GetContentRegionAvail().x;
  const float cell =
      std::clamp(std::floor((width - ui::em()) / kAcross / kWidth), 2.0F, ui::em(0.4F));
  const float gap = std::floor((width - cell * kWidth * kAcross) / (kAcross - 1));
  for (int slot = 1; slot <= SaveSlots::kCount; ++slot) {
    if (slot % kAcross != 1) ImGui::SameLine(0, gap);
    draw_state_slot(context.session, slot, cell);
  }
}

}  // namespace yokotame::app
