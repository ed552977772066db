#include "art/picture/show_picture.hpp"

#include "art/picture/captions.hpp"
#include "art/picture/deck_parts.hpp"
#include "art/picture/match.hpp"
#include "art/picture/well.hpp"

namespace yokotame {

Canvas draw_show_picture(const Canvas& picture, std::span<const WellView> wells,
                         std::string_view caption) {
  const auto [width, height] = kShowPictureSize;
  Canvas canvas(width, height, 0x080C28);
  canvas.paste(widened(draw_backdrop(wells), width), {0, 0});
  canvas.paste(picture, {(width - picture.width()) / 2, 0});
  canvas.fill({0, kPictureHeight, width, 1}, 0x585C98);
  // A narrower screen cuts off the sides, so the words stay under the picture itself.
  Rect words = {(width - kPictureWidth) / 2 + 2, kPictureHeight + 2, kPictureWidth - 4,
                height - kPictureHeight};
  words.y += (words.h - caption_height(caption, words.w)) / 2;
  draw_caption(canvas, words, caption, std::array{kGoldInk});
  return canvas;
}

Canvas draw_show_deck(const Canvas& deck) {
  static const Canvas panel = make_deck_panel(kShowPictureSize.x);
  Canvas wide = panel;
  wide.paste(deck, {(wide.width() - deck.width()) / 2, 0});
  return wide;
}

}  // namespace yokotame
