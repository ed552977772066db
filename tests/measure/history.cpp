// The figures of docs/results.md for a long history. The peak of memory is the whole run's, so run
// one case at a time: measure_history --test-case='ten hours*'

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include "game/random.hpp"
#include "session/saved_game.hpp"
#include "support/games.hpp"

namespace yokotame::test::games {
namespace {

template <typename Action>
double milliseconds_for(Action action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

long peak_megabytes() {
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;
}

}  // namespace

TEST_CASE("ten hours of game") {
  constexpr int kTenHours = 10 * 3600 * sega::kFramesPerSecond;
  Played session(Launch{});
  session.run_to(kTenHours);
  REQUIRE(session.timeline.length() == kTenHours);
  fmt::print("peak memory: {} MB, after {} pieces\n", peak_megabytes(),
             session.timeline.state(0).pieces);
  CHECK(peak_megabytes() < 300);

  Random random(1);
  std::vector<double> seeks(10'000);
  for (double& time : seeks)
    time = milliseconds_for([&] { session.playback.seek(random.below(kTenHours)); });
  std::ranges::sort(seeks);
  fmt::print("seek: {:.3f} ms median, {:.3f} ms at the 99th percentile\n", seeks[seeks.size() / 2],
             seeks[seeks.size() * 99 / 100]);

  const Movie movie = session.timeline.track(0).history().movie(kTenHours);
  fmt::print("playing the whole movie through, as when it is opened: {:.0f} ms\n",
             milliseconds_for([&] { session.editor.play_movie(movie); }));
}

TEST_CASE("edits in an hour of game") {
  constexpr int kHour = 3600 * sega::kFramesPerSecond;
  Played session(top_speed({Hand::mash}));
  session.run_to(kHour);
  REQUIRE(session.timeline.length() == kHour);
  const Movie movie = movie_of(session);
  const auto report = [&](std::string_view what, const std::function<void()>& action) {
    std::vector<double> times(21);
    for (double& time : times) {
      session.editor.play_movie(movie);
      time = milliseconds_for(action);
    }
    std::ranges::sort(times);
    fmt::print("{}: {:.1f} ms median\n", what, times[times.size() / 2]);
  };
  // The worst edit changes nothing in the well, so every later frame is played again.
  report("a harmless edit of frame 5",
         [&] { session.editor.edit(0, 5, 5, [](Input) { return Input{Lever::up}; }); });
  report("a deletion that ends the game early", [&] { session.editor.delete_frames(0, {5, 24}); });
  report("the text of a saved state",
         [&] { format_save_state(saved_state_of(session.timeline.snapshot())); });
}

TEST_CASE("hours of four wells") {
  constexpr int kHour = 3600 * sega::kFramesPerSecond;
  Played session({{}, {PlayerConfig{}.rewired(4)}});
  for (int hour = 1; hour <= 6; ++hour) {
    session.run_to(hour * kHour);
    fmt::print("peak memory: {} MB, after {} frames\n", peak_megabytes(), session.timeline.frame());
  }
  CHECK(peak_megabytes() < 300);
}

}  // namespace yokotame::test::games
