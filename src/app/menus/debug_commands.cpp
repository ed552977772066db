#include "app/menus/menus.hpp"

namespace yokotame::app {
namespace {

void change_speed(Session& session, int by) {
  session.playback.set_speed(session.playback.speed() + by);
  session.notices.news(tr("Speed {speed}", {{"speed", speed_name(session.playback.speed())}}));
}

void draw_effort(PanelContext& context) {
  PlayerConfig player = context.session.timeline.player(context.well);
  int effort = context.mode().effort_of(player.agent);
  ImGui::SetNextItemWidth(ui::em(8));
  if (ui::number_field("##effort", effort, 0, kMaxEffort)) {
    player.agent.effort = effort;
    context.session.editor.set_player(context.well, player);
  }
  if (const Message counts = context.mode().agent(player.agent.kind)->effort_counts;
      !counts.empty())
    ui::tip(tr(counts));
  ui::text(tr("0 brings back the agent's default."), ui::kMuted);
}

}  // namespace

void add_debug_commands(Commands& commands, ScreenStack& screens) {
  constexpr Message kMenu = msg("Debug");
  Chrome& chrome = screens.game().chrome;
  const auto panels = [&screens]() -> PanelContext& { return screens.view().debugger.context(); };
  const auto playback = [&screens]() -> Playback& { return screens.session().playback; };
  const auto switch_panel = [&] {
    screens.top().interrupt();
    chrome.show_panel(!chrome.shown().panel);
  };
  const auto end_fast_forward = [&] {
    // The screen may have changed while the key was held.
    for (Session* session : {&screens.session(), &screens.game().session})
      session->playback.set_fast_forward(false);
  };
  const auto add_timed = [&](std::vector<Command> rows) {
    for (Command& row : rows) row.scope = Scope::session;
    commands.add({kMenu}, std::move(rows));
  };

  // clang-format off
  commands.add({kMenu}, {
      {.id = "panel", .label = msg("Debug panel"), .keys = {SDLK_BACKQUOTE, SDLK_d},
       .enabled = [&] { return !chrome.phone; }, .refusal = [] { return tr(kNoRoomForPanel); },
       .checked = [&] { return chrome.shown().panel; }, .run = switch_panel},
  });
  add_timed({
      {.id = "pause", .label = msg("Pause"), .keys = {SDLK_p, SDLK_PAUSE}, .pad_name = "pause",
       .touch_label = msg("PAUSE"),
       .checked = [=] { return playback().paused(); },
       .run = [=] { playback().set_paused(!playback().paused()); }},
      {.id = "step", .label = msg("Step a frame"), .keys = {SDLK_f, SDLK_BACKSLASH},
       .pad_name = "step", .touch_label = msg("STEP"),
       .repeats = true, .run = [=] { playback().step_frame(); }},
      {.id = "step-piece", .label = msg("Step a piece"), .shift_of = "step",
       .repeats = true, .run = [=] { playback().step_piece(); }},
      {.id = "step-back", .label = msg("Back a frame"), .keys = {SDLK_BACKSPACE},
       .pad_name = "step-back", .touch_label = msg("BACK"),
       .repeats = true, .run = [=] { playback().step_frame_back(); }},
      {.id = "step-piece-back", .label = msg("Back a piece"), .shift_of = "step-back",
       .repeats = true, .run = [=] { playback().step_piece_back(); }},
      {.id = "first-frame", .label = msg("Go to the first frame"), .keys = {SDLK_HOME},
       .run = [=] { playback().seek(0); }},
      {.id = "last-frame", .label = msg("Go to the last frame"), .keys = {SDLK_END},
       .run = [&] { screens.session().playback.seek(screens.session().timeline.length()); }},
  });
  commands.add({kMenu, msg("Run until")}, {
      {.id = "run-until", .label = msg("Run until"), .draw = [&] { draw_goals(screens.session()); }},
  });
  add_timed({
      {.id = "slower", .label = msg("Slower"), .keys = {SDLK_MINUS, SDLK_KP_MINUS},
       .run = [&] { change_speed(screens.session(), -1); }},
      {.id = "faster", .label = msg("Faster"), .keys = {SDLK_EQUALS, SDLK_KP_PLUS},
       .run = [&] { change_speed(screens.session(), 1); }},
  });
  commands.add({.menu = kMenu, .in_bar = false}, {
      {.id = "fast-forward", .label = msg("Fast-forward while held"), .keys = {SDLK_TAB},
       .scope = Scope::session, .run = [=] { playback().set_fast_forward(true); },
       .release = end_fast_forward},
  });
  add_timed({
      {.id = "truncate", .label = msg("Drop all later frames"),
       .enabled = [&] { return screens.session().timeline.frame() < screens.session().timeline.length(); },
       .run = [&] { screens.session().editor.truncate(); }},
  });
  commands.add({kMenu}, {
      {.id = "show-target", .label = msg("Outline the AI's target"),
       .checked = [=] { return panels().show_target; },
       .run = [=] { panels().show_target = !panels().show_target; }},
      {.id = "show-reach", .label = msg("Show what each hand can reach"),
       .checked = [=] { return panels().show_reach; },
       .run = [=] { panels().show_reach = !panels().show_reach; }},
  });
  commands.add({kMenu, msg("The AI's effort")}, {
      {.id = "effort", .label = msg("Effort"), .draw = [=] { draw_effort(panels()); }},
  });
  commands.add({kMenu, msg("In a window of its own")}, {
      {.id = "panel-windows", .label = msg("In a window of its own"),
       .draw = [&] { screens.view().debugger.draw_window_items(); }},
  });
  // clang-format on
}

}  // namespace yokotame::app
