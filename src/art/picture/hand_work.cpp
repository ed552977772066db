#include "art/picture/hand_work.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "art/picture/well.hpp"
#include "game/names.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

constexpr int kCallOutFrames = 44;
constexpr int kCallOutHeight = 19;
/// A pose that the piece has left glows for this long.
constexpr int kAfterimageFrames = 14;
/// The path stays for this long after the lock.
constexpr int kPathFrames = 28;

Ink ink_of_move(Effects::Move move) {
  constexpr std::array<Ink, 4> kInks = {kDimInk, kTapInk, kChargeInk, kCorrectionInk};
  return kInks[static_cast<int>(move)];
}

/// The middle of the box that a piece turns in, which stays put during a turn.
Point pivot_of(Rect well, Pose pose) {
  const bool even = pose.piece == Piece::I || pose.piece == Piece::O;
  return {well.x + std::clamp(pose.x * kCellSize + (even ? 19 : 11), 3, well.w - 5),
          well.y + pose.y * kCellSize + 11};
}

void draw_afterimages(Canvas& canvas, Rect well, const WellView& view) {
  const Effects::Handling& handling = view.effects.handling;
  const auto path = handling.path();
  for (std::size_t i = 1; i < path.size(); ++i) {
    const int age = frames_since(view, handling.spawn_frame + path[i].frame);
    if (age >= kAfterimageFrames || path[i].move == Effects::Move::fall) continue;
    for (const Cell cell : cells(path[i - 1].pose)) {
      canvas.tint(cell_rect(well, cell), ink_of_move(path[i].move).bottom,
                  80 * (kAfterimageFrames - age) / kAfterimageFrames);
    }
  }
}

/// A line through every pose, with a bead for each move that the hand made.
void draw_piece_path(Canvas& canvas, Rect well, const WellView& view) {
  const auto path = view.effects.handling.path();
  const int since_lock =
      view.status().phase == Phase::active ? 0 : frames_since(view, look_of(view).lock_frame);
  const int strength = std::min(256, 384 * (kPathFrames - since_lock) / kPathFrames);
  if (strength <= 0) return;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Point from = pivot_of(well, path[i - 1].pose);
    const Point to = pivot_of(well, path[i].pose);
    const Ink ink = ink_of_move(path[i].move);
    const bool fell = path[i].move == Effects::Move::fall;
    const int length = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    for (int along = 0; along < length; along += fell ? 4 : 1) {
      canvas.tint({from.x + (to.x - from.x) * along / length,
                   from.y + (to.y - from.y) * along / length, 2, 2},
                  ink.bottom, fell ? strength * 5 / 8 : strength);
    }
    if (path[i].move == Effects::Move::tap) {
      canvas.tint({to.x - 2, to.y, 6, 2}, ink.top, strength);
      canvas.tint({to.x, to.y - 2, 2, 6}, ink.top, strength);
    } else if (path[i].move == Effects::Move::correction) {
      canvas.tint({to.x - 2, to.y - 2, 6, 6}, ink.top, strength);
      canvas.tint({to.x - 1, to.y - 1, 4, 4}, kOutline, strength);
    }
  }
}

void draw_border(Canvas& canvas, Rect badge, CallOut::Border border, Rgb colour) {
  using enum CallOut::Border;
  const auto is_inked = [&](int along, int length) {
    if (border == corners) return std::min(along, length - 1 - along) < 5;
    return border != dashed || along % 4 < 2;
  };
  const int side = border == thick ? 3 : 1;
  for (int x = 0; x < badge.w; ++x) {
    if (!is_inked(x, badge.w)) continue;
    canvas.set(badge.x + x, badge.y, colour);
    canvas.set(badge.x + x, badge.bottom() - 1, colour);
  }
  for (int y = 0; y < badge.h; ++y) {
    if (!is_inked(y, badge.h)) continue;
    canvas.fill({badge.x, badge.y + y, side, 1}, colour);
    canvas.fill({badge.right() - side, badge.y + y, side, 1}, colour);
  }
}

void draw_call_out(Canvas& canvas, Rect badge, const CallOut& call_out) {
  const int strength = std::min((kCallOutFrames - call_out.age) * 32, 256);
  const Rgb back = mix(0x080C28, call_out.ink.bottom, strength / 7);
  const auto faded = [&](Rgb colour) { return mix(back, colour, strength); };
  canvas.tint(badge, back, strength);
  draw_border(canvas, badge, call_out.border, faded(mix(back, call_out.ink.bottom, 190)));
  draw_text(canvas, {badge.centre().x, badge.y + 2}, call_out.title,
            {faded(call_out.ink.top), faded(call_out.ink.bottom)}, Align::centre);
  draw_small_text(canvas, {badge.centre().x, badge.y + 12}, call_out.detail,
                  faded(call_out.ink.top), Align::centre);
}

std::string correction_detail(const Effects::Handling& handling) {
  if (handling.ground_taps == 0) return tr("LANDED AND TURNED");
  return handling.ground_turns == 0 ? tr("LANDED AND NUDGED") : tr("TURNED AND NUDGED");
}

