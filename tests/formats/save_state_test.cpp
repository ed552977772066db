#include "formats/save_state.hpp"

#include <doctest/doctest.h>

#include "formats/document.hpp"
#include "support/files.hpp"
#include "support/saved_as.hpp"

namespace yokotame::test::save_states {
namespace {

std::string sample() {
  return contents_of(source_path("tests/samples/v1.state"));
}

std::string second_sample() {
  return contents_of(source_path("tests/samples/v2.state"));
}

std::string error_with(std::string_view from, std::string_view to, std::string text = sample()) {
  text.replace(text.find(from), from.size(), to);
  return file_error_of([&] { parse_save_state(text, "s"); });
}

}  // namespace

TEST_CASE("a saved state of version 1 opens") {
  const SaveState state = parse_save_state(sample(), "s");
  CHECK(state.frame == 40);
  REQUIRE(state.wells.size() == 2);
  CHECK(state.wells[0].players[0].agent == "classic");
  CHECK(state.wells[0].players[0].hand == Hand::mash);
  CHECK(state.wells[0].players[0].skill == Skill{.reaction = 3, .jitter = 1});
  CHECK(state.wells[0].movie.setup.difficulty == Difficulty::hard);
  CHECK(state.wells[0].movie.setup.revision == 1);
  CHECK(state.wells[1].replaying);
  CHECK(state.wells[1].players[0].person);
  CHECK(state.wells[1].players[0].effort == 500);
  CHECK(state.wells[1].movie.runs == std::vector<Run>{{60, {Lever::right}}});
}

TEST_CASE("a saved state of version 2 has its name, its later frames, its players and its notes") {
  const SaveState state = parse_save_state(second_sample(), "s");
  CHECK(state.name == "横溜め, second try");
  CHECK(state.movie_path == "/games/my run.movie");
  CHECK(state.frame == 35);
  const SavedWell& well = state.wells.at(0);
  CHECK(well.movie.frames() == 60);
  CHECK(well.movie.notes.markers.at(0).note == "The first tap");
  CHECK(well.by_person == std::vector<FrameRange>{{41, 60}});
  CHECK(well.edited == std::vector<FrameRange>{{32, 32}});
  REQUIRE(well.players.size() == 2);
  CHECK(well.players[1].start == 40);
  CHECK(well.players[1].person);
  CHECK(well.next->hand == Hand::tas);
  const SaveState again = parse_save_state(format_save_state(state), "s");
  CHECK(again == state);
  CHECK(again.wells[0].movie.notes == well.movie.notes);

  const auto error = [](auto from, auto to) { return error_with(from, to, second_sample()); };
  CHECK(contains(error("41 60", "41 61"), "the inputs end before frame 61"));
  CHECK(contains(error("41 60", "41 40"), "s:9: the last frame must be"));
  CHECK(contains(error("player: 40", "player: 0"), "a player's frame must be"));
}

TEST_CASE("a saved state of version 3 keeps each player's skill, and older ones were flawless") {
  const std::string text = contents_of(source_path("tests/samples/v3.state"));
  const SaveState state = parse_save_state(text, "s");
  Skill quick = kRegular;
  quick.taps = 9;
  CHECK(state.wells.at(0).players.at(0).skill == quick);
  CHECK_FALSE(state.wells[0].next->skill);
  CHECK(format_save_state(state) == text);
  CHECK(contains(error_with("taps: 9", "taps: 2", text), "s:13: taps must be"));
  CHECK(parse_save_state(second_sample(), "s").wells.at(0).next->skill == kFlawless);
}

TEST_CASE("a saved state reads back, with any path for its weights") {
  SaveState state = parse_save_state(sample(), "s");
  state.wells[1].players[0].weights = " /重み/#1 at 100%.weights ";
  CHECK(parse_save_state(format_save_state(state), "s") == state);
}

TEST_CASE("a saved match is one movie and its count of wells") {
  const std::string text = contents_of(source_path("tests/samples/v1-match.state"));
  const SaveState state = parse_save_state(text, "s");
  REQUIRE(state.wells.size() == 1);
  CHECK(state.wells[0].match_wells == 3);
  CHECK(parse_save_state(format_save_state(state), "s") == state);
  CHECK(contains(error_with("jitter: 1", "match-wells: 5"), "s:12: match-wells must be"));
  CHECK(contains(error_with("jitter: 1", "match-wells: 2"), "s:12: a match has one lever"));
}

TEST_CASE("a saved state reads the same however it was saved") {
  const Movie movie = parse_save_state(sample(), "s").wells[1].movie;
  for (const auto& variant : as_people_save(sample())) {
    CAPTURE(variant.first);
    CHECK(read_document(variant.second, "s").kind == DocumentKind::saved_state);
    CHECK(parse_save_state(variant.second, "s").wells[1].movie == movie);
  }
  CHECK(read_document("yokotame-movie 1\n", "s").kind == DocumentKind::position);
}

TEST_CASE("a bad saved state is refused with the line and the cause") {
  CHECK(contains(error_with("state 1", "state 4"), "s:1: "));
  CHECK(contains(error_with("hand: mash", "hand: foot"), "s:10: hand must be one of"));
  CHECK(contains(error_with("jitter: 1", "hand: tas"), "s:12: the key 'hand' is repeated"));
  CHECK(contains(error_with("jitter: 1", "luck: 1"), "s:12: unknown key 'luck'"));
  CHECK(contains(error_with("jitter: 1", "weights: 5%"), "s:12: a % in a path"));
  CHECK(contains(error_with("60 R", "60 Q"), "s:42: the lever must be"));
  CHECK(contains(error_with("wells: 2", "wells: 1"), "s:26: there are more wells"));
  CHECK(contains(error_with("frame: 40", "frame: 61"), "before the saved frame 61"));
}

TEST_CASE("a saved state that is cut short anywhere is refused") {
  for (const std::string& whole : {sample(), second_sample()}) {
    for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
      CAPTURE(length);
      CHECK_THROWS_AS(parse_save_state(whole.substr(0, length), "s"), FileError);
    }
  }
}

}  // namespace yokotame::test::save_states
