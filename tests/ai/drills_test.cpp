#include "ai/sega/review/drills.hpp"

#include <doctest/doctest.h>

#include <set>

#include "ai/sega/review/played_piece.hpp"
#include "platform/assets.hpp"

namespace yokotame::test {
namespace {

std::vector<Drill> whole_course() {
  std::vector<Drill> drills;
  for (const Asset& file : assets_in("drills"))
    drills.push_back(parse_drill(file.bytes, file.name));
  return drills;
}

Drill course_drill(std::string_view file) {
  return parse_drill(asset("drills/" + std::string(file) + ".drill"), file);
}

/// The press at `at`, or else the move of the lever, comes `by` frames later.
std::vector<Input> with_change_moved(std::span<const Input> meant, int at, int by) {
  const bool pressed = is_press(meant[at - 1], meant[at]);
  std::vector<Input> moved(meant.begin(), meant.end());
  moved.resize(meant.size() + 2, meant.back());
  for (int frame = std::min(at, at + by); frame < std::max(at, at + by); ++frame) {
    const Input input = meant[by < 0 ? at : at - 1];
    if (pressed) moved[frame].buttons = input.buttons;
    if (!pressed) moved[frame].lever = input.lever;
  }
  return moved;
}

/// Checks that a piece goes to the same place when any one change of input is up to two frames
/// early or late, whether or not the later ones move with it.
void check_two_frames_of_room(const review::PlayedPiece& piece) {
  const auto meant = piece.inputs_to_lock();
  const int count = static_cast<int>(meant.size());
  for (int at = 2; at < count; ++at) {
    const bool pressed = is_press(meant[at - 1], meant[at]);
    if (!pressed && meant[at].lever == meant[at - 1].lever) continue;
    for (const int by : {-2, -1, 1, 2}) {
      const std::vector<Input> alone = with_change_moved(meant, at, by);
      std::vector<Input> with_rest(count + by);
      for (int frame = 0; frame < count + by; ++frame)
        with_rest[frame] = meant[frame < at + by ? std::min(frame, at - 1) : frame - by];
      CAPTURE(at);
      CAPTURE(by);
      CHECK(review::outcome_of(piece.start, alone).placement == piece.placement());
      CHECK(review::outcome_of(piece.start, with_rest).placement == piece.placement());
    }
  }
}

std::string reason_after(const Drill& drill, const std::vector<Run>& runs) {
  return review::judge_drill(drill, runs).value().reason;
}

}  // namespace

TEST_CASE("the course has at least 20 different drills, in order of grade") {
  const std::vector<Drill> drills = whole_course();
  std::set<std::string> ids;
  for (const Drill& drill : drills) ids.insert(drill_id(drill));
  CHECK(ids.size() == drills.size());
  REQUIRE(drills.size() >= 20);
  CHECK(std::ranges::is_sorted(drills, {}, &Drill::grade));
  CHECK(drills.back().grade == kDrillGrades);
}

TEST_CASE("every drill is solved by the human hand with room for two frames of error") {
  for (const Drill& drill : whole_course()) {
    CAPTURE(drill.name);
    const auto inputs = review::solve_drill(drill);
    CHECK(inputs.has_value());
    if (!inputs) continue;
    Movie movie = {drill.setup};
    for (const Input input : *inputs) movie.append(input);
    CHECK(review::judge_drill(drill, movie.runs).value().passed);
    review::PieceReader reader(sega::Game(drill.setup), movie.runs);
    while (const auto piece = reader.next()) {
      CHECK(piece->outcome.human);
      check_two_frames_of_room(*piece);
    }
  }
}

TEST_CASE("a master is sure of every place that the course asks for") {
  for (const Drill& drill : whole_course()) {
    CAPTURE(drill.name);
    const auto is_sure = [&](Lever charge) {
      return review::is_sure_of(sega::Game(drill.setup).state(), charge, drill.target);
    };
    if (drill.goal == DrillGoal::place)
      CHECK(std::ranges::any_of(std::array{Lever::neutral, Lever::left, Lever::right}, is_sure));
  }
}

TEST_CASE("every drill is failed with no input") {
  for (const Drill& drill : whole_course()) {
    CAPTURE(drill.name);
    CHECK_FALSE(review::judge_drill(drill, std::vector<Run>{{20, {}}}).has_value());
    CHECK_FALSE(review::judge_drill(drill, std::vector<Run>{{10'000, {}}}).value().passed);
  }
}

TEST_CASE("a drill says why it was failed") {
  const Drill drill = course_drill("01-charge-left");
  const Input left = {Lever::left};
  CHECK(reason_after(drill, {{200, {}}}) ==
        "There was no charge to the left, so the O could not go against the left wall.");
  CHECK(reason_after(drill, {{31, {Lever::right}}, {200, {}}})
            .starts_with("The charge was to the right and not the left"));

  // The charge that is said to be some frames late passes when it begins that much sooner.
  int last_start = 0;
  while (review::judge_drill(drill, std::vector<Run>{{last_start + 1, {}}, {200, left}})->passed)
    ++last_start;
  CHECK(reason_after(drill, {{last_start + 4, {}}, {200, left}})
            .starts_with("The charge began 4 frames late, so the O caught on the "));
}

TEST_CASE("a reviewed mistake becomes a drill that its better inputs pass") {
  const Movie movie = {course_drill("05-right-well").setup, {{100, {}}}};
  const review::PieceReview piece = review::review_movie(movie, {review::Aim::either}).pieces.at(0);
  REQUIRE(piece.is_mistake());
  const Drill drill = parse_drill(format_drill(drill_from(sega::Game(movie.setup), piece)), "mine");
  CHECK(drill.setup == movie.setup);
  Movie better;
  for (const Input input : piece.better) better.append(input);
  CHECK(review::judge_drill(drill, better.runs).value().passed);
}

}  // namespace yokotame::test
