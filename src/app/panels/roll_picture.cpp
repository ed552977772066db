#include "app/panels/roll_picture.hpp"

#include <cmath>

#include "game/sega/rules.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

constexpr std::array<std::string_view, kLaneCount> kLaneNames = {"left", "right", "down", "up",
                                                                 "A",    "B",     "C"};

ImU32 lane_colour(Lane lane) {
  if (is_button(lane)) return ui::kRed;
  return direction(lever_of(lane)) != 0 ? ui::kCyan : ui::kGreen;
}

/// What the roll shows of a state.
struct Marks {
  Phase phase = Phase::entry;
  Piece piece = Piece::I;
  bool grounded = false;
  bool charged = false;
  bool held = false;        ///< A piece went into the hold on this frame.
  bool hard_drops = false;  ///< It is up that locks, and C that holds.
};

Marks marks_of(const sega::State& state) {
  const Pose pose = state.active.pose;
  return {state.phase, pose.piece, !state.stack.board().fits(moved(pose, 0, 1)),
          state.held >= sega::das_delay(state)};
}

Marks marks_of(const guideline::State& state) {
  const guideline::Location at = state.active.location;
  return {.phase = state.over ? Phase::over : Phase::active,
          .piece = at.piece,
          .grounded = !state.well.field().fits(moved(at, 0, -1)),
          .held = state.held_now,
          .hard_drops = true};
}

Marks marks_of(const RollColumn& column) {
  if (!column.state) return {};
  return std::visit([](const auto& state) { return marks_of(state); }, *column.state);
}

bool in_play(const RollColumn& column) {
  return marks_of(column).phase == Phase::active || column.events.locked;
}

void draw_ruler(const RollGrid& grid) {
  int step = 10;
  while (step * grid.frame_width < ui::text_width(with_commas(grid.first + 999)) + ui::em(1.5F)) {
    step += step == 10 ? 20 : 30;
  }
  for (std::int64_t frame = grid.first / 10 * 10; frame < grid.first + grid.count(); frame += 10) {
    const float middle = grid.x_of(frame) + grid.frame_width / 2;
    ui::fill({grid.x_of(frame + 1) - 1, grid.lanes_top(), 1, grid.box.bottom() - grid.lanes_top()},
             ui::faded(ui::kFaint, 0.55F));
    const std::string label = with_commas(frame);
    const float half = ui::text_width(label) / 2;
    if (frame % step != 0 || middle - half < grid.box.x || middle + half > grid.box.right())
      continue;
    ui::text_at({middle, grid.box.y}, label, ui::kMuted, 0.5F);
  }
}

/// The strip above the lanes: thin while the piece is in the air, and thick while it rests.
void draw_piece_strip(const RollGrid& grid, const RollColumn& column) {
  if (!column.state) return;
  const Marks state = marks_of(column);
  const ui::Box slot{grid.x_of(column.frame), grid.lanes_top() - ui::em(1.1F), grid.frame_width,
                     ui::em(0.9F)};
  const auto band = [&](float share, ImU32 colour) {
    const float height = std::round(slot.h * share / 2) * 2;
    ui::fill({slot.x, std::round(slot.centre().y) - height / 2, slot.w, height}, colour);
  };
  const ImU32 colour = ui::colour_of(tile_of(state.piece));
  if (column.events.topped_out) {
    band(1, ui::kRed);
  } else if (column.events.locked) {
    band(1, ui::kText);
  } else if (state.phase == sega::Phase::active) {
    band(state.grounded ? 0.7F : 0.15F, colour);
  } else if (state.phase == sega::Phase::clear) {
    band(0.15F, ui::faded(ui::kText, 0.4F));
  }
  if (column.events.spawned) {
    ui::mini_piece(sega::spawn_pose(state.piece), {slot.x - ui::em(0.8F), slot.centre().y},
                   ui::em(0.33F), colour);
  }
}

