#pragma once

#include <span>
#include <string>
#include <vector>

#include "art/picture/picture.hpp"
#include "art/picture/scene.hpp"
#include "session/history.hpp"

namespace yokotame {

/// What a picture of a movie includes.
struct Framing {
  bool deck = false;    ///< The lever and buttons, under the picture.
  bool target = false;  ///< An outline of where the piece is going to lock.
  /// Above 1, the movie is of any well of a match, and all its wells are shown.
  int match_wells = 1;
  /// For each lever, "PLAYER" or "PLAYER/HAND".
  std::vector<std::string> captions{};

  void members(auto visit) { visit(deck, target, match_wells, captions); }
};

/// Draws any frame of one movie, of two side by side, or of a match.
class MovieRenderer {
 public:
  MovieRenderer(std::span<const Movie> movies, Framing framing);

  /// Frames that the longest movie has inputs for.
  std::int64_t recorded() const { return recorded_; }
  /// Where a clip ends by default: at the last input, or once a clear or a top-out has played out.
  std::int64_t ending() const;

  const std::vector<History>& wells() const { return wells_; }
  int width() const;
  int height() const { return kPictureHeight + (framing_.deck ? kDeckHeight : 0); }
  Canvas draw(std::int64_t frame) const;

 private:
  WellView view(std::size_t well, std::int64_t frame) const;

  std::vector<History> wells_;
  std::int64_t recorded_ = 0;
  Framing framing_;
  Scene scene_;
};

}  // namespace yokotame
