#include "ai/wells/survey.hpp"

#include "ai/sega/reach/problem.hpp"

namespace yokotame::wells {
namespace {

/// Fall counts times lever states. It binds only the human hand, which then plans as for a row in 8
/// frames.
constexpr int kMostStates = 416;

}  // namespace

void Survey::update(const sega::State& state, const Agent& agent, const LeverStates& lever_states,
                    const Weights& weights) {
  const bool active = state.phase == sega::Phase::active;
  const Subject subject = {board_to_place_on(state),
                           piece_to_place(state),
                           active ? std::optional(state.next) : std::nullopt,
                           state.difficulty,
                           state.level,
                           state.level_lines,
                           state.score == sega::kMaxScore,
                           state.revision};
  if (subject == subject_) return;
  subject_.reset();  // The agent may be stopped before the rest is filled in.
  map_.emplace(subject.board, subject.piece);
  gravity_ = sega::gravity(state);
  can_appear_ = !map_->resting_places().empty();
  if (can_appear_) fill_losses(subject, agent, lever_states, weights);
  subject_ = subject;
}

void Survey::fill_losses(const Subject& subject, const Agent& agent,
                         const LeverStates& lever_states, const Weights& weights) {
  const PoseList placements = map_->resting_places().list(subject.piece);

  // The next piece will have to share the lever too, so the agent plans for a slow hand.
  const Observation seen = {.board = subject.board,
                            .piece = subject.piece,
                            .preview = subject.preview,
                            .hand = Hand::human,
                            .difficulty = subject.difficulty,
                            .level = subject.level,
                            .level_lines = subject.level_lines,
                            .score = subject.counter_stopped ? sega::kMaxScore : 0,
                            .revision = subject.revision};
  std::vector<Value> values(placements.size());
  agent.rate(seen, placements, values);
  losses_.fill(*map_, gravity_, placements, values, lever_states,
               {weights.frame, kMostStates / lever_states.count()});
}

}  // namespace yokotame::wells
