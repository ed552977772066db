#include "session/narration/narration.hpp"

#include <doctest/doctest.h>

#include "yokotame/movie.hpp"

namespace yokotame::test {
namespace {

struct Script {
  sega::Game game;
  std::vector<Input> inputs{};
};

Script script(const std::string& settings, const std::string& lines) {
  const Movie movie = parse_movie("yokotame-movie 2\n" + settings + "\ninputs:\n" + lines, "test");
  Script read{sega::Game(movie.setup)};
  for (const Run& run : movie.runs) read.inputs.insert(read.inputs.end(), run.frames, run.input);
  return read;
}

std::string plan(const std::string& settings, const std::string& lines) {
  const Script read = script(settings, lines);
  return narrate_plan(read.game, read.inputs);
}

std::string last_frame(const std::string& settings, const std::string& lines) {
  Script read = script(settings, lines);
  sega::Events events;
  for (const Input input : read.inputs) events = read.game.step(input);
  std::string account;
  for (const std::string& sentence : narrate_frame(read.game.state(), events)) {
    account += (account.empty() ? "" : " ") + sentence;
  }
  return account;
}

}  // namespace

TEST_CASE("a plan is told as a player would tell it") {
  CHECK(plan("queue: T\nlevel: 15\nrow: GGGGG.....", "50 L\n1 - A\n5 -\n1 - A\n5 D") ==
        "charge left, slide to the wall, land, turn twice, lock");
  CHECK(plan("queue: O", "31 -\n1 R\n1 -\n1 R\n1 -\n1 R\n30 D") == "tap right 3 times, drop, lock");
  CHECK(plan("queue: O", "31 -\n30 L\n30 D") == "hold left, slide to the wall, drop, lock");
  CHECK(plan("queue: O\nlevel: 15\nrow: GGGG......\nrow: ..........\nrow: ..........",
             "55 -\n1 L\n40 -") == "land, tuck left, let it lock");
  CHECK(plan("queue: O\nlevel: 15\nrow: ....G.....", "55 -\n1 R\n5 D") ==
        "land, nudge right, step down, lock");
  CHECK(plan("queue: O", "5 -\n20 R") == "charge right");
}

TEST_CASE("a plan's path holds each pose once, from the spawn to the lock") {
  const Script read = script("queue: O", "31 -\n1 R\n60 D");
  const std::vector<Pose> path = trace_plan(read.game, read.inputs);
  CHECK(path.size() == 20);
  CHECK(path.front() == Pose{Piece::O, 0, 3, -1});
  CHECK(path.back() == Pose{Piece::O, 0, 4, 17});
}

TEST_CASE("a reversal's double shift is explained, under the revision that has it") {
  const std::string reversal = "31 -\n3 R\n";
  CHECK(last_frame("queue: O", reversal + "1 L").starts_with("A reversal moves the piece left"));
  CHECK(last_frame("queue: O", reversal + "2 L").starts_with("Double shift: a reversal"));
  CHECK(last_frame("queue: O", reversal + "3 L").starts_with("DAS is charging left: full in 19"));
  CHECK(last_frame("queue: O", "5 R\n1 L")
            .ends_with("A reversal restarts DAS left: full in 21 frames."));
  CHECK(last_frame("queue: O\nrevision: 1", reversal + "1 L").starts_with("A fresh push"));
  CHECK(last_frame("queue: O\nrevision: 1", reversal + "2 L").starts_with("DAS is charging"));
  CHECK(plan("queue: O", reversal + "2 L\n30 D") == "tap right, double shift left, drop, lock");
  CHECK(plan("queue: O\nrevision: 1", reversal + "2 L\n30 D") == "tap right, tap left, drop, lock");
}

TEST_CASE("a frame is told with its causes") {
  CHECK(last_frame("queue: T", "12 L") ==
        "Entry delay: the T appears in 19 frames. DAS is charging left: full in 9 frames.");
  CHECK(last_frame("queue: T\nrevision: 1", "12 L").ends_with("full in 8 frames."));
  CHECK(last_frame("queue: T", "31 -\n1 - A") ==
        "The ceiling blocks the turn; there are no kicks. It falls a row in 46 frames.");
  CHECK(last_frame("queue: T\nlevel: 15", "32 L") ==
        "DAS is charged, so the piece slides left. Gravity pulls it down a row.");
  CHECK(last_frame("queue: T\nlevel: 15", "76 L") ==
        "The wall stops it moving left; DAS stays charged. It rests, and will lock on the next "
        "frame.");
  CHECK(last_frame("queue: I\nlevel: 15\nrow: GGG....GGG", "50 D") ==
        "Down locks it. A single that empties the well scores 5,000.");
  CHECK(last_frame("queue: O", "2000 D").ends_with("game over."));
}

}  // namespace yokotame::test
