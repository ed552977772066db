#include "art/tour/screens.hpp"

#include <fmt/format.h>

#include "art/landscape/landscape.hpp"
#include "art/picture/blocks.hpp"
#include "art/picture/captions.hpp"
#include "art/picture/deck_parts.hpp"
#include "art/picture/hand_work.hpp"
#include "art/picture/logo.hpp"
#include "art/picture/well.hpp"
#include "game/names.hpp"
#include "text/message.hpp"
#include "yokotame/rules.hpp"

namespace yokotame {
namespace {

constexpr int kFadeTicks = 10;
constexpr std::array kContrasted = {Beat::too_late, Beat::mashing, Beat::charging};

struct BeatLook {
  Message title;
  Ink ink;
};

BeatLook look_of(Beat beat) {
  constexpr std::array<BeatLook, 4> kLooks = {{{msg("TOO LATE"), kGoldInk},
                                               {msg("MASHING"), kTapInk},
                                               {msg("CHARGING"), kChargeInk},
                                               {msg("CORRECTING"), kCorrectionInk}}};
  return kLooks[static_cast<int>(beat)];
}

WellView view_of(const Take& take, int frame) {
  const FrameState& now = take.at(frame);
  WellView view{now.game.state(), now.effects, "classic", std::string(name_of(take.hand))};
  if (frame < take.lock_frame) view.target = take.target;
  if (now.game.over()) view.frames_over = frame - take.last_frame();
  view.ai = true;
  view.call_outs = true;
  if (take.hand == Hand::human) view.skill = name_of(kMaster.preset);
  return view;
}

/// A row of lamps with a name and a reading.
struct Gauge {
  std::string_view name;
  std::string reading;
  int lamps = 0;
  int lit = 0;
  Ink ink;
  bool charge = false;  ///< It has the colours of the DAS meter.
  int hand_limit = 0;   ///< If not 0, the lamps that a person could light.
};

Gauge gauge_of(Beat beat, const Take& take, int frame) {
  const sega::State& state = take.state(frame);
  if (beat == Beat::mashing) {
    const int rate = take.at(std::min(frame, take.lock_frame)).effects.handling.burst_rate();
    return {
        tr("TAPS A SECOND"), std::to_string(rate), sega::kFramesPerSecond / 2, rate, kTapInk, false,
        human_tap_rate()};
  }
  if (beat == Beat::correcting) {
    const int left = frame < take.lock_frame ? sega::kLockDelay - state.active.lock : 0;
    return {tr("FRAMES TO LOCK"), std::to_string(left), sega::kLockDelay, left, kCorrectionInk};
  }
  const int full = sega::das_delay(state);
  const int charge = das_charge(state);
  return {tr("DAS METER"),
          charge == full ? tr(msg("a full meter", "CHARGED")) : fmt::format("{}/{}", charge, full),
          full,
          charge,
          charge == full ? kChargeInk : kGoldInk,
          true};
}

void draw_gauge(Canvas& canvas, Rect plate, const Gauge& gauge) {
  draw_plate(canvas, plate);
  const int pitch = (plate.w - 6) / gauge.lamps;
  const Rect row = {plate.centre().x - pitch * gauge.lamps / 2, plate.y + 16, pitch * gauge.lamps,
                    13};
  draw_text(canvas, {row.x, plate.y + 5}, gauge.name, kSilverInk);
  draw_text(canvas, {row.right(), plate.y + 5}, gauge.reading, gauge.ink, Align::right);
  for (int lamp = 0; lamp < gauge.lamps; ++lamp) {
    const Rect bar = {row.x + lamp * pitch, row.y, pitch - 1, row.h};
    const Rgb lit = gauge.charge ? charge_colour(lamp, gauge.lit == gauge.lamps) : gauge.ink.bottom;
    canvas.fill(bar, lamp < gauge.lit ? lit : 0x283058);
    if (lamp < gauge.lit) canvas.tint({bar.x, bar.y, bar.w, 3}, kWhite, 130);
  }
  if (gauge.hand_limit == 0) return;
  const int x = row.x + gauge.hand_limit * pitch - 1;
  canvas.fill({x, row.y - 1, 1, row.h + 8}, kWhite);
  draw_small_text(canvas, {x + 3, row.bottom() + 2},
                  tr("THE HUMAN HAND STOPS AT {rate}", {{"rate", gauge.hand_limit}}),
                  kSilverInk.bottom);
}

std::string speed_label(const TourTime& time) {
  const Shot& shot = *time.shot;
  if (time.frozen()) return tr("FREEZE FRAME");
  if (shot.frames_a_tick > 1) return tr("{times} TIMES AS FAST", {{"times", shot.frames_a_tick}});
  return shot.ticks_a_frame > 1 ? tr("SLOWED TO 1/{times}", {{"times", shot.ticks_a_frame}})
                                : tr("REAL SPEED");
}

/// A blinking outline round the piece in play, if there is one.
void draw_ring(Canvas& canvas, Rect well, const sega::State& state, int tick, Ink ink) {
  if (state.phase != Phase::active) return;
  Canvas piece(well.w, well.h, kClear);
  for (const Cell cell : cells(state.active.pose)) piece.fill(cell_rect({}, cell), kBlack);
  const Rgb colour = tick / 12 % 2 == 0 ? ink.top : ink.bottom;
  const Canvas ringed = outlined(piece, colour);
  for (int y = 0; y < ringed.height(); ++y) {
    for (int x = 0; x < ringed.width(); ++x) {
      if (ringed.at(x, y) == colour) canvas.set(well.x + x - 1, well.y + y - 1, colour);
    }
  }
}

Canvas draw_tour_landscape(int tick, int dimming) {
  Canvas canvas = draw_landscape(landscape_at(sega::kTopSpeedLevel), tick);
  canvas.tint(canvas.bounds(), 0x080820, dimming);
  return canvas;
}

void draw_in_middle(Canvas& canvas, Rect area, std::string_view caption, Ink accent) {
  area.y += (area.h + 3 - caption_height(caption, area.w)) / 2;
  draw_caption(canvas, area, caption, std::array{accent});
}

Canvas draw_tour_title(const TourTime& time) {
  Canvas canvas = draw_tour_landscape(time.tick, 90);
  draw_logo(canvas, {kPictureWidth / 2, 20}, time.tick + 20);
  const Rect plate = {44, 142, 232, 42};
  draw_plate(canvas, plate);
  draw_in_middle(canvas, plate.grown(-6), time.shot->caption, kGoldInk);
  return canvas;
}

void draw_beat_well(Canvas& canvas, Rect well, const Take& take, const TourTime& time, int tick) {
  const WellView view = view_of(take, time.frame());
  draw_well(canvas, well, view);
  if (time.frozen())
    draw_ring(canvas, well, take.state(time.frame()), tick, look_of(time.shot->beat).ink);
  draw_celebrations(canvas, well, view);
}

/// The headline, the caption in `words`, and the gauge under that.
void draw_beat_words(Canvas& canvas, Rect words, const Take& take, const TourTime& time) {
  const Beat beat = time.shot->beat;
  const BeatLook look = look_of(beat);
  const Rect plate = words.grown(6);
  draw_headline(canvas, {plate.centre().x, plate.y - 24}, tr(look.title), look.ink);
  draw_plate(canvas, plate);
  draw_in_middle(canvas, words, time.shot->caption, look.ink);
  draw_gauge(canvas, {plate.x, plate.bottom() + 9, plate.w, beat == Beat::mashing ? 39 : 34},
             gauge_of(beat, take, time.frame()));
}

Canvas draw_beat(const Take& take, const TourTime& time, int tick) {
  const Rect well = well_rect(0, 2);
  Canvas canvas = draw_tour_landscape(tick, 80);
  // The water is too lively to read against.
  for (int y = 150; y < kPictureHeight; ++y) {
    canvas.tint({0, y, kPictureWidth, 1}, 0x080820, std::min((y - 150) / 3 * 24, 150));
  }
  draw_previews(canvas, well, take.state(time.frame()));
  draw_beat_words(canvas, kTourCaption, take, time);
  draw_outlined_text(canvas, {kTourCaption.centre().x, 176}, speed_label(time), kGoldInk);
  draw_beat_well(canvas, well, take, time, tick);
  return canvas;
}

/// The words stand over the well.
Canvas draw_tall_beat(const Take& take, const TourTime& time, int tick) {
  Canvas canvas(kTallTourSize.x, kTallTourSize.y);
  canvas.paste(draw_tour_landscape(tick, 130), {-220, -40}, 2);
  const Rect well = {14, 171, kWidth * kCellSize, kHeight * kCellSize};
  const Rect side = {well.right() + 12, well.y + 40, kTallTourSize.x - well.right() - 14, well.h};
  draw_previews(canvas, side, take.state(time.frame()));
  draw_beat_words(canvas, {12, 35, kTourCaption.w, kTourCaption.h}, take, time);
  draw_caption(canvas, {side.x, side.y + 10, side.w}, "*" + speed_label(time) + "*",
               std::array{kGoldInk});
  draw_beat_well(canvas, well, take, time, tick);
  return canvas;
}

/// What the hand is doing about the first piece, and then what came of it.
std::string verdict_of(const Take& take, int frame) {
  const Effects::Handling& work = take.handling();
  const bool caught = take.locked_pose() != take.target;
  if (frame < take.push_frame) return tr("WAITING");
  if (frame < (caught ? take.landing_frame : take.last_move_frame)) {
    return work.burst > 1 ? tr("TAPPING") : tr("HOLDING");
  }
  if (caught) return tr("CAUGHT");
  return work.slid > 0 ? tr("ONE PUSH") : tr("{rate} TAPS/S", {{"rate", work.burst_rate()}});
}

constexpr int contrast_column(int index) {
  return 2 + 106 * index;
}

Canvas draw_contrast(const TourScript& script, const TourTime& time, int tick) {
  Canvas canvas = draw_tour_landscape(tick, 80);
  canvas.tint({0, 0, kPictureWidth, 12}, 0x080C28, 200);
  draw_text(canvas, {kPictureWidth / 2, 2}, time.shot->caption, kSilverInk, Align::centre);
  for (int index = 0; index < std::ssize(kContrasted); ++index) {
    const Take& take = script.take(kContrasted[index]);
    const BeatLook look = look_of(kContrasted[index]);
    const WellView view = view_of(take, time.frame());
    Rect well = well_rect(0, 1);
    well.x = contrast_column(index) + 12;
    draw_well(canvas, well, view);
    if (time.frozen()) draw_ring(canvas, well, take.state(time.frame()), tick, look.ink);
    const Rect plate = {well.x - 5, 15, well.w + 10, 19};
    draw_plate(canvas, plate);
    const int middle = plate.centre().x;
    draw_text(canvas, {middle, plate.y + 1}, tr(look.title), look.ink, Align::centre);
    draw_text(canvas, {middle, plate.y + 10}, verdict_of(take, time.frame()), kSilverInk,
              Align::centre);
    draw_celebrations(canvas, well, view);
  }
  return canvas;
}

Canvas draw_contrast_deck(const TourScript& script, int frame) {
  static const Canvas panel = make_deck_panel(kPictureWidth);
  Canvas deck = panel;
  for (int index = 0; index < std::ssize(kContrasted); ++index) {
    const Take& take = script.take(kContrasted[index]);
    const Rect glass = {contrast_column(index) + 40, 19, 63, 32};
    draw_glass(deck, glass);
    draw_meter(deck, {glass.x + 1, glass.y + 1}, 1, take.state(frame));
    draw_trail(deck, {glass.x + 3, glass.y + 16}, 1, take.at(frame).effects.trail);
    const BeatLook look = look_of(kContrasted[index]);
    draw_text(deck, {glass.centre().x, 7}, tr(look.title), look.ink, Align::centre);
    draw_lever(deck, {contrast_column(index) + 19, 36}, take.state(frame).input.lever, 0);
  }
  return deck;
}

}  // namespace

bool has_tall_picture(Beat beat) {
  return beat != Beat::title && beat != Beat::contrast;
}

Canvas draw_tour_picture(const TourScript& script, int tick, bool tall) {
  const TourTime time = script.at(tick);
  const Beat beat = time.shot->beat;
  if (beat == Beat::title) return draw_tour_title(time);
  Canvas canvas = beat == Beat::contrast
                      ? draw_contrast(script, time, tick)
                      : (tall ? draw_tall_beat : draw_beat)(script.take(beat), time, tick);
  // A fade marks the cut, since the game goes back. The contrast has none, so that it can loop.
  const int age = tick - script.span_of(beat).first;
  if (age < kFadeTicks && beat != Beat::contrast) {
    canvas.tint(canvas.bounds(), kOutline, 200 * (kFadeTicks - age) / kFadeTicks);
  }
  return canvas;
}

Canvas draw_tour_deck(const TourScript& script, int tick) {
  const TourTime time = script.at(tick);
  if (time.shot->beat == Beat::contrast) return draw_contrast_deck(script, time.frame());
  const WellView view = view_of(script.take(time.shot->beat), time.frame());
  return draw_deck({&view, 1});
}

Canvas draw_tour_with_deck(const TourScript& script, int tick) {
  Canvas canvas(kPictureWidth, kPictureHeight + kDeckHeight);
  canvas.paste(draw_tour_picture(script, tick), {0, 0});
  canvas.paste(draw_tour_deck(script, tick), {0, kPictureHeight});
  return canvas;
}

void draw_tour_progress(Canvas& picture, const TourScript& script, int tick,
                        std::span<const std::string> hints) {
  const Rect bar = {0, picture.height() - 2, picture.width(), 2};
  picture.fill(bar, kOutline);
  picture.fill({bar.x, bar.y, bar.w * tick / script.length(), bar.h}, kSidewaysLight);
  const Beat beat = script.at(tick).shot->beat;
  if (beat == Beat::contrast) return;
  Point at = {beat == Beat::title ? kPictureWidth / 2 : kTourCaption.centre().x,
              220 - 13 * static_cast<int>(hints.size())};
  for (const std::string& hint : hints) {
    draw_outlined_text(picture, at, hint, {kSilverInk.bottom, kDimInk.top});
    at.y += 13;
  }
}

std::array<Rect, 4> draw_invitation(Canvas& picture, const Invitation& keys, int age) {
  std::array<Rect, 4> places{};
  // The plates slide in from the sides.
  const int out = std::max(110 - 8 * age, 0);
  if (!keys.switch_hand.empty()) {
    const Rect plate = places[0] = {6 - out, 48, 100, 106};
    draw_plate(picture, plate);
    const int middle = plate.centre().x;
    draw_text(picture, {middle, plate.y + 6}, keys.verb, kGoldInk, Align::centre);
    draw_key_top(picture, {middle, plate.y + 19}, keys.switch_hand, age % 60 < 40);
    // TRANSLATORS: It follows PRESS or TAP, and a picture of the key.
    const char* words = tr("to switch the AI between *mashing* and *charging*");
    draw_caption(picture, {plate.x, plate.y + 43, plate.w}, words, std::array{kTapInk, kChargeInk});
  }

  struct Offer {
    std::string_view key;
    std::string_view words;
    Rect& place;
  };
  const Rect plate = {kPictureWidth - 106 + out, 104, 100, 114};
  draw_plate(picture, plate);
  int y = plate.y + 4;
  for (const Offer& offer : {Offer{keys.seer, tr("The *seer:* all clears"), places[2]},
                             Offer{keys.versus, tr("Both hands"), places[1]},
                             Offer{keys.pause, tr("Pause, step"), places[3]}}) {
    if (offer.key.empty()) continue;
    const int top = y - 3;
    draw_key_top(picture, {plate.centre().x, y}, offer.key, false);
    y = 4 + draw_caption(picture, {plate.x, y + 18, plate.w}, offer.words, std::array{kGoldInk});
    offer.place = {plate.x, top, plate.w, y - 3 - top};
  }
  return places;
}

}  // namespace yokotame
