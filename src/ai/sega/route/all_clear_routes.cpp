#include "ai/sega/route/all_clear_routes.hpp"

#include <algorithm>
#include <bit>

#include "ai/sega/reach/problem.hpp"
#include "ai/sega/route/openings.hpp"
#include "ai/sega/route/tetris_routes.hpp"

namespace yokotame::route {
namespace {

using stretch::Chain;
using stretch::Query;
using stretch::Stretch;

/// In pieces. An ordinary game needs several times as many.
constexpr int kLongestChain = 600;
/// The points that Goal::time would give to save a frame. A chain is tried with each.
constexpr std::array kFramePrices = {0, 30, 60, 120};
/// This near the goal, plain clears may get there sooner than the next all clear.
constexpr int kPlainFinishPoints = 30'000;
constexpr int kWidestPlainFinish = 512;

stretch::LevelProgress level_of(const RouteGame& game) {
  return {game.state().level, game.state().level_lines};
}

int points_of(const Stretch& stretch, stretch::LevelProgress level) {
  return stretch.play(level);
}

}  // namespace

AllClearRoutes::AllClearRoutes(const Request& request)
    : request_(request), player_(request.hand, request.setup.revision) {}

std::size_t AllClearRoutes::bytes_per_width() {
  return stretch::bytes_per_width(kOpeningPieces);
}

Query AllClearRoutes::style(int width, int frame_price) const {
  return {.hand = request_.hand,
          .revision = request_.setup.revision,
          .width = width,
          .tall = true,
          .frame_price = frame_price};
}

void AllClearRoutes::search(const Pass& pass) {
  this_pass_.clear();
  const RouteGame start(request_.setup);
  if (request_.goal == Goal::time) {
    for (const int price : kFramePrices) complete(pass, start, price);
    return;
  }
  if (!level_of(start).full()) search_openings(pass);
  for (const auto& [end, opening] : openings_) {
    const RouteGame before = pass.best;
    complete(pass, opening, 0);
    if (beats(pass.best, before, request_.goal)) best_opening_ = end;
  }
  complete(pass, start, 0);
}

/// There is one for each rich all clear within reach. Only that of the best route is searched
/// again, and only in every third pass, as it takes longer than all the rest.
void AllClearRoutes::search_openings(const Pass& pass) {
  const bool is_third_pass = std::countr_zero(static_cast<unsigned>(pass.width)) % 3 == 0;
  for (int end = kOpeningPieces; end > stretch::kPiecesPerStep; end -= stretch::kPiecesPerStep) {
    const int last_clear = stretch::can_all_clear(pass.list[end - 1], 4) ? 4 : 3;
    if (!stretch::can_all_clear(pass.list[end - 1], last_clear)) continue;
    const int score = openings_.contains(end) ? openings_.at(end).state().score : 0;
    const bool at_full_multiplier =
        score >= sega::clear_points(last_clear, stretch::kFullLevel, true);
    if (score > 0 && (end != best_opening_ || at_full_multiplier || !is_third_pass)) continue;
    std::optional<RouteGame> opening = find_opening(pass, player_, end, last_clear);
    if (opening && opening->state().score > score)
      openings_.insert_or_assign(end, std::move(*opening));
  }
}

/// Plays as much of a stretch as 999,999 needs. If it fails, so does the game.
bool AllClearRoutes::play(RouteGame& game, const Stretch& stretch) {
  const bool hurry = request_.goal == Goal::time;
  return std::ranges::all_of(stretch.placements, [&](Pose placement) {
    const bool stall = !hurry && !level_of(game).full();
    return game.finished() || player_.play(game, {placement, stall}, hurry);
  });
}

/// Searches until every link of the best chain is known.
std::vector<Chain::Link> AllClearRoutes::solve(const Pass& pass, Chain& chain) {
  for (;;) {
    pass.poll();
    std::vector<Chain::Link> links = chain.best();
    std::vector<Chain::Link> open;
    std::ranges::copy_if(links, std::back_inserter(open),
                         [&](const Chain::Link& link) { return chain.result(link) == nullptr; });
    if (open.empty()) return links;

    std::vector<Query> queries;
    for (const Chain::Link& link : open) {
      if (this_pass_.try_emplace(chain.query(link)).second) queries.push_back(chain.query(link));
    }
    std::vector<Stretch> found(queries.size());
    pass.run_jobs(queries.size(), [&](std::size_t i) { found[i] = find_stretch(queries[i]); });
    for (std::size_t i = 0; i < queries.size(); ++i) {
      Query key = queries[i];
      key.width = 0;
      Stretch& best = all_passes_[key];
      const bool richer = points_of(found[i], key.level) >= points_of(best, key.level);
      if (found[i].found() && (richer || key.frame_price > 0)) best = std::move(found[i]);
      this_pass_[queries[i]] = best;
    }
    for (const Chain::Link& link : open) chain.add(link, this_pass_.at(chain.query(link)));
  }
}

/// The chain is chosen again after each stretch, when the engine has said what that really brought.
void AllClearRoutes::complete(const Pass& pass, RouteGame game, int frame_price) {
  while (!game.finished() && game.state().pieces < kLongestChain) {
    const sega::State& state = game.state();
    if (state.score >= sega::kMaxScore - kPlainFinishPoints) {
      pass.offer(finished_by_tetrises(game, request_, pass.list,
                                      std::min(pass.width, kWidestPlainFinish)));
    }
    Chain chain({.pieces = {pass.list.begin() + state.pieces, pass.list.begin() + kLongestChain},
                 .level = level_of(game),
                 .need = stretch::points_needed(state.score, state.level)},
                style(pass.width, frame_price));
    for (bool played = false; !played;) {
      const std::vector<Chain::Link> links = solve(pass, chain);
      if (links.empty()) return;
      RouteGame further = game;
      played = play(further, *chain.result(links.front()));
      if (played) {
        game = std::move(further);
      } else {
        chain.add(links.front(), {});
      }
    }
  }
  pass.offer(game);
}

RouteGame AllClearRoutes::hurried(const RouteGame& route) {
  RouteGame best = route;
  const auto attempt = [&](const std::vector<Move>& moves, std::size_t hurry_from) {
    RouteGame rival(request_.setup);
    for (std::size_t i = 0; i < moves.size() && !rival.finished(); ++i) {
      if (!player_.play(rival, moves[i], i >= hurry_from)) return false;
    }
    if (!beats(rival, best, request_.goal)) return false;
    best = std::move(rival);
    return true;
  };
  std::size_t after_stalls = 0;
  for (std::size_t i = 0; i < best.moves.size(); ++i) {
    if (!best.moves[i].stall) continue;
    std::vector<Move> moves = best.moves;
    moves[i].stall = false;
    if (!attempt(moves, moves.size())) after_stalls = i + 1;
  }
  // Hurrying between stalls can upset the level timer.
  if (!attempt(best.moves, 0)) attempt(best.moves, after_stalls);
  return best;
}

}  // namespace yokotame::route
