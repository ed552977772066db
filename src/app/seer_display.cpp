#include "app/seer_display.hpp"

#include "ai/sega/seer/controller.hpp"
#include "ai/sega/seer/reading.hpp"
#include "app/app.hpp"
#include "game/shapes.hpp"

namespace yokotame::app {
namespace {

bool seer_plays(const Timeline& timeline, int well) {
  return timeline.driver(well) == Driver::ai && timeline.player(well).agent.kind == AgentKind::seer;
}

}  // namespace

bool SeerDisplay::perform(Action action, bool /*shifted*/) {
  if (action != Action::seer) return false;
  Session& session = app_.session;
  app_.arcade.watch();
  if (seer_plays(session.timeline, 0)) {
    PlayerConfig player = session.timeline.player(0);
    player.agent = {};
    session.editor.set_player(0, player);
    session.notify("The usual AI has the controls: it knows only the next piece");
    return true;
  }
  const Setup& now = session.timeline.setup();
  session.editor.restart({.difficulty = now.difficulty, .seed = now.seed},
                         {PlayerConfig{.agent = {AgentKind::seer}}});
  // A change of rules gives the players those rules' usual agent.
  if (!seer_plays(session.timeline, 0)) session.editor.set_player(0, {.agent = {AgentKind::seer}});
  session.playback.set_paused(false);
  session.notify("The seer works out the piece list from what it is shown");
  return true;
}

std::optional<SeerView> SeerDisplay::view(int well) const {
  const Timeline& timeline = app_.session.timeline;
  if (!seer_plays(timeline, well) || timeline.stopped(well)) return std::nullopt;
  const sega::State& state = timeline.now(well).game.as<sega::Game>().state();
  // This has a decision that is about to be acted on, so the countdown never blinks out.
  const ControllerMemory intention = app_.session.ai.intention(well);
  const seer::Memory& memory =
      intention.seer().shown.kept > 0 ? intention.seer() : timeline.now(well).memory.seer();

  const seer::Reading reading = seer::read_pieces(memory.shown);
  SeerView view = {.candidates = reading.candidates, .seed = reading.seed, .frame = state.frames};
  if (!reading.seed) return view;
  view.just_knew = memory.shown.kept < seer::kPiecesToBeSure + 3;
  view.pieces_shown = state.phase == sega::Phase::active ? 2 : 1;
  view.foreseen =
      seer::pieces_of_seed(*reading.seed, state.pieces + view.pieces_shown, kMostForeseen);
  const std::span<const Pose> left = seer::placements_left(memory, state);
  view.countdown = static_cast<int>(left.size());
  view.last_clear = left.empty() ? 0 : shape_of(left.back()).height();
  return view;
}

void SeerDisplay::draw_on(Canvas& picture) const {
  const int wells = app_.session.timeline.wells();
  for (int well = 0; well < wells; ++well) {
    if (const std::optional<SeerView> seen = view(well))
      draw_seer_plates(picture, *seen, well, wells);
  }
}

}  // namespace yokotame::app
