#include "session/effects.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "yokotame/rules.hpp"

namespace yokotame {
namespace {

/// Taps no more than this many frames apart are a burst: 15 a second, which is past any hand.
constexpr int kBurstGap = 4;

/// The frames on which a stretch of `held` began.
constexpr std::uint64_t push_frames(std::uint64_t held) {
  return held & ~(held >> 1);
}

Effects::Move move_of(const Events& events) {
  if (events.repeated) return Effects::Move::slide;
  if (events.was_grounded && (events.turned || events.shifted)) return Effects::Move::correction;
  return events.shifted ? Effects::Move::tap : Effects::Move::fall;
}

}  // namespace

int Effects::Style::peak_tap_rate() const {
  int rate = static_cast<int>(pushes_by_rate.size()) - 1;
  while (rate > 0 && pushes_by_rate[rate] == 0) --rate;
  return rate;
}

Effects::Style Effects::Style::since(const Style& earlier) const {
  Style added = {pieces - earlier.pieces, charged - earlier.charged, corrected - earlier.corrected};
  std::ranges::transform(pushes_by_rate, earlier.pushes_by_rate, added.pushes_by_rate.begin(),
                         std::minus());
  return added;
}

int Effects::Handling::burst_rate() const {
  return burst < 2 ? 0 : (burst - 1) * sega::kFramesPerSecond / burst_frames;
}

void Effects::record(const sega::State& state, const Events& events) {
  note(state.frames, state.input, events, events.lines > 0 ? state.stack.board().full_rows() : 0);
  note_handling(state, events);
  note_style(events);
}

void Effects::note_handling(const sega::State& state, const Events& events) {
  if (events.spawned) {
    handling = {
        .spawn_frame = state.frames,
        .charged = direction(state.input.lever) != 0 && state.held + 1 >= sega::das_delay(state)};
  }
  if (!events.spawned && !events.fell && !events.turned && !events.shifted) return;
  const Move move = move_of(events);
  if (handling.step_count == std::ssize(handling.steps)) {
    std::shift_left(handling.steps.begin(), handling.steps.end(), 1);
    --handling.step_count;
  }
  handling.steps[handling.step_count++] = {
      state.active.pose, move, static_cast<std::uint16_t>(state.frames - handling.spawn_frame)};

  const bool tapped = events.shifted && !events.repeated;
  if (events.repeated) {
    // One slide is what one push of the lever does.
    const bool same_push = state.frames - handling.slide_frame < state.held;
    handling.slid = same_push ? handling.slid + 1 : 1;
    handling.slide_frame = state.frames;
  }
  if (tapped) {
    const std::int64_t gap = state.frames - handling.tap_frame;
    // The two shifts of a reversal, on frames that follow each other, come from one push.
    const bool quick = handling.tap_frame != 0 && gap > 1 && gap <= kBurstGap;
    handling.burst = quick ? handling.burst + 1 : 1;
    handling.burst_frames = quick ? handling.burst_frames + static_cast<int>(gap) : 0;
    handling.tap_frame = state.frames;
  }
  if (!events.was_grounded) return;
  handling.corrected = handling.corrected || events.turned || events.shifted;
  // A burst of taps that crosses a ledge on its way corrects nothing.
  const bool nudged = tapped && handling.burst == 1;
  if (events.turned || nudged) handling.correction_frame = state.frames;
  if (tapped && !nudged) handling.steps[handling.step_count - 1].move = Move::tap;
  if (events.turned) ++handling.ground_turns;
  if (nudged) ++handling.ground_taps;
}

void Effects::record_intention(const Status& status, const Events& events, Pose meant,
                               bool recovering) {
  Mishap mishap = recovering ? Mishap::noticed : handling.mishap;
  if (events.locked && mishap == Mishap::noticed) mishap = Mishap::saved;
  if (events.locked && status.active != meant) mishap = Mishap::misdrop;
  if (std::exchange(handling.mishap, mishap) == mishap) return;
  handling.mishap_frame = status.frames;
  handling.meant = meant;
}

void Effects::note_style(const Events& events) {
  for (const std::uint64_t pushes : {push_frames(trail.left), push_frames(trail.right)}) {
    if ((pushes & 1U) == 0) continue;
    ++style.pushes_by_rate[sega::kFramesPerSecond / (std::countr_zero(pushes >> 1) + 1)];
  }
  if (!events.locked) return;
  ++style.pieces;
  if (handling.charged) ++style.charged;
  if (handling.corrected) ++style.corrected;
}

void Effects::record(const guideline::State& state, const Events& events) {
  const guideline::Lock& lock = state.latest;
  std::uint32_t rows = 0;
  for (int y = 0; y < kHeight && events.lines > 0; ++y) {
    if ((lock.cleared_rows & guideline::kFloorBit >> y) != 0) rows |= 1U << y;
  }
  note(state.frames, state.input, events, rows);
  if (events.lines > 0) clear.points = lock.points;
  if (events.locked && lock.points > 0) award = {state.frames, lock.clear};
}

void Effects::note(std::int64_t frame, Input input, const Events& events, std::uint32_t full_rows) {
  const auto shift_in = [](std::uint64_t& bits, bool now) { bits = bits << 1 | (now ? 1U : 0U); };
  shift_in(trail.left, input.lever == Lever::left);
  shift_in(trail.right, input.lever == Lever::right);
  shift_in(trail.down, input.lever == Lever::down);
  shift_in(trail.presses, is_press({.buttons = buttons}, input));
  shift_in(trail.obeyed,
           events.shifted || events.turned || (events.fell && input.lever == Lever::down));
  if ((trail.presses & 1U) != 0) pressed_buttons = input.buttons & ~buttons;
  buttons = input.buttons;

  if (events.level_up) level_frame = frame;
  if (events.lines == 0) return;
  if (events.lines == 4) ++tetrises;
  const auto top_row = kHeight - std::bit_width(full_rows);
  clear = {
      frame,           events.points, full_rows, events.lines, static_cast<std::uint8_t>(top_row),
      events.all_clear};
}

int Effects::inputs_a_second() const {
  constexpr std::uint64_t kLastSecond = (std::uint64_t{1} << sega::kFramesPerSecond) - 1;
  const auto pushes = [](std::uint64_t held) {
    return std::popcount(push_frames(held) & kLastSecond);
  };
  return pushes(trail.left) + pushes(trail.right) + pushes(trail.down) +
         std::popcount(trail.presses & kLastSecond);
}

}  // namespace yokotame
