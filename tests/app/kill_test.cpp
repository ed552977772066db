// A child process uses the window at random and reports the user's work after every turn, until it
// is killed. What it leaves on the disk must hold that work as it stood a few seconds before.

#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>

#include "app/harness.hpp"
#include "platform/files.hpp"

namespace yokotame::test {
namespace {

constexpr int kMostTicksLost = 5 * sega::kFramesPerSecond;

struct WorkReport {
  int tick = 0;
  int game = 0;
  std::int64_t frames = 0;  // Up to the user's last, or 0 if there is no work.
  std::size_t hash = 0;
};

std::size_t hash_of_start(const Movie& movie, std::int64_t frames) {
  std::string text = std::to_string(movie.setup.level);
  for (const Run& run : movie.runs) {
    const std::int64_t count = std::min(run.frames, frames);
    text.append(count,
                static_cast<char>(8 * static_cast<int>(run.input.lever) + run.input.buttons));
    frames -= count;
  }
  return frames == 0 ? std::hash<std::string>()(text) : 0;
}

class RandomUser {
 public:
  RandomUser(const std::filesystem::path& home, unsigned seed, int pipe)
      : window_(quick_launch(), {.screen = {1024, 640}, .folder = home}),
        home_(home),
        random_(seed),
        pipe_(pipe) {}

  [[noreturn]] void run() {
    window_.draw(3);
    window_.tap(SDLK_ESCAPE);  // Leaves the work of earlier runs for later.
    window_.draw(3);
    while (true) {
      act();
      for (int ticks = 1 + below(25); ticks > 0; --ticks) {
        window_.run();
        report();
      }
    }
  }

 private:
  int below(int count) { return static_cast<int>(random_() % count); }

  void act() {
    constexpr std::array kControls = {SDLK_LEFT, SDLK_RIGHT, SDLK_DOWN, SDLK_z};
    constexpr std::array kOthers = {SDLK_RETURN,    SDLK_RETURN, SDLK_p, SDLK_p,
                                    SDLK_BACKSPACE, SDLK_m,      SDLK_t, SDLK_f};
    const int choice = below(40);
    if (choice < 22) {
      const SDL_Keycode key = kControls[below(kControls.size())];
      below(2) == 0 ? Harness::key_down(key) : Harness::key_up(key);
    } else if (choice < 31) {
      Harness::key_down(kOthers[below(kOthers.size())]);
      for (const SDL_Keycode key : kOthers) Harness::key_up(key);
    } else if (choice < 35) {
      window_.session().playback.set_paused(true);
      window_.draw();
      const std::int64_t frame =
          std::max<std::int64_t>(window_.session().timeline.frame() - below(8), 1);
      window_.click(window_.roll_cell(frame, static_cast<app::Lane>(below(3))));
      tick_ += 10;
    } else if (choice < 37) {
      window_.command(choice == 35 ? "undo" : "restart");
    } else if (choice == 37) {
      window_.app().files.open(home_ / "mine.movie");
    } else if (!window_.session().files.path().empty()) {
      window_.command("save");
    }
  }

  void report() {
    const Timeline& timeline = window_.session().timeline;
    if (std::ranges::count(games_, timeline.identity()) == 0) games_.push_back(timeline.identity());
    WorkReport work = {
        ++tick_, static_cast<int>(std::ranges::find(games_, timeline.identity()) - games_.begin())};
    std::int64_t frame = 0;
    for (const RecordedRun& run : timeline.history(0).runs({1, timeline.track(0).recorded()})) {
      frame += run.frames;
      const bool moved =
          run.source == InputSource::person && run.input != Input{} && timeline.state(0).pieces > 0;
      if (moved || run.source == InputSource::edit) work.frames = frame;
    }
    work.hash = hash_of_start(timeline.track(0).movie(work.frames), work.frames);
    if (::write(pipe_, &work, sizeof work) != sizeof work) std::_Exit(1);
  }

  Harness window_;
  std::filesystem::path home_;
  std::mt19937 random_;
  int pipe_;
  int tick_ = 0;
  std::vector<std::shared_ptr<GameIdentity>> games_;
};

/// The kill comes while the child runs on, so it may fall in the middle of a write.
std::vector<WorkReport> use_until_killed(const std::filesystem::path& home, unsigned seed,
                                         int ticks) {
  std::array<int, 2> ends{};
  REQUIRE(::pipe(ends.data()) == 0);
  const pid_t child = ::fork();
  if (child == 0) RandomUser(home, seed, ends[1]).run();
  ::close(ends[1]);
  std::vector<WorkReport> reports;
  for (WorkReport work; ::read(ends[0], &work, sizeof work) == sizeof work;) {
    reports.push_back(work);
    if (std::ssize(reports) == ticks) ::kill(child, SIGKILL);
  }
  ::close(ends[0]);
  int status = 0;
  ::waitpid(child, &status, 0);
  REQUIRE((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
  return reports;
}

/// The saved movie, and all that the next start offers.
std::vector<Movie> found_after_restart(const std::filesystem::path& home) {
  Harness window(quick_launch(), {.folder = home});
  CHECK(window.notice().empty());
  auto& files = window.app().keeper;
  std::vector<Movie> movies = {load_movie(home / "mine.movie")};
  for (const std::filesystem::path& game : list_folder(home / "games")) {
    if (game.extension() == ".movie") movies.push_back(load_movie(game));
  }
  for (const app::UnsavedGame& unsaved : files.recovery().games()) {
    const Track& track = unsaved.game.tracks.front();
    movies.push_back(track.movie(track.recorded()));
  }
  return movies;
}

TEST_CASE(
    "a kill at any moment loses at most the last few seconds of work, and never a saved file") {
  int checked = 0;
  for (unsigned seed = 0; seed < 8; ++seed) {
    CAPTURE(seed);
    const ScratchFolder home;
    home.add("mine.movie", "# Mine\nyokotame-movie 1\nlevel: 3\ninputs:\n30 L\n900 -\n");
    const std::vector<WorkReport> reports =
        use_until_killed(home.path(), seed, 500 + 97 * static_cast<int>(seed));
    const std::vector<Movie> movies = found_after_restart(home.path());
    CHECK(contains(contents_of(home / "mine.movie"), "# Mine"));

    // For each game, the last state that is too old to lose, and every later one.
    std::map<int, std::vector<WorkReport>> wanted;
    for (const WorkReport& work : reports) {
      if (work.tick <= reports.back().tick - kMostTicksLost) wanted[work.game] = {};
      if (wanted.contains(work.game)) wanted[work.game].push_back(work);
    }
    const auto is_found = [&](const WorkReport& work) {
      return work.frames == 0 || std::ranges::any_of(movies, [&](const Movie& movie) {
               return hash_of_start(movie, work.frames) == work.hash;
             });
    };
    for (const auto& [game, states] : wanted) {
      checked += states.front().frames > 0 ? 1 : 0;
      CHECK(std::ranges::any_of(states, is_found));
    }
  }
  CHECK(checked >= 6);
}

}  // namespace
}  // namespace yokotame::test
