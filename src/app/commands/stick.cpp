#include "app/commands/stick.hpp"

#include <algorithm>
#include <utility>

namespace yokotame::app {
namespace {

/// Keys drummed on during a pause must not play on for long after it.
constexpr std::size_t kMaxWaitingTaps = 4;

constexpr bool is_direction(Switch which) {
  return which < Switch::a;
}

constexpr Lever lever_of(Switch which) {
  return static_cast<Lever>(static_cast<int>(which) + 1);
}

}  // namespace

void Stick::press(Switch which, Source source) {
  if (std::ranges::count(holds_, source, &Hold::source) > 0) return;
  // A second key for a direction that is held must not break its charge.
  const bool held = is_direction(which) && std::ranges::count(holds_, which, &Hold::which) > 0;
  holds_.push_back({which, source});
  if (held) return;
  if (taps_.size() == kMaxWaitingTaps) taps_.erase(taps_.begin());
  taps_.push_back(which);
}

void Stick::release(Source source) {
  std::erase_if(holds_, [&](const Hold& hold) { return hold.source == source; });
}

void Stick::release_all() {
  holds_.clear();
  taps_.clear();
}

bool Stick::reverses(Lever lever) const {
  return neutral_frame_ && direction(lever) * direction(last_.lever) < 0;
}

Lever Stick::take_lever() {
  const auto acts = [](Switch which) { return which < Switch::up; };
  const bool wanted =
      std::ranges::any_of(holds_, acts, &Hold::which) || std::ranges::any_of(taps_, acts);
  if (wanted) std::erase(taps_, Switch::up);
  if (const auto tap = std::ranges::find_if(taps_, is_direction); tap != taps_.end()) {
    const Lever lever = lever_of(*tap);
    // The engine must see the release first.
    if (lever == last_.lever || reverses(lever)) return Lever::neutral;
    taps_.erase(tap);
    return lever;
  }
  Lever newest = Lever::neutral;
  for (const Hold& hold : holds_) {
    if (wanted ? acts(hold.which) : is_direction(hold.which)) newest = lever_of(hold.which);
  }
  return reverses(newest) ? Lever::neutral : newest;
}

Lever Stick::take_repeating_lever() {
  if (const auto tap = std::ranges::find_if(taps_, is_direction); tap != taps_.end()) {
    const Lever lever = lever_of(*tap);
    taps_.erase(tap);
    if (lever != Lever::up) repeating_ = lever;
    until_repeat_ = kRepeatDelay;
    return lever;
  }
  Lever newest = Lever::neutral;
  for (const Hold& hold : holds_) {
    if (hold.which < Switch::up) newest = lever_of(hold.which);
  }
  if (std::exchange(repeating_, newest) != newest) until_repeat_ = kRepeatDelay;
  if (--until_repeat_ > 0) return Lever::neutral;
  until_repeat_ = kRepeatGap;
  return newest;
}

bool Stick::take_button(Switch button, bool was_down) {
  const auto tap = std::ranges::find(taps_, button);
  if (tap == taps_.end()) return std::ranges::count(holds_, button, &Hold::which) > 0;
  if (!was_down) taps_.erase(tap);
  return !was_down;
}

Input Stick::take() {
  return with_buttons(take_lever());
}

Input Stick::take_repeating() {
  return with_buttons(take_repeating_lever());
}

Input Stick::with_buttons(Lever lever) {
  Input input{lever};
  for (const auto& [button, bit] :
       {std::pair(Switch::a, kButtonA), {Switch::b, kButtonB}, {Switch::c, kButtonC}}) {
    if (take_button(button, (last_.buttons & bit) != 0)) input.buttons |= bit;
  }
  return last_ = input;
}

}  // namespace yokotame::app
