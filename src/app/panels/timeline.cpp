#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/panels/panels.hpp"
#include "game/sega/rules.hpp"
#include "session/narration/narration.hpp"
#include "session/old_placements.hpp"

namespace yokotame::app {
namespace {

/// A short game leaves room on the right, so that the strip keeps still at first.
constexpr std::int64_t kShortestSpan = 60 * sega::kFramesPerSecond;
/// Up to here every piece is drawn; a longer game has more blocks than the strip has bars.
constexpr std::int64_t kDetailedSpan = 256 * History::kBlockFrames;

struct Strip {
  ui::Box box;
  std::int64_t span = 1;

  float x_of(std::int64_t frame) const { return box.x + box.w * frame / static_cast<float>(span); }
  std::int64_t frame_at(float x) const {
    return std::llround(static_cast<double>(x - box.x) / box.w * static_cast<double>(span));
  }
};

void draw_heights(const Strip& strip, const History& history, std::int64_t length) {
  const bool detailed = length <= kDetailedSpan;
  const std::vector<PieceRecord> pieces = history.pieces(length, detailed ? length : 0);
  const float bar = ui::em(0.2F);
  const float end = strip.x_of(length);
  auto piece = pieces.begin();
  int height = history.setup().stack.board().height();
  int level = history.setup().level;
  for (int i = 0; strip.box.x + bar * i < end; ++i) {
    const float x = strip.box.x + bar * i;
    const std::int64_t frame = strip.frame_at(x + bar);
    bool tetris = false;
    for (; piece != pieces.end() && piece->frame <= frame; ++piece) {
      height = piece->height;
      level = piece->level;
      tetris = tetris || piece->cleared == 4;
    }
    if (!detailed) {
      height = history.keyframe(frame).state().stack.board().height();
      level = history.keyframe(frame).state().level;
    }
    const bool top_speed = mode_of(history.setup().rules).charges && level >= sega::kTopSpeedLevel;
    const float tall = std::max(strip.box.h * height / kHeight, 1.0F);
    const float wide = std::min(bar, end - x);
    ui::fill({x, strip.box.bottom() - tall, wide, tall},
             top_speed ? IM_COL32(128, 104, 196, 255) : IM_COL32(62, 122, 176, 255));
    if (tetris) ui::fill({x, strip.box.y, wide, bar}, ui::kGreen);
  }
}

void draw_timeline_marks(const Strip& strip, std::span<const TimelineMark> marks) {
  const float size = ui::em(0.3F);
  float last_x = -1;
  for (const TimelineMark& mark : marks) {
    const float x = std::round(strip.x_of(mark.frame));
    if (std::exchange(last_x, x) == x) continue;
    const ui::Box box = {x - size, strip.box.bottom() - 2 * size, 2 * size, 2 * size};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (mark.shape == TimelineMark::Shape::triangle) {
      list.AddTriangleFilled({x, box.y}, box.max(), {box.x, box.bottom()}, mark.colour);
    } else if (mark.shape == TimelineMark::Shape::square) {
      ui::fill(box.grown(-1), mark.colour);
    } else {
      const ui::Box cross = {box.x - size / 2, box.y - size, 3 * size, 3 * size};
      list.AddLine(cross.min(), cross.max(), ui::kText, 2);
      list.AddLine({cross.x, cross.bottom()}, {cross.right(), cross.y}, ui::kText, 2);
    }
  }
}

/// Of the points that share a column of pixels, the lowest is drawn.
void draw_survival(const Strip& strip, std::span<const SurvivalPoint> points) {
  std::vector<ImVec2> line = {{strip.box.x, strip.box.y + 1}};
  for (const auto [frame, percent] : points) {
    const ImVec2 at = {
        std::round(strip.x_of(frame)),
        strip.box.y + 1 + (strip.box.h - 2) * static_cast<float>(100 - percent) / 100};
    if (line.back().x != at.x) line.push_back(at);
    line.back().y = std::max(line.back().y, at.y);
  }
  ImGui::GetWindowDrawList()->AddPolyline(line.data(), static_cast<int>(line.size()), ui::kText, 0,
                                          1.5F);
}

/// The markers, the selection and the piece that moved.
void draw_edit_marks(const Strip& whole, const PanelContext& context) {
  const ui::Box strip = whole.box;
  const auto x_of = [&](std::int64_t frame) { return whole.x_of(std::min(frame, whole.span)); };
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

/// The mark that the mouse is on, or null.
const TimelineMark* pointed_mark(const Strip& strip, std::span<const TimelineMark> marks) {
  const ImVec2 mouse = ImGui::GetMousePos();
  const auto distance = [&](const TimelineMark& mark) {
    return std::abs(strip.x_of(mark.frame) - mouse.x);
  };
  const auto nearest = std::ranges::min_element(marks, {}, distance);
  const bool on_it = nearest != marks.end() && distance(*nearest) <= ui::em(0.3F) &&
                     mouse.y > strip.box.centre().y;
  return on_it ? &*nearest : nullptr;
}

void draw_preview(const History& history, std::int64_t frame, const TimelineMark* mark) {
  const FrameState frame_state = history.at(frame);
  const Status& state = frame_state.state();
  ImGui::BeginTooltip();
  ui::mini_stack(state.stack, ui::canvas("well", ui::em(0.3F) * kWidth, ui::em(0.3F) * kHeight));
  ImGui::SameLine();
  ui::text(tr("{time}\nframe {frame}\nlevel {level}\nlines {lines}\nscore {score}",
              {{"time", clock_time(frame)},
               {"frame", with_commas(frame)},
               {"level", state.level},
               {"lines", with_commas(state.lines)},
               {"score", with_commas(state.score)}}));
  if (mark != nullptr) {
    ImGui::PushTextWrapPos(ui::em(16));
    ui::text(mark->note, mark->colour);
    ImGui::PopTextWrapPos();
  }
  ImGui::EndTooltip();
}

}  // namespace

void draw_timeline(PanelContext& context) {
  Session& session = context.session;
  const std::int64_t length = session.timeline.length();
  const ui::Box whole = ui::canvas("timeline", 0, ui::em(2.2F));
  const float caption = ui::em(7.5F);
  const Strip strip{{whole.x, whole.y, whole.w - caption, whole.h},
                    std::max(length, kShortestSpan)};
  const TimelineMark* mark = pointed_mark(strip, context.marks);
  const std::int64_t pointed = std::clamp<std::int64_t>(
      mark != nullptr ? mark->frame : strip.frame_at(ImGui::GetMousePos().x), 0, length);
  const bool dragging =
      ImGui::IsItemActive() && strip.box.contains(ImGui::GetIO().MouseClickedPos[0]);
  if (dragging && ImGui::IsMouseDown(ImGuiMouseButton_Left)) session.playback.seek(pointed);

  ui::fill(strip.box, ui::kInset);
  ui::fill({strip.box.x, strip.box.y, strip.x_of(length) - strip.box.x, strip.box.h}, ui::kRaised);
  draw_heights(strip, context.history(), std::min(length, context.history().end().frame()));
  const float cursor = std::min(strip.x_of(session.timeline.frame()), strip.box.right() - 1);
  ui::fill({cursor, whole.y, strip.x_of(length) - cursor, whole.h}, ui::faded(ui::kInset, 0.45F));
  draw_survival(strip, context.survival);
  draw_timeline_marks(strip, context.marks);
  draw_edit_marks(strip, context);
  ui::fill({cursor - 1, whole.y, 2, whole.h}, ui::kAmber);

  ui::text_at({whole.right(), whole.y}, with_commas(session.timeline.frame()), ui::kAmber, 1);
  ui::text_at(
      {whole.right(), whole.bottom() - ui::em()},
      session.timeline.frame() == length
          ? clock_time(length)
          : fmt::format("{} / {}", clock_time(session.timeline.frame()), clock_time(length)),
      ui::kMuted, 1);
  if (!dragging && ImGui::IsItemHovered() && strip.box.contains(ImGui::GetMousePos())) {
    ui::fill({strip.x_of(pointed), whole.y, 1, whole.h}, ui::kText);
    draw_preview(context.history(), pointed, mark);
  }
}

}  // namespace yokotame::app
