#include "sim/route/route.hpp"

#include <fmt/core.h>

#include <chrono>
#include <map>

#include "ai/agents.hpp"
#include "ai/pilot.hpp"
#include "formats/fumen.hpp"
#include "sim/parallel.hpp"
#include "sim/route/chain.hpp"

namespace yokotame::route {
namespace {

constexpr int kListed = 2'500;
constexpr int kFirstWidth = 64;
/// Long stretches are easy to find and only bridge gaps, so wider passes leave them if they can.
constexpr int kWidestForLong = 1'024;
/// How far into the list the first pass looks, in lines, and how much further each one after it.
constexpr int kFirstHorizon = 160;
constexpr int kHorizonStep = 30;
/// What the program needs besides its beams.
constexpr std::size_t kBaseBytes = std::size_t{48} << 20;

std::vector<Piece> list_of(const Setup& setup) {
  sega::Dealer dealer(setup);
  std::vector<Piece> list(kListed);
  for (Piece& piece : list) piece = dealer.draw();
  return list;
}

/// The game of an agent that is not told the list: a route to fall back on.
Performance fair_game(const Setup& setup, Hand hand) {
  const Pilot pilot(make_agent({AgentKind::score, 1}), {hand}, 0);
  Performance game(setup);
  PilotMemory memory;
  while (!game.finished() && !game.game.over() && game.state().pieces < kListed) {
    const Input input = pilot.next_input(game.state(), memory);
    const sega::Events events = game.play(input);
    memory.record(input, events);
    if (events.locked) game.moves.push_back({game.state().active.pose});
  }
  return game;
}

/// Every all clear that could be part of a route of up to `lines`, the richest first.
std::vector<Finish> finishes_within(std::span<const Piece> list, std::int64_t lines,
                                    bool look_far) {
  constexpr std::array<int, 5> kLong = {0, 8, 12, 14, kMostLines};
  constexpr std::array<int, 5> kShort = {0, 4, 6, 8, 12};
  const std::int64_t last =
      std::min((lines + 1) / kLinesPerStep * kPiecesPerStep, std::ssize(list));
  std::vector<Finish> finishes;
  for (int clear = 4; clear >= 1; --clear) {
    for (int end = kPiecesPerStep; end <= last; end += kPiecesPerStep) {
      if (clear <= tallest_clear(list[end - 1]))
        finishes.push_back({end, clear, (look_far ? kLong : kShort)[clear]});
    }
  }
  return finishes;
}

/// The richer the last clear, the more of the width it gets.
int width_for(Finish finish, int width) {
  constexpr std::array<int, 5> kDivisors = {0, 8, 2, 1, 1};
  return std::max(width / kDivisors[finish.last_clear], kFirstWidth / 2);
}

/// The best stretch so far between each two places in the list.
class Atlas {
 public:
  void add(Stretch stretch) {
    Stretch& known = best_[{stretch.first, stretch.end()}];
    if (stretch.points > known.points) known = std::move(stretch);
  }

  std::vector<Stretch> all() const {
    std::vector<Stretch> stretches;
    stretches.reserve(best_.size());
    for (const auto& [places, stretch] : best_) stretches.push_back(stretch);
    return stretches;
  }

  std::size_t size() const { return best_.size(); }

 private:
  std::map<std::pair<int, int>, Stretch> best_;
};

}  // namespace

Route find_route(const Request& request, const std::atomic<bool>* stop,
                 const std::function<void(const Standing&)>& progress) {
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::duration<double>(request.seconds);
  const auto stopped = [&] {
    return (stop != nullptr && *stop) || std::chrono::steady_clock::now() > deadline;
  };
  const int threads = request.threads > 0 ? request.threads : default_threads();
  const std::size_t spare_bytes = request.memory_bytes - std::min(request.memory_bytes, kBaseBytes);
  const auto fitting =
      static_cast<int>(std::min<std::size_t>(spare_bytes / threads / bytes_per_width(), 1 << 24));
  const int widest = std::max(1, request.widest > 0 ? std::min(request.widest, fitting) : fitting);

  const std::vector<Piece> list = list_of(request.setup);
  Route route = {
      fair_game(request.setup, request.hand), fewest_lines_possible(list, request.setup.level), {}};
  Performer performer(request.hand);
  Atlas atlas;
  std::optional<Performance> chained;
  for (std::int64_t horizon = kFirstHorizon; route.standing.width < widest && !stopped();
       horizon += kHorizonStep) {
    const int width = std::min(std::max(kFirstWidth, 2 * route.standing.width), widest);
    const std::int64_t lines =
        route.game.finished() ? std::min(route.game.state().lines, horizon) : horizon;
    const bool look_far = width <= kWidestForLong || !chained;
    const std::vector<Finish> finishes = finishes_within(list, lines, look_far);
    std::vector<std::vector<Stretch>> found(finishes.size());
    const auto search = [&](std::size_t i) {
      found[i] =
          find_stretches(list, finishes[i], request.hand, width_for(finishes[i], width), stopped);
    };
    parallel_for(finishes.size(), threads, search, [&] {
      if (progress) progress({width, route.game.state().lines, atlas.size()});
    });
    if (!stopped()) route.standing.width = width;

    for (std::vector<Stretch>& stretches : found) {
      for (Stretch& stretch : stretches) atlas.add(std::move(stretch));
    }
    chained = best_chain(request.setup, performer, atlas.all());
    if (chained && chained->beats(route.game)) route.game = *chained;
  }
  route.game = hurried(route.game, performer);
  route.standing.best_lines = route.game.state().lines;
  route.standing.stretches = atlas.size();
  return route;
}

std::string route_fumen(const Performance& route) {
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
      page.comment =
          fmt::format("{} points, {} lines, level {}{}", state.score, state.lines, state.level,
                      route.moves[pages.size() - 1].dawdle ? ", no down" : "");
      before = state.stack;
      before.clear_full_rows();
    }
  }
  return encode_fumen(pages);
}

}  // namespace yokotame::route
