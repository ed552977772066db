// A beam search over placements, each with inputs that forgive a small error.

#include <algorithm>

#include "ai/sega/agents.hpp"
#include "ai/sega/decision.hpp"
#include "ai/sega/habits.hpp"
#include "ai/sega/reach/exact_reach.hpp"
#include "ai/sega/reach/path_search.hpp"
#include "ai/sega/reach/quick_reach.hpp"
#include "ai/sega/review/drills.hpp"
#include "ai/sega/review/played_piece.hpp"
#include "ai/sega/review/timing.hpp"
#include "ai/sega/skill/rehearsal.hpp"
#include "platform/stop.hpp"

namespace yokotame::review {
namespace {

using Inputs = std::vector<Input>;

/// Calls `visit` with `inputs` after each way of moving one change by up to `frames`.
void for_each_shift(Input before, const Inputs& inputs, int frames, const auto& visit) {
  for (const InputChange change : changes_of(before, inputs)) {
    for (int by = -frames; by <= frames; ++by) {
      if (by == 0) continue;
      if (const auto shifted = with_moved(inputs, change, by)) visit(*shifted);
      if (change.kind == InputChange::Kind::push) continue;
      if (const auto shifted = with_rest_moved(inputs, change, by)) visit(*shifted);
    }
  }
}

/// How many errors of up to `room` frames make the piece miss.
int count_misses(const sega::Game& game, const Inputs& inputs, Pose target, int room) {
  int misses = 0;
  for_each_shift(game.state().input, inputs, room, [&](const Inputs& shifted) {
    misses += static_cast<int>(outcome_of(game, shifted).placement != target);
  });
  return misses;
}

/// The planner's way to `target`, with its changes moved until each has `room` frames either side.
std::optional<Inputs> forgiving_way(const sega::Game& game, Pose target, int room) {
  // A press may have to move past a whole slide.
  constexpr int kWidestMove = 8;
  // No person moves on the very frame of a lock.
  const int pause = 2 * room;
  sega::Game ready = game;
  Inputs inputs;
  for (int frame = 0; frame < pause; ++frame) {
    inputs.push_back(resting_input(HandMemory::of(ready.state()), kHumanLimits));
    ready.step(inputs.back());
  }
  const auto path = find_path(human_problem(ready.state()), target, room);
  if (!path) return std::nullopt;
  inputs.insert(inputs.end(), path->begin(), path->end());

  for (int misses = count_misses(game, inputs, target, room); misses > 0;) {
    Inputs better;
    for_each_shift(game.state().input, inputs, kWidestMove, [&](Inputs shifted) {
      const Outcome outcome = outcome_of(game, shifted);
      if (misses == 0 || outcome.placement != target || !outcome.human) return;
      if (outcome.frames > std::ssize(shifted)) shifted.resize(outcome.frames, shifted.back());
      if (outcome_of(game, shifted).placement != target) return;
      shifted.resize(outcome_of(game, shifted).frames);
      const int fewer = count_misses(game, shifted, target, room);
      if (fewer >= misses) return;
      misses = fewer;
      better = std::move(shifted);
    });
    if (better.empty()) return std::nullopt;
    inputs = std::move(better);
  }
  return inputs;
}

struct Line {
  sega::Game game;
  Movie movie{};
};

struct Move {
  const Line* from = nullptr;
  Pose placement;
  std::int64_t merit = 0;
};

/// The agent plays to stay alive, and is drawn towards the goal by a prize for each line.
void add_moves(const Drill& drill, const Agent& agent, const Line& line, std::vector<Move>& moves) {
  constexpr int kLinePrize = 600;
  constexpr int kGoalPrize = 1'000'000;
  const sega::State& state = line.game.state();
  const std::vector<Pose> placements = reachable(state, Hand::human);
  if (placements.empty()) return;
  Observation seen = observation_of(state, Hand::human);
  seen.preview = drill.setup.queue[(state.pieces + 1) % drill.setup.queue.size()];
  std::vector<Value> values(placements.size());
  agent.rate(seen, placements, values);
  for (std::size_t i = 0; i < placements.size(); ++i) {
    Board board = seen.board;
    board.add(placements[i]);
    const std::int64_t lines = state.lines + board.clear_full_rows();
    const bool done = (drill.goal == DrillGoal::lines && lines >= drill.amount) ||
                      (drill.goal == DrillGoal::height && board.height() <= drill.amount);
    moves.push_back(
        {&line, placements[i], values[i] + kLinePrize * lines + (done ? kGoalPrize : 0)});
  }
}

Inputs frames_of(const Movie& movie) {
  Inputs inputs;
  for (const Run& run : movie.runs) inputs.insert(inputs.end(), run.frames, run.input);
  return inputs;
}

std::optional<Inputs> beam_search(const Drill& drill, int room, std::size_t width) {
  const std::shared_ptr<const Agent> agent = make_agent({AgentKind::survive});
  for (std::vector<Line> beam = {{sega::Game(drill.setup)}}; !beam.empty();) {
    std::vector<Move> moves;
    for (const Line& line : beam) add_moves(drill, *agent, line, moves);
    std::ranges::stable_sort(moves, std::greater(), &Move::merit);
    std::vector<Line> next;
    for (const Move& move : std::span(moves).first(std::min(moves.size(), 4 * width))) {
      if (next.size() == width) break;
      throw_if_stopped();
      const auto is_sure = [&](Lever charge) {
        return is_sure_of(move.from->game.state(), charge, move.placement);
      };
      if (room > 0 && std::ranges::none_of(kCharges, is_sure)) continue;
      const std::optional<Inputs> way = forgiving_way(move.from->game, move.placement, room);
      if (!way) continue;
      Line line = *move.from;
      for (const Input input : *way) {
        line.game.step(input);
        line.movie.append(input);
      }
      const std::optional<DrillResult> result = judge_drill(drill, line.movie.runs);
      if (result && result->passed) return frames_of(line.movie);
      if (!result) next.push_back(std::move(line));
    }
    beam = std::move(next);
  }
  return std::nullopt;
}

}  // namespace

bool is_sure_of(const sega::State& locked, Lever charge, Pose target) {
  const auto rehearsal = skill::Rehearsal::after_charge(locked, charge, Hand::human, kMaster);
  return exact_reach(rehearsal.problem()).contains(target) &&
         rehearsal.attempt(target, skill::any_worth).is_sure();
}

std::optional<std::vector<Input>> solve_drill(const Drill& drill, int room) {
  if (drill.goal == DrillGoal::place)
    return forgiving_way(sega::Game(drill.setup), drill.target, room);
  for (const std::size_t width : {1, 4, 32}) {
    if (auto inputs = beam_search(drill, room, width)) return inputs;
  }
  return std::nullopt;
}

}  // namespace yokotame::review
