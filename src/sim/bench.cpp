#include "sim/bench.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ai/agents.hpp"
#include "ai/sega/agents.hpp"
#include "ai/sega/bot/protocol.hpp"
#include "ai/sega/controller.hpp"
#include "ai/sega/eval/evaluator.hpp"
#include "ai/sega/reach/exact_reach.hpp"
#include "ai/sega/reach/path_search.hpp"
#include "game/random.hpp"
#include "platform/clock.hpp"
#include "sim/study.hpp"
#include "sim/tune/self_play.hpp"

namespace yokotame::bench {
namespace {

constexpr int kLowEffort = 200;

/// Does some work and returns how many units that was.
using Work = std::function<std::int64_t()>;

struct Task {
  std::string key;
  std::string what;
  Work work;
};

double rate_of(const Work& work, double seconds) {
  const auto now = [] { return in_seconds(process_time()); };
  const double began = now();
  std::int64_t units = 0;
  do {
    units += work();
  } while (now() - began < seconds);
  return static_cast<double>(units) / (now() - began);
}

/// Plays `pieces` pieces, and calls `on_frame` after each frame.
void play(const Setup& setup, const AgentSettings& agent, HandSettings hand, int pieces,
          const std::function<void(const sega::State&, const sega::Events&)>& on_frame) {
  const sega::Controller controller(make_agent(agent), hand, setup.seed);
  sega::Game game(setup);
  ControllerMemory memory;
  while (!game.over() && game.state().pieces < pieces) {
    const sega::Events events = controller.play_frame(game, memory);
    on_frame(game.state(), events);
  }
}

/// A position as each part of the AI is given it, at the start of the entry delay.
struct Problem {
  sega::State state;
  Observation seen;
  std::vector<Pose> placements;
};

std::vector<Problem> problems_of(const Sample& sample, int level) {
  std::vector<Problem> problems;
  for (const auto& [stack, piece, preview] : sample.positions) {
    const sega::State state =
        sega::Game(
            {.randomizer = Randomizer::uniform, .level = level, .queue = {piece}, .stack = stack})
            .state();
    problems.push_back(
        {state,
         {.board = stack.board(), .piece = piece, .preview = preview, .level = level},
         reachable(state, {}, Hand::human)});
  }
  return problems;
}

/// High stacks full of overhangs, which leave the quick generator the most in doubt.
Sample rough_stacks() {
  Sample sample;
  Random random(0);
  for (int i = 0; i < 30 * kPieceCount; ++i) {
    const Board board = tune::messy_board(random, 8 + i % 10);
    Position position = {{}, kPieces[i % kPieceCount], Piece::T};
    for (int cell = 0; cell < kWidth * kHeight; ++cell) {
      const Cell at = {cell % kWidth, cell / kWidth};
      if (board.filled(at)) position.stack.set(at, Tile::garbage);
    }
    if (board.fits(sega::spawn_pose(position.piece))) sample.positions.push_back(position);
  }
  return sample;
}

/// Work that does `job` for every problem. Each job returns its units.
template <typename Job>
Work over(const std::vector<Problem>& problems, Job job) {
  return [&problems, job] {
    std::int64_t units = 0;
    for (const Problem& problem : problems) units += job(problem);
    return units;
  };
}

/// Our side of one exchange with a bot, without the pipe: its reply has four terms a placement.
std::int64_t bot_job(const Problem& problem) {
  const std::size_t count = problem.placements.size();
  const auto list_of = [count](std::string_view item) {
    return fmt::format("[{}]", fmt::join(std::vector(count, item), ", "));
  };
  const std::string reply = fmt::format(
      R"({{"values": {}, "terms": {}}})", list_of("-123.60000000000001"),
      list_of(
          R"({"height": -71.60000000000001, "holes": -12.0, "bumpiness": -34.0, "wells": -6.0})"));
  const std::string question = bot::format_question(problem.seen, problem.placements);
  return static_cast<int>(!question.empty() &&
                          bot::parse_reply(reply, count).values.size() == count);
}

Work engine_work(const Movie& movie) {
  return [&movie] {
    sega::Game game(movie.setup);
    for (const Run& run : movie.runs) {
      for (std::int64_t frame = 0; frame < run.frames; ++frame) game.step(run.input);
    }
    return game.state().frames;
  };
}

int reach_job(const Problem& problem) {
  return static_cast<int>(!exact_reach(ReachProblem(problem.state, {}, Hand::human)).empty());
}

int path_job(const Problem& problem) {
  const Pose target = problem.placements[problem.seen.board.columns[0] % problem.placements.size()];
  return static_cast<int>(
      find_path(ReachProblem(problem.state, {}, Hand::human), target).has_value());
}

int quick_job(const Problem& problem) {
  return static_cast<int>(
      !quick_reach(CollisionMap(problem.seen.board, problem.seen.piece), Hand::human, 1)[0]
           .empty());
}

Work network_work(const std::vector<Problem>& problems) {
  return over(problems, [evaluator = built_in_evaluator(AgentKind::score)](const Problem& problem) {
    Appraisals appraisals;
    evaluator->appraise(problem.seen.board, problem.placements, appraisals);
    return std::ssize(problem.placements);
  });
}

Work two_piece_work(const std::vector<Problem>& problems) {
  return over(problems, [agent = make_agent({AgentKind::classic})](const Problem& problem) {
    const PoseList placements = placements_in_reach(ReachProblem(problem.state, {}, Hand::human));
    std::array<Value, PoseList::kCapacity> values;
    agent->rate(problem.seen, placements, std::span(values).first(placements.size()));
    return 1;
  });
}

Work game_work(AgentKind kind, const Skill& skill = kFlawless) {
  return [kind, skill, seed = std::uint32_t{0}]() mutable {
    std::int64_t pieces = 0;
    const Setup setup = {
        .randomizer = Randomizer::uniform, .seed = seed++, .level = sega::kTopSpeedLevel};
    play(setup, {kind}, {Hand::human, skill}, 100,
         [&](const sega::State& state, const sega::Events&) { pieces = state.pieces; });
    return pieces;
  };
}

}  // namespace

Sample sample_game(int pieces) {
  Sample sample = {{{.randomizer = Randomizer::uniform, .level = sega::kTopSpeedLevel}}, {}};
  play(sample.movie.setup, {AgentKind::score, kLowEffort}, {}, pieces,
       [&](const sega::State& state, const sega::Events& events) {
         sample.movie.append(state.input);
         if (events.spawned && !events.locked)
           sample.positions.push_back({state.stack, state.active.pose.piece, state.next});
       });
  return sample;
}

std::vector<Speed> measure(const Sample& sample, double seconds,
                           const std::function<void(double)>& progress) {
  const std::vector<Problem> fast = problems_of(sample, sega::kTopSpeedLevel);
  const std::vector<Problem> slow = problems_of(sample, 0);
  const std::vector<Problem> rough_fast = problems_of(rough_stacks(), sega::kTopSpeedLevel);
  const std::vector<Problem> rough_slow = problems_of(rough_stacks(), 0);
  const std::vector<Task> tasks = {
      {"engine_frames", "Engine frames", engine_work(sample.movie)},
      {"planner_calls", "Exact placements, top speed", over(fast, reach_job)},
      {"planner_calls_level_0", "Exact placements, level 0", over(slow, reach_job)},
      {"planner_calls_rough", "Exact placements, top speed, rough stacks",
       over(rough_fast, reach_job)},
      {"planner_calls_rough_level_0", "Exact placements, level 0, rough stacks",
       over(rough_slow, reach_job)},
      {"paths", "Inputs to one placement, top speed", over(fast, path_job)},
      {"paths_level_0", "Inputs to one placement, level 0", over(slow, path_job)},
      {"quick_generator_calls", "Quick move generator", over(fast, quick_job)},
      {"evaluations", "Boards judged by the network", network_work(fast)},
      {"two_piece_decisions", "Two-piece decisions of classic", two_piece_work(fast)},
      {"bot_exchanges", "Questions written for a bot, and replies read", over(slow, bot_job)},
      {"survive_pieces", "Pieces played by survive", game_work(AgentKind::survive)},
      {"score_pieces", "Pieces played by score", game_work(AgentKind::score)},
      {"master_pieces", "Pieces played by score as master", game_work(AgentKind::score, kMaster)},
      {"study_pieces", "Pieces of the research game, dt10",
       [seed = 0]() mutable { return play_study_game(Policy::dt10, 10, seed++).pieces; }},
  };
  std::vector<Speed> speeds;
  for (const Task& task : tasks) {
    progress(static_cast<double>(speeds.size()) / static_cast<double>(tasks.size()));
    speeds.push_back({task.key, task.what, rate_of(task.work, seconds)});
  }
  return speeds;
}

Misses count_misses(const Sample& sample) {
  Misses misses;
  for (const Problem& problem : problems_of(sample, sega::kTopSpeedLevel)) {
    const PoseSet quick = any_charge(
        quick_reach(CollisionMap(problem.seen.board, problem.seen.piece), Hand::human, 1));
    misses.placements += std::ssize(problem.placements);
    for (const Pose placement : problem.placements)
      misses.missed += static_cast<int>(!quick.contains(placement));
  }
  return misses;
}

SlowestPath slowest_path(double seconds) {
  const auto now = [] { return in_seconds(process_time()); };
  const double began = now();
  SlowestPath slowest;
  int count = 0;
  const Sample rough = rough_stacks();
  for (const Position& position : rough.positions) {
    const sega::Game game({.level = std::array{0, 8, 9, sega::kTopSpeedLevel}[count++ % 4],
                           .queue = {position.piece},
                           .stack = position.stack});
    for (const Hand hand : {Hand::human, Hand::mash, Hand::tas}) {
      const ReachProblem tucking(game.state(), {}, hand);
      PoseSet tucks = exact_reach(tucking);
      tucks -= quick_reach(tucking.map(), Hand::naive, tucking.gravity())[0];
      for (const Pose target : tucks.list(position.piece)) {
        const double before = now();
        slowest.paths += static_cast<int>(find_path(tucking, target).has_value());
        slowest.seconds = std::max(slowest.seconds, now() - before);
      }
    }
    if (slowest.paths > 0 && now() - began >= seconds) break;
  }
  return slowest;
}

std::uint64_t signature(const Skill& skill) {
  constexpr int kPiecesEach = 30;
  constexpr int kEffort = 1'200;  // Enough to search past the preview.
  std::uint64_t hash = 0;
  std::uint32_t seed = 0;
  for (const AgentKind kind : {AgentKind::classic, AgentKind::survive, AgentKind::score}) {
    for (const Hand hand : {Hand::tas, Hand::mash, Hand::human, Hand::naive}) {
      const Setup setup = {
          .randomizer = Randomizer::uniform, .seed = seed++, .level = sega::kTopSpeedLevel - 1};
      play(
          setup, {kind, kEffort}, {hand, skill}, kPiecesEach,
          [&](const sega::State& state, const sega::Events&) {
            hash =
                Random(hash + static_cast<int>(state.input.lever) * 8 + state.input.buttons).next();
          });
    }
  }
  return hash;
}

}  // namespace yokotame::bench
