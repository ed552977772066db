#include "ai/sega/route/openings.hpp"

#include <algorithm>

#include "ai/sega/eval/afterstates.hpp"
#include "ai/sega/reach/problem.hpp"
#include "ai/sega/reach/quick_reach.hpp"
#include "ai/sega/route/timer_progress.hpp"
#include "ai/sega/stretch/ledges.hpp"
#include "ai/sega/stretch/search.hpp"

namespace yokotame::route {
namespace {

using stretch::kFullLevel;

/// The beam keeps one game for this much of a pass's width. With none, it plays one plain search.
constexpr int kWidthPerGame = 256;
/// For each game: the placements that are played, and those of them that are given an ending.
constexpr int kPlacementsPlayed = 14;
constexpr int kPlacementsEnded = 3;
constexpr int kEndingWidth = 512;
/// With this few pieces left, endings are scarce and quick to look for, so it looks harder.
constexpr int kShortEnding = 15;
/// The last level takes the most stalling, so it may be best left to the last few clears.
constexpr std::array kLevelUpsWithin = {0, 2, 3};

/// A game on its way, and the placements that would finish the opening.
struct Line {
  RouteGame game;
  std::vector<Pose> ending{};
  int level_up_within = 0;  ///< As in stretch::Query.
  std::pair<int, int> outlook{};
};

/// Higher is better. The stalls to come are guessed. A level comes all at once, so it asks first by
/// how much they could fall short and still bring the full multiplier before the last piece, and
/// only then how far they get.
std::pair<int, int> outlook_of(const Line& line) {
  constexpr int kWidestMargin = 60;  // In percent.
  struct Step {
    std::array<int, kFullLevel> rows;  // By level.
    int lines;
  };
  const sega::State& state = line.game.state();
  std::vector<Step> steps;
  Board board = board_to_place_on(state);
  for (const Pose placement : std::span(line.ending).first(line.ending.size() - 1)) {
    const CollisionMap map(board, placement.piece);
    Step& step = steps.emplace_back();
    for (int level = state.level; level < kFullLevel; ++level)
      step.rows[level] =
          stretch::stall_rows(map, placement, sega::gravity(state.difficulty, level));
    board.add(placement);
    step.lines = board.clear_full_rows();
  }
  const auto progress_with = [&](int margin) {
    TimerProgress progress(state);
    for (const auto& [rows, lines] : steps) {
      if (!progress.full()) progress.place(rows[progress.level()] * (100 - margin) / 100, lines);
    }
    return progress;
  };
  int margin = kWidestMargin;
  while (margin > -kWidestMargin && !progress_with(margin).full()) --margin;
  const TimerProgress now(state);
  return {margin, margin > -kWidestMargin ? now.total() : progress_with(0).total()};
}

class OpeningSearch {
 public:
  OpeningSearch(const Pass& pass, RoutePlayer& player, int end, int last_clear)
      : pass_(pass),
        player_(player),
        end_(end),
        last_clear_(last_clear),
        games_(pass.width / kWidthPerGame) {}

  std::optional<RouteGame> run() {
    std::vector<Line> beam;
    beam.reserve(kLevelUpsWithin.size());
    for (const int within : kLevelUpsWithin)
      beam.push_back({RouteGame(pass_.request.setup), {}, within});
    find_endings(beam);
    for (int piece = 0; piece < end_ && !beam.empty(); ++piece) {
      keep_best(beam);
      std::vector<Line> next;
      std::vector<Line> others;
      for (const Line& line : beam) {
        Line onward = line;
        onward.ending.erase(onward.ending.begin());
        if (play(onward.game, line.ending.front())) next.push_back(std::move(onward));
        if (games_ > 0 && piece + 2 < end_ && line.game.state().level < kFullLevel)
          add_longest_stalls(line, others);
      }
      find_endings(others);
      std::ranges::move(others, std::back_inserter(next));
      beam = std::move(next);
    }
    if (beam.empty()) return std::nullopt;
    keep_best(beam);
    return std::move(beam.front().game);
  }

