#include "art/picture/deck_parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "art/picture/brush.hpp"
#include "art/picture/lettering.hpp"
#include "game/sega/rules.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

Canvas make_knob(const Ramp& ramp) {
  Canvas knob(19, 19, kClear);
  knob.ellipse({9, 9}, 9, 9, kOutline);
  ball(knob, {9, 9}, 8, ramp);
  return knob;
}

}  // namespace

void draw_button(Canvas& deck, Point centre, int radius, bool down, bool glowing) {
  const int squat = radius * 3 / 4 + 1;
  if (down || glowing) glow(deck, centre, radius * 2 + 2, kPressLight, 256);
  deck.ellipse({centre.x, centre.y + 1}, radius + 2, squat + 2, kOutline);
  deck.ellipse(centre, radius + 1, squat + 1, 0xC0C8E8);
  deck.ellipse({centre.x, centre.y + 1}, radius + 1, squat, 0x686CA0);
  deck.ellipse(centre, radius - 1, squat - 1, down ? 0xC03060 : 0x700830);
  const Point cap = {centre.x, centre.y - (down ? 0 : 2)};
  deck.ellipse(cap, radius - 1, squat - 1, down ? kWhite : 0xFF90A8);
  deck.ellipse({cap.x, cap.y + 1}, radius - 1, squat - 2, down ? 0xFFD8E0 : 0xC81850);
  deck.ellipse(cap, radius - 2, squat - 2, down ? 0xFFE8F0 : 0xF03868);
  deck.fill({cap.x - radius / 2, cap.y - squat / 2, radius / 3, 1}, kWhite);
}

Canvas make_deck_panel(int width) {
  Canvas panel(width, kDeckHeight);
  gradient(panel, panel.bounds(), Ramp({0x141838, 0x28306C, 0x30387C}, 3));
  constexpr std::array<Rgb, 3> kRacing = {0xE83048, 0xF88828, 0xF8D040};
  for (int i = 0; i < 3; ++i) {
    panel.fill({0, 33 + 3 * i, width, 2}, mix(kRacing[i], 0x28306C, 90));
  }
  constexpr std::array<Rgb, 3> kChrome = {0xE0E8FF, 0x8088C0, kOutline};
  for (int i = 0; i < 3; ++i) {
    panel.fill({0, i, width, 1}, kChrome[i]);
    panel.fill({0, kDeckHeight - 3 + i, width, 1}, kChrome[i]);
  }
  return panel;
}

void draw_lever(Canvas& deck, Point base, Lever lever, int player) {
  static const std::array<Canvas, 2> knobs = {
      make_knob({0x500820, 0x981028, 0xE02030, 0xFF5848, 0xFFA890, kWhite}),
      make_knob({0x081858, 0x1038A8, 0x2068F0, 0x48A0FF, 0xA8D8FF, kWhite})};
  const Canvas& knob = knobs[player];
  deck.ellipse({base.x, base.y + 1}, 20, 14, kOutline);
  deck.ellipse(base, 19, 13, 0xD0D8F8);
  deck.ellipse({base.x, base.y + 1}, 19, 12, 0x585C98);
  deck.ellipse(base, 18, 12, 0x10142C);
  const auto light = [&](Lever way, Rgb lit) { return lever == way ? lit : 0x404878; };
  for (int i = 0; i < 4; ++i) {
    const int half = 3 - i;
    deck.fill({base.x - 13 - i, base.y - half, 1, 2 * half + 1},
              light(Lever::left, kSidewaysLight));
    deck.fill({base.x + 13 + i, base.y - half, 1, 2 * half + 1},
              light(Lever::right, kSidewaysLight));
    deck.fill({base.x - half, base.y + 8 + i, 2 * half + 1, 1}, light(Lever::down, kDownLight));
  }
  deck.ellipse(base, 9, 5, 0x383C60);
  deck.ellipse({base.x, base.y - 1}, 8, 4, kOutline);

  const int way = direction(lever);
  const int lean = 12 * static_cast<int>(lever == Lever::down) -
                   3 * static_cast<int>(lever == Lever::up) + 3 * std::abs(way);
  const Point top = {base.x + 13 * way, base.y - 20 + lean};
  constexpr std::array<Rgb, 3> kShaft = {0xF0F4FF, 0xA0A8D0, 0x50548C};
  for (int i = 0; i < 3; ++i) {
    deck.line({base.x + way - 1 + i, base.y}, {top.x - 1 + i, top.y}, kShaft[i]);
  }
  deck.paste(knob, {top.x - knob.width() / 2, top.y - knob.height() / 2});
}

