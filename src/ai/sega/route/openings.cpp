#include "ai/sega/route/openings.hpp"

#include <algorithm>

#include "ai/sega/eval/afterstates.hpp"
#include "ai/sega/reach/quick_reach.hpp"
#include "ai/sega/reach/start.hpp"
#include "ai/sega/stretch/search.hpp"

namespace yokotame::route {
namespace {

using stretch::kFullLevel;

/// The beam keeps one game for this much of a pass's width. With none, it plays one plain search.
constexpr int kWidthPerGame = 1'024;
/// For each game: the placements that are played, and those of them that are given an ending.
constexpr int kPlacementsPlayed = 14;
constexpr int kPlacementsEnded = 3;
constexpr int kEndingWidth = 192;
constexpr int kLedgeWorth = 400;
/// The last level takes the most stalling, so it may be best left to the last few clears.
constexpr std::array kLevelUpsWithin = {0, 3};

/// A game on its way, and the placements that would finish the opening.
struct Line {
  RouteGame game;
  std::vector<Pose> ending{};
  int progress = 0;  ///< That it can expect.
};

/// The way to the full multiplier, measured in the time that a piece takes to fall a row, since
/// that is what a stall gains whatever the level.
class TimerProgress {
 public:
  explicit TimerProgress(const sega::State& state)
      : difficulty_(state.difficulty),
        level_(state.level),
        lines_(state.level_lines),
        rows_(state.level_timer / sega::gravity(state)) {}

  void place(int rows, int lines) {
    if (level_ >= kFullLevel) return;
    rows_ += rows;
    lines_ += lines;
    if (lines_ < sega::kLinesPerLevel && (lines > 0 || rows_ < rows_of(level_))) return;
    ++level_;
    lines_ = 0;
    rows_ = 0;
  }

  int total() const {
    int rows = level_ < kFullLevel ? std::min(rows_, rows_of(level_) - 1) : 0;
    for (int level = 0; level < std::min(level_, kFullLevel); ++level) rows += rows_of(level);
    return rows;
  }

 private:
  int rows_of(int level) const {
    return sega::level_timer_limit(level) / sega::gravity(difficulty_, level);
  }

  Difficulty difficulty_;
  int level_;
  int lines_;
  int rows_;
};

/// Before the last piece. The stalls to come are guessed, from a fit to some that were played.
int expected_progress(const Line& line) {
  TimerProgress progress(line.game.state());
  Board board = board_to_place_on(line.game.state());
  for (const Pose placement : std::span(line.ending).first(line.ending.size() - 1)) {
    const int rows = 36 + 3 * ledge_score(CollisionMap(board, placement.piece), placement) / 2;
    board.add(placement);
    progress.place(rows, board.clear_full_rows());
  }
  return progress.total();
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
    std::vector<Line> beam = with_endings({RouteGame(pass_.request.setup)});
    for (int piece = 0; piece < end_ && !beam.empty(); ++piece) {
      keep_best(beam);
      std::vector<Line> next;
      std::vector<RouteGame> others;
      for (const Line& line : beam) {
        Line onward = {line.game, {line.ending.begin() + 1, line.ending.end()}, line.progress};
        if (play(onward.game, line.ending.front())) next.push_back(std::move(onward));
        if (games_ > 0 && piece + 2 < end_ && line.game.state().level < kFullLevel)
          add_longest_stalls(line, others);
      }
      std::ranges::move(with_endings(others), std::back_inserter(next));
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
      if (!line.ending.empty()) line.progress = expected_progress(line);
    }
    std::ranges::stable_sort(beam, std::greater(), [](const Line& line) {
      return std::pair(line.progress, line.game.state().score);
    });
    std::vector<Line> kept;
    for (Line& line : beam) {
      const auto is_alike = [&](const Line& other) {
        return other.game.state().stack.board() == line.game.state().stack.board();
      };
      if (std::ssize(kept) < std::max(games_, 1) && std::ranges::none_of(kept, is_alike))
        kept.push_back(std::move(line));
    }
    beam = std::move(kept);
  }

  /// Plays the other placements with the most ledges, and adds the games that stalled the longest.
  void add_longest_stalls(const Line& line, std::vector<RouteGame>& games) {
    const Board board = board_to_place_on(line.game.state());
    const CollisionMap map(board, line.ending.front().piece);
    std::multimap<int, Pose, std::greater<>> by_ledges;
    for (const Pose placement :
         any_charge(quick_reach(map, pass_.request.hand, 1, pass_.request.setup.revision))
             .list(map.piece())) {
      if (placement != line.ending.front() &&
          board_after(board, placement).height() <= stretch::kTallRows)
        by_ledges.emplace(ledge_score(map, placement), placement);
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
    for (int i = 0; i < kPlacementsEnded && entry != by_frames.end(); ++i, ++entry)
      games.push_back(std::move(entry->second));
  }

  /// A line for each way that is found from one of the games to the all clear.
  std::vector<Line> with_endings(const std::vector<RouteGame>& games) const {
    std::vector<std::vector<Pose>> endings(games.size() * kLevelUpsWithin.size());
    pass_.run_jobs(endings.size(), [&](std::size_t i) {
      const sega::State& state = games[i / kLevelUpsWithin.size()].state();
      endings[i] = stretch::find_stretch(
                       {.board = board_to_place_on(state),
                        .pieces = {pass_.list.begin() + state.pieces, pass_.list.begin() + end_},
                        .last_clear = last_clear_,
                        .hand = pass_.request.hand,
                        .revision = state.revision,
                        .width = std::min(pass_.width, kEndingWidth),
                        .tall = true,
                        .ledge_worth = kLedgeWorth,
                        .level_up_within = kLevelUpsWithin[i % kLevelUpsWithin.size()]})
                       .placements;
    });
    std::vector<Line> lines;
    for (std::size_t i = 0; i < endings.size(); ++i) {
      if (!endings[i].empty())
        lines.push_back({games[i / kLevelUpsWithin.size()], std::move(endings[i])});
    }
    return lines;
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
