#include "app/input/touch.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "art/picture/thumb_pads.hpp"

namespace yokotame::app {
namespace {

struct PadKey {
  std::string_view label;
  std::string_view command;
};

constexpr std::array<PadKey, 2 * kPadKeyCount> kPadKeys = {{{"HAND", "switch-hand"},
                                                            {"VS", "versus"},
                                                            {"FAST", "top-speed"},
                                                            {"SEER", "seer"},
                                                            {"PLAY", "free-play"},
                                                            {"PAUSE", "pause"},
                                                            {"BACK", "step-back"},
                                                            {"STEP", "step"}}};

bool lies_in(Point at, Rect area) {
  return at.x >= area.x && at.x < area.right() && at.y >= area.y && at.y < area.bottom();
}

/// A point of a canvas `size` large that is shown in `area`.
Point shown_at(Point at, Point size, Rect area) {
  return {area.x + at.x * area.w / size.x, area.y + at.y * area.h / size.y};
}

ControlPlaces shown_at(ControlPlaces places, Point size, Rect area) {
  places.lever = shown_at(places.lever, size, area);
  for (Point& button : places.buttons) button = shown_at(button, size, area);
  return places;
}

/// Down locks a piece, so a thumb that pushes sideways may stray well towards it. It may stray any
/// way towards up, unless that `drops` the piece.
std::optional<Switch> direction_of(Point push, int dead_zone, bool drops) {
  if (!drops && push.y < 0 && std::abs(push.x) >= dead_zone) push.y = 0;
  if (std::max(std::abs(push.x), std::abs(push.y)) < dead_zone) return std::nullopt;
  if (2 * std::abs(push.y) > 3 * std::abs(push.x)) return push.y > 0 ? Switch::down : Switch::up;
  return push.x < 0 ? Switch::left : Switch::right;
}

Switch nearest_button(const ControlPlaces& places, Point at) {
  const auto distance = [&](Point button) { return std::abs(button.x - at.x); };
  const auto index =
      std::ranges::min_element(places.buttons, {}, distance) - places.buttons.begin();
  return static_cast<Switch>(static_cast<int>(Switch::a) + index);
}

}  // namespace

void Touch::handle(const SDL_Event& event, const Layout& layout, Point window,
                   const std::function<bool(Point)>& covered) {
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    while (!fingers_.empty()) release(fingers_.back().source);
  }
  if (event.type < SDL_FINGERDOWN || event.type > SDL_FINGERMOTION) return;
  // A laptop's touchpad reports fingers too.
  if (SDL_GetTouchDeviceType(event.tfinger.touchId) > SDL_TOUCH_DEVICE_DIRECT) return;
  const Stick::Source source = -1 - (event.tfinger.fingerId & 0xFFFF'FFFF);  // No key's or pad's.
  const Point at = {static_cast<int>(event.tfinger.x * static_cast<float>(window.x)),
                    static_cast<int>(event.tfinger.y * static_cast<float>(window.y))};
  if (event.type == SDL_FINGERMOTION) {
    const auto finger = std::ranges::find(fingers_, source, &Finger::source);
    if (finger != fingers_.end() && finger->on != Finger::On::key) steer(*finger, at);
    return;
  }
  release(source);
  if (event.type == SDL_FINGERUP) return;
  screens_.game().chrome.by_touch = true;
  if (!covered(at)) press({.source = source}, at, layout);
}

void Touch::press(Finger finger, Point at, const Layout& layout) {
  if (screens_.top().interrupt()) return;
  for (int pad = 0; pad < std::ssize(layout.pads); ++pad) {
    if (lies_in(at, layout.pads[pad])) return press_pad(finger, at, pad, layout.pads[pad]);
  }
  if (lies_in(at, layout.deck)) return press_deck(finger, at, layout);
  if (lies_in(at, layout.picture) && screens_.top().view() == nullptr) commands_.run("back");
}

void Touch::press_pad(Finger finger, Point at, int pad, Rect area) {
  const Point size = pad_size(area);
  const Point inside = {(at.x - area.x) * size.x / area.w, (at.y - area.y) * size.y / area.h};
  for (int index = 0; index < kPadKeyCount; ++index) {
    if (!lies_in(inside, pad_key_rect(size, index))) continue;
    finger.key = pad * kPadKeyCount + index;
    fingers_.push_back(finger);
    return commands_.press(commands_[kPadKeys[finger.key].command], finger.source);
  }
  finger.on = pad == 0 ? Finger::On::lever : Finger::On::buttons;
  finger.places = shown_at(pad_controls(size), size, area);
  finger.dead_zone = 9 * area.w / size.x;
  begin_steering(finger, at);
}

void Touch::press_deck(Finger finger, Point at, const Layout& layout) {
  const SessionView* view = screens_.top().view();
  const Timeline& timeline = screens_.session().timeline;
  const int seat = (at.x - layout.deck.x) * timeline.seats() / layout.deck.w;
  const Point size = {screens_.picture_width(), kDeckHeight};
  const ControlPlaces places =
      view != nullptr ? view->scene().controls(seat, timeline.wells()) : deck_controls(0, 1);
  finger.places = shown_at(places, size, layout.deck);
  finger.dead_zone = 5 * layout.deck.w / size.x;
  const int reach = 2 * places.button_radius * layout.deck.w / size.x;

  if (view != nullptr && timeline.driver(timeline.first_well(seat)) != Driver::person) {
    commands_.press(commands_["switch-hand"], finger.source);
  } else if (at.x < finger.places.buttons.back().x + reach) {
    finger.on =
        at.x < finger.places.buttons.front().x - reach ? Finger::On::lever : Finger::On::buttons;
    if (view != nullptr) finger.player = view->player_of(timeline.first_well(seat));
    begin_steering(finger, at);
  }
}

void Touch::begin_steering(const Finger& finger, Point at) {
  if (screens_.view().people_wells().empty() && !screens_.top().takes_controls())
    screens_.session().notices.news(tr("PLAY starts a game of your own"));
  steer(fingers_.emplace_back(finger), at);
}

void Touch::steer(Finger& finger, Point at) {
  const Point push = {at.x - finger.places.lever.x, at.y - finger.places.lever.y};
  // The lever lets go nearer the middle than it takes hold, so a trembling thumb keeps its charge.
  const int dead_zone = finger.held ? finger.dead_zone * 2 / 3 : finger.dead_zone;
  const std::optional<Switch> now =
      finger.on == Finger::On::lever
          ? direction_of(push, dead_zone, !screens_.session().timeline.mode().charges)
          : nearest_button(finger.places, at);
  if (std::exchange(finger.held, now) == now) return;
  commands_.sticks[finger.player].release(finger.source);
  if (now) commands_.sticks[finger.player].press(*now, finger.source);
}

void Touch::release(Stick::Source source) {
  std::erase_if(fingers_, [&](const Finger& finger) { return finger.source == source; });
  commands_.release(source);
}

Canvas Touch::draw_pad(int pad, Rect area, const WellView& controls) const {
  PadLabels labels;
  unsigned lit = 0;
  for (int index = 0; index < kPadKeyCount; ++index) {
    const int key = pad * kPadKeyCount + index;
    labels[index] = kPadKeys[key].label;
    const bool held = std::ranges::any_of(fingers_, [&](const Finger& finger) {
      return finger.on == Finger::On::key && finger.key == key;
    });
    const Command& command = commands_[kPadKeys[key].command];
    if (held || (command.checked && command.checked())) {
      lit |= 1U << index;
    }
  }
  return (pad == 0 ? draw_lever_pad : draw_button_pad)(pad_size(area), labels, lit, controls);
}

}  // namespace yokotame::app
