#include "ai/sega/route/route.hpp"

#include <fmt/format.h>

#include <chrono>
#include <map>

#include "ai/agents.hpp"
#include "ai/sega/agents.hpp"
#include "ai/sega/controller.hpp"
#include "ai/sega/route/chain.hpp"
#include "formats/fumen.hpp"
#include "platform/parallel.hpp"

namespace yokotame::route {
namespace {

constexpr int kListed = 2'500;
constexpr int kFirstWidth = 64;
/// Long stretches are easy to find and only bridge gaps, so wider passes leave them if they can.
constexpr int kWidestForLong = 1'024;
/// How far into the list the first pass looks, in lines, and how much further each one after it.
constexpr int kFirstHorizon = 160;
constexpr int kHorizonStep = 30;
/// Four lines can be filled in so few ways that one pass tries nearly all of them.
constexpr int kThoroughPass = 512;
constexpr int kThoroughWidth = 16'384;
/// Openings this short are also searched for ledges, since only playing them shows which one has
/// the multiplier up in time.
constexpr int kOpeningPieces = 30;
constexpr int kLedgeWorthStep = 400;
constexpr int kMostLedgeWorth = 2'000;
/// What the program needs besides its beams.
constexpr std::size_t kBaseBytes = std::size_t{112} << 20;

std::vector<Piece> list_of(const Setup& setup) {
  sega::Dealer dealer(setup);
  std::vector<Piece> list(kListed);
  for (Piece& piece : list) piece = dealer.draw();
  return list;
}

/// The game of an agent that is not told the list: a route to fall back on.
Performance fair_game(const Setup& setup, Hand hand) {
  const sega::Controller controller(make_agent({AgentKind::score, 1}), {hand}, 0);
  Performance game(setup);
  ControllerMemory memory;
  while (!game.finished() && !game.game.over() && game.state().pieces < kListed) {
    const Input input = controller.next_input(game.state(), memory);
    const sega::Events events = game.play(input);
    memory.record(input, events);
    if (events.locked) game.moves.push_back({game.state().active.pose});
  }
  return game;
}

/// One beam search of a pass.
struct Search {
  Finish finish;
  int width = 0;

  std::size_t bytes() const { return width * bytes_per_width(finish.most_lines); }
};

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
      if (can_all_clear(list[end - 1], clear))
        finishes.push_back({end, clear, (look_far ? kLong : kShort)[clear]});
    }
  }
  return finishes;
}

/// The searches of the pass of this width.
std::vector<Search> searches_for(std::span<const Finish> finishes, int width, bool stalls) {
  // The richer the last clear, the more of the width it gets.
  constexpr std::array<int, 5> kDivisors = {0, 8, 2, 1, 1};
  std::vector<Search> searches;
  for (const Finish finish : finishes) {
    searches.push_back({finish, std::max(width / kDivisors[finish.last_clear], kFirstWidth / 2)});
    if (finish.last_clear < 2) continue;
    if (width == kThoroughPass)
      searches.push_back({{finish.end, finish.last_clear, 4}, kThoroughWidth});
    if (!stalls || finish.last_clear < 3 || finish.end > kOpeningPieces || width < kThoroughPass)
      continue;
    for (int worth = kLedgeWorthStep; worth <= kMostLedgeWorth; worth += kLedgeWorthStep) {
      searches.push_back({{finish.end, finish.last_clear, kMostLines, worth}, width});
    }
  }
  return searches;
}

/// Drops any search that is too large, and returns how many of the rest may run at once.
int fit_into(std::size_t bytes, std::vector<Search>& searches, int threads) {
  std::erase_if(searches, [&](const Search& search) { return search.bytes() > bytes; });
  for (const Search& search : searches)
    threads = static_cast<int>(std::min<std::size_t>(threads, bytes / search.bytes()));
  return threads;
}

/// The best stretch so far between each two places in the list, and every opening with ledges.
class Atlas {
 public:
  void add(Stretch stretch, const Finish& finish) {
    if (finish.ledge_worth > 0) {
      if (stretch.first == 0 && std::ranges::count(openings_, stretch) == 0)
        openings_.push_back(std::move(stretch));
      return;
    }
    Stretch& known = best_[{stretch.first, stretch.end()}];
    if (stretch.points > known.points) known = std::move(stretch);
  }

  std::vector<Stretch> all() const {
    std::vector<Stretch> stretches = openings_;
    for (const auto& [places, stretch] : best_) stretches.push_back(stretch);
    return stretches;
  }

  std::size_t size() const { return best_.size() + openings_.size(); }

 private:
  std::map<std::pair<int, int>, Stretch> best_;
  std::vector<Stretch> openings_;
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
      static_cast<int>(std::min<std::size_t>(spare_bytes / bytes_per_width(kMostLines), 1 << 24));
  const int widest = std::max(1, request.widest > 0 ? std::min(request.widest, fitting) : fitting);

  const std::vector<Piece> list = list_of(request.setup);
  Route route = {
      fair_game(request.setup, request.hand), fewest_lines_possible(list, request.setup.level), {}};
  Performer performer(request.hand, request.setup.revision);
  Atlas atlas;
  std::optional<Performance> chained;
  for (std::int64_t horizon = kFirstHorizon; route.standing.width < widest && !stopped();
       horizon += kHorizonStep) {
    const int width = std::min(std::max(kFirstWidth, 2 * route.standing.width), widest);
    const std::int64_t lines =
        route.game.finished() ? std::min(route.game.state().lines, horizon) : horizon;
    const bool look_far = width <= kWidestForLong || !chained;
    std::vector<Search> searches = searches_for(finishes_within(list, lines, look_far), width,
                                                !has_full_multiplier(request.setup.level));
    const int at_once = fit_into(spare_bytes, searches, threads);
    std::vector<std::vector<Stretch>> found(searches.size());
    const auto search = [&](std::size_t i) {
      found[i] = find_stretches(list, searches[i].finish, request.hand, searches[i].width, stopped);
    };
    parallel_for(searches.size(), at_once, search, [&] {
      if (progress) progress({width, route.game.state().lines, atlas.size()});
    });
    if (!stopped()) route.standing.width = width;

    for (std::size_t i = 0; i < searches.size(); ++i) {
      for (Stretch& stretch : found[i]) atlas.add(std::move(stretch), searches[i].finish);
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
                      route.moves[pages.size() - 1].dawdle ? ", stall" : "");
      before = state.stack;
      before.clear_full_rows();
    }
  }
  return encode_fumen(pages);
}

}  // namespace yokotame::route
