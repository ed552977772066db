#include "ai/sega/seer/controller.hpp"

#include <bit>
#include <functional>
#include <utility>

#include "ai/sega/agents.hpp"
#include "ai/sega/eval/afterstates.hpp"
#include "ai/sega/reach/problem.hpp"
#include "ai/sega/seer/reading.hpp"

namespace yokotame::seer {
namespace {

/// More than any ordinary agent sees between two placements that do not top out.
constexpr Value kStretchBonus = 100'000;
/// While the list is unsure, for each hole and each row above kTidyHeight.
constexpr Value kUntidyCost = 5'000;
constexpr int kTidyHeight = stretch::kLowRows - 1;

/// Another agent, with one more term in its values.
class Biased : public Agent {
 public:
  using Bias = std::function<Value(const Observation&, Pose)>;

  Biased(std::shared_ptr<const Agent> agent, std::string name, Bias bias)
      : agent_(std::move(agent)), name_(std::move(name)), bias_(std::move(bias)) {}

  void rate(const Observation& seen, std::span<const Pose> placements,
            std::span<Value> values) const override {
    agent_->rate(seen, placements, values);
    for (std::size_t i = 0; i < placements.size(); ++i) values[i] += bias_(seen, placements[i]);
  }

  void forecast(const Observation& seen, std::span<const Pose> placements,
                std::span<Outlook> outlooks) const override {
    agent_->forecast(seen, placements, outlooks);
    for (std::size_t i = 0; i < placements.size(); ++i) {
      const Value bias = bias_(seen, placements[i]);
      for (Value& value : outlooks[i]) value += bias;
    }
  }

  std::vector<Term> explain(const Observation& seen, Pose placement, Value value) const override {
    const Value bias = bias_(seen, placement);
    std::vector<Term> terms = agent_->explain(seen, placement, value - bias);
    terms.insert(terms.begin(), {name_, bias});
    return terms;
  }

  Value push_cost() const override { return agent_->push_cost(); }

 private:
  std::shared_ptr<const Agent> agent_;
  std::string name_;
  Bias bias_;
};

Value tidiness(const Observation& seen, Pose placement) {
  const Board board = board_after(seen.board, placement);
  int faults = std::max(0, board.height() - kTidyHeight);
  for (int x = 0; x < kWidth; ++x) faults += board.height(x) - std::popcount(board.columns[x]);
  return -kUntidyCost * faults;
}

/// The situation once these placements have been made, as far as it can be foreseen.
stretch::Situation situation_after(const sega::State& state, std::span<const Pose> placements,
                                   std::uint32_t seed) {
  Board board = board_to_place_on(state);
  int score = state.score;
  int level = state.level;
  int level_lines = state.level_lines;
  for (const Pose placement : placements) {
    board.add(placement);
    const int lines = board.clear_full_rows();
    score += sega::clear_points(lines, level, board.empty());
    level_lines += lines;
    if (level_lines < sega::kLinesPerLevel) continue;
    ++level;
    level_lines = 0;
  }
  return {board,
          pieces_of_seed(seed, state.pieces + std::ssize(placements), kHorizon),
          {level, level_lines},
          stretch::points_needed(score, level)};
}

Memory up_to_date(const Memory& memory, const skill::Belief& belief) {
  const sega::State& state = belief.state;
  Memory now = {memory.shown, {}, state.pieces, board_to_place_on(state)};
  note_pieces(now.shown, state, belief.sees_preview);
  if (read_pieces(now.shown).seed) {
    const std::span<const Pose> left = placements_left(memory, state);
    now.placements.assign(left.begin(), left.end());
  }
  return now;
}

}  // namespace

std::span<const Pose> placements_left(const Memory& memory, const sega::State& state) {
  const std::int64_t made = state.pieces - memory.place;
  if (made < 0 || made >= std::ssize(memory.placements)) return {};
  const std::span<const Pose> placements = memory.placements;
  Board board = memory.board;
  for (const Pose placement : placements.first(made)) board = board_after(board, placement);
  if (board != board_to_place_on(state)) return {};
  return placements.subspan(made);
}

Controller::Controller(OrdinaryAgents agents, HandSettings hand, int effort,
                       std::uint32_t fault_seed)
    : agents_(std::move(agents)),
      hand_(hand),
      fault_seed_(fault_seed),
      plain_(agents_.score, hand, fault_seed),
      planner_(hand.hand, effort) {}

void Controller::plan(const sega::State& state, Memory& memory) {
  // A plan is made before the piece appears, so that the lever can be charged for it.
  const std::optional<std::uint32_t> seed = read_pieces(memory.shown).seed;
  if (!seed || state.phase == sega::Phase::active) return;
  if (!memory.placements.empty()) {
    planner_.prepare(situation_after(state, memory.placements, *seed), state.revision);
  } else if (stretch::can_start_from(memory.board)) {
    memory.placements = planner_.plan(situation_after(state, {}, *seed), state.revision).placements;
  }
}

sega::Controller Controller::mover(const Memory& memory, const sega::State& state) const {
  const auto with = [&](std::shared_ptr<const Agent> agent) {
    return sega::Controller(std::move(agent), hand_, fault_seed_);
  };
  if (!memory.placements.empty()) {
    const auto bonus = [target = memory.placements.front()](const Observation&, Pose placement) {
      return placement == target ? kStretchBonus : 0;
    };
    return with(std::make_shared<Biased>(agents_.survive, "all clear ahead", bonus));
  }
  const Reading reading = read_pieces(memory.shown);
  // No all clear can come of an odd number of cells.
  if (reading.candidates == 0 || stretch::cells_in(state.stack.board()) % 2 != 0) return plain_;
  if (reading.seed) return with(agents_.survive);  // It brings the stack down the soonest.
  return with(std::make_shared<Biased>(agents_.score, "low and clean", tidiness));
}

Input Controller::next_input(std::span<const AnyState> wells,
                             std::span<ControllerMemory> memories) {
  const auto& state = std::get<sega::State>(wells.front());
  ControllerMemory& memory = memories.front();
  if (!sega::Controller::will_think(state, memory)) return plain_.next_input(state, memory);
  const skill::Belief belief = plain_.belief(state, memory);
  Memory now = up_to_date(memory.seer(), belief);
  plan(belief.state, now);
  memory.seer() = std::move(now);
  return mover(memory.seer(), belief.state).next_input(state, memory);
}

std::vector<Candidate> Controller::candidates(const AnyState& well, const ControllerMemory& memory,
                                              std::size_t plans) const {
  const auto& state = std::get<sega::State>(well);
  return mover(up_to_date(memory.seer(), {state}), state).candidates(well, memory, plans);
}

Hint Controller::hint(const AnyState& well, ControllerMemory memory,
                      std::optional<Pose> earlier) const {
  return plain_.hint(well, std::move(memory), earlier);
}

ControllerFactory controllers(const AgentSettings& settings, HandSettings hand) {
  const OrdinaryAgents agents = {make_agent(settings), make_agent({AgentKind::survive})};
  const int effort = settings.effort > 0 ? settings.effort : kDefaultEffort;
  return [agents, hand, effort](std::uint32_t seed) {
    return std::make_unique<Controller>(agents, hand, effort, seed);
  };
}

}  // namespace yokotame::seer
