#pragma once

#include "ai/sega/route/route.hpp"

namespace yokotame::route {

/// One pass of the search, as the search for a goal sees it.
struct Pass {
  const Request& request;
  std::span<const Piece> list;
  int width = 0;
  RouteGame& best;  ///< Of all the passes.
  int threads = 1;
  const std::atomic<bool>* stop = nullptr;
  const Progress& progress;

  void offer(const RouteGame& game) const {
    if (beats(game, best, request.goal)) best = game;
  }

  /// Calls job(0) to job(count - 1) on the pass's threads. Throws Stopped.
  void run_jobs(std::size_t count, const std::function<void(std::size_t)>& job) const;
  /// Reports progress. Throws Stopped.
  void poll() const;
};

}  // namespace yokotame::route