 private:
  bool play(RouteGame& game, Pose placement) {
    pass_.poll();
    return player_.play(game, {placement, game.state().level < kFullLevel}, false);
  }

  void keep_best(std::vector<Line>& beam) const {
    for (Line& line : beam) {
      if (!line.ending.empty()) line.outlook = outlook_of(line);
    }
    std::ranges::stable_sort(beam, std::greater(), [](const Line& line) {
      return std::pair(line.outlook, line.game.state().score);
    });
    std::vector<Line> kept;
    for (Line& line : beam) {
      const auto is_alike = [&](const Line& other) {
        return other.level_up_within == line.level_up_within &&
               other.game.state().stack.board() == line.game.state().stack.board();
      };
      if (std::ssize(kept) < std::max(games_, 1) && std::ranges::none_of(kept, is_alike))
        kept.push_back(std::move(line));
    }
    beam = std::move(kept);
  }

  /// Plays the other placements with the most ledges, and adds those that stalled the longest.
  void add_longest_stalls(const Line& line, std::vector<Line>& lines) {
    const Board board = board_to_place_on(line.game.state());
    const CollisionMap map(board, line.ending.front().piece);
    const int gravity = sega::gravity(line.game.state());
    std::multimap<int, Pose, std::greater<>> by_ledges;
    for (const Pose placement :
         any_charge(quick_reach(map, pass_.request.hand, 1, pass_.request.setup.revision))
             .list(map.piece())) {
      if (placement != line.ending.front() &&
          board_after(board, placement).height() <= stretch::kTallRows)
        by_ledges.emplace(stretch::stall_rows(map, placement, gravity), placement);
    }
    std::multimap<std::int64_t, RouteGame, std::greater<>> by_frames;
    for (const auto& [score, placement] : by_ledges) {
      if (std::ssize(by_frames) == kPlacementsPlayed) break;
      RouteGame game = line.game;
      if (!play(game, placement)) continue;
      // Once the timer has run out, a later lock gains nothing.
      const std::int64_t frames =
          game.state().level > line.game.state().level ? 1 << 30 : game.state().frames;
      by_frames.emplace(frames, std::move(game));
    }
    auto entry = by_frames.begin();
    const int wanted = kPlacementsEnded * (std::ssize(line.ending) > kShortEnding ? 1 : 3);
    for (int i = 0; i < wanted && entry != by_frames.end(); ++i, ++entry)
      lines.push_back({std::move(entry->second), {}, line.level_up_within});
  }

  /// Drops the lines for which it finds none.
  void find_endings(std::vector<Line>& lines) const {
    pass_.run_jobs(lines.size(), [&](std::size_t i) {
      const sega::State& state = lines[i].game.state();
      const stretch::Query query = {
          .board = board_to_place_on(state),
          .pieces = {pass_.list.begin() + state.pieces, pass_.list.begin() + end_},
          .last_clear = last_clear_,
          .hand = pass_.request.hand,
          .revision = state.revision,
          .width =
              std::min(pass_.width, kEndingWidth) * (end_ - state.pieces > kShortEnding ? 1 : 2),
          .tall = true,
          .stall_gravities = expected_gravities(state, end_ - static_cast<int>(state.pieces)),
          .level_up_within = lines[i].level_up_within};
      lines[i].ending = find_stretch(query).placements;
    });
    std::erase_if(lines, [](const Line& line) { return line.ending.empty(); });
  }

  const Pass& pass_;
  RoutePlayer& player_;
  int end_;
  int last_clear_;
  int games_;
};

}  // namespace

std::optional<RouteGame> find_opening(const Pass& pass, RoutePlayer& player, int end,
                                      int last_clear) {
  return OpeningSearch(pass, player, end, last_clear).run();
}

}  // namespace yokotame::route
