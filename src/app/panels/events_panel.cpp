#include <cmath>

#include "app/panels/panels.hpp"
#include "game/sega/rules.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

/// Long enough to fill the list at the slowest level.
constexpr std::int64_t kLookBack = 10 * sega::kFramesPerSecond;
constexpr int kFewestRows = 3;

struct LoggedEvent {
  std::int64_t frame = 0;
  std::string words;
  ImU32 colour = ui::kText;
};

bool shifts_again(const sega::State& state) {
  return sega::is_double_shift(state);
}

bool shifts_again(const guideline::State& /*state*/) {
  return false;
}

/// A slide is told once, so this needs to know whether the frame before was part of one.
void add_entries(std::vector<LoggedEvent>& entries, const FrameState& frame_state,
                 bool was_sliding) {
  const Status& state = frame_state.state();
  const Events& events = frame_state.events;
  const Argument piece = {"piece", letter(state.active.piece)};
  // Under some rules the next piece appears on the very frame of a lock.
  const bool follows_lock = events.locked && state.phase == Phase::active;
  const Argument side = {"side", tr_name(name_of(state.input.lever))};
  const bool landed = events.was_grounded;
  const auto add = [&](std::string words, ImU32 colour = ui::kText) {
    entries.push_back({frame_state.frame(), std::move(words), colour});
  };
  if (events.spawned && !follows_lock) add(tr("{piece} appears", {piece}), ui::kMuted);
  if (state.held_now) add(tr("hold, for the {piece}", {piece}));
  if (events.turned) add(landed ? tr("turn after landing") : tr("turn"));
  if (events.turn_blocked) add(tr("turn blocked"), ui::kRed);
  if (events.repeated && !was_sliding) add(tr("slide {side}", {side}), ui::kAmber);
  if (events.shifted && !events.repeated) {
    const bool second =
        frame_state.game.visit_state([](const auto& own) { return shifts_again(own); });
    const Message once = landed ? msg("shift {side} after landing") : msg("shift {side}");
    const Message twice =
        landed ? msg("double shift {side} after landing") : msg("double shift {side}");
    add(tr(second ? twice : once, {side}));
  }
  if (events.landed && !events.repeated) add(tr(msg("in a plan", "land")));
  if (events.locked) {
    const Pose locked =
        frame_state.game.visit_state([](const auto& own) { return locked_pose(own); });
    add(tr("{piece} locks", {{"piece", letter(locked.piece)}}), ui::kMuted);
  }
  if (events.lines > 0) {
    add(tr("clear {lines}, for {points}",
           {{"lines", events.lines}, {"points", with_commas(events.points)}}),
        ui::kGreen);
  }
  if (events.level_up) add(tr("level {level}", {{"level", state.level}}), ui::kViolet);
  if (follows_lock) add(tr("{piece} appears", {piece}), ui::kMuted);
  if (events.topped_out) add(tr("top-out"), ui::kRed);
}

}  // namespace

void draw_events_panel(PanelContext& context) {
  const float row_height = ui::em(1.13F);
  const float room = ImGui::GetContentRegionAvail().y - ImGui::GetTextLineHeightWithSpacing();
  const float rows = std::floor(room / row_height);
  if (rows < kFewestRows) return;

  std::vector<LoggedEvent> entries;
  bool sliding = false;
  const std::int64_t now = context.now().frame();
  context.history().replay(now - kLookBack, now, [&](const FrameState& frame_state) {
    add_entries(entries, frame_state, std::exchange(sliding, frame_state.events.repeated));
  });

  ui::heading(tr("Events"));
  const ui::Box list = ui::canvas("events", 0, rows * row_height);
  ui::Box row{list.x, list.y, list.w, row_height};
  const float indent = std::max(ui::text_width(with_commas(now)), ui::em(4));
  for (auto entry = entries.rbegin(); entry != entries.rend() && row.y < list.bottom(); ++entry) {
    if (ImGui::IsItemHovered() && row.contains(ImGui::GetMousePos())) {
      ui::fill(row, ui::kRaised);
      if (ImGui::IsItemClicked()) context.session.playback.seek(entry->frame);
    }
    ui::text_at({row.x + indent, row.y}, with_commas(entry->frame),
                entry->frame == now ? ui::kAmber : ui::kMuted, 1);
    ui::text_at({row.x + indent + ui::em(0.8F), row.y}, entry->words, entry->colour);
    row.y += row_height;
  }
}

}  // namespace yokotame::app
