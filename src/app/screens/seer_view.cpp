#include "app/screens/seer_view.hpp"

#include "ai/sega/seer/controller.hpp"
#include "ai/sega/seer/reading.hpp"
#include "game/shapes.hpp"

namespace yokotame::app {

bool seer_plays(const Timeline& timeline, int well) {
  return timeline.driver(well) == Driver::ai && timeline.player(well).agent.kind == AgentKind::seer;
}

std::optional<SeerView> seer_view(const Session& session, int well) {
  const Timeline& timeline = session.timeline;
  if (!seer_plays(timeline, well) || timeline.stopped(well)) return std::nullopt;
  const sega::State& state = timeline.now(well).game.as<sega::Game>().state();
  // This has a decision that is about to be acted on, so the countdown never blinks out.
  const ControllerMemory intention = session.ai.intention(well);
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

}  // namespace yokotame::app
