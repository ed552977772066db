#include "ai/sega/replan/replan.hpp"

#include <doctest/doctest.h>

#include "ai/sega/hand_limits.hpp"
#include "game/random.hpp"
#include "support/files.hpp"

namespace yokotame::test::replanning {
namespace {

/// The first pieces of a game at top speed, by the human hand.
Movie top_speed_movie(std::size_t pieces) {
  const Movie whole = load_movie(source_path("tests/cases/top-speed.movie"));
  const std::int64_t end = locked_pieces(whole).at(pieces - 1).last_frame;
  return spliced(whole, std::array{Splice{end + 1, whole.frames() - end}});
}

std::vector<Pose> poses_of(const Movie& movie) {
  std::vector<Pose> poses;
  for (const LockedPiece& piece : locked_pieces(movie)) poses.push_back(piece.pose);
  return poses;
}

Movie replanned(const Movie& old, Hand hand, int revision) {
  const Replan result = replan(old, hand, revision);
  REQUIRE(!result.unplaced);
  return yokotame::replanned(old, result, revision);
}

Stack final_well(const Movie& movie) {
  sega::Game game(movie.setup);
  for (const Input input : inputs_of(movie)) game.step(input);
  Stack stack = game.state().stack;
  stack.clear_full_rows();
  return stack;
}

RepairRequest request_after(const Movie& old, const Splice& edit) {
  RepairRequest request = {
      old.setup, inputs_of(spliced(old, {&edit, 1})), locked_pieces(old), {edit.kept()}};
  for (LockedPiece& piece : request.pieces) piece.last_frame = edit.moved(piece.last_frame);
  return request;
}

/// Changes, inserts or deletes up to eight frames.
Splice random_edit(Random& random, std::int64_t last_frame) {
  const int kind = random.below(3);
  const int length = 1 + random.below(8);
  const Input input = {static_cast<Lever>(random.below(4)),
                       static_cast<std::uint8_t>(random.below(4) / 3)};
  return {1 + random.below(static_cast<int>(last_frame)), kind == 0 ? 0 : length,
          std::vector<Input>(kind == 1 ? 0 : length, input)};
}

}  // namespace

TEST_CASE("after random edits that leave their own piece in place, Replan restores the final well" *
          doctest::test_suite("slow")) {
  const Movie human = top_speed_movie(24);
  const std::array movies = {human, replanned(human, Hand::tas, human.setup.revision)};
  Random random(18);
  int restored = 0;
  std::int64_t changed_frames = 0;
  for (int tries = 0; tries < 100;) {
    const Movie& old = movies[tries % movies.size()];
    const std::vector<LockedPiece> pieces = locked_pieces(old);
    const Splice edit = random_edit(random, pieces[15].last_frame);
    const Movie edited = spliced(old, {&edit, 1});
    const auto own =
        std::ranges::count_if(pieces, [&](auto piece) { return piece.last_frame < edit.first; });
    const std::vector<Pose> poses = poses_of(edited);
    // Only the edits that do move a later piece count as tries.
    if (std::ssize(poses) <= own || poses[own] != pieces[own].pose || poses == poses_of(old))
      continue;
    ++tries;

    const Replan result = repair(request_after(old, edit));
    const Movie repaired = spliced(edited, result.splices);
    restored += static_cast<int>(!result.unplaced && final_well(repaired) == final_well(old));
    changed_frames += result.changed_frames();
    CHECK((result.splices.empty() || result.splices.front().first > edit.kept().last));
  }
  MESSAGE(restored, " of 100 restored, by changing ", changed_frames, " frames in all");
  CHECK(restored >= 99);
  CHECK(changed_frames < 100 * 8);
}

TEST_CASE("Replan mends a lost frame by changing one, and steers the edit's own piece back") {
  const Movie still = {{.level = 15}, {{400, {}}}};
  // A tap on the first frame on which the second piece can be steered.
  const std::int64_t first_chance = locked_pieces(still)[0].last_frame + sega::kEntryDelay + 2;
  const Movie old = spliced(still, std::array{Splice{first_chance, 1, {{Lever::left}}}});
  const Splice loss = {5, 1};
  const Movie early = spliced(old, {&loss, 1});
  REQUIRE(poses_of(early) != poses_of(old));
  const Replan result = repair(request_after(old, loss));
  CHECK(result.changed_frames() == 1);
  CHECK(poses_of(spliced(early, result.splices)) == poses_of(old));

  const Splice tap = {35, 1, {{Lever::left}}};
  const Movie tapped = spliced(still, {&tap, 1});
  REQUIRE(poses_of(tapped) != poses_of(still));
  const Movie repaired = spliced(tapped, repair(request_after(still, tap)).splices);
  CHECK(poses_of(repaired) == poses_of(still));
  CHECK(inputs_of(repaired)[34].lever == Lever::left);
}

TEST_CASE("Replan names the first piece that an edit has left no place for") {
  const Movie old = {{.level = 15, .queue = {Piece::O}}, {{400, {}}}};
  const std::int64_t lock = locked_pieces(old)[0].last_frame;
  const Splice aside = {1, lock, std::vector<Input>(lock, {Lever::left})};
  const Replan result = repair(request_after(old, aside));
  CHECK(result.left_moved == 1);
  REQUIRE(result.unplaced);
  CHECK(result.unplaced->number == 2);
}

TEST_CASE("with the same hand, a clear that would come at another level is named" *
          doctest::test_suite("slow")) {
  // This route waits for the level's timer to the frame.
  const Movie old = load_movie(source_path("tests/samples/v1-power-on.movie"));
  const Replan result = replan(old, Hand::human, 2);
  REQUIRE(result.unplaced);
  CHECK(result.unplaced->new_level == result.unplaced->old_level - 1);
}

TEST_CASE("a route that waits for the level's timer still does under the other revision" *
          doctest::test_suite("slow")) {
  const Movie old = load_movie(source_path("assets/movies/power-on.movie"));
  const Movie movie = replanned(replanned(old, Hand::human, 1), Hand::human, 2);
  CHECK(poses_of(movie) == poses_of(old));
  CHECK(hand_of(movie.setup, inputs_of(movie)) == Hand::human);
  sega::Game game(movie.setup);
  for (const Input input : inputs_of(movie)) game.step(input);
  CHECK(game.state().score == sega::kMaxScore);
}

TEST_CASE("markers and their comments stay with their pieces") {
  Movie old = top_speed_movie(12);
  const std::vector<LockedPiece> pieces = locked_pieces(old);
  old.notes.markers = {{0}, {pieces[5].last_frame}, {pieces[9].last_frame - 1}, {old.frames()}};
  old.notes.comments = {{"marker", pieces[5].last_frame, true, " # Sixth"}};
  const Movie slow = load_movie(source_path("tests/cases/faults/marker-on-piece-10.movie"));
  const auto piece_at = [](const Movie& movie, std::int64_t frame) {
    return std::ranges::count_if(locked_pieces(movie),
                                 [&](LockedPiece piece) { return piece.last_frame < frame; });
  };
  const Movie mashed = replanned(slow, Hand::mash, slow.setup.revision);
  REQUIRE(mashed.frames() != slow.frames());
  CHECK(piece_at(mashed, mashed.notes.markers.at(0).frame) == 9);
  CHECK(piece_at(slow, slow.notes.markers.at(0).frame) == 9);

  const Movie moved = replanned(old, Hand::human, 3 - old.setup.revision);
  const std::vector<LockedPiece> now = locked_pieces(moved);
  CHECK(moved.notes.markers[0].frame == 0);
  CHECK(moved.notes.markers[1].frame == now[5].last_frame);
  CHECK(piece_at(moved, moved.notes.markers[2].frame) == 9);
  CHECK(moved.notes.markers[3].frame == moved.frames());
  CHECK(moved.notes.comments[0].at == now[5].last_frame);
}

TEST_CASE("inputs after the game is over say nothing of the hand") {
  Movie lost = {{.level = 15}, {{2000, {}}}};
  for (const Lever lever : {Lever::left, Lever::right, Lever::right}) lost.append({lever});
  CHECK(hand_of(lost.setup, inputs_of(lost)) == Hand::human);
  CHECK(replan(lost, Hand::human, 2).splices.empty());
}

TEST_CASE("a movie is replanned for each hand and revision, within that hand's limit") {
  Movie old = top_speed_movie(12);
  old.notes.markers = {{locked_pieces(old)[5].last_frame, "The sixth lock"}};
  for (const int revision : {1, 2}) {
    const Movie quick = replanned(old, Hand::tas, revision);
    const Movie human = replanned(quick, Hand::human, revision);
    CHECK(poses_of(quick) == poses_of(old));
    CHECK(poses_of(human) == poses_of(old));
    CHECK(hand_of(human.setup, inputs_of(human)) == Hand::human);
    CHECK(human.notes.markers.size() == 1);
  }
  CHECK(replan(old, Hand::human, old.setup.revision).splices.empty());

  const Movie slow = {{.queue = {Piece::I}},
                      {{60, {Lever::left}}, {30, {Lever::down}}, {50, {Lever::right}}}};
  const Movie mashed = replanned(slow, Hand::mash, kLatestRevision);
  CHECK(poses_of(mashed) == poses_of(slow));
  CHECK(hand_of(mashed.setup, inputs_of(mashed)) == Hand::mash);
}

}  // namespace yokotame::test::replanning
