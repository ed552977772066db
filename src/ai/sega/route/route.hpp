#pragma once

#include <atomic>
#include <functional>

#include "ai/sega/route/route_game.hpp"
#include "game/names.hpp"

/// The search for the best game on a known piece list. No other part of the program that chooses a
/// move is told the list.
namespace yokotame::route {

/// What players compete on, on the way to 999,999.
enum class Goal : std::uint8_t {
  lines,          ///< The fewest lines, and then the fewest frames.
  no_all_clears,  ///< The same without an all clear.
  time,           ///< The fewest frames.
};

struct Request {
  Setup setup;  ///< With an empty well.
  Hand hand = Hand::human;
  Goal goal = Goal::lines;
  int widest = 0;  ///< If not 0, stop after the pass of this width, so that the result repeats.
  std::size_t memory_bytes = std::size_t{2} << 30;
  int threads = 0;
};

struct Route {
  RouteGame game;       ///< It ends on the frame that reaches 999,999, unless none was found.
  int lower_bound = 0;  ///< In lines, or for Goal::time in frames.
  int width = 0;        ///< Of the last whole pass.
};

/// Told the best route so far and the width of the pass that is under way.
using Progress = std::function<void(const RouteGame& best, int width)>;

/// Searches in ever wider passes until the memory is used or `stop` is set, and gives the best
/// found. `progress` is called on this thread several times a second, and may set `stop`.
Route find_route(const Request& request, const std::atomic<bool>* stop = nullptr,
                 const Progress& progress = {});

/// Whether `game` has reached 999,999 and `other` has not, or did so better.
bool beats(const RouteGame& game, const RouteGame& other, Goal goal);

/// A fumen with a page for each piece.
std::string route_fumen(const RouteGame& route);

}  // namespace yokotame::route

template <>
inline constexpr auto yokotame::kNames<yokotame::route::Goal> =
    std::to_array<std::string_view>({"lines", "no-all-clears", "time"});
