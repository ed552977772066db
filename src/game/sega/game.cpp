#include <cassert>
#include <type_traits>

#include "game/sega/motion.hpp"
#include "game/setup_check.hpp"
#include "yokotame/sega.hpp"

namespace yokotame::sega {
namespace {

static_assert(std::is_trivially_copyable_v<State>);

/// Where the frame counters rest rather than overflow: about half a year.
constexpr int kLongAgo = 1 << 30;

/// Notes the controls of a frame, and returns whether a button was pressed.
bool read_controls(State& state, Input input) {
  if (input.lever == state.input.lever) {
    state.held = std::min(state.held + 1, kLongAgo);
  } else {
    state.reversed = is_reversal(state.input.lever, input.lever);
    state.held = state.reversed ? revision_of(state.revision).held_after_reversal : 1;
  }
  const bool press = is_press(state.input, input);
  state.since_press = press ? 0 : std::min(state.since_press + 1, UINT8_MAX);
  state.input = input;
  return press;
}

void award(State& state, int points, Events& events) {
  events.points += points;
  state.score = std::min(state.score + points, kMaxScore);
}

void update_level(State& state, Events& events) {
  state.level_lines += events.lines;
  if (disputed::kClearResetsLevelTimer && events.lines > 0) state.level_timer = 0;
  const bool timed_out = events.lines == 0 && state.level_timer >= level_timer_limit(state.level);
  if (state.level_lines < kLinesPerLevel && !timed_out) return;
  events.level_up = state.level < kMaxLevel;
  state.level = std::min(state.level + 1, kMaxLevel);
  state.level_lines = 0;
  state.level_timer = 0;
}

void lock_piece(State& state, Events& events) {
  assert(state.stack.board().fits(state.active.pose));
  state.stack.add(state.active.pose);
  Board cleared = state.stack.board();
  events.lines = static_cast<std::uint8_t>(cleared.clear_full_rows());
  events.all_clear = cleared.empty();
  award(state, clear_points(events.lines, state.level, events.all_clear), events);
  update_level(state, events);
  state.lines += events.lines;
  ++state.pieces;
  state.lock_frame = state.frames;
  state.phase = events.lines > 0 ? Phase::clear : Phase::entry;
  state.delay = 0;
}

void let_fall(State& state, Events& events) {
  const int frames_per_row = gravity(state);
  fall_and_lock(state.stack.board(), state.active, state.input.lever, frames_per_row, events);
  if (events.fell && state.input.lever == Lever::down && frames_per_row > 1) {
    award(state, multiplier(state.level), events);
  }
  if (events.locked) lock_piece(state, events);
}

void spawn(State& state, Events& events) {
  state.active = {spawn_pose(state.next), 0, 0};
  state.delay = 0;
  events.spawned = state.stack.board().fits(state.active.pose);
  events.topped_out = !events.spawned;
  state.phase = events.spawned ? Phase::active : Phase::over;
  if (events.spawned) let_fall(state, events);
}

}  // namespace

int gravity(Difficulty difficulty, int level) {
  return kGravity[static_cast<int>(difficulty)][std::clamp(level, 0, kTopSpeedLevel)];
}

int level_timer_limit(int level) {
  return disputed::kLevelTimerLimit[std::clamp(level, 0, kTopSpeedLevel)];
}

Events advance(State& state, Input input) {
  Events events;
  if (state.phase == Phase::over) return events;
  assert(state.phase != Phase::active || state.active.lock < kLockDelay);

  ++state.frames;
  state.level_timer = std::min(state.level_timer + 1, kLongAgo);
  const bool press = read_controls(state, input);

  if (state.phase == Phase::active) {
    const Board& board = state.stack.board();
    events.was_grounded = !board.fits(moved(state.active.pose, 0, 1));
    steer(board, revision_of(state.revision), state.active.pose, input.lever, state.held, press,
          events);
    let_fall(state, events);
  } else if (state.phase == Phase::entry) {
    if (++state.delay > kEntryDelay) spawn(state, events);
  } else if (++state.delay == kClearDelay) {
    state.stack.clear_full_rows();
    state.phase = Phase::entry;
    state.delay = 0;
    events.rows_vanished = true;
  }
  state.repeated = events.repeated;
  return events;
}

Game::Game(const Setup& setup) : dealer_(checked(setup, Ruleset::sega)) {
  state_.stack = setup.stack;
  state_.difficulty = setup.difficulty;
  state_.level = setup.level;
  state_.next = dealer_.draw();
  state_.revision = setup.revision;
  state_.held = das_delay(state_);  // The lever has long been at rest.
}

Events Game::step(Input input) {
  const Events events = advance(state_, input);
  if (events.spawned || events.topped_out) state_.next = dealer_.draw();
  return events;
}

}  // namespace yokotame::sega
