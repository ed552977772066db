#include "ai/sega/review/judge.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "ai/sega/agents.hpp"
#include "ai/sega/agents/foresight.hpp"
#include "ai/sega/decision.hpp"
#include "ai/sega/reach/exact_reach.hpp"
#include "ai/sega/reach/quick_reach.hpp"
#include "ai/sega/reach/styles.hpp"
#include "ai/sega/skill/rehearsal.hpp"

namespace yokotame::review {
namespace {

/// A charge is right if it promises within this many pushes of the best, as an agent gives up that
/// much to spare the hand.
constexpr int kChargeLeeway = 6;

/// Turns an agent's values into losses. Like a chess engine's, they spread out as the game gets
/// worse, so the gap that makes half of kMaxLoss grows as the best falls short of an easy stack's.
struct LossScale {
  Value easy;
  Value half_loss;

  int loss(Value best, std::int64_t shortfall) const {
    const std::int64_t gap = std::max<std::int64_t>(shortfall, 0);
    const std::int64_t half = half_loss + std::max<std::int64_t>(std::int64_t{easy} - best, 0) / 3;
    return static_cast<int>(kMaxLoss * gap / (gap + half));
  }
};

constexpr LossScale kSurviveScale = {3000, 1000};
constexpr LossScale kScoreScale = {0, 6000};

/// The mean over previews of the best of `placements` that is in `reach`.
std::int64_t promise_of(const PoseSet& reach, const PoseList& placements,
                        std::span<const Outlook> outlooks) {
  Outlook best;
  best.fill(std::numeric_limits<Value>::min());
  for (std::size_t i = 0; i < placements.size(); ++i) {
    if (!reach.contains(placements[i])) continue;
    for (int preview = 0; preview < kPieceCount; ++preview)
      best[preview] = std::max(best[preview], outlooks[i][preview]);
  }
  return std::accumulate(best.begin(), best.end(), std::int64_t{0}) / kPieceCount;
}

/// The agent's own charge, which it chooses before the preview shows.
Lever right_charge(const Agent& agent, const Observation& seen, const sega::State& state) {
  const ReachProblem problem(state, HandMemory::of(state), Hand::human, seen.taps);
  const EntryPlan* best = best_charge(agent, seen, problem);
  return best == nullptr ? Lever::neutral : best->lever;
}

/// Whether the player could have known, before the preview showed, that `charge` promised clearly
/// more than `own`, which is what they had in reach.
bool promises_more(const Agent& agent, const Observation& seen, int gravity, Lever charge,
                   const PoseSet& own) {
  const PoseSet reach = reach_for(seen, seen.board, seen.piece, gravity)[charge_index(charge)];
  PoseSet both = reach;
  both |= own;
  if (both == own) return false;
  const PoseList placements = both.list(seen.piece);
  std::vector<Outlook> outlooks(placements.size());
  agent.forecast(seen, placements, outlooks);
  return promise_of(reach, placements, outlooks) >
         promise_of(own, placements, outlooks) + kChargeLeeway * agent.push_cost();
}

/// A moment at which the player could have set out for another place.
struct Opening {
  skill::Rehearsal rehearsal;
  std::span<const Input> before;  ///< The player's inputs, up to what the rehearsal has seen.
  bool sees_preview;
  std::optional<Lever> charge;  ///< If it is not the one that was made.
  PoseSet reach = exact_reach(rehearsal.problem());
};

class Openings {
 public:
  /// Those that follow from the charge that was made.
  Openings(const PlayedPiece& piece, const Skill& skill)
      : piece_(piece), skill_(skill), informed_(piece.spawned.state().frames + skill.reaction) {
    const std::span<const Input> inputs = piece.inputs;
    add({piece.spawned.state(), Hand::human, skill}, inputs.first(piece.delay()), {});
    const int read = piece.delay() + skill.reaction;
    if (skill.reaction == 0 || read >= piece.outcome.frames) return;
    sega::Game game = piece.start;
    for (const Input input : inputs.first(read)) game.step(input);
    all.push_back({{game.state(), Hand::human, skill}, inputs.first(read), true, {}});
  }

  void add_charge(Lever charge) {
    add(skill::Rehearsal::after_charge(piece_.start.state(), charge, Hand::human, skill_), {},
        charge);
  }

  PoseSet reach() const {
    PoseSet reach;
    for (const Opening& opening : all) reach |= opening.reach;
    reach.insert(piece_.placement());  // A quicker hand may have played it.
    return reach;
  }

  std::vector<Opening> all;

 private:
  /// At once, or after waiting to take in the preview.
  void add(const skill::Rehearsal& at_spawn, std::span<const Input> before,
           std::optional<Lever> charge) {
    all.push_back({at_spawn, before, skill_.reaction == 0, charge});
    if (auto later = skill_.reaction > 0 ? at_spawn.at(informed_) : std::nullopt)
      all.push_back({std::move(*later), before, true, charge});
  }

