#include "ai/sega/review/endless_drills.hpp"

#include "ai/sega/agents.hpp"
#include "ai/sega/agents/foresight.hpp"
#include "ai/sega/controller.hpp"
#include "ai/sega/decision.hpp"
#include "ai/sega/review/drills.hpp"
#include "game/random.hpp"
#include "platform/stop.hpp"
#include "text/message.hpp"

namespace yokotame::review {
namespace {

constexpr int kDugOutHeight = 2;

std::vector<Piece> random_pieces(Random& random, int count) {
  std::vector<Piece> pieces(count);
  for (Piece& piece : pieces) piece = kPieces[random.below(kPieceCount)];
  return pieces;
}

/// A master plays until `done` holds after a lock. Nothing if it tops out or the queue runs out.
std::optional<sega::State> master_plays(AgentKind agent, const Setup& setup, const auto& done) {
  const sega::Controller controller(make_agent({agent, 200}), {.skill = kMaster}, setup.seed);
  sega::Game game(setup);
  ControllerMemory memory;
  while (!game.over() && game.state().pieces < std::ssize(setup.queue)) {
    if (controller.play_frame(game, memory).locked && done(game.state())) return game.state();
  }
  return std::nullopt;
}

std::optional<Drill> try_digging(Random& random, int rows) {
  Setup setup = {.level = sega::kTopSpeedLevel, .queue = random_pieces(random, kMostDrillPieces)};
  int gap = random.below(kWidth);
  for (int y = kHeight - rows; y < kHeight; ++y) {
    gap = (gap + 1 + random.below(kWidth - 1)) % kWidth;
    for (int x = 0; x < kWidth; ++x) {
      if (x != gap) setup.stack.set({x, y}, Tile::garbage);
    }
  }
  const auto end = master_plays(AgentKind::survive, setup, [](const sega::State& state) {
    return board_to_place_on(state).height() <= kDugOutHeight;
  });
  if (!end) return std::nullopt;
  // A person gets half as many pieces again as the master took.
  const int pieces = std::min(static_cast<int>(end->pieces) * 3 / 2, kMostDrillPieces);
  return Drill{.grade = kDrillGrades,
               .setup = setup,
               .goal = DrillGoal::height,
               .amount = kDugOutHeight,
               .pieces = pieces};
}

/// The best place for the piece is the target, if it is sure after `charge` and no other.
std::optional<Drill> try_charging(Random& random, Lever charge) {
  const int height = 7 + random.below(5);
  const Setup building = {.level = sega::kTopSpeedLevel,
                          .queue = random_pieces(random, kMostDrillPieces)};
  const auto built = master_plays(AgentKind::score, building, [&](const sega::State& state) {
    return state.phase == sega::Phase::entry && state.stack.board().height() >= height;
  });
  if (!built) return std::nullopt;

  const auto agent = make_agent({AgentKind::survive});
  Drill drill = {.grade = 2, .setup = {.level = sega::kTopSpeedLevel, .stack = built->stack}};
  for (const Piece piece : random_pieces(random, kPieceCount)) {
    drill.setup.queue = {piece, built->next};
    const sega::State start = sega::Game(drill.setup).state();
    const ReachProblem problem(start, HandMemory::of(start), Hand::human);
    drill.target = rank_placements(*agent, observation_of(start, Hand::human, kMaster), problem)
                       .front()
                       .placement;
    const auto is_sure_after = [&](Lever lever) { return is_sure_of(start, lever, drill.target); };
    // A place that needs no charge is often in reach with one, too.
    const bool tells_apart = charge == Lever::neutral
                                 ? !is_sure_after(Lever::left) || !is_sure_after(Lever::right)
                                 : !is_sure_after(Lever::neutral);
    if (tells_apart && is_sure_after(charge) && solve_drill(drill)) return drill;
  }
  return std::nullopt;
}

}  // namespace

std::string EndlessDrill::id() const {
  return kind == Kind::charge ? "endless-charge" : "endless-dig-" + std::to_string(garbage);
}

std::string EndlessDrill::name() const {
  if (kind == Kind::charge) return tr("Charge or not");
  return tr_n("Dig out {count} row", "Dig out {count} rows", garbage);
}

std::string EndlessDrill::about() const {
  return kind == Kind::charge
             ? tr("Look at the stack and the coming piece, and decide: left, right or no charge.")
             : tr("Keep the next hole open, and the middle no lower than the sides.");
}

Drill EndlessDrill::make() const {
  Random random(seed);
  const Lever charge = kCharges[random.below(static_cast<int>(kCharges.size()))];
  std::optional<Drill> drill;
  while (!drill) {
    throw_if_stopped();
    drill = kind == Kind::charge
                ? try_charging(random, charge)
                : try_digging(random, std::clamp(garbage, kLowestGarbage, kHighestGarbage));
  }
  drill->name = name();
  drill->about = about();
  return *drill;
}

}  // namespace yokotame::review
