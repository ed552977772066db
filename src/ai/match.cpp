#include "ai/match.hpp"

#include <cassert>

namespace yokotame {
namespace {

std::vector<AnyGame> new_games(const Setup& setup, int wells) {
  std::vector<AnyGame> games;
  games.reserve(wells);
  for (int well = 0; well < wells; ++well) {
    games.emplace_back(mode_of(setup.rules, wells).well_setup(setup, well));
  }
  return games;
}

}  // namespace

Match::Match(const Setup& setup, int wells)
    : Match(new_games(setup, wells), std::vector<ControllerMemory>(wells)) {}

Match::Match(std::vector<AnyGame> games, std::vector<ControllerMemory> memories)
    : games_(std::move(games)), memories_(std::move(memories)), events_(games_.size()) {
  assert(!games_.empty() && games_.size() == memories_.size());
  for (const AnyGame& game : games_) states_.push_back(game.state());
}

void Match::step(Input input) {
  misplaced_ = 0;
  for (std::size_t well = 0; well < games_.size(); ++well) {
    events_[well] = games_[well].step(input);
    games_[well].visit_state([&](const auto& state) { states_[well] = state; });
    const auto* state = std::get_if<sega::State>(&states_[well]);
    if (state != nullptr && events_[well].locked &&
        memories_[well].meant().value_or(state->active.pose) != state->active.pose) {
      misplaced_ |= 1U << well;
    }
    memories_[well].record(input, events_[well]);
  }
}

Input Match::play_frame(Controller& controller) {
  const Input input = ask(controller);
  step(input);
  return input;
}

bool Match::topped_out() const {
  return std::ranges::any_of(games_, &AnyGame::over);
}

std::int64_t Match::most_pieces() const {
  std::int64_t most = 0;
  for (const AnyGame& game : games_) {
    most = std::max(most, game.visit_state([](const auto& state) { return state.pieces; }));
  }
  return most;
}

std::int64_t Match::frames() const {
  return games_.front().visit_state([](const auto& state) { return state.frames; });
}

void Match::forget_plans() {
  std::ranges::for_each(memories_, &ControllerMemory::forget_plan);
}

}  // namespace yokotame
