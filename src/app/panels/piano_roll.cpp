#include "app/panels/piano_roll.hpp"

#include <cmath>

#include "app/panels/panels.hpp"
#include "session/narration/narration.hpp"
#include "session/old_placements.hpp"

namespace yokotame::app {
namespace {

const RollColumn* roll_column_of(const std::vector<RollColumn>& columns, std::int64_t frame) {
  const auto found = std::ranges::find(columns, frame, &RollColumn::frame);
  return found == columns.end() ? nullptr : &*found;
}

/// The inputs of a saved state that are in view.
RollGuide guide_of_branch(const PanelContext& context, const RollGrid& grid,
                          const History& branch) {
  const std::string& name = context.slots.find(context.compared_slot)->name;
  return {grid.first, branch.inputs({grid.first, grid.first + grid.count()}),
          tr(name.empty() ? msg("Outlined: state {slot}") : msg("Outlined: {name}"),
             {{"slot", context.compared_slot}, {"name", name}})};
}

/// Tells what happens on a frame, and shows in the well where the piece then is.
void explain_roll_frame(PanelContext& context, std::int64_t frame, const RollColumn* column,
                        std::string_view help) {
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(ui::em(22));
  Message title = msg("Frame {frame}");
  if (column != nullptr && column->planned) title = msg("Frame {frame}, planned");
  if (column != nullptr && column->edited) title = msg("Frame {frame}, edited");
  ui::text(tr(title, {{"frame", with_commas(frame)}}), ui::kAmber);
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
  ui::text(help, ui::kMuted);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

}  // namespace

void PianoRoll::draw(PanelContext& context) {
  const float names_width =
      std::max(ui::em(3.1F), ui::text_width(for_well(context.text().piece_lane, context.well)) + 2);
  const float head = ui::em(2.3F);
  // Room is left for both bars, so that the cells keep still when one appears.
  const float room =
      ImGui::GetContentRegionAvail().y - head - 2 * ImGui::GetFrameHeightWithSpacing();
  grid_.lane_height = floating ? std::max(std::floor(room / kLaneCount), ui::em(kLeastLaneHeight))
                               : ui::em(lane_height_);
  const ui::Box whole = ui::canvas("roll", 0, head + kLaneCount * grid_.lane_height);
  ui::claim_wheel();
  if (ImGui::IsItemHovered()) use_wheel();
  lay_out(context.session, {whole.x + names_width, whole.y, whole.w - names_width, whole.h});

  const std::vector<RollColumn> columns = roll_columns(context, grid_);
  draw_lane_names(grid_, names_width, context);
  ImGui::PushClipRect(grid_.box.min(), grid_.box.max(), true);
  draw_roll(grid_, columns, context.session.timeline.frame());
  if (const auto moved = first_moved_piece(context.track())) draw_moved_piece(grid_, moved->frames);
  if (context.guide) {
    draw_guide(grid_, *context.guide);
  } else if (const History* branch = branch_in(context, context.compared_slot)) {
    draw_guide(grid_, guide_of_branch(context, grid_, *branch));
  }
  if (context.selection) draw_selection(grid_, *context.selection);
  draw_markers(grid_, context.track().notes().markers);
  use_mouse(context, columns);
  ImGui::PopClipRect();
  draw_menu(context);
  if (!floating) draw_grip();
  draw_edit_bars(context);
}

/// The gap under the roll, which drags its lanes taller.
void PianoRoll::draw_grip() {
  const float spacing = ImGui::GetStyle().ItemSpacing.y;
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - spacing);
  const ui::Box grip = ui::canvas("grip", 0, ui::em(0.5F));
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - spacing);
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  ui::fill({grid_.box.centre().x - ui::em(), grip.centre().y - 1, ui::em(2), 2},
           lit ? ui::kAmber : ui::kFaint);
  if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
  ui::tip(tr("Drag to make the roll taller"));
  if (!ImGui::IsItemActive()) return;
  const float most =
      std::max(ImGui::GetWindowHeight() / 2 / kLaneCount / ui::em(), kLeastLaneHeight);
  lane_height_ = std::clamp((ImGui::GetMousePos().y - grid_.lanes_top()) / kLaneCount / ui::em(),
                            kLeastLaneHeight, most);
}

