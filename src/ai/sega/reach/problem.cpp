#include "ai/sega/reach/problem.hpp"

#include <cassert>

namespace yokotame {

ReachProblem::ReachProblem(const sega::State& state, const HandMemory& memory, Hand hand, int taps)
    : map_(board_to_place_on(state), piece_to_place(state)),
      gravity_(sega::gravity(state)),
      revision_(state.revision),
      hand_(hand),
      taps_(taps),
      limits_(limits_of(hand, revision_, taps)),
      memory_(memory) {
  if (state.phase == sega::Phase::active) {
    entries_.push_back({.lever = memory.input.lever, .state = {state.active, memory}});
  } else if (state.phase != sega::Phase::over && map_.fits(sega::spawn_pose(map_.piece()))) {
    add_entries(sega::frames_to_spawn(state));
  }
}

void ReachProblem::add_entries(int frames) {
  const Lever now = memory_.input.lever;
  const int owed =
      std::max<int>(limits_.min_hold - memory_.held, limits_.slides_commit && memory_.sliding);
  const int free = frames - owed;
  const bool may_stay = memory_.may_use(limits_, now);
  const int das_delay = rules().das_delay;
  entries_.reserve(2 * das_delay + 3);
  const auto must_rest_before = [&](Lever lever) {
    return !limits_.may_reverse && is_reversal(memory_.input.lever, lever);
  };

  const auto end_with = [&](Lever lever, int hold) {
    const int spare = free - hold;
    if (spare >= limits_.min_hold && now != Lever::neutral) {
      add(owed, spare, hold, lever);
    } else if (lever != now && !must_rest_before(lever)) {
      add(owed + spare, 0, hold, lever);
    }
  };
  if (may_stay) add(frames, 0, 0, now);
  if (free <= 0) return;
  end_with(Lever::neutral, free);
  end_with(Lever::down, std::min(free, limits_.min_hold));
  if (!limits_.may_charge) return;
  for (const Lever lever : {Lever::left, Lever::right}) {
    // Charging as soon as it may leaves the widest margin.
    const int longest = free - (must_rest_before(lever) ? limits_.min_hold : 0);
    if (longest > 0) end_with(lever, longest);
    for (int hold = 1; hold < std::min(longest, das_delay); ++hold) end_with(lever, hold);
  }
}

void ReachProblem::add(int keep, int rest, int hold, Lever lever) {
  assert(keep >= 0 && rest >= 0 && hold >= 0);
  const int frames = keep + rest + hold;
  const int held = std::min(hold > 0 ? hold : memory_.held + keep, HandMemory::kLongestHold);
  const bool reversed =
      hold > 0 ? rest == 0 && is_reversal(memory_.input.lever, lever) : memory_.reversed;
  EntryPlan entry = {keep, rest, hold, lever};
  entry.state.piece = {sega::spawn_pose(map_.piece())};
  entry.state.hand = {.input = {lever},
                      .held = static_cast<std::uint8_t>(held),
                      .since_press = static_cast<std::uint8_t>(
                          std::min(memory_.since_press + frames, kSlowestLimits.press_gap)),
                      .reversed = reversed && held < HandMemory::kLongestHold};
  sega::Events events;
  sega::fall_and_lock(map_, entry.state.piece, lever, gravity_, events);
  entry.locked = events.locked;
  entries_.push_back(entry);
}

bool ReachProblem::is_settled(const EntryPlan& entry) const {
  const SearchState& state = entry.state;
  const bool rested = entry.lever == Lever::neutral && state.hand.held >= limits_.min_hold;
  const bool charged = is_charged(state) && limits_.may_charge;
  if (!(rested || charged) || !state.can_press(limits_)) return false;
  sega::Falling fresh = {sega::spawn_pose(map_.piece())};
  sega::Events ignored;
  sega::fall_and_lock(map_, fresh, entry.lever, gravity_, ignored);
  return state.piece == fresh;
}

std::vector<Input> ReachProblem::inputs(const EntryPlan& entry,
                                        std::span<const PlanStep> steps) const {
  // The human hand stays on a button for long enough to be seen.
  const int press_length = hand_ == Hand::human ? 3 : 1;
  std::vector<Input> inputs(entry.keep, {memory_.input.lever});
  inputs.insert(inputs.end(), entry.rest, {Lever::neutral});
  inputs.insert(inputs.end(), entry.hold, {entry.lever});
  SearchState state = entry.state;
  int frames_down = 0;
  std::uint8_t button = 0;
  for (const PlanStep step : steps) {
    if (step.press) {
      button = state.input(step.lever, true).buttons;
      frames_down = press_length;
    }
    for (int frame = 0; frame < step.frames; ++frame) {
      state.hand.input = {step.lever, frames_down-- > 0 ? button : std::uint8_t{0}};
      inputs.push_back(state.hand.input);
    }
  }
  return inputs;
}

}  // namespace yokotame
