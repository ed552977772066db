#include <doctest/doctest.h>

#include "formats/movie_text.hpp"
#include "support/files.hpp"
#include "support/saved_as.hpp"

namespace yokotame::test {
namespace {

std::string movie_error(const std::string& text) {
  return file_error_of([&] { parse_movie(text, "m"); });
}

std::string repeated_text(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

TEST_CASE("the version 1 sample movie reads as it always has") {
  const Movie movie = load_movie(source_path("tests/samples/v1.movie"));
  CHECK(movie.setup.difficulty == Difficulty::hard);
  CHECK(movie.setup.randomizer == Randomizer::uniform);
  CHECK(movie.setup.seed == 262143);
  CHECK(movie.setup.level == 15);
  CHECK(movie.setup.queue == std::vector{Piece::I, Piece::T, Piece::O});
  CHECK(movie.setup.stack.at({3, 16}) == Tile::S);
  CHECK(movie.setup.stack.at({5, 19}) == Tile::empty);
  CHECK(movie.setup.stack.at({9, 19}) == Tile::garbage);
  CHECK(movie.frames() == 160);
  CHECK(movie.runs.at(5) == Run{10, {Lever::right, kButtonB | kButtonC}});
  CHECK(parse_movie(format_movie(movie), "m") == movie);
}

TEST_CASE("the version 2 sample movie reads as it always has, and is saved with its comments") {
  const std::string text = contents_of(source_path("tests/samples/v2.movie"));
  const Movie movie = parse_movie(text, "m");
  Movie first = load_movie(source_path("tests/samples/v1.movie"));
  CHECK(first.setup.revision == 1);
  first.setup.revision = 2;
  CHECK(movie == first);
  CHECK(movie.notes.author == "横溜め");
  CHECK(movie.notes.rerecords == 12);
  CHECK(movie.notes.markers == std::vector<Marker>{{31, "Piece #1 appears"}, {120, ""}});
  CHECK(format_movie(movie) == text);
}

TEST_CASE("the sample positions read as they always have") {
  const Setup old = load_movie(source_path("tests/samples/v1.position")).setup;
  CHECK(old.revision == 1);
  CHECK(parse_movie(format_position(old), "p").setup == old);
  const Setup tall = load_movie(source_path("tests/samples/v2-guideline.position")).setup;
  CHECK(format_position(tall) == contents_of(source_path("tests/samples/v2-guideline.position")));
  CHECK(tall.hold == Piece::T);
  CHECK(tall.hidden_rows.at({0, 18}) == Tile::L);
  CHECK(tall.hidden_rows.at({9, 19}) == Tile::J);
  CHECK(tall.stack.at({9, 0}) == Tile::garbage);
}

TEST_CASE("every setting has a default, and the revision's is the version's") {
  CHECK(parse_movie("yokotame-movie 1", "m") == Movie{{.revision = 1}});
  CHECK(parse_movie("yokotame-movie 2", "m") == Movie{{.revision = 2}});
  CHECK(parse_movie("yokotame-movie 2\nrevision: 1\nend", "m").setup.revision == 1);
  CHECK(parse_movie(format_movie({}), "m") == Movie{});
}

TEST_CASE("a version 1 movie is written as version 2, under its own revision") {
  Movie movie = parse_movie("yokotame-movie 1 # mine\nrules: guideline", "m");
  CHECK(format_movie(movie).starts_with(
      "yokotame-movie 2 # mine\nframes: 0\nrules: guideline\nrevision: 1\n"));
  movie.setup.hold = Piece::I;
  CHECK(parse_movie(format_movie(movie), "m") == movie);
}

TEST_CASE("any note comes back from a file as it was typed") {
  for (const char* note :
       {"#1", "a # b", "＃２　ｆｕｌｌ…", R"(C:\new\#x\)", "end", "12: 3", "```"}) {
    const Movie movie{{}, {}, {.markers = {{5, note}}, .author = note}};
    CHECK(parse_movie(format_movie(movie), "m").notes == movie.notes);
  }
  const Movie two_lines{{}, {}, {.author = "a\nlevel: 3"}};
  CHECK(parse_movie(format_movie(two_lines), "m").notes.author == "a level: 3");
}

TEST_CASE("a comment outlives the line that it stood by") {
  Movie movie = parse_movie(
      "My title\nyokotame-movie 1\nqueue: T # one\ninputs:\n5 L\n5 R # two\n5 D # three\n# four",
      "m");
  movie.setup.queue.clear();
  movie.runs = {{8, {Lever::left}}};
  const std::string text = format_movie(movie);
  CHECK(text.starts_with("# My title\nyokotame-movie 2\n"));
  CHECK(text.ends_with("level: 0\n# one\ninputs:\n5 L\n3 L # two\n# three\nend\n# four\n"));
  CHECK(parse_movie(text, "m") == movie);
}

TEST_CASE("a cut anywhere after the first line of a version 2 movie is noticed") {
  const std::string text = contents_of(source_path("tests/samples/v2.movie"));
  for (std::size_t size = text.find("frames:") + 1; size + 1 < text.size(); ++size) {
    CAPTURE(size);
    CHECK(movie_error(text.substr(0, size)).starts_with("m:"));
  }
}

TEST_CASE("a bad version 2 movie gets its line and cause") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"revision: 3", "m:2: revision must be a whole number from 1 to 2"},
      {"hold: T\nlevel: 1", "m:2: there is a hold only with 'rules: guideline'"},
      {"rules: guideline\nhold: TI", "m:3: hold must be one of I O T L J S Z"},
      {repeated_text("row: G.........\n", 25), "m:22: there are more than 20 rows"},
      {repeated_text("row: G.........\n", 41), "m:42: there are more than 40 rows"},
      {"marker: soon", "m:2: a marker's frame must be"},
      {"author: a\nauthor: b", "m:3: the key 'author' is repeated"},
      {"frames: 1\ninputs:\n1 L", "m:4: the file is cut short"},
      {"inputs:\n1 L\nend\n1 R", "m:5: '1 R' comes after 'end'"},
      {"end\nyokotame-movie 2", "m:3: 'yokotame-movie 2' comes after 'end'"},
  };
  for (const auto& bad : cases) {
    const std::string message = movie_error("yokotame-movie 2\n" + bad.first);
    CAPTURE(message);
    CHECK(contains(message, bad.second));
  }
  CHECK(contains(movie_error("yokotame-movie 1\nrevision: 2"), "needs 'yokotame-movie 2'"));
}