void PianoRoll::lay_out(const Session& session, ui::Box box) {
  grid_.box = box;
  grid_.frame_width = std::max(ui::em(zoom_), 2.0F);
  // After an edit the AI plays its way back to the cursor, and the roll should wait there for it.
  const std::int64_t cursor = session.playback.destination();
  const std::int64_t count = grid_.count();
  if (std::exchange(followed_, cursor) != cursor && !drag_) {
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

void PianoRoll::begin_drag(PanelContext& context, const RollColumn* column) {
  const ImVec2 mouse = ImGui::GetMousePos();
  const std::int64_t frame = grid_.frame_at(mouse.x);
  const bool shifted = ImGui::GetIO().KeyShift;
  if (!context.session.playback.paused()) context.session.playback.set_paused(true);
  if (grid_.strip().contains(mouse) || shifted) {
    // As in a list, Shift+click stretches a selection. A drag begins a new one.
    if (!shifted || !context.selection) anchor_ = frame;
    drag_ = {grid_.strip().contains(mouse) ? Drag::Kind::select_pieces : Drag::Kind::select_frames,
             frame};
  } else if (const std::optional<Lane> lane = grid_.lane_at(mouse.y)) {
    drag_ = {Drag::Kind::paint, frame, *lane,
             column == nullptr || !lane_is_on(column->input, *lane)};
  } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    add_marker(context, std::min(frame, context.history().recorded()));
  } else {
    drag_ = {Drag::Kind::seek, frame};
  }
}

void PianoRoll::follow_drag(PanelContext& context) {
  Session& session = context.session;
  const float x = ImGui::GetMousePos().x;
  const std::int64_t frame = grid_.frame_at(x);
  const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Left);
  const Drag drag = *drag_;
  if (!held) drag_.reset();

  if (drag.kind == Drag::Kind::seek) {
    // Past what is recorded, the AI plays on to the frame once the button is let go.
    const bool beyond = !held && session.timeline.driver(context.well) == Driver::ai;
    return session.playback.run_until(
        {Goal::Kind::frame, beyond ? frame : std::min(frame, session.timeline.length())});
  }
  // Beyond either edge the roll scrolls, the faster the further.
  grid_.first += std::lround((x - std::clamp(x, grid_.box.x, grid_.box.right())) / ui::em());

  if (drag.kind == Drag::Kind::paint) {
    const FrameRange swept = {std::min(drag.start, frame), std::max(drag.start, frame)};
    ui::Box cells = grid_.cell(swept.first, drag.lane);
    cells.w *= static_cast<float>(swept.count());
    ui::fill(cells, drag.on ? ui::kViolet : ui::kInset);
    ui::outline(cells, ui::kText);
    if (held) return;
    return session.editor.edit(context.well, swept.first, swept.last,
                               [&](Input input) { return with_lane(input, drag.lane, drag.on); });
  }
  if (frame != drag.start) anchor_ = drag.start;
  const History& history = context.history();
  FrameRange frames = {std::min(anchor_, frame),
                       std::min(std::max(anchor_, frame), history.recorded())};
  if (frames.count() < 1) return context.selection.reset();
  if (drag.kind == Drag::Kind::select_pieces) {
    frames = {frames_of_piece(history, frames.first).first,
              frames_of_piece(history, frames.last).last};
  }
  context.selection = frames;
}

void PianoRoll::use_mouse(PanelContext& context, const std::vector<RollColumn>& columns) {
  const ImVec2 mouse = ImGui::GetMousePos();
  const bool hovered = ImGui::IsItemHovered() && grid_.box.contains(mouse);
  const std::int64_t frame = grid_.frame_at(mouse.x);
  const RollColumn* column = roll_column_of(columns, frame);

  if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) begin_drag(context, column);
  // A right click calls off a drag.
  if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right) &&
      !std::exchange(drag_, std::nullopt)) {
    context.session.playback.set_paused(true);
    menu_frame_ = frame;
    const bool selected = context.selection && context.selection->contains(frame);
    if (!selected) context.selection = {anchor_ = frame, frame};
    if (frame > context.history().recorded()) context.selection.reset();
    ImGui::OpenPopup("frame menu");
  }
  if (drag_) return follow_drag(context);
  if (!hovered) return;

  const std::optional<Lane> lane = grid_.lane_at(mouse.y);
  const ui::Box whole_column{grid_.x_of(frame), grid_.box.y, grid_.frame_width, grid_.box.h};
  ui::outline(lane ? grid_.cell(frame, *lane) : whole_column, ui::kText);
  std::string_view help = tr("Click to go here. A double click adds a marker.");
  if (grid_.strip().contains(mouse)) help = tr("Click or drag to select whole pieces.");
  if (lane) help = tr("Click or drag to edit, and with Shift to select. Right-click for more.");
  explain_roll_frame(context, frame, column, help);
}

void PianoRoll::draw_menu(PanelContext& context) {
  if (!ImGui::BeginPopup("frame menu")) return;
  Session& session = context.session;
  const bool played = menu_frame_ <= session.timeline.length();
  const auto hand_over = [&](Driver driver) {
    session.playback.seek(menu_frame_ - 1);
    // An AI that has the lever already would only replay its frames.
    if (driver == Driver::ai && session.timeline.driver(context.well) == driver)
      session.editor.truncate();
    session.editor.set_driver(context.well, driver);
  };
  ui::text(tr("Frame {frame}", {{"frame", with_commas(menu_frame_)}}), ui::kAmber);
  if (ImGui::MenuItem(tr("Go here"))) session.playback.run_until({Goal::Kind::frame, menu_frame_});
  if (ImGui::MenuItem(tr("Take over from here"), nullptr, false, played)) hand_over(Driver::person);
  if (ImGui::MenuItem(tr("Let the AI play from here"), nullptr, false, played))
    hand_over(Driver::ai);
  if (ImGui::MenuItem(tr("Drop all later frames"), nullptr, false, played)) {
    session.playback.seek(menu_frame_);
    session.editor.truncate();
  }
  if (ImGui::MenuItem(tr("Add a marker"), nullptr, false, played)) add_marker(context, menu_frame_);
  if (context.selection) {
    ImGui::Separator();
    for (const char* id : {"cut", "copy", "paste", "paste-insert", "clear", "delete", "insert",
                           "insert-copy", "select-pieces"}) {
      menu_item(context.commands, id);
    }
  }
  ImGui::Separator();
  ImGui::MenuItem(tr("In a window of its own"), nullptr, &floating);
  ImGui::EndPopup();
}

}  // namespace yokotame::app
