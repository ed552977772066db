#include "ai/sega/stretch/chain.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>
#include <utility>

namespace yokotame::stretch {
namespace {

/// In lines.
constexpr int kLongestLink = 16;
/// What a line is taken to bring between the end of a chain and the last of the pieces.
constexpr int kPointsPerLaterLine = 7'000;

}  // namespace

int cells_in(const Board& board) {
  int cells = 0;
  for (const std::uint32_t column : board.columns) cells += std::popcount(column);
  return cells;
}

int points_needed(int score, int level) {
  if (score >= sega::kMaxScore) return 0;
  constexpr int kRowsDroppedInLevel = 120;
  int need = sega::kMaxScore - score;
  for (; level < sega::kTopSpeedLevel; ++level)
    need -= kRowsDroppedInLevel * sega::multiplier(level);
  return std::max(need, 1);
}

bool can_start_from(const Board& board) {
  return board.height() <= kLowRows && cells_in(board) % 2 == 0;
}

Chain::Chain(Situation situation, Query style)
    : situation_(std::move(situation)),
      style_(std::move(style)),
      cells_(cells_in(situation_.board)) {
  assert(can_start_from(situation_.board));
}

int Chain::lines_until(int end) const {
  return end == 0 ? 0 : (cells_ + 4 * end) / kWidth;
}

const Stretch* Chain::result(const Link& link) const {
  const auto found = results_.find({link.first, link.end, link.last_clear});
  return found == results_.end() ? nullptr : &found->second;
}

void Chain::add(const Link& link, Stretch stretch) {
  results_[{link.first, link.end, link.last_clear}] = std::move(stretch);
}

Query Chain::query(const Link& link) const {
  Query query = style_;
  query.board = link.first == 0 ? situation_.board : Board{};
  query.pieces.assign(situation_.pieces.begin() + link.first, situation_.pieces.begin() + link.end);
  query.last_clear = link.last_clear;
  query.level = link.level;
  // A short stretch has few solutions, and a long one so many that a narrow beam finds one.
  const int lines = lines_until(link.end) - lines_until(link.first);
  query.tall = style_.tall && lines >= 8;
  if (lines <= 4) query.width *= 4;
  if (lines >= 8) query.width = std::max(1, query.width / (lines >= 10 ? 4 : 2));
  return query;
}

std::optional<Chain::Arrival> Chain::follow(const Arrival& from, Link link) const {
  Arrival next = {from.points, from.level, link};
  if (const Stretch* known = result(link)) {
    if (!known->found()) return std::nullopt;
    next.points += known->play(next.level);
    return next;
  }
  const int others = lines_until(link.end) - lines_until(link.first) - link.last_clear;
  for (int left = others; left > 0; left -= 4)
    next.points += next.level.clear(std::min(left, 4), false);
  next.points += next.level.clear(link.last_clear, true);
  return next;
}

void Chain::extend(int first, const Arrival& from, Arrivals& arrivals) const {
  const bool on_stack = first == 0 && cells_ > 0;
  for (int end = first + 1; end < std::ssize(arrivals); ++end) {
    const int lines = lines_until(end) - lines_until(first);
    if (lines > kLongestLink) break;
    if ((cells_ + 4 * end) % kWidth != 0 || (on_stack && lines < situation_.board.height()))
      continue;
    for (int clear = std::min(lines, 4); clear >= 1; --clear) {
      if (!can_all_clear(situation_.pieces[end - 1], clear)) continue;
      const std::optional<Arrival> next = follow(from, {first, end, clear, from.level});
      if (!next) continue;
      Arrival& rival = arrivals[end][next->level.lines()];
      if (next->points > rival.points) rival = *next;
    }
  }
}

std::vector<Chain::Link> Chain::best() const {
  const auto horizon = static_cast<int>(situation_.pieces.size());
  Arrivals arrivals(horizon + 1);
  extend(0, {0, situation_.level}, arrivals);

  const Arrival* last = nullptr;
  int best_merit = std::numeric_limits<int>::min();
  bool reached = false;
  for (int end = 1; end <= horizon && !reached; ++end) {
    int most_points = 0;
    for (const auto& [progress, arrival] : arrivals[end]) {
      if (arrival.points <= most_points) continue;  // Another is ahead in both level and points.
      most_points = arrival.points;
      const int merit =
          arrival.points - arrival.level.shortfall() - kPointsPerLaterLine * lines_until(end);
      reached = situation_.need > 0 && arrival.points >= situation_.need;
      if (reached || merit > best_merit) {
        last = &arrival;
        best_merit = merit;
      }
      extend(end, arrival, arrivals);
    }
  }

  std::vector<Link> links;
  while (last != nullptr) {
    const Link& link = links.emplace_back(last->last);
    last = link.first == 0 ? nullptr : &arrivals[link.first].at(link.level.lines());
  }
  std::ranges::reverse(links);
  return links;
}

std::size_t QueryHash::operator()(const Query& query) const {
  std::size_t hash = query.last_clear + 5 * (query.level.lines() + 33 * query.width);
  for (const std::uint32_t column : query.board.columns) hash = hash * 67 + column;
  for (const Piece piece : query.pieces) hash = hash * 11 + static_cast<int>(piece);
  return hash;
}

}  // namespace yokotame::stretch
