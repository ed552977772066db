#include "app/input/finger_pointer.hpp"

#include <imgui_internal.h>

#include <cmath>
#include <utility>

#include "app/ui/widgets.hpp"

namespace yokotame::app {
namespace {

/// The share of a list's speed that is left a second after the swipe.
constexpr float kSpeedKept = 0.04F;

/// The innermost window under the mouse that has more than it shows.
const ImGuiWindow* scrollable_window() {
  const ImGuiWindow* window = ImGui::GetCurrentContext()->HoveredWindow;
  while (window != nullptr && window->ScrollMax.y <= 0)
    window = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window->ParentWindow : nullptr;
  return window;
}

}  // namespace

void FingerPointer::move(Point to) {
  if (contacts_.empty()) return;
  Contact& contact = contacts_.back();
  contact.at = to;
  const float slack = 0.8F * ImGui::GetIO().Fonts->Fonts.front()->FontSize;
  contact.moved |= std::hypot(to.x - contact.start.x, to.y - contact.start.y) > slack;
}

void FingerPointer::release() {
  if (!contacts_.empty()) contacts_.back().lifted = true;
}

void FingerPointer::scroll(float by) const {
  if (ImGuiWindow* window = ImGui::FindWindowByID(scrolled_))
    ImGui::SetScrollY(window, std::max(window->Scroll.y - by, 0.0F));
}

FingerPointer::Mouse FingerPointer::decide(const Contact& contact) {
  const bool vertical = contact.moved && std::abs(contact.at.y - contact.start.y) >
                                             std::abs(contact.at.x - contact.start.x);
  const ImGuiWindow* window = scrollable_window();
  // On a tablet's debug panel, a finger may also paint up and down.
  if (vertical && (window != nullptr || ui::large_targets())) {
    phase_ = Phase::scrolling;
    scrolled_ = window != nullptr ? window->ID : 0;
    scrolled_to_ = contact.start.y;
    return {};
  }
  if (contact.moved || contact.lifted) phase_ = Phase::pressing;
  return {contact.start, phase_ == Phase::pressing};
}

std::optional<FingerPointer::Mouse> FingerPointer::step() {
  const float seconds = ImGui::GetIO().DeltaTime;
  if (contacts_.empty()) {
    if (speed_ != 0) scroll(speed_ * seconds);
    speed_ = std::abs(speed_) * seconds < 1 ? 0 : speed_ * std::pow(kSpeedKept, seconds);
    return std::nullopt;
  }
  const Contact& contact = contacts_.front();
  switch (phase_) {
    case Phase::landing:
      speed_ = 0;
      phase_ = Phase::hovering;
      return Mouse{contact.start};
    case Phase::hovering:
      return decide(contact);
    case Phase::pressing:
      if (contact.lifted) phase_ = Phase::leaving;
      return Mouse{contact.moved ? contact.at : contact.start, !contact.lifted};
    case Phase::scrolling: {
      const auto by = static_cast<float>(contact.at.y - std::exchange(scrolled_to_, contact.at.y));
      scroll(by);
      speed_ = (speed_ + by / seconds) / 2;
      if (contact.lifted) phase_ = Phase::leaving;
      return Mouse{};
    }
    case Phase::leaving:
      break;
  }
  contacts_.pop_front();
  phase_ = Phase::landing;
  return Mouse{};
}

}  // namespace yokotame::app
