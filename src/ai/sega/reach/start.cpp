#include "ai/sega/reach/start.hpp"

namespace yokotame {

Start::Start(const sega::State& state, const HandMemory& memory, Hand hand)
    : space_(board_to_place_on(state), piece_to_place(state)),
      gravity_(sega::gravity(state)),
      hand_(hand),
      memory_(memory) {
  if (state.phase == sega::Phase::active) {
    openings_.push_back({.lever = memory.input.lever, .stance = {state.active, memory}});
  } else if (state.phase != sega::Phase::over && space_.fits(sega::spawn_pose(space_.piece()))) {
    add_openings(sega::frames_to_spawn(state));
  }
}

void Start::add_openings(int frames) {
  const HandLimits limits = limits_of(hand_);
  const Lever now = memory_.input.lever;
  const int owed =
      std::max<int>(limits.min_hold - memory_.held, limits.slides_commit && memory_.sliding);
  const int free = frames - owed;
  const bool may_stay = memory_.may_use(limits, now);
  openings_.reserve(2 * sega::kDasDelay + 3);

  const auto end_with = [&](Lever lever, int hold) {
    const int spare = free - hold;
    if (spare >= limits.min_hold && now != Lever::neutral) {
      add(owed, spare, hold, lever);
    } else if (lever != now) {
      add(owed + spare, 0, hold, lever);
    }
  };
  if (may_stay) add(frames, 0, 0, now);
  if (free <= 0) return;
  end_with(Lever::neutral, free);
  end_with(Lever::down, std::min(free, limits.min_hold));
  if (!limits.may_charge) return;
  for (const Lever lever : {Lever::left, Lever::right}) {
    end_with(lever, free);  // Charging at once leaves the widest margin.
    for (int hold = 1; hold < std::min(free, sega::kDasDelay); ++hold) end_with(lever, hold);
  }
}

void Start::add(int keep, int rest, int hold, Lever lever) {
  const int frames = keep + rest + hold;
  const int held = hold > 0 ? hold : memory_.held + keep;
  EntryPlan opening = {keep, rest, hold, lever};
  opening.stance.piece = {sega::spawn_pose(space_.piece())};
  opening.stance.hand = {.input = {lever},
                         .held = static_cast<std::uint8_t>(std::min(held, sega::kDasDelay)),
                         .since_press = static_cast<std::uint8_t>(
                             std::min(memory_.since_press + frames, kHumanLimits.press_gap))};
  sega::Events events;
  sega::fall_and_lock(space_, opening.stance.piece, lever, gravity_, events);
  opening.locked = events.locked;
  openings_.push_back(opening);
}

bool Start::is_settled(const EntryPlan& opening) const {
  const HandLimits limits = limits_of(hand_);
  const SearchState& stance = opening.stance;
  const bool rested = opening.lever == Lever::neutral && stance.hand.held >= limits.min_hold;
  const bool charged =
      direction(opening.lever) != 0 && stance.hand.held == sega::kDasDelay && limits.may_charge;
  if (!(rested || charged) || !stance.can_press(limits)) return false;
  sega::Falling fresh = {sega::spawn_pose(space_.piece())};
  sega::Events ignored;
  sega::fall_and_lock(space_, fresh, opening.lever, gravity_, ignored);
  return stance.piece == fresh;
}

std::vector<Input> Start::inputs(const EntryPlan& opening) const {
  std::vector<Input> inputs(opening.keep, {memory_.input.lever});
  inputs.insert(inputs.end(), opening.rest, {Lever::neutral});
  inputs.insert(inputs.end(), opening.hold, {opening.lever});
  return inputs;
}

}  // namespace yokotame