CallOut mishap_call_out(const WellView& view) {
  const Effects::Handling& handling = view.effects.handling;
  CallOut call_out = {tr("SLIPPED"),
                      tr("PUTTING IT RIGHT"),
                      kGoldInk,
                      CallOut::Border::thick,
                      frames_since(view, handling.mishap_frame),
                      true};
  if (handling.mishap == Effects::Mishap::saved) {
    call_out.title = tr("SAVED");
    call_out.detail = tr("IT GOT THERE");
  } else if (handling.mishap == Effects::Mishap::misdrop) {
    const Pose got = view.status().active;
    const int columns = std::abs(got.x - handling.meant.x);
    call_out.title = tr("MISDROP");
    call_out.detail = got.turn != handling.meant.turn || columns == 0
                          ? tr("NOT AS MEANT")
                          : tr_n("{count} COLUMN OFF", "{count} COLUMNS OFF", columns);
  }
  return call_out;
}

std::string share_text(int count, int pieces) {
  return pieces == 0 ? "-" : fmt::format("{}%", (std::int64_t{200} * count / pieces + 1) / 2);
}

}  // namespace

Ink ink_of_hand(std::string_view hand) {
  if (hand == name_of(Hand::mash)) return kTapInk;
  return hand == name_of(Hand::human) ? kChargeInk : kGoldInk;
}

std::vector<CallOut> call_outs_of(const WellView& view) {
  const Effects::Handling& handling = view.effects.handling;
  std::vector<CallOut> shown;
  if (handling.slid > 0) {
    shown.push_back({tr("CHARGED"),
                     tr_n("SLID {count} COLUMN", "SLID {count} COLUMNS", handling.slid), kChargeInk,
                     CallOut::Border::solid, frames_since(view, handling.slide_frame)});
  }
  if (handling.burst > 1) {
    shown.push_back({tr("MASHED"),
                     tr_n("{count} TAP AT {rate}/S", "{count} TAPS AT {rate}/S", handling.burst,
                          {{"rate", handling.burst_rate()}}),
                     kTapInk, CallOut::Border::dashed, frames_since(view, handling.tap_frame)});
  }
  if (handling.mishap != Effects::Mishap::none) {
    shown.push_back(mishap_call_out(view));
  } else {
    shown.push_back({tr("CORRECTED"), correction_detail(handling), kCorrectionInk,
                     CallOut::Border::corners, frames_since(view, handling.correction_frame),
                     true});
  }
  std::erase_if(shown, [](const CallOut& one) { return one.age >= kCallOutFrames; });
  return shown;
}

void draw_hand_work(Canvas& canvas, Rect well, const WellView& view) {
  if (!view.call_outs || view.status().phase == Phase::over) return;
  draw_afterimages(canvas, well, view);
  draw_piece_path(canvas, well, view);
  // The banner of a tetris or an all clear takes their place.
  const Effects::Clear& clear = view.effects.clear;
  if (clear.frame >= view.effects.handling.spawn_frame && is_feat(clear)) return;
  const Status status = view.status();
  const int top_row = std::min(kHeight - status.stack.board().height(),
                               std::ranges::min(cells(status.active), {}, &Cell::y).y);
  Rect badge = {well.x + 2, well.y, well.w - 4, kCallOutHeight};
  for (const CallOut& call_out : call_outs_of(view)) {
    if (call_out.landed) {
      badge.y = std::max(badge.y, well.y + (top_row - 1) * kCellSize - kCallOutHeight);
    }
    draw_call_out(canvas, badge, call_out);
    badge.y += kCallOutHeight + 1;
  }
}

std::array<StyleFigure, 3> style_figures(const Effects::Style& style) {
  const int rate = style.peak_tap_rate();
  return {
      {{tr("PEAK TAPS"), rate == 0 ? "-" : tr("{rate}/S", {{"rate", rate}}), kTapInk},
       {tr(msg("share of pieces", "CHARGED")), share_text(style.charged, style.pieces), kChargeInk},
       {tr(msg("share of pieces", "CORRECTED")), share_text(style.corrected, style.pieces),
        kCorrectionInk}}};
}

void draw_player_name(Canvas& canvas, Point top, const WellView& view) {
  if (!view.ai) {
    return draw_text(canvas, top, tr_name(view.hand.empty() ? view.player : view.hand), kGoldInk,
                     Align::centre);
  }
  const Arguments names = {{"hand", tr_name(view.hand)}, {"skill", tr_name(view.skill)}};
  const std::string rest =
      view.hand.empty()
          ? std::string(tr_name(view.player))
          : tr(view.skill.empty() ? msg("{hand} HAND") : msg("{hand} {skill}"), names);
  const Ink ink = ink_of_hand(view.hand);
  const int width = 2 * kLetterSize + 4 + text_width(rest, Face::small);
  if (width > kWidth * kCellSize - 8)
    return draw_small_text(canvas, {top.x, top.y + 1}, rest, ink.top, Align::centre);
  const int left = top.x - width / 2;
  draw_text(canvas, {left, top.y}, "AI", ink);
  draw_small_text(canvas, {left + 2 * kLetterSize + 4, top.y + 1}, rest, ink.top);
}

}  // namespace yokotame
