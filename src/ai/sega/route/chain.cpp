#include "ai/sega/route/chain.hpp"

#include <algorithm>
#include <map>

#include "game/sega/rules.hpp"

namespace yokotame::route {
namespace {

/// Games with an empty well after the same pieces. Until the multiplier is full, one that is nearer
/// to it may be worth more than its score, so the best is kept for each level and part of a level.
class Arrivals {
 public:
  bool could_use(int score) const {
    const auto full = best_.find(kFull);
    return full == best_.end() || score > full->second.state().score;
  }

  void offer(Performance game) {
    const sega::State& state = game.state();
    const int timer_half = 2 * state.level_timer / sega::level_timer_limit(state.level);
    const int progress =
        has_full_multiplier(state.level) ? kFull : state.level * 2 + std::min(timer_half, 1);
    const auto rival = best_.find(progress);
    if (rival == best_.end() || state.score > rival->second.state().score)
      best_.insert_or_assign(progress, std::move(game));
  }

  /// Those that no other is ahead of in both level and score.
  std::vector<const Performance*> unbeaten() const {
    std::vector<const Performance*> games;
    for (const auto& [progress, game] : best_) {
      if (games.empty() || game.state().score > games.back()->state().score) games.push_back(&game);
    }
    return games;
  }

 private:
  static constexpr int kFull = 1000;

  std::map<int, Performance, std::greater<>> best_;
};

/// Plays a stretch, or as much of it as reaches 999,999.
std::optional<Performance> extended(Performance game, const Stretch& stretch, Performer& hand) {
  for (const Pose placement : stretch.placements) {
    if (game.finished()) break;
    if (!hand.play(game, {placement, !has_full_multiplier(game.state().level)}, false))
      return std::nullopt;
  }
  return game;
}

/// Hurries from the move at `hurry_from` on.
std::optional<Performance> replayed(const Setup& setup, std::span<const Move> moves,
                                    Performer& hand, std::size_t hurry_from) {
  Performance game(setup);
  for (std::size_t i = 0; i < moves.size() && !game.finished(); ++i) {
    if (!hand.play(game, moves[i], i >= hurry_from)) return std::nullopt;
  }
  return game;
}

}  // namespace

std::optional<Performance> best_chain(const Setup& setup, Performer& hand,
                                      std::span<const Stretch> stretches) {
  std::multimap<int, const Stretch*> by_first;
  for (const Stretch& stretch : stretches) by_first.emplace(stretch.first, &stretch);

  std::optional<Performance> best;
  std::map<int, Arrivals> arrivals;
  arrivals[0].offer(Performance(setup));
  for (; !arrivals.empty(); arrivals.erase(arrivals.begin())) {
    const auto& [pieces, here] = *arrivals.begin();
    if (best && pieces / kPiecesPerStep * kLinesPerStep >= best->state().lines) break;
    for (const Performance* game : here.unbeaten()) {
      for (auto [entry, last] = by_first.equal_range(pieces); entry != last; ++entry) {
        const Stretch& stretch = *entry->second;
        const int drop_points = std::ssize(stretch.placements) * kHeight * sega::kMaxMultiplier;
        if (!arrivals[stretch.end()].could_use(game->state().score + stretch.points + drop_points))
          continue;
        std::optional<Performance> further = extended(*game, stretch, hand);
        if (further && !further->finished())
          arrivals[stretch.end()].offer(std::move(*further));
        else if (further && (!best || further->beats(*best)))
          best = std::move(further);
      }
    }
  }
  return best;
}

Performance hurried(const Performance& route, Performer& hand) {
  Performance best = route;
  const auto attempt = [&](const std::vector<Move>& moves, std::size_t hurry_from) {
    std::optional<Performance> rival = replayed(route.movie.setup, moves, hand, hurry_from);
    const bool better = rival && rival->beats(best);
    if (better) best = std::move(*rival);
    return better;
  };
  std::size_t after_dawdling = 0;
  for (std::size_t i = 0; i < best.moves.size(); ++i) {
    if (!best.moves[i].dawdle) continue;
    std::vector<Move> moves = best.moves;
    moves[i].dawdle = false;
    if (!attempt(moves, moves.size())) after_dawdling = i + 1;
  }
  // Hurrying between dawdles can upset the level timer.
  if (!attempt(best.moves, 0)) attempt(best.moves, after_dawdling);
  return best;
}

int fewest_lines_possible(std::span<const Piece> list, int first_level) {
  constexpr int kBestPlainRate = sega::kLinePoints[4] / 4 * sega::kMaxMultiplier;
  constexpr int kDropPoints = kHeight * sega::kMaxMultiplier;
  std::vector<int> emptied = {0};  // The most points by lines, for each all clear, step by step.
  for (int lines = 1;; ++lines) {
    const auto best_until = [&](int until) {
      int points = 0;
      for (int step = 0; step < std::ssize(emptied) && step * kLinesPerStep <= until; ++step) {
        points = std::max(points, emptied[step] + (until - step * kLinesPerStep) * kBestPlainRate);
      }
      return points;
    };
    if (lines % kLinesPerStep == 0) {
      const int last = lines / kLinesPerStep * kPiecesPerStep - 1;
      int points = 0;
      for (int clear = 1; clear <= std::min(lines, 4); ++clear) {
        if (!can_all_clear(list[last], clear)) continue;
        points = std::max(points, best_until(lines - clear) +
                                      sega::clear_points(clear, first_level + last, true));
      }
      emptied.push_back(points);
    }
    const int most_pieces = (lines + kHeight) * kWidth / 4;
    if (best_until(lines) + most_pieces * kDropPoints >= sega::kMaxScore) return lines;
  }
}

}  // namespace yokotame::route
