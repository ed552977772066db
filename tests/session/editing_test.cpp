#include <doctest/doctest.h>

#include "formats/fumen.hpp"
#include "game/random.hpp"
#include "session/frame_text.hpp"
#include "session/fumen_pages.hpp"
#include "session/old_placements.hpp"
#include "session/repairer.hpp"
#include "session/saved_game.hpp"
#include "support/games.hpp"

namespace yokotame::test::games {
namespace {

std::string save_game(const Snapshot& game) {
  return format_save_state(saved_state_of(game));
}

Snapshot load_game(std::string_view bytes, std::string_view name) {
  return game_of(parse_save_state(bytes, name), name);
}

}  // namespace
namespace {

Launch watching(Movie movie) {
  return {movie.setup, top_speed().players, std::move(movie), true};
}

std::vector<Input> recorded_inputs(const Session& session) {
  const History& history = session.timeline.history(0);
  return history.inputs({1, history.recorded()});
}

std::vector<Pose> placements_of(const Session& session) {
  std::vector<Pose> poses;
  for (const PieceRecord& piece : every_piece(session.timeline.history(0)))
    poses.push_back(piece.pose);
  return poses;
}

/// What the editor should do, done to plain lists.
struct PlainEditor {
  std::vector<std::vector<Input>> versions;
  std::size_t present = 0;

