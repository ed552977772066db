#include "app/session/analyst.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace yokotame::app {
namespace {

/// While the game moves, no one can read more than a few analyses a second.
constexpr std::chrono::milliseconds kAnalysisGap{150};

void add_reach(Analysis& analysis, Hand hand, bool Analysis::Reach::*flag) {
  const Moment& moment = analysis.moment;
  const sega::State& state = moment.game.as<sega::Game>().state();
  for (const Pose placement : reachable(state, moment.memory.hand(), hand)) {
    auto known = std::ranges::find(analysis.reach, placement, &Analysis::Reach::placement);
    if (known == analysis.reach.end()) known = analysis.reach.insert(known, {placement});
    if (flag != nullptr) (*known).*flag = true;
  }
}

/// What an analysis is about: the piece in play or waited for, and what it falls onto.
std::tuple<std::int64_t, Board, Piece> subject_of(const sega::State& state) {
  Board board = state.stack.board();
  board.clear_full_rows();
  return {state.pieces, board, state.phase == Phase::active ? state.active.pose.piece : state.next};
}

std::tuple<std::int64_t, Board, Piece> subject_of(const guideline::State& state) {
  return {state.pieces, state.well.shown().board(), state.active.location.piece};
}

bool same_piece(const Analysis& analysis, const Moment& moment, const Stint& stint) {
  const auto subject = [](const auto& state) { return subject_of(state); };
  return analysis.stint.pilot == stint.pilot &&
         analysis.moment.game.visit_state(subject) == moment.game.visit_state(subject);
}

void analyse_for(const guideline::Pilot& pilot, const guideline::State& state, Analysis& analysis) {
  for (auto& [candidate, plan] : pilot.candidates(state)) {
    analysis.choices.push_back({std::move(candidate), std::move(plan)});
  }
}

void analyse_for(const Pilot& pilot, const sega::State& state, Analysis& analysis) {
  const Moment& moment = analysis.moment;
  const Hand hand = analysis.stint.seat.hand.hand;
  for (Candidate& candidate : pilot.candidates(state, moment.memory)) {
    Analysis::Choice choice{std::move(candidate)};
    const bool wanted = analysis.choices.empty() || analysis.depth >= Analysis::Depth::paths;
    if (wanted && hand != Hand::naive) {
      choice.plan = plan_to(state, moment.memory.hand(), hand, choice.candidate.placement);
    }
    analysis.choices.push_back(std::move(choice));
  }
  if (analysis.depth < Analysis::Depth::reach) return;
  add_reach(analysis, Hand::tas, &Analysis::Reach::tas);
  add_reach(analysis, Hand::mash, &Analysis::Reach::mash);
  add_reach(analysis, Hand::human, &Analysis::Reach::human);
  add_reach(analysis, Hand::naive, nullptr);
}

}  // namespace

void analyse(Analysis& analysis) {
  const AnyGame& game = analysis.moment.game;
  if (game.over()) return;
  analysis.stint.pilot->visit([&](const auto& pilot) {
    analyse_for(pilot, game.as<GameOf<decltype(pilot)>>().state(), analysis);
  });
}

Analyst::~Analyst() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

std::shared_ptr<const Analysis> Analyst::ask(const Moment& moment, const Stint& stint,
                                             Analysis::Depth depth, bool moving) {
  if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  const bool asked_piece = asked_ && same_piece(*asked_, moment, stint) && asked_->depth >= depth;
  const bool fresh = asked_piece && (moving ? asked_->moment.state().phase == moment.state().phase
                                            : asked_->moment == moment);
  if (!fresh && (!moving || now - asked_at_ >= kAnalysisGap)) {
    asked_ = Analysis{moment, stint, depth};
    asked_at_ = now;
    waiting_ = true;
    changed_.notify_all();
  }
  unread_ = false;
  const bool usable = answer_ && same_piece(*answer_, moment, stint) && answer_->depth >= depth;
  return usable ? answer_ : nullptr;
}

bool Analyst::busy() const {
  const std::scoped_lock lock(mutex_);
  return waiting_ || working_ || std::exchange(unread_, false);
}

void Analyst::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !waiting_ && !working_; });
}

void Analyst::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return closing_ || waiting_; });
    if (closing_) return;
    auto analysis = std::make_shared<Analysis>(*asked_);
    waiting_ = false;
    working_ = true;
    lock.unlock();
    analyse(*analysis);
    lock.lock();
    answer_ = std::move(analysis);
    working_ = false;
    unread_ = true;
    changed_.notify_all();
  }
}

}  // namespace yokotame::app
