#include "ai/sega/route/route.hpp"

#include <fmt/format.h>

#include "ai/sega/agents.hpp"
#include "ai/sega/controller.hpp"
#include "ai/sega/route/all_clear_routes.hpp"
#include "ai/sega/route/bounds.hpp"
#include "ai/sega/route/tetris_routes.hpp"
#include "formats/fumen.hpp"
#include "platform/parallel.hpp"
#include "platform/stop.hpp"

namespace yokotame::route {
namespace {

constexpr int kListed = 2'500;
constexpr int kFirstWidth = 64;
constexpr int kFallbackWidth = 16;
/// What the program needs besides its beams, one Staller included.
constexpr std::size_t kBaseBytes = std::size_t{112} << 20;

std::vector<Piece> list_of(const Setup& setup) {
  sega::Dealer dealer(setup);
  std::vector<Piece> list(kListed);
  for (Piece& piece : list) piece = dealer.draw();
  return list;
}

/// The game of an agent that is not told the list: a route to fall back on.
RouteGame fair_game(const Setup& setup, Hand hand) {
  const sega::Controller controller(make_agent({AgentKind::score, 1}), {hand}, 0);
  RouteGame game(setup);
  ControllerMemory memory;
  while (!game.finished() && !game.game.over() && game.state().pieces < kListed) {
    const Input input = controller.next_input(game.state(), memory);
    const sega::Events events = game.play(input);
    memory.record(input, events);
    if (events.locked) game.moves.push_back({game.state().active.pose});
  }
  return game;
}

}  // namespace

void Pass::poll() const {
  if (progress) progress(best, width);
  throw_if_stopped();
}

void Pass::run_jobs(std::size_t count, const std::function<void(std::size_t)>& job) const {
  const auto stoppable = [&](std::size_t index) {
    const StopScope scope(stop);
    job(index);
  };
  parallel_for(count, threads, stoppable, [this] {
    if (progress) progress(best, width);
  });
}

bool beats(const RouteGame& game, const RouteGame& other, Goal goal) {
  if (!game.finished() || !other.finished()) return game.finished();
  const auto cost = [goal](const sega::State& state) {
    return goal == Goal::time ? std::pair(state.frames, state.lines)
                              : std::pair(state.lines, state.frames);
  };
  return cost(game.state()) < cost(other.state());
}

Route find_route(const Request& request, const std::atomic<bool>* stop, const Progress& progress) {
  const bool chains = request.goal != Goal::no_all_clears;
  const std::size_t spare_bytes = request.memory_bytes - std::min(request.memory_bytes, kBaseBytes);
  const std::size_t unit = chains ? AllClearRoutes::bytes_per_width() : tetris_bytes_per_width();
  const auto fitting = static_cast<int>(std::clamp<std::size_t>(spare_bytes / unit, 1, 1 << 24));
  const int widest = request.widest > 0 ? std::min(request.widest, fitting) : fitting;
  const int threads = request.threads > 0 ? request.threads : default_threads();
  const auto threads_for = [&](int width) {
    const std::size_t own_staller = chains ? 0 : Staller::kBytes;
    const std::size_t fit = (spare_bytes + own_staller) / (unit * width + own_staller);
    return static_cast<int>(std::clamp<std::size_t>(fit, 1, threads));
  };

  const std::vector<Piece> list = list_of(request.setup);
  Route route = {
      chains ? fair_game(request.setup, request.hand)
             : finished_by_tetrises(RouteGame(request.setup), request, list, kFallbackWidth),
      lower_bound(request.goal, request.setup, list)};
  AllClearRoutes all_clear_routes(request);
  try {
    const StopScope scope(stop);
    while (route.width < widest) {
      const int width = std::min(std::max(kFirstWidth, 2 * route.width), widest);
      const Pass pass = {request, list, width, route.game, threads_for(width), stop, progress};
      pass.poll();
      chains ? all_clear_routes.search(pass) : search_tetris_routes(pass);
      route.width = width;
    }
  } catch (const Stopped&) {
    // The best so far stands.
  }
  if (chains) route.game = all_clear_routes.hurried(route.game);
  return route;
}

std::string route_fumen(const RouteGame& route) {
  std::vector<FumenPage> pages;
  sega::Game game(route.movie.setup);
  Stack before = route.movie.setup.stack;
  for (const Run& run : route.movie.runs) {
    for (std::int64_t frame = 0; frame < run.frames; ++frame) {
      const sega::Events events = game.step(run.input);
      if (!events.locked) continue;
      const sega::State& state = game.state();
      FumenPage& page = pages.emplace_back(before);
      page.piece = {state.active.pose.piece, cells(state.active.pose)};
      page.comment = fmt::format("{} points, {} lines, level {}{}", state.score, state.lines,
                                 state.level, route.moves[pages.size() - 1].stall ? ", stall" : "");
      before = state.stack;
      before.clear_full_rows();
    }
  }
  return encode_fumen(pages);
}

}  // namespace yokotame::route
