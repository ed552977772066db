#pragma once

#include <array>
#include <string>
#include <vector>

#include "art/picture/lettering.hpp"
#include "art/picture/picture.hpp"

/// Shows a hand at work. Taps, charges and corrections each keep one colour and one pattern.
namespace yokotame {

inline constexpr Ink kTapInk = kRoseInk;
inline constexpr Ink kChargeInk = kAquaInk;
inline constexpr Ink kCorrectionInk = kLimeInk;

/// The colour of a hand, by its name.
Ink ink_of_hand(std::string_view hand);

/// Something that the hand has just done with the piece.
struct CallOut {
  enum class Border : std::uint8_t { solid, dashed, corners, thick };

  std::string_view title;
  std::string detail;
  Ink ink;
  Border border = Border::solid;
  int age = 0;          ///< In frames.
  bool landed = false;  ///< It is shown down by the stack, not under the ceiling.
};

/// Those that are still on show.
std::vector<CallOut> call_outs_of(const WellView& view);

/// The path of the latest piece, and its call-outs. They go behind the blocks.
void draw_hand_work(Canvas& canvas, Rect well, const WellView& view);

/// One number about a hand's style.
struct StyleFigure {
  std::string_view label;
  std::string value;
  Ink ink;
};

/// The peak tap rate, and the shares of pieces charged and corrected.
std::array<StyleFigure, 3> style_figures(const Effects::Style& style);

/// Who plays, centred on `top`: the AI with its hand, or else the view's player.
void draw_player_name(Canvas& canvas, Point top, const WellView& view);

}  // namespace yokotame
