#include <fmt/format.h>

#include "app/panels/panels.hpp"
#include "game/sega/rules.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

struct Counter {
  std::string_view name;
  int value = 0;
  int limit = 1;
  ImU32 colour = ui::kCyan;
  std::string help;
};

Counter delay_counter(const sega::State& state) {
  const char* help =
      tr("A piece appears 30 frames after a lock. A clear adds 42 frames before those.");
  if (state.phase == sega::Phase::clear) {
    return {tr("Clear delay"), state.delay, sega::kClearDelay, ui::kViolet, help};
  }
  const int waited = state.phase == sega::Phase::entry ? state.delay : 0;
  return {tr("Entry delay"), waited, sega::kEntryDelay, ui::kViolet, help};
}

Counter das_counter(const sega::State& state) {
  constexpr std::array kSides = {msg("DAS left"), msg("DAS"), msg("DAS right")};
  const int way = direction(state.input.lever);
  const sega::Revision& rules = sega::revision_of(state.revision);
  const int charge = way == 0 ? 0 : std::min(state.held, rules.das_delay);
  std::string help =
      tr("Frames that the lever has been held sideways. The first moves the piece once; from frame "
         "{delay}, every frame does. It charges during the delays too.",
         {{"delay", rules.das_delay}});
  if (rules.held_after_reversal == 0) {
    help.append("\n") +=
        tr("Going straight from one side to the other restarts it at 0, which shifts twice.");
  }
  return {tr(kSides[way + 1]), charge, rules.das_delay,
          charge == rules.das_delay ? ui::kAmber : ui::kCyan, help};
}

std::vector<Counter> counters_of(const sega::State& state, const Events& events) {
  const bool in_play = state.phase == sega::Phase::active || events.locked;
  return {
      delay_counter(state),
      das_counter(state),
      {tr("Gravity"), in_play ? state.active.fall : 0, sega::gravity(state), ui::kGreen,
       tr("Frames in the air since the last fall, and the frames that a row takes at this level.")},
      {tr("Lock delay"), in_play ? state.active.lock : 0, sega::kLockDelay, ui::kRed,
       tr("Frames on the ground. Only falling a row resets it; turns and shifts do not.")},
      {tr("Level lines"), state.level_lines, sega::kLinesPerLevel, ui::kMuted,
       tr("The level rises once four lines have been cleared since the last rise.")},
      {tr("Level timer"), state.level_timer, sega::level_timer_limit(state.level), ui::kMuted,
       tr("Once it is full, the next lock that clears nothing raises the level.")},
  };
}

std::vector<Counter> counters_of(const guideline::State& state, const Events& /*events*/) {
  const guideline::Location active = state.active.location;
  const int fall = state.over ? 0 : active.y - state.well.field().dropped(active).y;
  return {
      {tr("To fall"), fall, kHeight - 1, ui::kGreen,
       tr("Rows that a hard drop would take the piece down.")},
      {tr("Hold used"), state.hold_used ? 1 : 0, 1, ui::kViolet,
       tr("There is one hold for each lock.")},
      {tr("B2B chain"), state.chain.back_to_back ? 1 : 0, 1, ui::kAmber,
       tr("Back-to-back: after a tetris or a T-spin clear, the next scores half as much again. Any "
          "other clear ends the chain.")},
      {tr("Combo"), state.chain.clears, 10, ui::kCyan,
       tr("Locks in a row that have cleared lines. The next clear adds 50 points for each.")},
      {tr("Level lines"), static_cast<int>(state.lines % guideline::kLinesPerLevel),
       guideline::kLinesPerLevel, ui::kMuted, tr("The level rises every ten lines.")},
  };
}

void draw_counter(const Counter& counter, ui::Box row) {
  const float name_width = ui::em(5.7F);
  const ui::Box bar{row.x + name_width, row.y + ui::em(0.3F), row.w - name_width - ui::em(5.3F),
                    ui::em(0.5F)};
  const float share = std::min(static_cast<float>(counter.value) / counter.limit, 1.0F);
  const std::string limit = fmt::format("/{}", counter.limit);
  ui::text_at(row.min(), counter.name, ui::kMuted);
  ui::fill(bar, ui::kInset);
  ui::fill({bar.x, bar.y, bar.w * share, bar.h}, counter.colour);
  const float slash = row.right() - ui::text_width("/3480");
  ui::text_at({slash, row.y}, std::to_string(counter.value),
              counter.value > 0 ? ui::kText : ui::kMuted, 1);
  ui::text_at({slash, row.y}, limit, ui::kMuted);
  if (row.contains(ImGui::GetMousePos())) ui::tip(counter.help);
}

void draw_counters(const char* id, std::span<const Counter> counters) {
  const float row_height = ui::em(1.13F);
  ui::Box row = ui::canvas(id, 0, row_height * counters.size());
  row.h = row_height;
  for (const Counter& counter : counters) {
    draw_counter(counter, row);
    row.y += row_height;
  }
}

/// With several wells, it says which one is explained.
std::string frame_heading(const PanelContext& context) {
  const Timeline& timeline = context.session.timeline;
  if (timeline.wells() == 1) return tr("This frame");
  if (timeline.seats() == 1) return tr("Well {well} now", {{"well", context.well + 1}});
  return context.well == 0 ? tr("Left well now") : tr("Right well now");
}

}  // namespace

void draw_frame_panel(PanelContext& context) {
  const FrameState& now = context.now();
  const Status& state = now.state();
  ui::heading(frame_heading(context),
              tr("{phase} · piece {number}",
                 {{"phase", tr_name(name_of(state.phase))},
                  {"number", with_commas(state.pieces + (now.events.locked ? 0 : 1))}}));
  std::string account;
  for (const std::string& sentence : narrate_frame(now.game.state(), now.events))
    account += sentence + '\n';
  const auto all =
      now.game.visit_state([&](const auto& own) { return counters_of(own, now.events); });
  if (ui::large_targets()) {
    // Only the top of a sheet is in sight, so the words follow the first counters.
    const bool room = ImGui::GetWindowHeight() > ui::em(7);
    if (room) draw_counters("first", std::span(all).first(2));
    std::ranges::replace(account, '\n', ' ');
    ui::wrapped(account);
    return draw_counters("rest", std::span(all).subspan(room ? 2 : 0));
  }
  // A sentence to a line reads best, if there is room for that.
  const int lines = context.session.timeline.wells() > 1 ? 4 : 5;
  const float width = ImGui::GetContentRegionAvail().x;
  if (ui::text_height(account, width) > ui::em() * lines) {
    std::ranges::replace(account, '\n', ' ');
  }
  ui::paragraph(account, lines);
  draw_counters("counters", all);
}

}  // namespace yokotame::app
