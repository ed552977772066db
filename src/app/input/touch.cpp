#include "app/input/touch.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "app/ui/theme.hpp"
#include "art/picture/thumb_pads.hpp"

namespace yokotame::app {
namespace {

// Below the sources of keys and pads. The list of keys has the one between.
constexpr Stick::Source kMouse = -1;
constexpr Stick::Source kFirstFinger = -3;

/// Whether a menu is open, or a window of ImGui's takes clicks at this place.
bool covered_by_imgui(Point at) {
  const ImGuiContext& imgui = *ImGui::GetCurrentContext();
  return !imgui.OpenPopupStack.empty() ||
         std::ranges::any_of(imgui.Windows, [&](const ImGuiWindow* window) {
           return window->Active && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
                  !window->IsFallbackWindow &&
                  window->OuterRectClipped.Contains(imgui_point(at.x, at.y));
         });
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

void Touch::handle(const SDL_Event& event, const Layout& layout, Point window) {
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    while (!fingers_.empty()) release(fingers_.back().source);
  } else if (event.type == SDL_MOUSEMOTION) {
    move(kMouse, {event.motion.x, event.motion.y});
  } else if (event.type == SDL_MOUSEBUTTONUP) {
    release(kMouse);
  } else if (event.type == SDL_MOUSEBUTTONDOWN) {
    release(kMouse);
    press({.source = kMouse}, {event.button.x, event.button.y}, layout);
  }
  if (event.type < SDL_FINGERDOWN || event.type > SDL_FINGERMOTION) return;
  // A laptop's touchpad reports fingers too.
  if (SDL_GetTouchDeviceType(event.tfinger.touchId) > SDL_TOUCH_DEVICE_DIRECT) return;
  const Stick::Source source = kFirstFinger - (event.tfinger.fingerId & 0xFFFF'FFFF);
  const Point at = {static_cast<int>(event.tfinger.x * static_cast<float>(window.x)),
                    static_cast<int>(event.tfinger.y * static_cast<float>(window.y))};
  if (event.type == SDL_FINGERMOTION) return move(source, at);
  release(source);
  if (event.type == SDL_FINGERUP) return;
  Chrome& chrome = screens_.game().chrome;
  chrome.by_touch = true;
  if (chrome.touch_layout()) commands_.control = Control::touch;
  if (press({.source = source}, at, layout) ||
      std::ranges::count(fingers_, Finger::On::pointer, &Finger::on) > 0) {
    return;
  }
  fingers_.push_back({.source = source, .on = Finger::On::pointer});
  pointer.press(at);
}

bool Touch::press(Finger finger, Point at, const Layout& layout) {
  if (covered_by_imgui(at)) return false;
  const std::vector<TouchKey> keys = screens_.top().touch_controls().keys;
  for (std::size_t key = 0; key < std::min(keys.size(), layout.keys.size()); ++key) {
    if (!layout.keys[key].contains(at)) continue;
    finger.command = keys[key].command;
    fingers_.push_back(finger);
    commands_.press(commands_[finger.command], finger.source);
    return true;
  }
  if (commands_.interrupt(nullptr)) return true;
  for (int pad = 0; pad < std::ssize(layout.pads); ++pad) {
    if (!layout.pads[pad].contains(at)) continue;
    press_pad(finger, at, pad, layout.pads[pad]);
    return true;
  }
  if (layout.deck.contains(at)) press_deck(finger, at, layout);
  return layout.deck.contains(at);
}

void Touch::press_pad(Finger finger, Point at, int pad, Rect area) {
  const Point size = pad_size(area);
  finger.on = pad == 0 ? Finger::On::lever : Finger::On::buttons;
  finger.places = shown_at(pad_controls(size), size, area);
  finger.dead_zone = 9 * area.w / size.x;
  steer(fingers_.emplace_back(finger), at);
}

void Touch::press_deck(Finger finger, Point at, const Layout& layout) {
  const SessionView* view = screens_.top().view();
  const Timeline& timeline = screens_.session().timeline;
  const int seat = (at.x - layout.deck.x) * timeline.seats() / layout.deck.w;
  const Point size = {layout.deck_pixels, kDeckHeight};
  const ControlPlaces places =
      view != nullptr ? view->scene().controls(seat, timeline.wells()) : deck_controls(0, 1);
  finger.places = shown_at(places, size, layout.deck);
  finger.dead_zone = 5 * layout.deck.w / size.x;
  const int reach = 2 * places.button_radius * layout.deck.w / size.x;
  const bool on_controls = at.x < finger.places.buttons.back().x + reach;

  if (view == nullptr || timeline.driver(timeline.first_well(seat)) == Driver::person) {
    if (!on_controls) return;
    finger.on =
        at.x < finger.places.buttons.front().x - reach ? Finger::On::lever : Finger::On::buttons;
    if (view != nullptr) finger.player = view->player_of(timeline.first_well(seat));
    steer(fingers_.emplace_back(finger), at);
  } else if (finger.source != kMouse) {
    fingers_.push_back(finger);
    commands_.press(commands_["switch-hand"], finger.source);
  } else if (on_controls) {
    screens_.session().notices.news(tr("These work once you have the controls"), "take-over");
  }
}

void Touch::move(Stick::Source source, Point at) {
  const auto finger = std::ranges::find(fingers_, source, &Finger::source);
  if (finger == fingers_.end() || finger->on == Finger::On::key) return;
  finger->on == Finger::On::pointer ? pointer.move(at) : steer(*finger, at);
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
  const auto finger = std::ranges::find(fingers_, source, &Finger::source);
  if (finger == fingers_.end()) return;
  if (finger->on == Finger::On::pointer) pointer.release();
  fingers_.erase(finger);
  commands_.release(source);
}

Canvas Touch::draw_keys(const Layout& layout, float pixel) const {
  const Rect block = layout.key_block;
  const auto shrunk = [pixel](int length) { return static_cast<int>(std::lround(length / pixel)); };
  Canvas canvas(shrunk(block.w), shrunk(block.h));
  const std::vector<TouchKey> keys = screens_.top().touch_controls().keys;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const TouchKey& key = keys[index];
    const Command& command = commands_[key.command];
    const Rect area = layout.keys[index];
    const Point corner = {shrunk(area.x - block.x), shrunk(area.y - block.y)};
    const bool lit = key.lit || std::ranges::count(fingers_, key.command, &Finger::command) > 0;
    const KeyLook look = commands_.enabled(key.command) ? KeyLook::plain : KeyLook::disabled;
    draw_touch_key(canvas,
                   {corner.x, corner.y, shrunk(area.right() - block.x) - corner.x,
                    shrunk(area.bottom() - block.y) - corner.y},
                   tr(key.label.empty() ? command.touch_label : key.label),
                   lit ? KeyLook::lit : look);
  }
  return canvas;
}

}  // namespace yokotame::app
