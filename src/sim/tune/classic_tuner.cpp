#include "sim/tune/classic_tuner.hpp"

#include "ai/sega/agents.hpp"
#include "ai/sega/agents/classic.hpp"
#include "ai/sega/controller.hpp"
#include "game/sega/rules.hpp"
#include "platform/stop.hpp"

namespace yokotame::classic {
namespace {

/// Top-outs are too rare to tune by alone, so each piece also pays for the cube of the stack's
/// height above `free_height`.
struct Aim {
  int for_a_point;
  int for_a_tetris;
  int free_height;
  int for_height;
  int for_a_top_out;
};

/// In the order of Goal.
constexpr std::array<Aim, 3> kAims = {
    {{1, 0, 10, -30, -200'000}, {0, 0, 0, -1, -150'000}, {0, 10'000, 10, -30, -100'000}}};

void note_lock(Trial& trial, const Aim& aim, const sega::State& state, int lines) {
  const int points = sega::clear_points(lines, sega::kTopSpeedLevel, false);
  const int tetrises = lines == 4 ? 1 : 0;
  const int excess = std::max(state.stack.board().height() - lines - aim.free_height, 0);
  trial += {1,
            lines,
            points,
            tetrises,
            0,
            aim.for_a_point * points + aim.for_a_tetris * tetrises +
                aim.for_height * excess * excess * excess};
}

std::vector<tune::Gene> genes_from(const ClassicWeights& start) {
  constexpr double kStepsInRange = 50;
  std::vector<tune::Gene> genes = {{start.low_stack, 0, kHeight - 1, 0.3},
                                   {start.high_stack, 1, kHeight, 0.3},
                                   {start.push_cost, start.push_cost, start.push_cost, 0}};
  for (std::size_t term = 0; term < kClassicTerms.size(); ++term) {
    for (const int weight : start.terms[term]) {
      const int range = std::max(kClassicTerms[term].range, std::abs(weight));
      genes.push_back({weight, -range, range, range / kStepsInRange});
    }
  }
  return genes;
}

}  // namespace

Trial& Trial::operator+=(const Trial& other) {
  pieces += other.pieces;
  lines += other.lines;
  points += other.points;
  tetrises += other.tetrises;
  top_outs += other.top_outs;
  reward += other.reward;
  return *this;
}

Trial play_trial(const ClassicWeights& weights, const Skill& skill, std::uint32_t seed,
                 const Workload& workload) {
  Aim aim = kAims[static_cast<std::size_t>(workload.goal)];
  // A hand that can misdrop needs room to put that right.
  if (skill.is_fallible() && aim.free_height > 0) --aim.free_height;
  const auto agent = std::make_shared<ClassicAgent>(weights);
  Trial trial;
  for (; trial.pieces < workload.pieces; seed = seed * 69'069 + 1) {
    const sega::Controller controller(agent, {workload.hand, skill}, seed);
    sega::Game game({.randomizer = Randomizer::uniform,
                     .seed = seed % kSeedCount,
                     .level = sega::kTopSpeedLevel});
    ControllerMemory memory;
    while (game.state().phase != Phase::over && trial.pieces < workload.pieces) {
      const sega::Events events = controller.play_frame(game, memory);
      if (!events.locked) continue;
      throw_if_stopped();
      note_lock(trial, aim, game.state(), events.lines);
    }
    if (game.state().phase == Phase::over) trial += {.top_outs = 1, .reward = aim.for_a_top_out};
  }
  return trial;
}

tune::Result tune_weights(const tune::Job& job, const tune::GenerationWatcher<Trial>& watcher,
                          const Workload& workload) {
  std::vector<Trial> trials(workload.population);
  return tune::evolve(
      job,
      {.checkpoint_owner = "classic-checkpoint",
       .genes = genes_from(classic_weights_of({AgentKind::classic, 0, job.from})),
       .population = workload.population,
       .fitness =
           [&](int slot, std::span<const int> numbers, std::uint32_t seed) {
             trials[slot] =
                 play_trial(ClassicWeights::from_numbers(numbers), job.skill, seed, workload);
             return trials[slot].fitness();
           },
       .format =
           [](std::span<const int> numbers) {
             return format_classic_weights(ClassicWeights::from_numbers(numbers));
           },
       .parse = [](std::string_view bytes,
                   std::string_view name) { return parse_classic_weights(bytes, name).numbers(); },
       .report =
           [&](double seconds, int generation) {
             if (watcher) watcher(seconds, generation, tune::sum_of(trials));
           }});
}

}  // namespace yokotame::classic