void draw_input(const RollGrid& grid, const RollColumn& column, Lane lane, bool joins_next) {
  const ui::Box cell = grid.cell(column.frame, lane);
  const ui::Box bar{cell.x, cell.y + 1, cell.w - (joins_next ? 0 : 1), cell.h - 2};
  const bool sideways = lane == Lane::left || lane == Lane::right;
  const Marks marks = marks_of(column);
  const bool charged = sideways && marks.charged;
  const ImU32 colour = charged ? ui::kAmber : lane_colour(lane);
  const sega::Events& events = column.events;
  bool worked = (lane == Lane::down && events.fell) ||
                (lane == (marks.hard_drops ? Lane::up : Lane::down) && events.locked);
  if (sideways) worked = events.shifted;
  if (is_button(lane)) worked = lane == Lane::c && marks.hard_drops ? marks.held : events.turned;

  if (column.planned && !column.edited) {
    ui::fill(bar, ui::faded(colour, worked ? 0.6F : 0.12F));
    ui::fill({bar.x, bar.y, bar.w, 1}, colour);
    ui::fill({bar.x, bar.bottom() - 1, bar.w, 1}, colour);
  } else {
    ui::fill(bar, worked ? colour : ui::faded(colour, 0.42F));
  }
  if (is_button(lane) && events.turn_blocked) {
    ImGui::GetWindowDrawList()->AddLine(bar.min(), {bar.right() - 1, bar.bottom() - 1}, ui::kText);
  }
}

/// The strip and the lanes of some frames. An edge that is out of view lies just outside the grid.
ui::Box box_of_frames(const RollGrid& grid, FrameRange frames) {
  const auto edge = [&](std::int64_t frame) {
    return grid.x_of(std::clamp(frame, grid.first - 1, grid.first + grid.count() + 1));
  };
  const float top = grid.strip().y;
  return {edge(frames.first), top, edge(frames.last + 1) - edge(frames.first),
          grid.box.bottom() - top};
}

}  // namespace

std::int64_t RollGrid::frame_at(float x) const {
  const float inside = std::clamp(x, box.x, box.right() - 1);
  return first + static_cast<std::int64_t>((inside - box.x) / frame_width);
}

std::optional<Lane> RollGrid::lane_at(float y) const {
  if (y < lanes_top() || y >= box.bottom()) return std::nullopt;
  return static_cast<Lane>((y - lanes_top()) / lane_height);
}

ui::Box RollGrid::cell(std::int64_t frame, Lane lane) const {
  return {x_of(frame), lanes_top() + lane_height * static_cast<int>(lane), frame_width,
          lane_height};
}

std::vector<RollColumn> roll_columns(const PanelContext& context, const RollGrid& grid) {
  const History& history = context.history();
  const std::int64_t last = grid.first + grid.count();
  std::vector<RollColumn> columns;
  for (std::int64_t frame = grid.first; frame <= std::min(last, history.recorded()); ++frame) {
    const InputRecord record = history.record(frame);
    columns.push_back({frame, record.input, false, record.source == InputSource::edit});
  }
  history.replay(grid.first, last, [&](const FrameState& frame_state) {
    RollColumn& column = columns[frame_state.frame() - grid.first];
    column.state = frame_state.game.state();
    column.events = frame_state.events;
  });

  AnyGame game = history.end().game;
  std::int64_t frame = history.recorded();
  for (const Input input : context.session.ai.planned(context.well)) {
    if (++frame > last || game.over()) break;
    const sega::Events events = game.step(input);
    const bool edited =
        context.session.timeline.track(context.well).forced_inputs().contains(frame);
    if (frame >= grid.first) columns.push_back({frame, input, true, edited, game.state(), events});
  }
  return columns;
}

