#include "ai/wells/survey.hpp"

#include "ai/reach/start.hpp"

namespace yokotame::wells {
namespace {

/// Fall counts times grips. It binds only the human hand, which then plans as for a row in 8
/// frames.
constexpr int kMostStates = 400;

}  // namespace

void Survey::update(const sega::State& state, const Agent& agent, const Grips& grips,
                    const Weights& weights) {
  const bool active = state.phase == sega::Phase::active;
  const Subject subject = {board_to_place_on(state),
                           piece_to_place(state),
                           active ? std::optional(state.next) : std::nullopt,
                           state.difficulty,
                           state.level,
                           state.level_lines,
                           state.score == sega::kMaxScore};
  if (subject == subject_) return;
  subject_ = subject;
  space_.emplace(subject.board, subject.piece);
  gravity_ = sega::gravity(state);
  const PoseList placements = space_->resting_places().list(subject.piece);
  can_appear_ = placements.size() > 0;
  if (!can_appear_) return;

  // The next piece will have to share the lever too, so the agent plans for a slow hand.
  const Observation seen = {.board = subject.board,
                            .piece = subject.piece,
                            .preview = subject.preview,
                            .hand = Hand::human,
                            .difficulty = subject.difficulty,
                            .level = subject.level,
                            .level_lines = subject.level_lines,
                            .score = subject.counter_stopped ? sega::kMaxScore : 0};
  std::vector<Value> values(placements.size());
  agent.rate(seen, placements, values);
  losses_.fill(*space_, gravity_, placements, values, grips,
               {weights.frame, kMostStates / grips.count()});
}

}  // namespace yokotame::wells
