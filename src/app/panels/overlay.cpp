// What the panels draw over the well.

#include <algorithm>
#include <cmath>

#include "app/panels/context.hpp"
#include "app/ui/widgets.hpp"
#include "game/shapes.hpp"

namespace yokotame::app {
namespace {

struct Grid {
  ImVec2 corner;
  float cell = 0;

  ui::Box box(Cell at) const {
    return {corner.x + cell * at.x, corner.y + cell * at.y, cell, cell};
  }

  /// The point that the piece turns about, or as near as Sega's pieces have one.
  ImVec2 pivot(Pose pose) const {
    const bool even = pose.piece == Piece::I || pose.piece == Piece::O;
    return {corner.x + cell * (pose.x + (even ? 2.0F : 1.5F)), corner.y + cell * (pose.y + 1.5F)};
  }
};

void draw_shape(const Grid& grid, Pose pose, ImU32 colour, float opacity, float edge) {
  const std::array<Cell, 4> covered = cells(pose);
  const auto outside = [&](Cell cell) { return std::ranges::count(covered, cell) == 0; };
  for (const Cell cell : covered) {
    const ui::Box box = grid.box(cell);
    ui::fill(box, ui::faded(colour, opacity));
    if (outside({cell.x, cell.y - 1})) ui::fill({box.x, box.y, box.w, edge}, colour);
    if (outside({cell.x, cell.y + 1})) ui::fill({box.x, box.bottom() - edge, box.w, edge}, colour);
    if (outside({cell.x - 1, cell.y})) ui::fill({box.x, box.y, edge, box.h}, colour);
    if (outside({cell.x + 1, cell.y})) ui::fill({box.right() - edge, box.y, edge, box.h}, colour);
  }
}

void draw_ghost(const Grid& grid, const Overlay::Ghost& ghost) {
  const float edge = std::max(std::round(grid.cell / 10), 1.0F);
  draw_shape(grid, ghost.pose, ghost.colour, 0.5F, edge);
  if (ghost.path.empty()) return;

  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const auto& [colour, width] : {std::pair(ui::kInset, 2.5F * edge), {ui::kText, edge}}) {
    for (std::size_t i = 1; i < ghost.path.size(); ++i) {
      list.AddLine(grid.pivot(ghost.path[i - 1]), grid.pivot(ghost.path[i]), colour, width);
    }
  }
  list.AddCircleFilled(grid.pivot(ghost.path.front()), 2 * edge, ui::kText);
  // Each turn shows the piece as it then is.
  for (std::size_t i = 1; i < ghost.path.size(); ++i) {
    const Pose pose = ghost.path[i];
    if (pose.turn == ghost.path[i - 1].turn) continue;
    list.AddCircleFilled(grid.pivot(pose), grid.cell * 0.5F, ui::kInset);
    list.AddCircle(grid.pivot(pose), grid.cell * 0.5F, ui::kText);
    ui::mini_piece(pose, grid.pivot(pose), std::floor(grid.cell / 5), ghost.colour);
  }
}

/// Each number stands in a cell of its placement that no better one has taken, if there is one.
void draw_ranking(const Grid& grid, std::span<const Pose> ranking) {
  const auto colour_at = [](std::size_t rank) { return rank == 0 ? ui::kAmber : ui::kCyan; };
  const float edge = std::max(std::round(grid.cell / 12), 1.0F);
  for (std::size_t rank = ranking.size(); rank-- > 0;)
    draw_shape(grid, ranking[rank], colour_at(rank), rank == 0 ? 0.5F : 0.12F, edge);
  Board covered;
  Board numbered;
  for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
    const Cell at = std::ranges::min(cells(ranking[rank]), {}, [&](Cell cell) {
      return std::pair(numbered.filled(cell), covered.filled(cell));
    });
    for (const Cell cell : cells(ranking[rank]))
      covered.columns[cell.x] |= 1U << (kHeight - 1 - cell.y);
    numbered.columns[at.x] |= 1U << (kHeight - 1 - at.y);
    const ImVec2 centre = grid.box(at).centre();
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, ui::em(0.55F), ui::kInset);
    ui::text_at({centre.x, centre.y - ui::em(0.55F)}, std::to_string(rank + 1), colour_at(rank),
                0.5F);
  }
}

/// Each badge stands in its placement's middle column, as low as the others let it.
std::optional<Overlay::Badge> draw_badges(const Grid& grid, std::vector<Overlay::Badge> badges) {
  const auto anchor = [](Pose pose) {
    const Shape& shape = shape_of(pose);
    Cell lowest{pose.x + (shape.left + shape.right) / 2, 0};
    for (const Cell cell : cells(pose)) {
      if (cell.x == lowest.x) lowest.y = std::max(lowest.y, cell.y);
    }
    return lowest;
  };
  std::ranges::stable_sort(badges, std::greater(), [&](const Overlay::Badge& badge) {
    return std::pair(anchor(badge.pose).y, -badge.pose.turn);
  });

  std::optional<Overlay::Badge> hovered;
  Board taken;
  for (const Overlay::Badge& badge : badges) {
    Cell at = anchor(badge.pose);
    while (at.y > 0 && taken.filled(at)) --at.y;
    taken.columns[at.x] |= 1U << (kHeight - 1 - at.y);
    const ui::Box box = grid.box(at);
    // Most are green, so those are drawn quietly and the exceptions stand out.
    const bool quiet = badge.colour == ui::kGreen;
    ui::fill({box.x, box.y, box.w - 1, box.h - 1},
             quiet ? IM_COL32(22, 58, 46, 255) : badge.colour);
    ui::mini_piece(badge.pose, box.centre(), std::floor((grid.cell - 2) / 4),
                   quiet ? badge.colour : ui::kInset);
    if (box.contains(ImGui::GetMousePos())) hovered = badge;
  }
  return hovered;
}

}  // namespace

void Overlay::draw(Rect well) const {
  if (!ghost && badges.empty() && ranking.empty() && lit.empty()) return;
  const Grid grid{ImVec2(well.x, well.y), static_cast<float>(well.w) / kWidth};
  ImGui::SetNextWindowPos({grid.corner.x - grid.cell, grid.corner.y - grid.cell});
  ImGui::SetNextWindowSize({grid.cell * (kWidth + 2), grid.cell * (kHeight + 2)});
  ImGui::Begin("overlay", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing);
  for (const Cell cell : lit) {
    ui::fill(grid.box(cell), ui::faded(ui::kText, 0.55F));
    ui::outline(grid.box(cell), ui::kCyan, 2);
  }
  draw_ranking(grid, ranking);
  if (ghost) {
    if (otherwise) draw_shape(grid, otherwise->pose, otherwise->colour, 0.1F, 1);
    draw_ghost(grid, *ghost);
  } else if (const std::optional<Badge> hovered = draw_badges(grid, badges)) {
    draw_shape(grid, hovered->pose, ui::kText, 0.45F, 2);
    ImGui::BeginTooltip();
    ui::text(hovered->caption, hovered->colour);
    ImGui::EndTooltip();
  }
  ImGui::End();
}

}  // namespace yokotame::app
