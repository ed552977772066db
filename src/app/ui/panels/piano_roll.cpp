#include "app/ui/panels/piano_roll.hpp"

#include <fmt/format.h>

#include <cmath>

#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

const RollColumn* roll_column_of(const std::vector<RollColumn>& columns, std::int64_t frame) {
  const auto found = std::ranges::find(columns, frame, &RollColumn::frame);
  return found == columns.end() ? nullptr : &*found;
}

/// Tells what happens on a frame, and shows in the well where the piece then is.
void explain_roll_frame(PanelContext& context, std::int64_t frame, const RollColumn* column) {
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(ui::em(22));
  std::string_view remark;
  if (column != nullptr && column->planned) remark = ", planned";
  if (column != nullptr && column->edited) remark = ", edited";
  ui::text(fmt::format("Frame {}{}", with_commas(frame), remark), ui::kAmber);
  if (column != nullptr && column->state) {
    const Status state = status_of(*column->state);
    for (const std::string& sentence : narrate_frame(*column->state, column->events))
      ui::text(sentence);
    const bool in_play = state.phase == sega::Phase::active || column->events.locked;
    if (in_play && state.pieces - (column->events.locked ? 1 : 0) == context.state().pieces) {
      const auto locked = [](const auto& own) { return locked_pose(own); };
      context.overlay.ghost = {
          column->events.locked ? std::visit(locked, *column->state) : state.active, ui::kText};
    }
  }
  ui::text("Click or drag to edit; right-click for more.", ui::kMuted);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

}  // namespace

void PianoRoll::draw(PanelContext& context) {
  const float names_width = ui::em(3.1F);
  grid_.lane_height = ui::em(0.93F);
  const ui::Box whole = ui::canvas("roll", 0, ui::em(2.3F) + kLaneCount * grid_.lane_height);
  ui::claim_wheel();
  if (ImGui::IsItemHovered()) use_wheel();
  lay_out(context.session, {whole.x + names_width, whole.y, whole.w - names_width, whole.h});

  std::vector<RollColumn> columns = roll_columns(context, grid_);
  draw_lane_names(grid_, names_width, context);
  ImGui::PushClipRect(grid_.box.min(), grid_.box.max(), true);
  draw_roll(grid_, columns, context.session.timeline.frame());
  if (context.guide) draw_guide(grid_, *context.guide);
  use_mouse(context, columns);
  ImGui::PopClipRect();
  draw_menu(context);
}

void PianoRoll::lay_out(const Session& session, ui::Box box) {
  grid_.box = box;
  grid_.frame_width = std::max(ui::em(zoom_), 2.0F);
  // After an edit the AI plays its way back to the cursor, and the roll should wait there for it.
  const std::int64_t cursor = session.playback.destination();
  const std::int64_t count = grid_.count();
  if (std::exchange(followed_, cursor) != cursor && !stroke_ && !scrubbing_) {
    // While paused it keeps still for as long as it can, so that a cell stays under the mouse.
    const bool in_view = cursor >= grid_.first && cursor < grid_.first + count - 2;
    if (!session.playback.paused() || !in_view) grid_.first = cursor - count * 11 / 20;
  }
  std::int64_t last = 0;
  for (int well = 0; well < session.timeline.wells(); ++well) {
    last = std::max(last, session.timeline.track(well).history().recorded() +
                              std::ssize(session.ai.planned(well)));
  }
  grid_.first = std::clamp<std::int64_t>(grid_.first, 1, std::max(last, cursor) + 1);
}

void PianoRoll::use_wheel() {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.KeyCtrl && io.MouseWheel != 0) {
    const std::int64_t pointed = grid_.frame_at(io.MousePos.x);
    zoom_ = std::clamp(zoom_ * std::pow(1.25F, io.MouseWheel), 0.15F, 1.5F);
    grid_.frame_width = std::max(ui::em(zoom_), 2.0F);
    grid_.first += pointed - grid_.frame_at(io.MousePos.x);
  } else {
    grid_.first -= std::lround((io.MouseWheel + io.MouseWheelH) * grid_.count() / 10);
  }
}

