#pragma once

#include <atomic>
#include <functional>

#include "ai/sega/route/performance.hpp"

/// The search for the best game on a known piece list. No other part of the program that chooses a
/// move is told the list.
namespace yokotame::route {

struct Request {
  Setup setup;  ///< With an empty well.
  Hand hand = Hand::human;
  double seconds = 180;
  int widest = 0;  ///< If not 0, stop after the pass of this width, so that the result repeats.
  std::size_t memory_bytes = std::size_t{2} << 30;
  int threads = 0;
};

/// How the search stands.
struct Standing {
  int width = 0;  ///< Of the pass that is under way.
  std::int64_t best_lines = 0;
  std::size_t stretches = 0;
};

struct Route {
  Performance game;  ///< It ends on the frame that reaches 999,999, unless none was found.
  int lower_bound = 0;
  Standing standing;  ///< `width` is that of the last whole pass.
};

/// Searches in ever wider passes until the time or the memory is used, or `stop` is set, and gives
/// the best found. `progress` is called on this thread.
Route find_route(const Request& request, const std::atomic<bool>* stop = nullptr,
                 const std::function<void(const Standing&)>& progress = {});

/// A fumen with a page for each piece.
std::string route_fumen(const Performance& route);

}  // namespace yokotame::route
