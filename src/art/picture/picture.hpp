#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "art/picture/canvas.hpp"
#include "session/effects.hpp"

/// The arcade picture and the control deck. They are drawn in software, need no display, and
/// depend on their arguments alone.
namespace yokotame {

inline constexpr int kPictureWidth = 320;
inline constexpr int kPictureHeight = 224;
inline constexpr int kDeckHeight = 56;  ///< The deck is as wide as the picture.
inline constexpr int kCellSize = 8;
/// After this many frames of WellView::frames_over, a lost game has finished turning to stone.
inline constexpr int kGameOverFrames = 120;

/// Everything that is shown of one well.
struct WellView {
  AnyState state;
  Effects effects{};
  std::string player{};          ///< Who decides, in up to 8 letters: "score", "1P", "movie".
  std::string hand{};            ///< How, in up to 8 letters: "mash", "human", or nothing.
  std::optional<Pose> target{};  ///< Outlined in the well.
  int charge_hint = 0;           ///< -1 or 1 shows arrows to the left or right.
  int frames_over = 0;           ///< Time since the game ended, which the engine does not count.
  bool ai = false;               ///< `player` is an agent, and the plates say that it is the AI.
  bool call_outs = false;        ///< Shows the piece's path, and names what the hand does.
  std::string skill{};           ///< "master", or nothing where it goes without saying.

  Status status() const { return status_of(state); }

  bool operator==(const WellView&) const = default;
};

/// The cells of well `index` out of `count` (1 or 2), in the picture's pixels.
constexpr Rect well_rect(int index, int count) {
  const int left = count == 1 ? 120 : 24 + 192 * index;
  return {left, 44, kWidth * kCellSize, kHeight * kCellSize};
}

constexpr Rect cell_rect(Rect well, Cell cell) {
  return {well.x + cell.x * kCellSize, well.y + cell.y * kCellSize, kCellSize, kCellSize};
}

/// The main colour of a block.
Rgb tile_colour(Tile tile);

/// A kPictureWidth x kPictureHeight picture of one or two wells. `best_score` is shown if above 0.
Canvas draw_picture(std::span<const WellView> wells, int best_score = 0);

/// A kPictureWidth x kDeckHeight picture of each well's lever, buttons and DAS charge.
Canvas draw_deck(std::span<const WellView> wells);

/// Where a lever and its buttons stand, for fingers to find them.
struct ControlPlaces {
  Point lever;
  std::array<Point, 3> buttons;
  int button_radius = 0;
};

/// Three that rise to the right from `first`.
constexpr std::array<Point, 3> button_row(Point first, int pitch) {
  return {{first, {first.x + pitch, first.y - 3}, {first.x + 2 * pitch, first.y - 6}}};
}

/// Those of well `index` out of `count`, on the deck.
ControlPlaces deck_controls(int index, int count);

}  // namespace yokotame
