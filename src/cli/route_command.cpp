#include <fmt/format.h>

#include "ai/sega/route/route.hpp"
#include "cli/batch_flags.hpp"
#include "cli/commands.hpp"
#include "cli/destination.hpp"
#include "cli/game_flags.hpp"
#include "cli/progress.hpp"
#include "cli/route_file.hpp"
#include "cli/table.hpp"
#include "formats/plural.hpp"
#include "platform/terminal.hpp"

namespace yokotame::cli {
namespace {

/// The state after each all clear of a route, with its size and worth.
struct AllClear {
  sega::State state;
  sega::Events events;
};

std::vector<AllClear> all_clears_of(const Movie& movie) {
  std::vector<AllClear> all_clears;
  sega::Game game(movie.setup);
  for (const Run& run : movie.runs) {
    for (std::int64_t frame = 0; frame < run.frames; ++frame) {
      const sega::Events events = game.step(run.input);
      if (events.all_clear) all_clears.push_back({game.state(), events});
    }
  }
  return all_clears;
}

std::string game_time(std::int64_t frames) {
  return clock_time(static_cast<double>(frames) / sega::kFramesPerSecond);
}

void print_route(const route::Route& route, route::Goal goal,
                 const std::vector<AllClear>& all_clears) {
  constexpr std::array<std::string_view, 5> kClears = {"", "single", "double", "triple", "tetris"};
  Table table("rrrlrr", {"Piece", "Lines", "Level", "All clear by", "Points", "Score"});
  for (const auto& [state, events] : all_clears) {
    table.add({grouped(state.pieces), grouped(state.lines), grouped(state.level),
               std::string(kClears[events.lines]), grouped(events.points), grouped(state.score)});
  }
  if (!all_clears.empty()) {
    table.print();
    fmt::print("\n");
  }
  const sega::State& end = route.game.state();
  fmt::print("{} points in {} and {} ({}).\n", grouped(end.score), counted(end.lines, "line"),
             counted(end.frames, "frame"), game_time(end.frames));
  if (goal == route::Goal::time) {
    fmt::print("No game on this list can reach 999,999 in fewer than {} ({}).\n",
               counted(route.lower_bound, "frame"), game_time(route.lower_bound));
  } else {
    fmt::print("No game {} can reach 999,999 in fewer than {}.\n",
               goal == route::Goal::lines ? "on this list" : "without an all clear",
               counted(route.lower_bound, "line"));
  }
  if (route.width == 0) {
    fmt::print("It was stopped before the first pass had ended.\n");
  } else {
    fmt::print("The widest whole pass kept {}.\n", counted(route.width, "board"));
  }
}

/// With no `seconds`, it goes on to the widest pass.
route::Route search_with_progress(const route::Request& request, int seconds,
                                  const std::atomic<bool>& interrupted) {
  ProgressBar bar;
  std::atomic<bool> stop = false;
  route::Route route =
      route::find_route(request, &stop, [&](const route::RouteGame& best, int width) {
        const double by_time = seconds > 0 ? bar.seconds() / seconds : 0;
        const double by_width = request.widest > 0 ? 0.5 * width / request.widest : 0;
        if (interrupted || by_time >= 1) stop = true;
        bar.show(std::max(by_width, by_time),
                 fmt::format("best {} in {}, width {}", counted(best.state().lines, "line"),
                             game_time(best.state().frames), width));
      });
  bar.wipe();
  return route;
}

}  // namespace

int route_command(CommandLine& line) {
  route::Request request;
  int seconds = 180;
  int megabytes = static_cast<int>(request.memory_bytes >> 20);
  std::filesystem::path out;
  std::filesystem::path fumen;
  bool json = false;
  line.number("--seed", request.setup.seed, 0, kSeedCount - 1,
              "Piece order; 0 is the power-on pattern");
  line.option("--hand", "NAME", "The limit on the inputs: tas, mash or human (default)",
              [&](const std::string& word) { request.hand = limited_hand(word); });
  line.choice("--goal", request.goal, "What to spend the least of on the way to 999,999");
  declare_revision_flag(line, request.setup.revision);
  line.choice("--difficulty", request.setup.difficulty, "The cabinet's difficulty switches");
  line.number("--level", request.setup.level, 0, kMaxLevel, "Starting level");
  line.path("--out", "MOVIE", out, "Where the movie goes (default route-SEED.movie)");
  line.path("--fumen", "FILE", fumen,
            "Also write the route as a fumen, with a page for each piece");
  line.number("--seconds", seconds, 1, 30 * 24 * 3600, "The time budget");
  line.number("--width", request.widest, 1, 1 << 24,
              "Stop after the pass that keeps this many boards; the result then repeats exactly");
  line.number("--memory", megabytes, 128, 1 << 20, "The memory limit, in MB");
  declare_threads_flag(line, request.threads);
  line.toggle("--json", json, "Print one JSON object");
  line.footer(
      "Unlike the agents, this search is told the whole piece list. Ctrl-C writes the best route "
      "so far. A route that is already in MOVIE stays, unless the new one is better.");
  line.parse();
  const bool timed = request.widest == 0 || line.given("--seconds");
  request.memory_bytes = static_cast<std::size_t>(megabytes) << 20;
  if (out.empty()) out = fmt::format("route-{}.movie", request.setup.seed);
  check_destinations({{"--out", out}, {"--fumen", fumen}});

  fmt::print(stderr, "This search is told the whole piece list of seed {}, which no agent is.\n",
             request.setup.seed);
  const std::atomic<bool>& interrupted = catch_interrupt();
  const route::Route route = search_with_progress(request, timed ? seconds : 0, interrupted);
  const auto [place, kept] = place_for_route(route.game, request, out, line.given("--out"));
  out = interrupted && !kept ? interrupted_path(place) : place;
  // A fumen that is there goes with the movie that stays.
  if (!fumen.empty() && interrupted) fumen = interrupted_path(fumen);
  if (kept && file_exists(fumen)) fumen = unused_path(fumen);
  const bool saved =
      kept || try_writing([&] { save_movie(out, route_movie(route.game, request)); });
  const bool fumen_saved =
      fumen.empty() || try_writing([&] { write_file(fumen, route_fumen(route.game) + "\n"); });

  const std::vector<AllClear> all_clears = all_clears_of(route.game.movie);
  const sega::State& end = route.game.state();
  if (json) {
    print_json({{"seed", request.setup.seed},
                {"hand", name_of(request.hand)},
                {"goal", name_of(request.goal)},
                {"revision", request.setup.revision},
                {"score", end.score},
                {"lines", end.lines},
                {"lower_bound", route.lower_bound},
                {"frames", end.frames},
                {"pieces", end.pieces},
                {"all_clears", all_clears.size()},
                {"width", route.width},
                {"interrupted", interrupted.load()},
                {"out", utf8(out)},
                {"written", saved && !kept}});
  } else {
    print_route(route, request.goal, all_clears);
    if (saved && !kept) fmt::print("The movie is in {}.\n", utf8(out));
    if (fumen_saved && !fumen.empty()) fmt::print("The fumen is in {}.\n", utf8(fumen));
  }
  if (kept) {
    flush_output();
    print_notice(fmt::format("{} is unchanged: its route, of {} and {}, is no worse.", utf8(out),
                             counted(kept->state().lines, "line"),
                             counted(kept->state().frames, "frame")));
  }
  if (!saved || !fumen_saved) return kBadInput;
  return interrupted ? kInterrupted : kDone;
}

}  // namespace yokotame::cli