  const std::vector<Input>& inputs() const { return versions[present]; }
  std::vector<Input> part(FrameRange frames) const {
    return {inputs().begin() + frames.first - 1, inputs().begin() + frames.last};
  }
  void replace(std::int64_t first, std::int64_t count, const std::vector<Input>& with,
               bool always = true) {
    std::vector<Input> next = inputs();
    const auto begin = next.begin() + first - 1;
    next.insert(next.erase(begin, begin + std::min<std::int64_t>(count, next.end() - begin)),
                with.begin(), with.end());
    if (!always && next == inputs()) return;
    versions.resize(++present);
    versions.push_back(std::move(next));
  }
};

void edit_both_at_random(Random& random, Played& session, PlainEditor& plain) {
  const auto random_range = [&] {
    const int size = static_cast<int>(plain.inputs().size());
    const int first = 1 + random.below(size);
    return FrameRange{first, std::min(first + random.below(random.below(2) == 0 ? 5 : 200), size)};
  };
  const FrameRange frames = random_range();
  const Input input = {static_cast<Lever>(random.below(5)),
                       static_cast<std::uint8_t>(random.below(8))};
  switch (const int kind = random.below(10); kind) {
    case 0:
      session.editor.edit(0, frames.first, frames.last, [&](Input) { return input; });
      return plain.replace(frames.first, frames.count(), std::vector(frames.count(), input), false);
    case 1:
      session.editor.clear_frames(0, frames);
      return plain.replace(frames.first, frames.count(), std::vector(frames.count(), Input{}),
                           false);
    case 2:
      session.editor.insert_frames(0, frames);
      return plain.replace(frames.first, 0, plain.part(frames));
    case 3:
      if (frames.count() == std::ssize(plain.inputs())) return;
      session.editor.delete_frames(0, frames);
      return plain.replace(frames.first, frames.count(), {});
    case 4:
    case 5: {
      const FrameRange copied = random_range();
      const std::string text = frames_as_text(session.timeline.history(0), copied);
      session.editor.splice(0, "paste", paste_of(text, frames.first, kind == 4));
      return plain.replace(frames.first, kind == 4 ? 0 : copied.count(), plain.part(copied));
    }
    case 6:
    case 7:
      session.editor.undo();
      plain.present -= std::min<std::size_t>(plain.present, 1);
      return;
    case 8:
      session.editor.redo();
      plain.present = std::min(plain.present + 1, plain.versions.size() - 1);
      return;
    default:
      session.playback.seek(frames.first);
  }
}

void run_replan(Session& session) {
  Repairer& repairer = session.repairer;
  repairer.start(0);
  REQUIRE(repairer.running());
  repairer.poll(steady_time() + std::chrono::hours(1));
}

}  // namespace

TEST_CASE("random edits, undos and redos agree with a plain list, also after saving and opening") {
  const ScratchFolder folder;
  const Movie start = simulated(top_speed(), 16);
  for (const int seed : {1, 2, 3}) {
    Random random(seed);
    Played session(watching(start));
    PlainEditor plain = {{recorded_inputs(session)}};
    for (int step = 0; step < 120; ++step) {
      CAPTURE(seed);
      CAPTURE(step);
      edit_both_at_random(random, session, plain);
      REQUIRE(recorded_inputs(session) == plain.inputs());
      AnyGame game(start.setup);
      for (const Input input : plain.part({1, session.timeline.frame()})) game.step(input);
      REQUIRE(session.timeline.now(0).game == game);
      if (step % 30 != 29) continue;

      Played other(top_speed());
      REQUIRE(session.files.save_movie(folder / "edited.movie"));
      REQUIRE(other.files.open(folder / "edited.movie"));
      CHECK(recorded_inputs(other) == plain.inputs());
      CHECK(other.timeline.track(0).notes() == session.timeline.track(0).notes());
      other.editor.replace("loading", load_game(save_game(session.timeline.snapshot()), "state"));
      CHECK(recorded_inputs(other) == plain.inputs());
      CHECK(other.timeline.now(0).game == game);
    }
  }
}

TEST_CASE("markers stay with their frames, and each edit is a rerecord that no undo takes back") {
  Played session(watching({{}, {{100, {Lever::left}}}}));
  session.editor.set_notes(0, "markers", {.markers = {{80, "late"}, {10, "early"}, {42, "gone"}}});
  session.editor.insert_frames(0, {20, 24});
  session.editor.delete_frames(0, {40, 49});
  CHECK(session.timeline.track(0).notes().markers ==
        std::vector<Marker>{{10, "early"}, {39, "gone"}, {75, "late"}});
  session.editor.undo();
  CHECK(session.timeline.track(0).notes().markers.back().frame == 85);
  CHECK(session.timeline.track(0).notes().rerecords == 2);
}

TEST_CASE("frames on the clipboard are a movie's lines, and a bad one is named") {
  const History history({{}, {{3, {Lever::left}}, {2, {Lever::down, kButtonA}}}});
  CHECK(frames_as_text(history, {2, 5}) == "2 L\n2 D A\n");
  CHECK(paste_of("# tap\r\n1 r\r\n2 - b\r\n", 7, false) ==
        Splice{7, 3, {{Lever::right}, {Lever::neutral, kButtonB}, {Lever::neutral, kButtonB}}});
  CHECK(is_frame_text("  12 L A"));
  CHECK(!is_frame_text("v115@bhI8KeAgH"));
  CHECK(!is_frame_text("yokotame-movie 1\ninputs:\n1 L\n"));
  CHECK(contains(file_error_of([] { paste_of("1 L\n2 Q\n", 1, true); }),
                 "Clipboard:2: the lever must be"));
  CHECK(contains(file_error_of([] { paste_of("9999999 L\n", 1, true); }), "can be pasted at once"));
}

TEST_CASE("an edit names the first piece that it moves, and Replan puts it back in one undo step") {
  const Movie movie = simulated(top_speed({Hand::mash}), 12);
  Played session(watching(movie));
  const std::vector<Pose> before = placements_of(session);
  session.editor.edit(0, 5, 5, [](Input) { return Input{Lever::up}; });
  CHECK(!first_moved_piece(session.timeline.track(0)));

  const std::int64_t third_lock = every_piece(session.timeline.history(0))[2].frame;
  session.editor.delete_frames(0, {third_lock + 2, third_lock + 9});
  const std::optional<MovedPiece> moved = first_moved_piece(session.timeline.track(0));
  REQUIRE(moved);
  CHECK(moved->number ==
        std::ranges::mismatch(before, placements_of(session)).in1 - before.begin() + 1);
  CHECK(contains(session.notice(), "now lands somewhere else"));
  const std::vector<Input> edited = recorded_inputs(session);

  run_replan(session);
  CHECK(contains(session.notice(), "with the mash hand"));
  CHECK(placements_of(session) == before);
  CHECK(!first_moved_piece(session.timeline.track(0)));
  session.editor.undo();
  CHECK(recorded_inputs(session) == edited);
  CHECK(first_moved_piece(session.timeline.track(0)));
  session.editor.drop_old_placements(0);
  CHECK(!first_moved_piece(session.timeline.track(0)));
  session.editor.delete_frames(0, {third_lock, movie.frames()});
  CHECK(!first_moved_piece(session.timeline.track(0)));
}

TEST_CASE("where the AI has played on from an edit, Replan brings its old game back") {
  Played session(top_speed({Hand::mash}));
  session.run_to(simulated(top_speed({Hand::mash}), 8).frames());
  const std::vector<Pose> before = placements_of(session);
  const std::int64_t lock = every_piece(session.timeline.history(0))[1].frame;
  session.playback.seek(lock + 40);
  session.editor.edit(0, lock - 3, lock - 3, [](Input input) {
    return Input{input.lever, kButtonC};
  });
  session.settle();
  CHECK(contains(session.notice(), "The AI plays on from the edit"));
  const OldPlacements* placements = session.timeline.track(0).old_placements();
  REQUIRE(placements != nullptr);
  const History& old = placements->with_later_inputs->history();
  const Replan result =
      repair({old.setup(), old.inputs({1, old.recorded()}), placements->pieces, placements->edits});
  session.editor.repair(0, result.splices);
  CHECK(placements_of(session) == before);
  CHECK(input_at(session, lock - 3).buttons == kButtonC);
}

TEST_CASE("a saved state keeps an edit of planned frames, and what Replan needs") {
  Played session(top_speed({Hand::mash}));
  session.run_to(simulated(top_speed({Hand::mash}), 8).frames());
  const std::int64_t lock = every_piece(session.timeline.history(0))[1].frame;
  session.playback.seek(lock + 40);
  session.editor.edit(0, lock - 3, lock - 3, [](Input input) {
    return Input{input.lever, kButtonC};
  });
  session.settle();
  const auto reopened = [&] { return load_game(save_game(session.timeline.snapshot()), "state"); };
  const OldPlacements* old = session.timeline.track(0).old_placements();
  REQUIRE(old != nullptr);
  const Snapshot opened = reopened();
  const OldPlacements* again = opened.tracks.front().old_placements();
  REQUIRE(again != nullptr);
  CHECK(again->pieces == old->pieces);
  CHECK(again->edits == old->edits);
  CHECK(save_game(opened) == save_game(session.timeline.snapshot()));

  session.editor.edit(0, lock + 50, lock + 50, [](Input) { return Input{Lever::up}; });
  REQUIRE(session.timeline.track(0).recorded() < lock + 50);
  CHECK(reopened().tracks.front().forced_inputs().at(lock + 50).lever == Lever::up);
}

TEST_CASE("each cell of the stack is traced to its piece, through line clears") {
  const History history(simulated(top_speed(), 24));
  REQUIRE(history.end().state().lines > 0);
  for (const std::int64_t frame : {history.recorded(), history.recorded() / 2}) {
    const Stack shown = history.at(frame).state().with_active();
    for (int index = 0; index < kWidth * kHeight; ++index) {
      const Cell cell = {index % kWidth, index / kWidth};
      const std::optional<SeenPiece> piece = piece_in_cell(history, frame, cell);
      CHECK((piece ? tile_of(piece->pose.piece) : Tile::empty) == shown.at(cell));
    }
  }
}

TEST_CASE("a piece can be moved to any place in reach, and does not then count as having moved") {
  Played session(watching(simulated(top_speed(), 3)));
  const PieceRecord last = every_piece(session.timeline.history(0)).back();
  const PieceMover mover(
      session.timeline.track(0),
      *piece_in_cell(session.timeline.history(0), last.frame, cells(last.pose)[0]));
  CHECK(mover.hand() == Hand::human);
  CHECK(mover.places().size() > 8);
  for (const Pose place : mover.places()) {
    if (place == last.pose) continue;
    session.editor.move_piece(0, 3, place, *mover.splice_to(place));
    CHECK(placements_of(session).back() == place);
    CHECK(!first_moved_piece(session.timeline.track(0)));
    session.editor.undo();
  }
}

TEST_CASE("two branches part at their first different input and piece") {
  const History rested({{.level = 15}, {{300, {}}}});
  const Fork hurried =
      fork_of(History({{.level = 15}, {{55, {}}, {1, {Lever::down}}, {244, {}}}}), rested);
  CHECK(hurried.frame == 56);
  CHECK(!hurried.piece);
  CHECK(hurried.lead > 0);
  CHECK(fork_of(History({{.level = 15}, {{90, {}}, {210, {Lever::left}}}}), rested).piece == 2);
  CHECK(!fork_of(rested, rested).frame);
}

TEST_CASE("an exported fumen has a page for each piece, on the stack that it found") {
  const History history(simulated(top_speed(), 16));
  const std::vector<PieceRecord> pieces = every_piece(history);
  const FrameRange frames = {pieces[1].frame + 1, history.recorded()};
  const std::vector<FumenPage> pages = decode_fumen(
      fumen_of_pieces(history, frames, {.markers = {{pieces[3].frame, "横溜め"}}}), "f");
  REQUIRE(pages.size() == 14);
  for (std::size_t i = 0; i < pages.size(); ++i) {
    CHECK(pages[i].piece->cells == cells(pieces[i + 2].pose));
    CHECK(pages[i].field == FumenPage(history.at(pieces[i + 2].frame - 1).state().stack).field);
  }
  CHECK(pages[1].comment == "Lv15 横溜め");
  CHECK(contains(file_error_of([&] { fumen_of_pieces(history, {1, 20}, {}); }), "No piece locks"));
}

}  // namespace yokotame::test::games
