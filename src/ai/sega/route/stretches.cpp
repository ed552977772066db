#include "ai/sega/route/stretches.hpp"

#include <algorithm>
#include <limits>

#include "ai/sega/reach/quick_reach.hpp"
#include "ai/sega/route/low_board.hpp"
#include "ai/sega/route/stall.hpp"
#include "game/random.hpp"
#include "game/sega/rules.hpp"

namespace yokotame::route {
namespace {

constexpr int kMostHoles = 4;
/// A high stack makes room for a tetris on the way, but only a rich all clear repays the search.
constexpr int kRowsOfPoorStretch = 6;
// What other things count for, against the outline of a board.
constexpr int kHoleOutline = 1;
constexpr int kSplitOutline = 4;
constexpr int kPointsPerOutline = 2'000;
/// Candidates are gathered up to this many times the width, because some repeat or are out of
/// reach.
constexpr int kSurplus = 3;

/// Rows that one piece could clear.
struct Clear {
  unsigned rows = 0;  ///< Bit 0 is the floor's.
  int lines = 0;
  int top = 0;  ///< The height of the highest.
};

/// No clear, then every set of rows that lie within four of each other.
constexpr auto kClears = [] {
  std::array<Clear, 8 * (kLowRows - 2)> clears{};
  std::size_t found = 0;
  for (unsigned rows = 0; rows < 1U << kLowRows; ++rows) {
    if (rows != 0 && rows >> std::countr_zero(rows) >= 16) continue;
    clears.at(found++) = {rows, std::popcount(rows), static_cast<int>(std::bit_width(rows))};
  }
  return clears;
}();

/// A board on the way to the all clear.
struct Step {
  LowBoard board = 0;
  int next = 0;  ///< The step that `placement` leads to.
  Pose placement;
  int points = 0;          ///< From here to the end.
  int stalling = 0;        ///< The same for the worth of ledges.
  std::uint32_t rank = 0;  ///< Lower is more promising.
};

/// Keeps the most promising of the steps offered.
class Beam {
 public:
  void offer(Step step, int holes, std::size_t room) {
    const int cost = outline_of(step.board) + kHoleOutline * holes -
                     (step.points + step.stalling) / kPointsPerOutline;
    step.rank = static_cast<std::uint32_t>(cost + 2048) << 20;
    if (step.rank > cutoff_) return;
    // The hash spreads ties over different parts of the search, and keeps equal boards together.
    step.rank |= Random(low_half(step.board) ^ Random(high_half(step.board)).next()).next() >> 44;
    if (step.rank <= cutoff_ && is_split_unevenly(step.board)) step.rank += kSplitOutline << 20;
    if (step.rank > cutoff_) return;
    steps_.push_back(step);
    if (steps_.size() < 2 * room) return;
    sort_and_merge();
    if (steps_.size() <= room) return;
    steps_.resize(room);
    cutoff_ = steps_.back().rank;
  }

  /// Best first, with the rest left for the next step.
  std::span<const Step> sorted() {
    sort_and_merge();
    return steps_;
  }

  void clear() {
    steps_.clear();
    cutoff_ = std::numeric_limits<std::uint32_t>::max();
  }

 private:
  void sort_and_merge() {
    std::ranges::sort(steps_, [](const Step& a, const Step& b) {
      if (a.rank != b.rank) return a.rank < b.rank;
      return std::tie(a.board, b.points, a.next, a.placement.turn) <
             std::tie(b.board, a.points, b.next, b.placement.turn);
    });
    steps_.erase(std::ranges::unique(steps_, {}, &Step::board).begin(), steps_.end());
  }

  std::vector<Step> steps_;
  std::uint32_t cutoff_ = std::numeric_limits<std::uint32_t>::max();
};

class Rewinder {
 public:
  Rewinder(std::span<const Piece> list, Finish finish, Hand hand, int width)
      : list_(list),
        finish_(finish),
        hand_(hand),
        width_(width),
        most_lines_(std::min(finish.most_lines, finish.end / kPiecesPerStep * kLinesPerStep)) {}

  std::vector<Stretch> run(const std::function<bool()>& stopped) {
    steps_.emplace_back();
    // Boards compete only with others that have the same lines to come, and so the same cells.
    std::array<std::size_t, kMostLines + 2> starts{};
    std::fill(starts.begin() + 1, starts.end(), 1);
    for (int index = finish_.end - 1; index >= 0 && starts.back() > starts.front() && !stopped();
         --index) {
      shapes_.clear();
      for (int turn = 0; turn < turn_count(list_[index]); ++turn)
        shapes_.emplace_back(list_[index], turn);
      for (int lines = 0; lines <= most_lines_; ++lines) {
        for (std::size_t step = starts[lines]; step < starts[lines + 1]; ++step)
          rewind(static_cast<int>(step), lines);
      }
      for (int lines = 0; lines <= kMostLines; ++lines) {
        starts[lines] = steps_.size();
        keep_best(beams_[lines], index);
      }
      starts.back() = steps_.size();
    }
    return std::move(found_);
  }

