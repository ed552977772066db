#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "art/picture/canvas.hpp"
#include "yokotame/piece.hpp"

namespace yokotame {

/// What `seer` knows and intends.
struct SeerView {
  int candidates = 0;                   ///< The seeds that fit the pieces shown.
  std::optional<std::uint32_t> seed{};  ///< Once it is sure.
  bool just_knew = false;               ///< It became sure a piece or two ago.
  std::vector<Piece> foreseen{};        ///< After those that are on the screen.
  /// Pieces up to and including that of the next all clear, or 0 if none is planned.
  int countdown = 0;
  int last_clear = 0;    ///< The rows that the all clear takes.
  int pieces_shown = 0;  ///< Those of the countdown that come before `foreseen`.
  std::int64_t frame = 0;
};

/// The most of SeerView::foreseen that is drawn.
inline constexpr int kMostForeseen = 20;

/// Draws plates beside a single well, or between two, for well `index` of `count`.
void draw_seer_plates(Canvas& picture, const SeerView& view, int index, int count);
/// The same on a deck of their own, for a picture that has no room beside its well.
Canvas draw_seer_deck(const SeerView& view);

}  // namespace yokotame