void PianoRoll::use_mouse(PanelContext& context, const std::vector<RollColumn>& columns) {
  Session& session = context.session;
  const ImVec2 mouse = ImGui::GetMousePos();
  const bool hovered = ImGui::IsItemHovered() && grid_.box.contains(mouse);
  const std::int64_t frame = grid_.frame_at(mouse.x);
  const std::optional<Lane> lane = grid_.lane_at(mouse.y);
  const RollColumn* column = roll_column_of(columns, frame);

  if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    if (!session.playback.paused()) session.playback.set_paused(true);
    scrubbing_ = !lane;
    if (lane) stroke_ = {*lane, column == nullptr || !lane_is_on(column->input, *lane), frame};
  }
  if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
    session.playback.set_paused(true);
    menu_frame_ = frame;
    // A right click also calls off a stroke.
    if (!std::exchange(stroke_, std::nullopt)) ImGui::OpenPopup("frame menu");
  }

  const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (scrubbing_) {
    // Past what is recorded, the AI plays on to the frame once the button is let go.
    const bool beyond =
        frame > session.timeline.length() && session.timeline.driver(context.well) == Driver::ai;
    session.playback.run_until(
        {Goal::Kind::frame, !held && beyond ? frame : std::min(frame, session.timeline.length())});
    scrubbing_ = held;
  } else if (stroke_) {
    stroke_->end = frame;
    ui::Box swept = grid_.cell(stroke_->first(), stroke_->lane);
    swept.w *= stroke_->last() - stroke_->first() + 1;
    ui::fill(swept, stroke_->on ? ui::kViolet : ui::kInset);
    ui::outline(swept, ui::kText);
    if (held) return;
    session.editor.edit(context.well, stroke_->first(), stroke_->last(),
                        [&](Input input) { return with_lane(input, stroke_->lane, stroke_->on); });
    stroke_.reset();
  } else if (hovered) {
    const ui::Box whole_column{grid_.x_of(frame), grid_.box.y, grid_.frame_width, grid_.box.h};
    ui::outline(lane ? grid_.cell(frame, *lane) : whole_column, ui::kText);
    explain_roll_frame(context, frame, column);
  }
}

void PianoRoll::draw_menu(PanelContext& context) const {
  if (!ImGui::BeginPopup("frame menu")) return;
  Session& session = context.session;
  const bool played = menu_frame_ <= session.timeline.length();
  const auto hand_over = [&](Driver driver) {
    session.playback.seek(menu_frame_ - 1);
    if (session.timeline.driver(context.well) == driver) return session.editor.truncate();
    session.editor.set_driver(context.well, driver);
  };
  ui::text("Frame " + with_commas(menu_frame_), ui::kAmber);
  if (ImGui::MenuItem("Go here")) session.playback.run_until({Goal::Kind::frame, menu_frame_});
  if (ImGui::MenuItem("Take over from here", nullptr, false, played)) hand_over(Driver::person);
  if (ImGui::MenuItem("Let the AI play from here", nullptr, false, played)) hand_over(Driver::ai);
  ImGui::Separator();
  if (ImGui::MenuItem("Clear its input")) {
    session.editor.edit(context.well, menu_frame_, menu_frame_, [](Input) { return Input{}; });
  }
  // The AI would only play the same frames again, so these two are for recorded inputs.
  const bool movable = session.timeline.driver(context.well) != Driver::ai &&
                       menu_frame_ <= context.history().recorded();
  if (ImGui::MenuItem("Insert a copy of it", nullptr, false, movable)) {
    session.editor.insert_frames(context.well, {menu_frame_, menu_frame_});
  }
  if (ImGui::MenuItem("Delete it", nullptr, false, movable)) {
    session.editor.delete_frames(context.well, {menu_frame_, menu_frame_});
  }
  if (ImGui::MenuItem("Drop all later frames", nullptr, false, played)) {
    session.playback.seek(menu_frame_);
    session.editor.truncate();
  }
  ImGui::EndPopup();
}

}  // namespace yokotame::app
