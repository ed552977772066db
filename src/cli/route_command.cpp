#include <fmt/format.h>

#include "ai/sega/route/route.hpp"
#include "cli/batch_flags.hpp"
#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "cli/table.hpp"
#include "platform/terminal.hpp"

namespace yokotame::cli {
namespace {

/// The state after each all clear of a route, with its size and worth.
struct Landmark {
  sega::State state;
  sega::Events events;
};

std::vector<Landmark> all_clears_of(const Movie& movie) {
  std::vector<Landmark> landmarks;
  sega::Game game(movie.setup);
  for (const Run& run : movie.runs) {
    for (std::int64_t frame = 0; frame < run.frames; ++frame) {
      const sega::Events events = game.step(run.input);
      if (events.all_clear) landmarks.push_back({game.state(), events});
    }
  }
  return landmarks;
}

void print_route(const route::Route& route, const std::vector<Landmark>& landmarks) {
  constexpr std::array<std::string_view, 5> kClears = {"", "single", "double", "triple", "tetris"};
  Table table("rrrlrr", {"Piece", "Lines", "Level", "All clear by", "Points", "Score"});
  for (const auto& [state, events] : landmarks) {
    table.add({grouped(state.pieces), grouped(state.lines), grouped(state.level),
               std::string(kClears[events.lines]), grouped(events.points), grouped(state.score)});
  }
  table.print();
  const sega::State& end = route.game.state();
  fmt::print("\n{} points in {} and {} ({}).\n", grouped(end.score), counted(end.lines, "line"),
             counted(end.frames, "frame"),
             clock_time(static_cast<double>(end.frames) / sega::kFramesPerSecond));
  fmt::print("No game on this list can reach 999,999 in fewer than {} lines.\n", route.lower_bound);
  fmt::print("The widest whole pass kept {}; {} stretches were found.\n",
             counted(route.standing.width, "board"), route.standing.stretches);
}

}  // namespace

int route_command(CommandLine& line) {
  route::Request request;
  int seconds = static_cast<int>(request.seconds);
  int megabytes = static_cast<int>(request.memory_bytes >> 20);
  std::filesystem::path out;
  std::filesystem::path fumen;
  bool json = false;
  line.number("--seed", request.setup.seed, 0, kSeedCount - 1,
              "Piece order; 0 is the power-on pattern");
  line.option("--hand", "NAME", "The limit on the inputs: tas, mash or human (default)",
              [&](const std::string& word) { request.hand = limited_hand(word); });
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
      "so far.");
  line.parse();
  request.seconds = request.widest > 0 && !line.given("--seconds") ? 1e9 : seconds;
  request.memory_bytes = static_cast<std::size_t>(megabytes) << 20;
  if (out.empty()) out = fmt::format("route-{}.movie", request.setup.seed);
  for (const std::filesystem::path& path : {out, fumen}) {
    if (path.has_parent_path()) make_folder(path.parent_path());
  }

  fmt::print(stderr, "This search is told the whole piece list of seed {}, which no agent is.\n",
             request.setup.seed);
  const std::atomic<bool>& interrupted = catch_interrupt();
  ProgressBar bar;
  const route::Route route =
      route::find_route(request, &interrupted, [&](const route::Standing& standing) {
        const double by_width = request.widest > 0 ? 0.5 * standing.width / request.widest : 0;
        bar.show(std::max(by_width, bar.seconds() / request.seconds),
                 fmt::format("best {} lines, width {}", standing.best_lines, standing.width));
      });
  bar.wipe();
  save_movie(out, route.game.movie);
  if (!fumen.empty()) write_file(fumen, route::route_fumen(route.game) + "\n");

  const std::vector<Landmark> landmarks = all_clears_of(route.game.movie);
  const sega::State& end = route.game.state();
  if (json) {
    print_json({{"seed", request.setup.seed},
                {"hand", name_of(request.hand)},
                {"score", end.score},
                {"lines", end.lines},
                {"lower_bound", route.lower_bound},
                {"frames", end.frames},
                {"pieces", end.pieces},
                {"all_clears", landmarks.size()},
                {"width", route.standing.width},
                {"interrupted", interrupted.load()}});
  } else {
    print_route(route, landmarks);
    fmt::print("The movie is in {}.\n", out.string());
  }
  return interrupted ? kInterrupted : kDone;
}

}  // namespace yokotame::cli
