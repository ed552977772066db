#include "formats/document.hpp"

#include <doctest/doctest.h>

#include "formats/movie_text.hpp"
#include "formats/unicode.hpp"
#include "game/any_game.hpp"
#include "support/files.hpp"
#include "support/saved_as.hpp"

namespace yokotame::test {
namespace {

Document fault_file(const std::string& name, const Setup& base = {}) {
  return load_document(source_path("tests/cases/faults") / name, base);
}

std::string document_error(std::string_view text) {
  return file_error_of([&] { read_document(text, "d"); });
}

/// As a Japanese keyboard types it.
std::string in_full_width(std::string_view ascii) {
  std::string wide;
  for (const char c : ascii) {
    const std::string_view kana = c == ' ' ? "　" : (c == '-' ? "ー" : "");
    wide += kana;
    if (kana.empty()) append_character(wide, c == '\n' ? c : c - '!' + 0xFF01);
  }
  return wide;
}

/// A file as it arrives from chats, forums and word processors.
std::vector<std::string> as_people_paste(const std::string& text) {
  std::string dotted = text;
  for (std::size_t at = 0; (at = dotted.find("...", at)) != std::string::npos;) {
    dotted.replace(at, 3, "…");
  }
  return {in_full_width(text),
          dotted,
          with_each_replaced(text, ' ', "\u200B\u2009\u2060"),
          "Try this: it is hard\n\n" + text,
          "```text\n" + text + "```\nlevel: 3 was too easy",
          "Look! ```" + text.substr(0, text.size() - 1) + "``` Thanks",
          "[CODE]\n" + text + "[/CODE]",
          "You wrote:\n> " + with_each_replaced(text, '\n', "\n> ")};
}

TEST_CASE("the one reader tells each kind of text, however it was pasted") {
  for (const auto& [name, kind] : {std::pair("v1.movie", DocumentKind::movie),
                                   {"v1.position", DocumentKind::position},
                                   {"v2-guideline.position", DocumentKind::position},
                                   {"v1.state", DocumentKind::saved_state}}) {
    const std::string text = contents_of(source_path("tests/samples") / name);
    const Document plain = read_document(text, "d");
    const bool right_kind = plain.kind == kind;
    CHECK(right_kind);
    for (const std::string& pasted : as_people_paste(text)) {
      CAPTURE(pasted);
      const Document read = read_document(pasted, "d");
      CHECK(read.movie == plain.movie);
      CHECK(position_in(read) == position_in(plain));
    }
  }
}

TEST_CASE("the texts that were once refused or misread are read") {
  for (const char* name : {"fullwidth-digit.position", "code-fence.position", "title-line.position",
                           "solve-lv15.fumen"}) {
    CHECK(position_in(fault_file(name)).level == 15);
  }
  const Document titled = fault_file("fumen-title-utf16.txt");
  CHECK(titled.kind == DocumentKind::fumen);
  CHECK(format_rows(titled.movie.setup.stack) == std::vector<std::string>{"GGGGGGGGG."});
}

TEST_CASE("a queue may have commas") {
  const std::vector pieces = {Piece::I, Piece::O, Piece::T};
  CHECK(fault_file("commas.position").movie.setup.queue == pieces);
  CHECK(read_document("yokotame-movie 2\nqueue: ｉ、o, T", "d").movie.setup.queue == pieces);
  CHECK(read_document("yokotame-drill 1\nname: a\nqueue: I,O,T\ngoal: survive\nend", "d")
            .drill.setup.queue == pieces);
}

TEST_CASE("a file with a name in Shift JIS opens, keeps it, and says which line is not UTF-8") {
  const Document game = fault_file("shift-jis-author.movie");
  CHECK(game.kind == DocumentKind::movie);
  CHECK(contains(game.remark, ".movie:3: this line is not UTF-8, so save the file as UTF-8"));
  const std::string line = "author: " + game.movie.notes.author;
  CHECK(contains(contents_of(source_path("tests/cases/faults/shift-jis-author.movie")), line));
  CHECK(contains(format_movie(game.movie), line));

  const std::string name = "\x89\xA1\x95\x5C";
  const Document drill = read_document(
      "yokotame-drill 1\r\nname: " + name + "\r\nqueue: I\r\ngoal: survive\r\nend", "d");
  CHECK(drill.kind == DocumentKind::drill);
  CHECK(drill.drill.name == name);
  CHECK(drill.remark.starts_with("d:2: this line is not UTF-8"));
  CHECK(read_document("yokotame-movie 2\nauthor: 横溜め", "d").remark.empty());
}

TEST_CASE("a quiz's hold is kept under Guideline rules, and missed aloud under Sega's") {
  const Document modern = fault_file("quiz-with-hold.fumen", {.rules = Ruleset::guideline});
  CHECK(AnyGame(modern.movie.setup).status().hold == Piece::T);
  CHECK(modern.remark.empty());
  CHECK(contains(fault_file("quiz-with-hold.fumen").remark, "the quiz's T is left out"));
}

TEST_CASE("a fumen in a movie's title or comment does not make it a fumen") {
  const Document document = read_document("v115@vhAAgH\nyokotame-movie 1 # v115@vhAAgH", "d");
  CHECK(document.kind == DocumentKind::position);
}

TEST_CASE("a text that cannot be told gets the cause, with the character and not its bytes") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "d:1: the text is empty"},
      {"\nhello", "d:2: there is no fumen here"},
      {"rules: sega", "first line must be 'yokotame-movie 2', not 'rules: sega'"},
      {"yokotame-weights 1\n", "d:1: this is a 'yokotame-weights' file, not a movie"},
      {"level: 15\nyokotame-movie 1", "d:1: 'level: 15' must come after the line"},
      {"yokotame-movie 1\nrow: ■■■□□□□□□□",
       "d:2: a cell must be one of . G I O T L J S Z, not '■'"},
      {"yokotame-movie 1\nlevel: 十五", "not '十五'"},
      {"yokotame-movie 1\nqueue: TΙ", "not 'Ι'"},
      {"yokotame-movie 1\nrow: GG……", "10 cells wide, not 'GG......'; '…' was read as '...'"},
      {"yokotame-movie 1\nlevel: \x82\x50", "this line is not UTF-8"},
  };
  for (const auto& bad : cases) {
    const std::string message = document_error(bad.first);
    CAPTURE(message);
    CHECK(contains(message, bad.second));
  }
}

TEST_CASE("the position on a frame goes on as its game does") {
  for (const Ruleset rules : {Ruleset::sega, Ruleset::guideline}) {
    const bool modern = rules == Ruleset::guideline;
    Movie movie{{.rules = rules, .seed = 5}};
    AnyGame game(movie.setup);
    // Under Guideline rules, the first of these frames holds.
    const Input drop = {modern ? Lever::up : Lever::down, kButtonC};
    const auto play_to = [&](AnyGame& played, int pieces) {
      while (played.status().pieces < pieces) played.step({drop.lever});
    };
    while (game.status().pieces < 2) {
      movie.append(drop);
      game.step(drop);
    }
    AnyGame resumed(position_at(movie, movie.frames()));
    CHECK(resumed.status().hold == game.status().hold);
    play_to(game, 6);
    play_to(resumed, 4);
    CHECK(resumed.status().stack == game.status().stack);
  }
}

}  // namespace
}  // namespace yokotame::test
