#include "formats/fumen.hpp"

#include <doctest/doctest.h>

#include <sstream>

#include "formats/movie_text.hpp"
#include "game/random.hpp"
#include "game/sega/rules.hpp"
#include "support/files.hpp"

namespace yokotame::test {
namespace {

/// The same text as describe() in tools/fumen/peer.js.
std::string describe_pages(const std::vector<FumenPage>& pages) {
  std::ostringstream text;
  std::string comment;
  for (const FumenPage& page : pages) {
    std::string field;
    for (const Tile tile : page.field) field += letter(tile);
    text << field.erase(0, field.find_first_not_of('.')) << '/';
    if (page.piece) {
      text << letter(page.piece->piece);
      for (const Cell cell : page.piece->cells) text << '(' << cell.x << ',' << cell.y << ')';
    }
    text << '/' << (page.lock ? "l" : "") << (page.rise ? "r" : "") << (page.mirror ? "m" : "");
    text << '/';
    comment = page.comment.value_or(comment);
    constexpr std::string_view kHex = "0123456789abcdef";
    for (const unsigned char c : comment) text << kHex[c / 16] << kHex[c % 16];
    text << '|';
  }
  return text.str();
}

std::string fumen_error(std::string_view text) {
  return file_error_of([&] { parse_fumen(text, "paste"); });
}

std::string one_page(const FumenPage& page) {
  return encode_fumen({&page, 1}, Ruleset::guideline);
}

}  // namespace

TEST_CASE("fumens made by tetris-fumen are read as it reads them, and written back") {
  // tools/fumen/check sets these two, to try thousands of cases and to check what we write.
  const char* other_cases = std::getenv("FUMEN_CASES");
  const char* rewritten_path = std::getenv("FUMEN_REWRITTEN");
  std::istringstream cases(
      contents_of(other_cases != nullptr ? other_cases : source_path("tests/cases/fumen.tsv")));
  std::string rewritten;
  for (std::string text, expected; cases >> text >> expected;) {
    CAPTURE(text);
    const std::vector<FumenPage> pages = decode_fumen(text, "case");
    CHECK(describe_pages(pages) == expected);
    CHECK(decode_fumen(encode_fumen(pages), "ours") == pages);
    rewritten.append(encode_fumen(pages)).append("\t").append(expected).append("\n");
  }
  CHECK(!rewritten.empty());
  if (rewritten_path != nullptr) write_file(rewritten_path, rewritten);
}

TEST_CASE("well-known fumens are written letter for letter") {
  FumenPage page;
  CHECK(one_page(page) == "v115@vhAAgH");
  page.comment = "Lv15";
  CHECK(one_page(page) == "v115@vhAAgWEAsRgHB");

  page = {};
  page.piece = {Piece::T, cells({Piece::T, 0, 3, 17})};
  CHECK(one_page(page) == "v115@vhAFLJ");

  page = {};
  for (int x = 0; x < 9; ++x) page.at({x, 19}) = Tile::garbage;
  CHECK(one_page(page) == "v115@bhI8KeAgH");
}

TEST_CASE("a fumen is found bare, in a URL and in a sentence") {
  for (const std::string_view text : {
           "v115@bhI8KeAgH",
           "  m115@bhI8KeAgH\r\n",
           "d115@bhI8?\n  KeAgH",
           "https://example.org/fumen/?v115@bhI8KeAgH",
           "https://example.org/#?d=v115%40bhI8%3FKeAgH&page=2",
           "Try this (v115@bhI8KeAgH), it is hard",
           "write to d123@example.org about v115@bhI8KeAgH!",
           "v115@bhI8KeAgH is the one\nthat I meant",
           "v115@bhI8KeAgH? v115@vhAAgH",
           "v115@bhI\r\n8KeA\r\ngH\r\nThanks",
           "> v115@bhI8\n> KeAgH\n> See you",
           "**v115@bhI8KeAgH**",
           "||`v115@bhI8KeAgH`||",
           "[url=https://example.org/?v115@bhI8KeAgH]here[/url]",
           "<a href=x>v115@bhI8KeAgH</a>",
           "<https://example.org/?v115@bhI8KeAgH|look>",
           "https://example.org/v115@bhI8KeAgH/",
           "これ「v115@bhI8KeAgH」です",
           "ｖ１１５＠ｂｈＩ８ＫｅＡｇＨ。",
           "v115@bhI8\u200BKe\u00ADAgH\u00A0ok",
       }) {
    CAPTURE(text);
    CHECK(has_fumen(text));
    CHECK(format_rows(parse_fumen(text, "paste").stack) == std::vector<std::string>{"GGGGGGGGG."});
  }
  CHECK(!has_fumen("positions/v115.movie"));
}

TEST_CASE("a position keeps its stack, queue and level through a fumen") {
  Stack stack;
  stack.add({Piece::L, 2, 0, 17});
  stack.set({9, 0}, Tile::garbage);
  const std::vector queue = {Piece::S, Piece::I, Piece::T};
  const Setup read =
      parse_fumen(format_fumen({.level = 42, .queue = queue, .stack = stack}), "copy", {.seed = 7});
  CHECK(read.stack == stack);
  CHECK(read.level == 42);

  sega::Dealer dealt(read);
  sega::Dealer seed_list({.seed = 7});
  for (const Piece piece : queue) CHECK(dealt.draw() == piece);
  for (int i = 0; i < 20; ++i) CHECK(dealt.draw() == seed_list.draw());
}

TEST_CASE("a long fumen keeps every page, wherever it is wrapped") {
  std::vector<FumenPage> pages(12);
  for (int i = 0; i < 12; ++i) pages[i].at({i % 9, 19 - i}) = Tile::garbage;
  const std::string whole = encode_fumen(pages);
  for (std::size_t width = 5; width < 50; ++width) {
    std::string wrapped;
    for (std::size_t at = 0; at < whole.size(); at += width)
      wrapped += whole.substr(at, width) + '\n';
    CHECK(decode_fumen(wrapped + "What do you think?", "paste") == pages);
  }
  CHECK(contains(fumen_error(whole.substr(0, 30) + "…"), "cut short: '...'"));
}

TEST_CASE("the words after a fumen are never taken for more pages") {
  Random random(1);
  for (int message = 0; message < 2000; ++message) {
    std::string text = "v115@bhI8KeAgH";
    for (int i = 0; i < 20; ++i) {
      if (i % 4 == 0) text += ' ';
      text += static_cast<char>('a' + random.below(26));
    }
    CAPTURE(text);
    REQUIRE(decode_fumen(text, "paste").size() == 1);
  }
}

TEST_CASE("a Guideline position keeps its hold and its rows above the well through a fumen") {
  Setup position{.rules = Ruleset::guideline, .level = 3, .queue = {Piece::S}};
  position.hold = Piece::T;
  position.hidden_rows.set({0, 17}, Tile::L);
  const Setup read = parse_fumen(format_fumen(position), "copy", {.rules = Ruleset::guideline});
  CHECK(read.hold == Piece::T);
  CHECK(read.hidden_rows == position.hidden_rows);
  CHECK(read.queue.front() == Piece::S);

  position.hidden_rows.set({0, 16}, Tile::L);
  CHECK(contains(file_error_of([&] { format_fumen(position); }), "room for 23 rows"));
}

TEST_CASE("a comment sets the level only with a word that means one") {
  const auto level_of = [](const char* comment) {
    FumenPage page;
    page.comment = comment;
    return parse_fumen(one_page(page), "paste", {.level = 7}).level;
  };
  for (const char* comment : {"Solve at Lv15", "LV. 15", "Ｌｖ１５", "level 15", "lvl:15",
                              "レベル15", "#Q=[](T)IO Lv15", "Lv? no, Lv15"}) {
    CAPTURE(comment);
    CHECK(level_of(comment) == 15);
  }
  for (const char* comment : {"solv 15", "twelve", "Lv150", "Lv"}) CHECK(level_of(comment) == 7);
}

TEST_CASE("a fumen asks for Sega's colours unless it is of a Guideline game") {
  const FumenPage empty;
  CHECK(encode_fumen({&empty, 1}) == "v115@vhAAAA");
  CHECK(format_fumen({.level = 15}) == "v115@vhAAAPEAsRgHB");
  CHECK(format_fumen({.rules = Ruleset::guideline, .level = 15}) == "v115@vhAAgWEAsRgHB");
}

TEST_CASE("every Sega pose keeps its cells in a fumen") {
  int poses = 0;
  for (const Piece piece : kPieces) {
    for (int spot = 0; spot < 4 * 14 * 24; ++spot) {
      const Pose pose =
          moved({piece, static_cast<std::int8_t>(spot % 4)}, spot / 4 % 14 - 2, spot / 56 - 2);
      if (pose.turn >= turn_count(piece) || !Board().fits(pose)) continue;
      const auto pages = decode_fumen(format_fumen({}, pose), "copy");
      REQUIRE(pages.front().piece == FumenPage::Placed{piece, cells(pose)});
      ++poses;
    }
  }
  CHECK(poses == 2993);
}

TEST_CASE("a fumen that names nothing leaves the level and the pieces alone") {
  CHECK(parse_fumen("v115@vhAAgH", "paste", {.level = 9}) == Setup{.level = 9});
  const Setup with_piece = parse_fumen("v115@vhAFLJ", "paste");
  CHECK(with_piece.queue.front() == Piece::T);
  CHECK(with_piece.stack.board().empty());
}

TEST_CASE("a bad fumen is refused with the cause") {
  CHECK(fumen_error("hello") == "paste: there is no fumen here; one starts with v115@");
  CHECK(contains(fumen_error("v110@7eAA4G"), "only v115"));
  CHECK(contains(fumen_error("v115@vh!AgH"), "'!' cannot be part"));
  CHECK(contains(fumen_error("v115@AAAgH"), "no colour"));
  CHECK(contains(fumen_error("v115@AevhAgH"), "too many cells"));
  CHECK(contains(fumen_error("v115@vhABAA"), "outside the field"));
  CHECK(contains(fumen_error("v115@bhJ8JeAgH"),
                 "row 1 of the fumen, counting from the floor, is full"));
  CHECK(contains(fumen_error("v115@" + std::string(kMaxFumenBytes, 'A')), "limit"));
  CHECK(contains(fumen_error(encode_fumen(std::vector<FumenPage>(kMaxFumenPages + 1))),
                 "10000 pages"));

  FumenPage high;
  high.at({0, -1}) = Tile::I;
  CHECK(contains(fumen_error(one_page(high)), "above row 20"));

  const std::string whole = "v115@vhBAgWEAsRgHBAAA";
  CHECK(fumen_error(whole).empty());
  for (std::size_t length = 5; length < whole.size(); ++length) {
    CHECK(fumen_error(whole.substr(0, length)) == "paste: the fumen is cut short");
  }
}

}  // namespace yokotame::test
