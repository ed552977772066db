#include "sim/tune/wells_tuner.hpp"

#include <cmath>

#include "ai/match.hpp"
#include "ai/sega/agents.hpp"
#include "ai/sega/decision.hpp"
#include "platform/stop.hpp"

namespace yokotame::wells {
namespace {

constexpr int kPopulation = 16;
/// A hundredth more pace is worth this many hundredths less loss.
constexpr double kPaceWorth = 5;
/// Keeps a match that lost next to nothing from outweighing the rest.
constexpr double kSlightLoss = 20;

Weights weights_from(std::span<const int> numbers) {
  Weights weights;
  for (std::size_t i = 0; i < numbers.size(); ++i) weights.*kWeightFields[i].member = numbers[i];
  return weights;
}

std::vector<int> numbers_of(const Weights& weights) {
  std::vector<int> numbers(kWeightFields.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = weights.*kWeightFields[i].member;
  return numbers;
}

/// What the piece that was in play in `before` lost by locking at `placement`.
Value loss_of(const Agent& judge, const sega::State& before, Pose placement) {
  const Observation seen = observation_of(before, Hand::human);
  const PoseList placements =
      CollisionMap(seen.board, seen.piece).resting_places().list(seen.piece);
  std::vector<Value> values(placements.size());
  judge.rate(seen, placements, values);
  return std::ranges::max(values) -
         values[std::ranges::find(placements, placement) - placements.begin()];
}

}  // namespace

Trial& Trial::operator+=(const Trial& other) {
  matches += other.matches;
  pieces += other.pieces;
  loss += other.loss;
  top_outs += other.top_outs;
  pace += other.pace;
  return *this;
}

double Trial::loss_a_piece() const {
  return static_cast<double>(loss) / static_cast<double>(std::max<std::int64_t>(pieces, 1));
}

double Trial::fitness() const {
  return kPaceWorth * std::log(pace / static_cast<double>(matches)) -
         std::log(kSlightLoss + loss_a_piece());
}

Trial play_trial(const Weights& weights, Hand hand, std::uint32_t seed, const Workload& workload) {
  const auto judge = make_agent({AgentKind::survive});
  Controller controller({AgentKind::survive, workload.effort}, hand, weights);
  Match match(
      {.randomizer = Randomizer::uniform, .seed = seed % kSeedCount, .level = sega::kTopSpeedLevel},
      workload.wells);
  Trial trial = {.matches = 1, .pace = 1};

  while (!match.topped_out() && match.most_pieces() < workload.pieces) {
    throw_if_stopped();
    const std::vector<sega::State> before = sega_states(match.states());
    match.play_frame(controller);
    for (int well = 0; well < workload.wells; ++well) {
      if (match.events()[well].locked)
        trial.loss += loss_of(*judge, before[well], status_of(match.states()[well]).active);
    }
  }
  trial.top_outs = match.topped_out() ? 1 : 0;
  for (const sega::State& state : sega_states(match.states())) {
    trial.pieces += state.pieces;
    trial.pace *=
        std::pow(static_cast<double>(state.pieces) / workload.pieces, 1.0 / workload.wells);
  }
  return trial;
}

tune::Result tune_weights(const tune::Job& job, const tune::GenerationWatcher<Trial>& watcher,
                          const Workload& workload) {
  const Weights start = load_weights(job.from);
  std::vector<tune::Gene> genes;
  genes.reserve(kWeightFields.size());
  for (const WeightField& field : kWeightFields)
    genes.push_back({start.*field.member, 0, field.most, field.most / 40.0});
  std::vector<Trial> trials(kPopulation);
  const auto fitness = [&](int slot, std::span<const int> numbers, std::uint32_t seed) {
    const Trial tas = play_trial(weights_from(numbers), Hand::tas, seed, workload);
    const Trial human = play_trial(weights_from(numbers), Hand::human, seed, workload);
    (trials[slot] = tas) += human;
    return tas.fitness() + human.fitness();
  };
  return tune::evolve(
      job,
      {.checkpoint_owner = "wells-checkpoint",
       .genes = genes,
       .population = kPopulation,
       .fitness = fitness,
       .format = [](std::span<const int> numbers) { return format_weights(weights_from(numbers)); },
       .parse = [](std::string_view bytes,
                   std::string_view name) { return numbers_of(parse_weights(bytes, name)); },
       .report =
           [&](double seconds, int generation) {
             if (watcher) watcher(seconds, generation, tune::sum_of(trials));
           }});
}

}  // namespace yokotame::wells