TEST_CASE("a movie reads the same however it was saved") {
  const std::string text = contents_of(source_path("tests/samples/v1.movie"));
  for (const auto& variant : as_people_save(text)) {
    CAPTURE(variant.first);
    CHECK(parse_movie(variant.second, "m") == parse_movie(text, "m"));
  }
}

TEST_CASE("lines of input are read alone too") {
  CHECK(parse_runs("```\n２ L # wait\n1 L\n1 - A\nend\n```", "m") ==
        std::vector<Run>{{3, {Lever::left}}, {1, {.buttons = kButtonA}}});
  CHECK(contains(file_error_of([] { parse_runs("1 L\n1 X", "m"); }), "m:2: the lever"));
}

TEST_CASE("equal frames join into one run") {
  Movie movie;
  for (int i = 0; i < 3; ++i) movie.append({Lever::left, kButtonA | kButtonC});
  movie.append({});
  CHECK(movie.runs.size() == 2);
  CHECK(parse_movie("yokotame-movie 2\ninputs:\n1 L AC\n2 L C A\n1 -", "m") == movie);
}

TEST_CASE("a cut anywhere from the frame count to the last lever is noticed") {
  const std::string text = contents_of(source_path("tests/samples/v1.movie"));
  for (std::size_t size = text.find("frames:") + 1; size <= text.rfind('-'); ++size) {
    CAPTURE(size);
    CHECK(movie_error(text.substr(0, size)).starts_with("m:"));
  }
  CHECK(movie_error(text.substr(0, text.find("20 L"))) ==
        "m:17: the file is cut short: it has 120 of the 160 frames in 'frames:'");
}

