#include "ai/brute_force.hpp"

#include <unordered_set>
#include <vector>

namespace yokotame::test {
namespace {

struct Branch {
  sega::Game game;
  HandMemory memory;
};

/// Equal for two branches only if the same inputs are allowed and have the same effect.
std::uint64_t identity(const Branch& branch, const HandLimits& limits) {
  const sega::State& state = branch.game.state();
  const HandMemory& memory = branch.memory;
  const bool sideways = direction(memory.input.lever) != 0;
  const Pose pose = state.active.pose;
  std::uint64_t key = static_cast<int>(state.phase);  // Then six bits for each part.
  for (const int part : std::initializer_list<int>{
           state.delay, pose.turn, pose.x + 2, pose.y + 1, state.active.fall, state.active.lock,
           static_cast<int>(memory.input.lever) * 8 + memory.input.buttons,
           sideways ? std::min(state.held, sega::das_delay(state)) : 0,
           std::min<int>(memory.held, limits.min_hold),
           std::min<int>(memory.since_press, limits.press_gap - 1) * 2 + memory.sliding}) {
    key = key * 64 + part;
  }
  return key;
}

/// Each lever with no button, and with one that is up. Up is a second neutral, tried only if held.
std::vector<Input> inputs_after(Input before) {
  std::vector<Input> inputs;
  const int up = ~before.buttons & 7;
  for (const Lever lever : {Lever::neutral, Lever::left, Lever::right, Lever::down, Lever::up}) {
    if (lever == Lever::up && before.lever != lever) continue;
    inputs.push_back({lever, 0});
    inputs.push_back({lever, static_cast<std::uint8_t>(up & -up)});
  }
  return inputs;
}

}  // namespace

std::map<Cells, int> brute_force(const sega::Game& game, const HandMemory& memory, Hand hand,
                                 int taps) {
  const int revision = game.state().revision;
  std::map<Cells, int> placements;
  std::unordered_set<std::uint64_t> seen;
  std::vector<Branch> branches = {{game, memory}};
  std::vector<Branch> further;
  for (int frames = 1; !branches.empty(); ++frames) {
    for (const Branch& branch : branches) {
      for (const Input input : inputs_after(branch.memory.input)) {
        if (broken_limit(hand, branch.memory, input, revision, taps)) continue;
        Branch next = branch;
        const sega::Events events = next.game.step(input);
        next.memory.record(input, events.repeated);
        if (events.locked) {
          placements.emplace(cells(next.game.state().active.pose), frames);
        } else if (!next.game.over() &&
                   seen.insert(identity(next, limits_of(hand, revision, taps))).second) {
          further.push_back(next);
        }
      }
    }
    branches.swap(further);
    further.clear();
  }
  return placements;
}

}  // namespace yokotame::test
