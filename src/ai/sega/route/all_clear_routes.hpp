#pragma once

#include "ai/sega/route/pass.hpp"
#include "ai/sega/stretch/chain.hpp"

namespace yokotame::route {

/// Chains all clears, for Goal::lines and Goal::time. Later passes build on earlier ones.
class AllClearRoutes {
 public:
  explicit AllClearRoutes(const Request& request);

  void search(const Pass& pass);

  /// The same placements in as few frames as can be found, and no more lines.
  RouteGame hurried(const RouteGame& route);

  /// Bytes that each thread may need for each unit of a pass's width.
  static std::size_t bytes_per_width();

 private:
  void search_openings(const Pass& pass);
  void complete(const Pass& pass, RouteGame game, int frame_price);
  std::vector<stretch::Chain::Link> solve(const Pass& pass, stretch::Chain& chain);
  bool play(RouteGame& game, const stretch::Stretch& stretch);
  stretch::Query style(int width, int frame_price) const;

  const Request& request_;
  RoutePlayer player_;
  std::map<int, RouteGame> openings_;  // By length.
  int best_opening_ = 0;
  stretch::StretchCache this_pass_;
  stretch::StretchCache all_passes_;  // The best of each search, by its query with no width.
};

}  // namespace yokotame::route