void draw_buttons(Canvas& deck, const ControlPlaces& places, const WellView& view) {
  const Input input = view.status().input;
  for (int button = 0; button < 3; ++button) {
    const bool down = (input.buttons >> button & 1U) != 0;
    const bool glowing = (view.effects.pressed_buttons >> button & 1U) != 0 &&
                         (view.effects.trail.presses & 0b1111U) != 0;
    draw_button(deck, places.buttons[button], places.button_radius, down, glowing);
  }
}

int das_charge(const sega::State& state) {
  return direction(state.input.lever) == 0 ? 0 : std::min(state.held, sega::das_delay(state));
}

Rgb charge_colour(int index, bool full) {
  return full ? 0x40E0FF : mix(0xF85828, 0xFFE840, index * 13);
}

void draw_meter(Canvas& deck, Point corner, int tick, const sega::State& state) {
  const int way = direction(state.input.lever);
  const int delay = sega::das_delay(state);
  const int charge = das_charge(state);
  const bool full = charge == delay;
  const int pitch = 3 * tick;
  draw_small_text(deck, corner, tr(msg("on the deck", "DAS")), kLegend);
  const std::string_view charged = way < 0 ? tr("<< CHARGED") : tr("CHARGED >>");
  draw_small_text(deck, {corner.x + pitch * delay - 1, corner.y},
                  full ? std::string(charged) : fmt::format("{}/{}", charge, delay),
                  full ? kAquaInk.top : kLegend, Align::right);
  for (int segment = 0; segment < delay; ++segment) {
    const int place = way < 0 ? delay - 1 - segment : segment;
    const Rgb lit = charge_colour(segment, full);
    const Rect bar = {corner.x + place * pitch, corner.y + 7, pitch - 1, 7};
    deck.fill(bar, segment < charge ? lit : kUnlit);
    if (segment < charge) deck.tint({bar.x, bar.y, bar.w, 2}, kWhite, 130);
  }
}

void draw_meter(Canvas& deck, Point corner, int tick, const guideline::State& state) {
  constexpr int kSegments = 7;
  const int pitch = 6 * tick;
  const int right = corner.x + 10 * pitch - 1;
  const bool chained = state.chain.back_to_back;
  draw_small_text(deck, corner, "COMBO", kLegend);
  draw_small_text(deck, {right, corner.y}, "B2B", chained ? kGoldInk.top : kLegend, Align::right);
  for (int segment = 0; segment < kSegments; ++segment) {
    deck.fill({corner.x + segment * pitch, corner.y + 7, pitch - 1, 7},
              segment < state.chain.clears ? kDownLight : kUnlit);
  }
  deck.fill({right - 2 * pitch, corner.y + 7, 2 * pitch, 7}, chained ? kSidewaysLight : kUnlit);
}

void draw_trail(Canvas& deck, Point corner, int tick, const Effects::Trail& trail) {
  const std::array<std::pair<std::uint64_t, Rgb>, 4> lanes = {{{trail.left, kSidewaysLight},
                                                               {trail.right, kSidewaysLight},
                                                               {trail.down, kDownLight},
                                                               {trail.presses, kPressLight}}};
  for (const auto& [frames, colour] : lanes) {
    deck.fill({corner.x, corner.y + 1, sega::kFramesPerSecond * tick, 1}, kUnlit);
    for (int age = 0; age < sega::kFramesPerSecond; ++age) {
      if ((frames >> age & 1U) == 0) continue;
      deck.fill({corner.x + (sega::kFramesPerSecond - 1 - age) * tick, corner.y, tick, 3},
                mix(colour, kUnlit, age * 2));
    }
    corner.y += 4;
  }
}

void draw_glass(Canvas& deck, Rect glass) {
  deck.fill(glass, 0x060818);
  deck.bevel(glass.grown(1), kOutline, 0x8890C8);
}

}  // namespace yokotame
