#include "game/guideline/game.hpp"

#include <limits>
#include <utility>

#include "game/random.hpp"
#include "game/setup_check.hpp"

namespace yokotame::guideline {

Bag::Bag(const Setup& setup)
    : queue_(std::make_shared<const std::vector<Piece>>(setup.queue)), seed_(setup.seed) {}

Piece Bag::draw() {
  const std::uint64_t index = drawn_++;
  if (!queue_->empty()) return (*queue_)[index % queue_->size()];
  Random random = Random::at(seed_, index - index % kPieceCount);
  std::array<Piece, kPieceCount> bag = kPieces;
  for (int last = kPieceCount - 1; last > 0; --last) {
    std::swap(bag[last], bag[random.below(last + 1)]);
  }
  return bag[index % kPieceCount];
}

bool Bag::operator==(const Bag& other) const {
  return seed_ == other.seed_ && drawn_ == other.drawn_ && *queue_ == *other.queue_;
}

Game::Game(const Setup& setup) : bag_(checked(setup, Ruleset::guideline)) {
  state_.well = Well(setup.stack, setup.hidden_rows);
  state_.hold = setup.hold;
  state_.revision = setup.revision;
  state_.level = std::max(setup.level, 1);
  for (Piece& preview : state_.previews) preview = bag_.draw();
  spawn(take_preview());
}

Events Game::step(Input input) {
  Events events;
  if (state_.over) return events;
  const int pressed = input.buttons & ~state_.input.buttons;
  state_.input = input;
  ++state_.frames;

  state_.held_now = (pressed & kHoldButton) != 0 && !state_.hold_used;
  if (state_.held_now) hold();
  if (!state_.over) {
    if ((pressed & kCounterClockwiseButton) != 0) turn(Rotation::counter_clockwise, events);
    if ((pressed & kClockwiseButton) != 0) turn(Rotation::clockwise, events);
    work_lever(input.lever, events);
  }
  events.spawned = events.locked && !state_.over;
  events.topped_out = state_.over;
  return events;
}

Piece Game::take_preview() {
  const Piece piece = state_.previews.front();
  std::shift_left(state_.previews.begin(), state_.previews.end(), 1);
  state_.previews.back() = bag_.draw();
  return piece;
}

void Game::spawn(Piece piece) {
  const std::optional<Location> at = spawn_on(state_.well.field(), piece, state_.revision);
  state_.active = {at.value_or(spawn_location(piece))};
  state_.over = !at;
}

void Game::hold() {
  state_.hold_used = true;
  const std::optional<Piece> before = std::exchange(state_.hold, state_.active.location.piece);
  spawn(before ? *before : take_preview());
}

void Game::turn(Rotation rotation, Events& events) {
  const auto to = try_turn(state_.well.field(), state_.active.location, rotation);
  (to ? events.turned : events.turn_blocked) = true;
  if (to) state_.active = *to;
}

bool Game::move(int right, int up) {
  const Location to = moved(state_.active.location, right, up);
  if (!state_.well.field().fits(to)) return false;
  state_.active = {to};
  return true;
}

void Game::work_lever(Lever lever, Events& events) {
  if (direction(lever) != 0) {
    (move(direction(lever), 0) ? events.shifted : events.shift_blocked) = true;
  } else if (lever == Lever::down && move(0, -1)) {
    events.fell = true;
    state_.score += events.points = kSoftDropPoints;
  } else if (lever == Lever::up) {
    hard_drop(events);
  }
}

void Game::hard_drop(Events& events) {
  const Field& field = state_.well.field();
  Lock& lock = state_.latest = {
      .frame = state_.frames, .location = field.dropped(state_.active.location), .clear = {}};
  lock.fall = state_.active.location.y - lock.location.y;
  state_.well.add(lock.location);
  lock.cleared_rows = field.full_rows();
  const int lines = state_.well.clear_full_rows();
  const Spin spin = lock.fall == 0 ? state_.active.spin : Spin::none;
  lock.clear = state_.chain.extend(lines, spin, field.height() == 0);
  lock.points = points_for(lock.clear, state_.revision) * state_.level;
  const std::int64_t points = lock.points + lock.fall * kHardDropPoints;
  state_.score += points;

  events.fell = lock.fall > 0;
  events.locked = true;
  events.lines = static_cast<std::uint8_t>(lines);
  events.all_clear = lock.clear.all_clear;
  events.points = static_cast<int>(std::min<std::int64_t>(points, std::numeric_limits<int>::max()));
  events.level_up = state_.lines % kLinesPerLevel + lines >= kLinesPerLevel;
  if (events.level_up) ++state_.level;
  state_.lines += lines;
  ++state_.pieces;
  state_.hold_used = false;
  if (locks_out(lock.location, lines, state_.revision)) {
    state_.active = {lock.location};
    state_.over = state_.locked_out = true;
  } else {
    spawn(take_preview());
  }
}

}  // namespace yokotame::guideline
