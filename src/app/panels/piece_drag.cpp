#include "app/panels/piece_drag.hpp"

#include <cmath>

#include "app/ui/widgets.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {
namespace {

void show_drag_tip(std::string_view title, std::string_view help) {
  ImGui::BeginTooltip();
  ui::text(title, ui::kAmber);
  ui::text(help, ui::kMuted);
  ImGui::EndTooltip();
}

std::string title_of(const SeenPiece& piece) {
  return tr("Piece {number}, locked on frame {frame}",
            {{"number", with_commas(piece.number)}, {"frame", with_commas(piece.frames.last)}});
}

}  // namespace

void PieceDrag::use_mouse(PanelContext& context, Rect well) {
  const Timeline& timeline = context.session.timeline;
  const bool possible = context.session.playback.paused() && can_replan(context.track());
  const bool escaped = ui::escape_pressed();
  if (std::exchange(version_, timeline.version()) != timeline.version() || !possible || escaped) {
    grabbed_.reset();
    mover_.reset();
  }
  if (!possible || !ImGui::IsMousePosValid()) return;
  const float cell = static_cast<float>(well.w) / kWidth;
  const Spot mouse = {(ImGui::GetMousePos().x - well.x) / cell,
                      (ImGui::GetMousePos().y - well.y) / cell};

  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) grabbed_.reset();
  if (grabbed_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    // The well goes back to how the piece found it.
    context.session.playback.seek(grabbed_->frames.last);
    turn_ = static_cast<std::uint8_t>(grabbed_->pose.turn);
    mover_.emplace(context.track(), *std::exchange(grabbed_, std::nullopt));
  }
  mover_ ? drag(context, mouse) : point(context, mouse);
}

void PieceDrag::point(PanelContext& context, Spot mouse) {
  const bool inside = ui::Box{0, 0, kWidth, kHeight}.contains(mouse);
  // The badges of the Reach tab have tips of their own.
  if (!inside || ImGui::GetIO().WantCaptureMouse || !context.overlay.badges.empty()) return;
  const Cell cell = {static_cast<int>(mouse.x), static_cast<int>(mouse.y)};
  const auto piece = piece_in_cell(context.history(), context.now().frame(), cell);
  if (!piece) return;
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) grabbed_ = piece;
  if (std::ranges::equal(piece->cells, cells(piece->pose)))
    context.overlay.ghost = {piece->pose, ui::kText};
  show_drag_tip(title_of(*piece), tr("Drag it to another place."));
}

void PieceDrag::drag(PanelContext& context, Spot mouse) {
  if (ImGui::GetIO().MouseWheel != 0 || ImGui::IsMouseClicked(ImGuiMouseButton_Right)) turn();
  const Pose place = nearest_place(mouse);
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    context.overlay.ghost = {place, ui::kViolet};
    return show_drag_tip(
        tr("In reach of the {hand} hand", {{"hand", tr_name(name_of(mover_->hand()))}}),
        tr("The wheel or a right click turns it."));
  }
  if (const std::optional<Splice> splice = mover_->splice_to(place)) {
    context.session.editor.move_piece(context.well, mover_->piece().number, place, *splice);
    context.session.playback.seek(splice->written().last);
  }
  mover_.reset();
}

/// Goes on to the next turn in which the piece has any place.
void PieceDrag::turn() {
  do {
    turn_ = (turn_ + 1) % turn_count(mover_->piece().pose.piece);
  } while (std::ranges::count(mover_->places(), turn_, &Pose::turn) == 0);
}

Pose PieceDrag::nearest_place(Spot mouse) const {
  return std::ranges::min(mover_->places(), {}, [&](Pose pose) {
    Spot middle = {0.5F, 0.5F};
    for (const Cell cell : cells(pose))
      middle = {middle.x + cell.x / 4.0F, middle.y + cell.y / 4.0F};
    // The column matters most: the row only chooses between places above one another.
    const float distance = 8 * std::abs(middle.x - mouse.x) + std::abs(middle.y - mouse.y);
    return std::pair(pose.turn != turn_, distance);
  });
}

}  // namespace yokotame::app
