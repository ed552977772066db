#include <doctest/doctest.h>

#include <map>

#include "ai/sega/hand_limits.hpp"
#include "art/picture/captions.hpp"
#include "art/tour/screens.hpp"
#include "formats/plural.hpp"
#include "game/sega/rules.hpp"
#include "support/files.hpp"
#include "yokotame/planner.hpp"

namespace yokotame::test {
namespace {

const TourScript& tour_script() {
  static const TourScript script;
  return script;
}

/// All that a beat says, as it reads.
std::string captions_of(Beat beat) {
  std::string text;
  for (const Shot& shot : tour_script().shots()) {
    if (shot.beat == beat) text += shot.caption + "\n";
  }
  std::erase(text, '*');
  std::ranges::replace(text, '_', ' ');
  return text;
}

/// The frames of the first piece on which the engine reported an event.
std::vector<int> frames_with(const Take& take, bool Events::*event) {
  std::vector<int> frames;
  for (int frame = 1; frame <= take.lock_frame; ++frame) {
    if (take.at(frame).events.*event) frames.push_back(frame);
  }
  return frames;
}

TEST_CASE("the tour's takes are real play at top speed, within each hand's limit") {
  for (const Beat beat : {Beat::too_late, Beat::mashing, Beat::charging, Beat::correcting}) {
    const Take& take = tour_script().take(beat);
    CHECK(sega::gravity(take.state(0)) == 1);
    CHECK(take.state(0).revision == kLatestRevision);
    sega::Game game = take.at(0).game.as<sega::Game>();
    bool faithful = true;
    for (int frame = 1; frame <= take.last_frame(); ++frame) {
      const Input input = take.state(frame).input;
      faithful &= !broken_limit(take.hand, HandMemory::of(game.state()), input, kLatestRevision);
      game.step(input);
      faithful &= game.state() == take.state(frame);
    }
    CHECK(faithful);
  }
  CHECK(tour_script().take(Beat::mashing).at(0) == tour_script().take(Beat::too_late).at(0));
  CHECK(tour_script().take(Beat::charging).at(0) == tour_script().take(Beat::too_late).at(0));
}

TEST_CASE("in the tour, a late push is caught on the stack, and the game is soon lost") {
  const Take& take = tour_script().take(Beat::too_late);
  CHECK(take.push_frame > frames_with(take, &Events::spawned).front());
  CHECK(frames_with(take, &Events::shifted) == std::vector{take.push_frame});
  const int blocked = frames_with(take, &Events::shift_blocked).front();
  CHECK(take.at(blocked).events.was_grounded);
  const sega::State& end = take.state(take.last_frame());
  CHECK(end.phase == Phase::over);
  CHECK(end.pieces <= 12);
  // No hand that taps like a person could have saved it by then.
  CHECK_FALSE(plan_to(take.state(take.spawn_frame), Hand::human, take.target));

  const std::string said = captions_of(Beat::too_late);
  CHECK(blocked - take.push_frame + 1 == 21);
  CHECK(contains(said, "frame 21 of a push"));
  CHECK(contains(said, counted(kWidth - 1 - cells(take.locked_pose())[0].x, "column") + " short"));
  CHECK(contains(said, counted(end.pieces - 1, "piece") + " later"));
}

TEST_CASE("in the tour, mashing gets there with a tap on every other frame") {
  const Take& take = tour_script().take(Beat::mashing);
  CHECK(take.locked_pose() == take.target);
  CHECK(take.at(take.lock_frame).events.lines == 4);
  const int first = take.spawn_frame + 1;
  CHECK(frames_with(take, &Events::shifted) == std::vector{first, first + 2, first + 4, first + 6});
  CHECK(frames_with(take, &Events::repeated).empty());
  CHECK(contains(captions_of(Beat::mashing), "4 taps at 30 a second"));
  CHECK(human_tap_rate() == 6);
}

TEST_CASE("in the tour, the meter fills during the wait and the piece flies to the wall") {
  const Take& take = tour_script().take(Beat::charging);
  CHECK(take.locked_pose() == take.target);
  CHECK(take.state(take.charged_frame).phase == Phase::entry);
  const int first = take.spawn_frame + 1;
  // A master turns the piece only once it is at the wall, and the held lever then takes it on.
  CHECK(frames_with(take, &Events::repeated) ==
        std::vector{first, first + 1, first + 2, first + 4});
  CHECK(take.state(first + 4).held == first + 4 - take.push_frame + 1);
  CHECK(contains(captions_of(Beat::charging), "4 columns in 5 frames, on one push"));
}

TEST_CASE("in the tour, a piece lands and is then turned and nudged home") {
  const Take& take = tour_script().take(Beat::correcting);
  CHECK(take.locked_pose() == take.target);
  const auto after_landing = [&](bool Events::*event) {
    return std::ranges::count_if(frames_with(take, event),
                                 [&](int frame) { return frame > take.landing_frame; });
  };
  CHECK(after_landing(&Events::turned) > 0);
  CHECK(after_landing(&Events::shifted) > 0);
  const std::string said = captions_of(Beat::correcting);
  CHECK(contains(said, counted(after_landing(&Events::turned), "turn") + " and " +
                           counted(after_landing(&Events::shifted), "nudge")));
  const int spare = take.landing_frame + sega::kLockDelay - 1 - take.last_move_frame;
  CHECK(contains(said, counted(spare, "frame") + " to spare"));
}

TEST_CASE("the tour takes about a minute, and each caption fits and stays long enough to read") {
  const TourScript& script = tour_script();
  CHECK(script.length() > 50 * sega::kFramesPerSecond);
  CHECK(script.length() < 70 * sega::kFramesPerSecond);
  std::map<std::string, int> ticks_on_show;
  int tick = 0;
  for (const Shot& shot : script.shots()) {
    CAPTURE(shot.caption);
    ticks_on_show[shot.caption] += shot.ticks();
    CHECK(caption_height(shot.caption, kTourCaption.w) <= kTourCaption.h);
    tick += shot.ticks();
    CHECK(script.at(tick - 1).shot == &shot);
    CHECK(draw_tour_picture(script, tick - 1).bounds() ==
          Rect{0, 0, kPictureWidth, kPictureHeight});
    CHECK(draw_tour_deck(script, tick - 1).height() == kDeckHeight);
  }
  // Twenty letters a second is the usual limit for subtitles.
  for (const auto& [caption, ticks] : ticks_on_show) {
    const auto letters = std::ssize(caption) - std::ranges::count(caption, '*');
    CHECK_MESSAGE(letters * sega::kFramesPerSecond <= 20 * ticks, caption);
  }
}

}  // namespace
}  // namespace yokotame::test