  const PlayedPiece& piece_;
  const Skill& skill_;
  std::int64_t informed_;
};

/// A placement's value, less the work of getting there, with the preview and without it.
struct Valued {
  Pose placement;
  Value informed = 0;
  Value blind = 0;
};

std::vector<Valued> values_of(const Agent& agent, const Observation& seen, const PlayedPiece& piece,
                              const PoseList& placements) {
  std::vector<Value> values(placements.size());
  std::vector<Outlook> outlooks(placements.size());
  agent.rate(seen, placements, values);
  agent.forecast(seen, placements, outlooks);
  std::vector<Valued> all;
  all.reserve(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Value work = work_cost(
        agent, half_pushes(piece.spawned.state().active.pose.x, piece.lever(), placements[i]));
    all.push_back({placements[i], values[i] - work, mean_over_previews(outlooks[i]) - work});
  }
  return all;
}

/// A better place, and a moment from which to go there.
struct Alternative {
  const Valued* place = nullptr;
  const Opening* from = nullptr;  ///< Null for what was played.
  std::int64_t gain = 0;          ///< That could be known of at that moment.
  std::vector<Input> way{};
};

/// The greatest gain first.
std::vector<Alternative> alternatives_to(const Valued& played, std::span<const Valued> places,
                                         std::span<const Opening> openings) {
  std::vector<Alternative> all;
  for (const Opening& opening : openings) {
    for (const Valued& place : places) {
      std::int64_t gain = std::int64_t{place.informed} - played.informed;
      if (!opening.sees_preview) gain = std::min(gain, std::int64_t{place.blind} - played.blind);
      if (gain > 0 && opening.reach.contains(place.placement))
        all.push_back({&place, &opening, gain});
    }
  }
  std::ranges::stable_sort(all, std::greater(), &Alternative::gain);
  return all;
}

/// The first that the skill is sure of, with its way; or else what was played.
Alternative first_sure(std::span<const Alternative> alternatives, const Valued& played,
                       bool any_charge) {
  for (Alternative one : alternatives) {
    if (one.from->charge && !any_charge) continue;
    const skill::Attempt attempt =
        one.from->rehearsal.attempt(one.place->placement, skill::any_worth);
    if (!attempt.is_sure()) continue;
    const std::vector<Input> rest = one.from->rehearsal.inputs_of(attempt);
    one.way.assign(one.from->before.begin(), one.from->before.end());
    one.way.insert(one.way.end(), rest.begin(), rest.end());
    return one;
  }
  return {&played};
}

}  // namespace

const Assessment::Option& Assessment::best_in_reach() const {
  return *std::ranges::find_if(options, &Option::in_reach);
}

int Assessment::loss_of(std::optional<Pose> placement) const {
  const auto found = std::ranges::find_if(
      options, [&](const Option& option) { return option.placement == placement; });
  return found == options.end() ? kMaxLoss : found->loss;
}

Judge::Judge(AgentKind agent, const Skill& taste, const Skill& skill)
    : kind_(agent), taste_(taste), skill_(skill), agent_(make_agent({agent})) {}

Assessment Judge::assess(const PlayedPiece& piece) const {
  const sega::State& start = piece.start.state();
  const sega::State& spawned = piece.spawned.state();
  Openings openings(piece, skill_);

  // What another charge would have offered counts only if the player could have known to make it,
  // or did make it, too late.
  const Observation in_delay = observation_of(start, Hand::human, taste_);
  const Lever charge = right_charge(*agent_, in_delay, start);
  const bool wrong =
      charge != piece.lever() &&
      promises_more(*agent_, in_delay, sega::gravity(spawned), charge, openings.reach());
  if (piece.charge_margin().value_or(0) < 0) openings.add_charge(piece.lever());
  if (wrong) openings.add_charge(charge);

  const std::vector<Valued> places =
      values_of(*agent_, observation_of(spawned, Hand::human, taste_), piece,
                openings.reach().list(piece.placement().piece));
  const Valued& played = *std::ranges::find(places, piece.placement(), &Valued::placement);
  const std::vector<Alternative> alternatives = alternatives_to(played, places, openings.all);
  const Alternative best = first_sure(alternatives, played, true);
  const std::optional<Lever> needed = best.from == nullptr ? std::nullopt : best.from->charge;
  const Alternative own = needed ? first_sure(alternatives, played, false) : best;

  const bool for_points = kind_ == AgentKind::score && spawned.score < sega::kMaxScore;
  const LossScale scale = for_points ? kScoreScale : kSurviveScale;
  const Value top = best.place->informed;
  Assessment assessment = {
      .options = {{best.place->placement, 0, !needed, best.way},
                  {own.place->placement, scale.loss(top, best.gain - own.gain), true, own.way}},
      .loss = scale.loss(top, best.gain),
      .loss_in_reach = scale.loss(own.place->informed, own.gain),
      .right_charge = charge,
      .needed_charge = needed.value_or(charge)};
  for (const Valued& place : places)
    assessment.options.push_back(
        {place.placement, scale.loss(top, std::int64_t{top} - place.informed)});
  return assessment;
}

}  // namespace yokotame::review