TEST_CASE("a bad first line is explained") {
  CHECK(contains(movie_error(""), "m:1: the file is empty"));
  CHECK(contains(movie_error("rules: sega"), "must be 'yokotame-movie 2', not 'rules: sega'"));
  CHECK(contains(movie_error("yokotame-movie"), "m:1: the first line"));
  CHECK(contains(movie_error("yokotame-movie 0"), "m:1: the first line"));
  CHECK(contains(movie_error("\nyokotame-movie 3\nnew: 1"),
                 "m:2: the file is version 3, from a newer"));
}

TEST_CASE("a bad movie gets its line and cause") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"row: GGGGGGGGGG", "m:2: a starting row is full"},
      {"row: GGGG", "m:2: a row must be 10 cells wide"},
      {"row: GGGGG.GGGGG", "m:2: a row must be 10 cells wide"},
      {"row: GGGGX.....", "m:2: a cell must be one of . G I O T L J S Z, not 'X'"},
      {repeated_text("row: G.........\n", 21), "m:22: there are more than 20 rows"},
      {"seed: 262144", "m:2: seed must be a whole number from 0 to 262143, not '262144'"},
      {"seed: -1", "m:2: seed must be"},
      {"level: 100", "m:2: level must be a whole number from 0 to 99"},
      {"level: 1 5", "m:2: level must be"},
      {"level:", "not empty"},
      {"difficulty: brutal", "m:2: difficulty must be one of easy, normal, hard, hardest"},
      {"randomizer: bag", "m:2: randomizer must be one of cabinet, uniform"},
      {"rules: nes", "m:2: rules must be"},
      {"queue:", "m:2: the queue is empty"},
      {"queue: TIG", "m:2: a piece must be one of I O T L J S Z, not 'G'"},
      {"queue: " + std::string(kMaxQueueLength + 1, 'T'), "m:2: the queue is over the limit"},
      {"speed: 3", "m:2: unknown key 'speed'"},
      {"seed: 1\nSEED: 1", "m:3: the key 'seed' is repeated"},
      {"seed 1", "m:2: this line must be 'key: value'"},
      {"30 L", "m:2: a line of input must come after 'inputs:'"},
      {"frames: 5", "m:2: the file is cut short"},
      {"inputs: 30 L", "m:2: the inputs must start on the line after"},
      {"inputs:\ninputs:", "m:3: 'inputs:' comes after"},
      {"inputs:\n1 L\nseed: 3", "m:4: 'seed: 3' comes after"},
      {"inputs:\n0 L", "m:3: a count of frames must be"},
      {"inputs:\n99999999999999999999 L", "m:3: a count of frames must be"},
      {"inputs:\n3", "m:3: the line is cut short"},
      {"inputs:\n3 LR", "m:3: the lever must be one of - L R D U"},
      {"inputs:\n3 A", "m:3: the lever must be"},
      {"inputs:\n3 L R", "m:3: a button must be one of A B C"},
      {"inputs:\n3 L AA", "m:3: button A is named twice"},
      {"frames: 3\ninputs:\n3 L\n1 R", "m:5: the counts add up to more than the 3 frames"},
      {"inputs:\n51840000 L\n1 R", "m:4: the movie is over the limit of 51840000 frames"},
  };
  for (const auto& bad : cases) {
    const std::string message = movie_error("yokotame-movie 1\n" + bad.first);
    CAPTURE(message);
    CHECK(contains(message, bad.second));
  }
}

TEST_CASE("a movie of 24 hours is saved and loaded") {
  Movie movie;
  for (int second = 0; second < 24 * 3600; ++second) {
    movie.runs.push_back({60, {second % 2 == 0 ? Lever::left : Lever::right, 0}});
  }
  const ScratchFolder folder;
  save_movie(folder / "一日 中.movie", movie);
  CHECK(load_movie(folder / "一日 中.movie") == movie);
}

TEST_CASE("a movie that could not be read back is not saved") {
  const ScratchFolder folder;
  const Movie movie{{}, {{kMaxMovieFrames + 1, {}}}};
  CHECK(contains(file_error_of([&] { save_movie(folder / "m", movie); }), "over the limit"));
  CHECK_FALSE(std::filesystem::exists(folder / "m"));
}

}  // namespace
}  // namespace yokotame::test
