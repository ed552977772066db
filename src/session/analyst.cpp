#include "session/analyst.hpp"

#include <limits>

namespace yokotame {
namespace {

/// While the game moves, no one can read more than a few analyses a second.
constexpr std::chrono::milliseconds kAnalysisGap{150};

/// What an analysis is about: the piece in play or waited for, and what it falls onto.
std::tuple<std::int64_t, Board, Piece> subject_of(const sega::State& state) {
  Board board = state.stack.board();
  board.clear_full_rows();
  return {state.pieces, board, state.phase == Phase::active ? state.active.pose.piece : state.next};
}

std::tuple<std::int64_t, Board, Piece> subject_of(const guideline::State& state) {
  return {state.pieces, state.well.shown().board(), state.active.location.piece};
}

bool covers(const Analysis& analysis, const Analysis& request) {
  const auto subject = [](const auto& state) { return subject_of(state); };
  return analysis.player == request.player && analysis.rules == request.rules &&
         analysis.depth >= request.depth &&
         analysis.position.game.visit_state(subject) == request.position.game.visit_state(subject);
}

void analyse(const Analysis& request, const Reply<Analysis>& reply) {
  using Depth = Analysis::Depth;
  Analysis analysis = request;
  if (const FrameState& position = request.position; !position.game.over()) {
    const SoloController& controller = solo_controller_for(request.player, request.rules);
    const std::size_t plans =
        request.depth >= Depth::paths ? std::numeric_limits<std::size_t>::max() : 1;
    const AnyState state = position.game.state();
    analysis.candidates = controller.candidates(state, position.memory, plans);
    if (request.depth >= Depth::reach) analysis.reach = controller.reach(state, position.memory);
  }
  reply(analysis);
}

}  // namespace

void Analyst::ask(const Analysis& request, bool moving) {
  const bool fresh = asked_ && covers(*asked_, request) &&
                     (moving ? asked_->position.state().phase == request.position.state().phase
                             : asked_->position == request.position);
  const Time now = steady_time();
  // A moving game lets each analysis finish, or a slow one would never be shown.
  if (fresh || (moving && (busy() || now - asked_at_ < kAnalysisGap))) return;
  asked_ = request;
  asked_at_ = now;
  job_.start<analyse>(request);
}

void Analyst::poll(Time deadline) {
  while (auto analysis = job_.take(deadline))
    answer_ = std::make_shared<Analysis>(std::move(*analysis));
}

std::shared_ptr<const Analysis> Analyst::answer(const Analysis& request) const {
  return answer_ && covers(*answer_, request) ? answer_ : nullptr;
}

}  // namespace yokotame
