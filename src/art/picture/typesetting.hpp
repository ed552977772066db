#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "art/picture/canvas.hpp"

/// Text into pixels, by SDL2_ttf and the bitmap fonts of assets/fonts. Any thread may use it.
namespace yokotame {

/// ASCII is set in capitals in each.
enum class Face : std::uint8_t {
  small,    ///< 3 x 5. A text with any other letter is 7 high, and has a row more above and below.
  block,    ///< 8 x 8, Japanese too.
  running,  ///< The same, but Japanese is 10 x 10, and has two rows more above.
};

struct SetText {
  std::vector<Point> pixels;  ///< Row 0 is the top of the capitals.
  int width = 0;              ///< With the gap after the last letter.
  bool tall = false;          ///< It has letters of the face's larger font.
  bool whole = true;          ///< Otherwise "?" stands for a letter that the face lacks.
};

SetText typeset(std::string_view text, Face face);

/// Keeps every text that this thread sets while it lives, for tests of what a picture says.
class TypesetLog {
 public:
  TypesetLog();
  TypesetLog(const TypesetLog&) = delete;
  TypesetLog& operator=(const TypesetLog&) = delete;
  ~TypesetLog();

  std::vector<std::string> texts;
};

}  // namespace yokotame
