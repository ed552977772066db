#include <doctest/doctest.h>

#include <thread>

#include "art/picture/captions.hpp"
#include "art/tour/screens.hpp"
#include "formats/unicode.hpp"
#include "text/language.hpp"

namespace yokotame::test {
namespace {

std::string as_rows(const SetText& text, int top, int height) {
  std::string rows;
  for (int y = top; y < top + height; ++y) {
    for (int x = 0; x < text.width; ++x)
      rows += std::ranges::count(text.pixels, Point{x, y}) > 0 ? '#' : '.';
    rows += ' ';
  }
  return rows;
}

TEST_CASE("each face is set pixel for pixel, with its capitals from row 0") {
  CHECK(as_rows(typeset("a", Face::small), 0, 5) == ".#.. #.#. ###. #.#. #.#. ");
  CHECK(as_rows(typeset("a", Face::block), 0, 7) ==
        "..##.... .####... ##..##.. ##..##.. ######.. ##..##.. ##..##.. ");
  const std::string kanji = ".#.#.#.. #######. .#.#.#.. #######. ##.###.. .#.###.. .##...#. ";
  CHECK(as_rows(typeset("横", Face::block), 0, 7) == kanji);
  CHECK(as_rows(typeset("横", Face::small), -1, 7) == kanji);
  CHECK(text_width("横タメ 1", Face::running) == 46);
}

TEST_CASE("what no font has becomes a question mark") {
  for (const char* text : {"😀", "\xFF"}) {
    CHECK_FALSE(typeset(text, Face::running).whole);
    CHECK(typeset(text, Face::block).pixels == typeset("?", Face::block).pixels);
  }
}

TEST_CASE("two threads can set text at once") {
  SetText theirs;
  std::thread other([&] { theirs = typeset("鯨の群れ", Face::running); });
  const SetText ours = typeset("鯨の群れ", Face::running);
  other.join();
  CHECK(ours.pixels == theirs.pixels);
}

TEST_CASE("the picture's fonts have all the Japanese of every catalogue") {
  for (const Language& language : languages()) {
    for (auto [english, text] : language.catalogue.translations()) {
      std::string missing;
      while (!text.empty()) {
        const std::string_view one = take_character(text);
        if (one < "\u2E80") continue;
        if (!typeset(one, Face::block).whole || !typeset(one, Face::running).whole) missing += one;
      }
      CHECK(missing == "");
    }
  }
}

TEST_CASE("in every language, the tour's captions fit and have all their letters") {
  for (const Language& language : languages()) {
    const LanguageScope scope(language.code);
    const TourScript script;
    std::vector<std::string> texts;
    int tick = 0;
    for (const Shot& shot : script.shots()) {
      CAPTURE(shot.caption);
      CHECK(caption_height(shot.caption, kTourCaption.w) <= kTourCaption.h);
      const TypesetLog log;
      draw_tour_with_deck(script, (tick += shot.ticks()) - 1);
      texts.insert(texts.end(), log.texts.begin(), log.texts.end());
    }
    CHECK(texts.size() > script.shots().size());
    for (const std::string& text : texts) CHECK_MESSAGE(typeset(text, Face::running).whole, text);
  }
}

}  // namespace
}  // namespace yokotame::test
