#include "ai/sega/agents/all_clear.hpp"

#include "ai/sega/agents/foresight.hpp"
#include "ai/sega/agents/position_table.hpp"
#include "game/shapes.hpp"
#include "platform/stop.hpp"

namespace yokotame {
namespace {

constexpr int kMostAllClearRows = 6;
constexpr int kMostAllClearPieces = 6;

// What a move in pursuit is taken to cost if the pursuit fails, since the network is not asked.
constexpr Value kPursuitMoveCost = 150;
constexpr Value kPursuitHoleCost = 1200;

constexpr auto kCellCounts = [] {
  std::array<std::uint8_t, 1 << kMostAllClearRows> counts{};
  for (unsigned column = 0; column < counts.size(); ++column)
    counts[column] = std::popcount(column);
  return counts;
}();

/// Whether the empty cells of the lowest `rows` rows could be whole pieces: no piece can cross
/// between two columns that have no empty row in common.
bool could_be_filled(const Board& board, int rows) {
  const std::uint32_t zone = (1U << rows) - 1;
  int empty = 0;
  for (int x = 0; x < kWidth; ++x) {
    empty += rows - kCellCounts[board.columns[x]];
    const bool walled = x + 1 == kWidth || (board.columns[x] | board.columns[x + 1]) == zone;
    if (walled && empty % 4 != 0) return false;
  }
  return true;
}

bool has_hole(const Board& board) {
  return std::ranges::any_of(board.columns,
                             [](std::uint32_t column) { return (column & (column + 1)) != 0; });
}

/// The soonest all clear that a board could lead to.
struct AllClearGoal {
  int rows = 0;
  int pieces = 0;  ///< Or 0 if there is none.
};

AllClearGoal goal_of(const Board& board) {
  if (board.height() > kMostAllClearRows) return {};
  int cells = 0;
  for (const std::uint32_t column : board.columns) cells += kCellCounts[column];
  const int rows = board.height() + static_cast<int>((board.height() * kWidth - cells) % 4 != 0);
  if (rows > kMostAllClearRows || !could_be_filled(board, rows)) return {};
  return {rows, (rows * kWidth - cells) / 4};
}

class AllClearSolver {
 public:
  AllClearSolver(const Rewards& rewards, const Observation& seen, int budget)
      : rewards_(rewards), seen_(seen), gravity_(gravity_after(seen, 0)), budget_(budget) {}

  int judged() const { return judged_; }

  Outlook outlook_of(const Board& board, int rows) {
    Outlook outlook{};
    for (const Piece piece : kPieces)
      outlook[static_cast<int>(piece)] = value_of(board, rows, piece);
    return outlook;
  }

  /// The worth of pursuing with `piece` about to appear, and `rows` rows to fill.
  Value value_of(const Board& board, int rows, Piece piece) {
    const PositionTable::Key key = {board, piece, rows};
    if (const auto known = table_.find(key)) return *known;
    if (judged_ >= budget_) return 0;
    ++judged_;
    throw_if_stopped();

    Outlook best{};
    for (const Pose pose : any_charge(reach_for(seen_, board, piece, gravity_)).list(piece)) {
      if (altitude(pose) + shape_of(pose).height() > rows) continue;
      Board after = board;
      after.add(pose);
      const int lines = after.clear_full_rows();
      if (after.empty())
        return table_.store(key, rewards_.clear[lines] + rewards_.all_clear[lines]);
      if (!could_be_filled(after, rows - lines)) continue;
      const Value gain = rewards_.clear[lines] - kPursuitMoveCost -
                         (has_hole(after) && !has_hole(board) ? kPursuitHoleCost : 0);
      const Outlook onward = outlook_of(after, rows - lines);
      for (int next = 0; next < kPieceCount; ++next)
        best[next] = std::max(best[next], gain + onward[next]);
    }
    return table_.store(key, mean_over_previews(best));
  }

 private:
  const Rewards& rewards_;
  const Observation& seen_;
  int gravity_;
  int budget_;
  int judged_ = 0;
  PositionTable& table_ = PositionTable::fresh();
};

}  // namespace

int add_all_clear_chances(const Rewards& rewards, const Observation& seen,
                          std::span<const Pose> placements, int budget, std::span<Value> bonuses) {
  if (!rewards.count_points()) return 0;
  AllClearSolver solver(rewards, seen, budget);
  std::array<AllClearGoal, PoseList::kCapacity> goals;
  for (std::size_t i = 0; i < placements.size(); ++i) {
    goals[i] = goal_of(board_after(seen.board, placements[i]));
  }
  for (int pieces = 1; pieces <= kMostAllClearPieces; ++pieces) {
    for (std::size_t i = 0; i < placements.size(); ++i) {
      if (goals[i].pieces != pieces) continue;
      const Board board = board_after(seen.board, placements[i]);
      bonuses[i] += seen.preview ? solver.value_of(board, goals[i].rows, *seen.preview)
                                 : mean_over_previews(solver.outlook_of(board, goals[i].rows));
    }
  }
  return solver.judged();
}

}  // namespace yokotame