 private:
  /// Offers every board that one placement turns into that of `step`.
  void rewind(int step, int lines_to_come) {
    const LowBoard board = steps_[step].board;
    const int height = height_of(board);
    const int most_rows = finish_.last_clear >= 3 ? kLowRows : kRowsOfPoorStretch;
    for (const auto [rows, lines, top] : kClears) {
      const bool possible = height + lines <= most_rows && top <= height + lines &&
                            lines_to_come + lines <= most_lines_;
      if (!possible || (board == 0 && lines != finish_.last_clear)) continue;
      Beam& beam = beams_[lines_to_come + lines];
      const LowBoard before_clear = with_full_rows(board, rows);
      const int points =
          steps_[step].points + sega::clear_points(lines, sega::kTopSpeedLevel, board == 0);
      const LowBoard exposed = exposed_cells(before_clear);
      for (const LowShape& shape : shapes_) {
        const LowBoard corners = shape.inside(before_clear) & shape.touching(exposed) &
                                 corners_spanning(rows, shape.height);
        for_each_cell(corners, [&](int corner) {
          const LowBoard piece = shape.cells << corner;
          const LowBoard before = before_clear ^ piece;
          if (corner >= kWidth && (piece >> kWidth & before) == 0) return;  // It would hang.
          const int holes = count_cells(holes_of(before));
          if (holes > kMostHoles) return;
          beam.offer({before, step, shape.pose_at(corner), points, steps_[step].stalling}, holes,
                     kSurplus * width_ / 2);
        });
      }
    }
  }

  /// The corners from which a piece this tall has a cell in each of `rows`.
  static LowBoard corners_spanning(unsigned rows, int height) {
    if (rows == 0) return kWholeBoard;
    const int lowest = std::max(0, static_cast<int>(std::bit_width(rows)) - height);
    const LowBoard up_to_first_row = (LowBoard{1} << (std::countr_zero(rows) + 1) * kWidth) - 1;
    return up_to_first_row >> lowest * kWidth << lowest * kWidth;
  }

  bool in_reach(const Step& step) const {
    const CollisionMap space(unpacked(step.board), step.placement.piece);
    return any_charge(quick_reach(space, hand_, 1)).contains(step.placement);
  }

  void keep_best(Beam& beam, int index) {
    int kept = 0;
    for (const Step& step : beam.sorted()) {
      if (kept == width_) break;
      if (!in_reach(step)) continue;
      if (step.board == 0) {
        found_.push_back(stretch_from(step, index));
        break;
      }
      steps_.push_back(step);
      if (finish_.ledge_worth > 0) {
        const CollisionMap space(unpacked(step.board), step.placement.piece);
        const auto is_used = [](PoseRow row) { return row != 0; };
        steps_.back().stalling +=
            finish_.ledge_worth *
            std::ranges::count_if(ledges_toward(space, step.placement).rows, is_used);
      }
      ++kept;
    }
    beam.clear();
  }

  Stretch stretch_from(const Step& first, int index) const {
    Stretch stretch = {index, {first.placement}, first.points};
    for (int step = first.next; step != 0; step = steps_[step].next)
      stretch.placements.push_back(steps_[step].placement);
    return stretch;
  }

  std::span<const Piece> list_;
  Finish finish_;
  Hand hand_;
  int width_;
  int most_lines_;
  std::vector<LowShape> shapes_;
  std::vector<Step> steps_;
  std::array<Beam, kMostLines + 1> beams_;
  std::vector<Stretch> found_;
};

}  // namespace

bool can_all_clear(Piece piece, int rows) {
  const LowBoard full = (LowBoard{1} << rows * kWidth) - 1;
  for (int turn = 0; turn < turn_count(piece); ++turn) {
    const LowShape shape(piece, turn);
    for (int corner = 0;
         shape.height == rows && (shape.corners >> corner & 1U) != 0 && corner < kWidth; ++corner) {
      const CollisionMap space(unpacked(full ^ shape.cells << corner), piece);
      if (space.resting_places().contains(shape.pose_at(corner))) return true;
    }
  }
  return false;
}

std::size_t bytes_per_width(int most_lines) {
  const int kept = most_lines / kLinesPerStep * kPiecesPerStep * std::min(most_lines, kLowRows);
  constexpr int kGrowth = 3;  // A vector that doubles holds both copies for a moment.
  return sizeof(Step) * kGrowth * (kept + (most_lines + 1) * kSurplus);
}

std::vector<Stretch> find_stretches(std::span<const Piece> list, Finish finish, Hand hand,
                                    int width, const std::function<bool()>& stopped) {
  return Rewinder(list, finish, hand, width).run(stopped);
}

}  // namespace yokotame::route