void draw_roll(const RollGrid& grid, const std::vector<RollColumn>& columns, std::int64_t cursor) {
  const float top = grid.lanes_top();
  const float height = grid.box.bottom() - top;
  ui::fill({grid.box.x, top, grid.box.w, height}, ui::kInset);
  for (auto first = columns.begin(); first != columns.end();) {
    first = std::find_if(first, columns.end(), in_play);
    const auto end = std::find_if_not(first, columns.end(), in_play);
    if (first == end) break;
    ui::fill({grid.x_of(first->frame), top, grid.frame_width * (end - first), height}, ui::kRaised);
    first = end;
  }
  for (const Lane lane : kLanes) {
    ui::fill({grid.box.x, grid.cell(0, lane).y, grid.box.w, 1},
             ui::faded(ui::kFaint, lane == Lane::a ? 1 : 0.4F));
  }
  draw_ruler(grid);

  for (std::size_t i = 0; i < columns.size(); ++i) {
    const RollColumn& column = columns[i];
    const Input next = i + 1 < columns.size() ? columns[i + 1].input : Input{};
    if (column.edited) {
      ui::fill({grid.x_of(column.frame), top, grid.frame_width, height},
               ui::faded(ui::kViolet, 0.3F));
    }
    draw_piece_strip(grid, column);
    for (const Lane lane : kLanes) {
      if (lane_is_on(column.input, lane)) draw_input(grid, column, lane, lane_is_on(next, lane));
    }
  }

  const float strip = ui::em(1.2F);
  const ui::Box now{grid.x_of(cursor), top - strip, grid.frame_width, height + strip};
  ui::fill(now, ui::faded(ui::kText, 0.13F));
  ui::fill({std::max(now.right() - 1, grid.box.x), now.y, 2, now.h}, ui::kAmber);
}

void draw_selection(const RollGrid& grid, FrameRange frames) {
  const ui::Box box = box_of_frames(grid, frames);
  ui::fill(box, ui::faded(ui::kCyan, 0.16F));
  ui::outline(box, ui::kCyan);
}

void draw_moved_piece(const RollGrid& grid, FrameRange frames) {
  const ui::Box box = box_of_frames(grid, frames);
  ui::fill({box.x, box.y, box.w, grid.strip().h}, ui::faded(ui::kRed, 0.25F));
  ui::fill({box.x, grid.lanes_top() - 1, box.w, 2}, ui::kRed);
}

void draw_markers(const RollGrid& grid, std::span<const Marker> markers) {
  for (const Marker& marker : markers) {
    if (!FrameRange{grid.first - 1, grid.first + grid.count()}.contains(marker.frame)) continue;
    const float x = std::max(grid.x_of(marker.frame), grid.box.x);
    const float margin = ui::em(0.3F);
    ui::fill({x, grid.box.y, 1, grid.box.h}, ui::faded(ui::kText, 0.7F));
    ui::fill({x, grid.box.y, ui::text_width(marker.note) + 2 * margin, ui::em(1.05F)}, ui::kText);
    ui::text_at({x + margin, grid.box.y}, marker.note, ui::kInset);
  }
}

void draw_guide(const RollGrid& grid, const RollGuide& guide) {
  for (const Lane lane : kLanes) {
    const auto is_on = [&](Input input) { return lane_is_on(input, lane); };
    for (auto first = guide.inputs.begin(); first != guide.inputs.end();) {
      first = std::find_if(first, guide.inputs.end(), is_on);
      const auto end = std::find_if_not(first, guide.inputs.end(), is_on);
      ui::Box bar = grid.cell(guide.first + (first - guide.inputs.begin()), lane);
      bar.w *= static_cast<float>(end - first);
      if (first != end) ui::outline(bar, ui::kText, std::max(ui::em(0.12F), 1.0F));
      first = end;
    }
  }
  // The lane of up is free, since up does nothing on the cabinet.
  const ui::Box start = grid.cell(guide.first, Lane::up);
  const float end = grid.x_of(guide.first + std::ssize(guide.inputs));
  if (end < grid.box.x) return;
  ui::text_at({std::max(start.x, grid.box.x) + ui::em(0.3F), start.centre().y - ui::em(0.55F)},
              guide.caption, ui::kText);
}

void draw_lane_names(const RollGrid& grid, float width, const PanelContext& context) {
  const Input input = context.state().input;
  ui::text_at({grid.box.x - width, grid.lanes_top() - ui::em(1.2F)},
              for_well(context.text().piece_lane, context.well), ui::kMuted);
  for (const Lane lane : kLanes) {
    ui::text_at({grid.box.x - width, grid.cell(0, lane).centre().y - ui::em(0.55F)},
                tr_name(kLaneNames[static_cast<int>(lane)]),
                lane_is_on(input, lane) ? lane_colour(lane) : ui::kMuted);
  }
}

}  // namespace yokotame::app
