#include "formats/fumen.hpp"

#include <doctest/doctest.h>

#include <sstream>

#include "formats/movie_text.hpp"
#include "game/sega/rules.hpp"
#include "support/files.hpp"

namespace yokotame::test::fumens {
namespace {

/// The same text as describe() in tools/fumen/peer.js.
std::string describe(const std::vector<FumenPage>& pages) {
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

std::string error_in(std::string_view text) {
  return file_error_of([&] { parse_fumen(text, "paste"); });
}

std::string one_page(const FumenPage& page) {
  return encode_fumen({&page, 1});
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
    CHECK(describe(pages) == expected);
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
  const Setup read = parse_fumen(format_fumen(stack, queue, 42), "copy", {.seed = 7});
  CHECK(read.stack == stack);
  CHECK(read.level == 42);

  sega::Dealer dealt(read);
  sega::Dealer seed_list({.seed = 7});
  for (const Piece piece : queue) CHECK(dealt.draw() == piece);
  for (int i = 0; i < 20; ++i) CHECK(dealt.draw() == seed_list.draw());
}

TEST_CASE("every Sega pose keeps its cells in a fumen") {
  int poses = 0;
  for (const Piece piece : kPieces) {
    for (int spot = 0; spot < 4 * 14 * 24; ++spot) {
      const Pose pose =
          moved({piece, static_cast<std::int8_t>(spot % 4)}, spot / 4 % 14 - 2, spot / 56 - 2);
      if (pose.turn >= turn_count(piece) || !Board().fits(pose)) continue;
      const auto pages = decode_fumen(format_fumen({}, {}, 0, pose), "copy");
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
  CHECK(error_in("hello") == "paste: there is no fumen here; one starts with v115@");
  CHECK(contains(error_in("v110@7eAA4G"), "only v115"));
  CHECK(contains(error_in("v115@vh!AgH"), "'!' cannot be part"));
  CHECK(contains(error_in("v115@AAAgH"), "no colour"));
  CHECK(contains(error_in("v115@AevhAgH"), "too many cells"));
  CHECK(contains(error_in("v115@vhABAA"), "outside the field"));
  CHECK(
      contains(error_in("v115@bhJ8JeAgH"), "row 1 of the fumen, counting from the floor, is full"));
  CHECK(contains(error_in("v115@" + std::string(kMaxFumenBytes, 'A')), "limit"));
  CHECK(
      contains(error_in(encode_fumen(std::vector<FumenPage>(kMaxFumenPages + 1))), "10000 pages"));

  FumenPage high;
  high.at({0, -1}) = Tile::I;
  CHECK(contains(error_in(one_page(high)), "above row 20"));

  const std::string whole = "v115@vhBAgWEAsRgHBAAA";
  CHECK(error_in(whole).empty());
  for (std::size_t length = 5; length < whole.size(); ++length) {
    CHECK(error_in(whole.substr(0, length)) == "paste: the fumen is cut short");
  }
}

}  // namespace yokotame::test::fumens
