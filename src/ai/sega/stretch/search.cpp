#include "ai/sega/stretch/search.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <limits>

#include "ai/sega/stretch/junction.hpp"
#include "ai/sega/stretch/ledges.hpp"
#include "platform/stop.hpp"

namespace yokotame::stretch {
namespace {

// What makes a board costly. Compact stacks can be built, and built on, in the most ways.
constexpr int kSideCost = 2;  // For each edge between a filled cell and an empty one beside it.
constexpr int kHoleCost = 2;
constexpr int kRoofCost = 1;  // For each filled cell just above a hole.
constexpr int kWallCost = 1;  // For each filled cell at a wall.
constexpr int kPointsPerCost = 1024;
/// Keeps the cost of a board above zero when its move scores.
constexpr int kBaseCost = 16;
/// The share of the pieces that the forward beam places. Stacks with ledges are not compact, so the
/// beams meet on them only near the start, where there are few stacks of any kind.
constexpr int kMeetPercent = 55;
constexpr int kMostForwardForLedges = 6;
/// The points that it would give for a stall of the usual length.
constexpr int kStallWorth = 10'000;
/// The last step of the backward beam is only looked up, so it can keep this many times the width.
constexpr int kMeetSurplus = 6;
/// A plain drop onto a stack no higher than this is nearly always in reach.
constexpr int kSafeHeight = 5;
/// Breaks a tie between two ways to one board in favour of that which is surely in reach.
constexpr int kDoubtPoints = 1;

/// Rows that one piece could clear.
struct Clear {
  unsigned rows = 0;  ///< Bit 0 is the floor's.
  int lines = 0;
  int top = 0;  ///< The height of the highest.
};

/// No clear, then every set of rows that lie within four of each other, lowest top first.
constexpr auto kClears = [] {
  std::array<Clear, 8 * (kTallRows - 2)> clears{};
  std::size_t found = 0;
  for (unsigned rows = 0; rows < 1U << kTallRows; ++rows) {
    if (rows != 0 && rows >> std::countr_zero(rows) >= 16) continue;
    clears.at(found++) = {rows, std::popcount(rows), static_cast<int>(std::bit_width(rows))};
  }
  return clears;
}();

/// About how many frames a placement takes, apart from those that every piece needs.
int extra_frames(Pose placement, int lines) {
  const Shape& shape = shape_of(placement);
  const int columns = placement.x - sega::spawn_pose(placement.piece).x;
  const int from_wall =
      columns < 0 ? placement.x + shape.left : kWidth - 1 - placement.x - shape.right;
  const int steering = std::min(5 * std::abs(columns), 4 + 5 * from_wall);
  return steering - altitude(placement) + (lines > 0 ? sega::kClearDelay : 0);
}

template <typename Bits>
class Search {
 public:
  Search(const Query& query, int rows)
      : query_(query),
        count_(static_cast<int>(query.pieces.size())),
        start_(packed<Bits>(query.board)),
        lines_((count_cells(start_) + 4 * count_) / kWidth),
        rows_(rows) {
    assert((count_cells(start_) + 4 * count_) % kWidth == 0 && lines_ <= kMostLines);
  }

  Stretch run() {
    int meet = count_ * kMeetPercent / 100;
    if (!query_.stall_gravities.empty()) meet = std::min(meet, kMostForwardForLedges);
    if (!parity_allows(start_, 0, count_)) return {.nodes = 1};
    Beam backward = {{Node{}}};
    for (int index = count_ - 1; index >= meet; --index) {
      step(backward, index, index == meet ? kMeetSurplus : 1, &Search::lift);
      if (index > meet) keep_best(backward, false);
    }
    if (backward.first == backward.nodes.size()) return {.nodes = nodes_};
    std::swap(layer_, meeting_);
    Beam forward = {{Node{start_}}};
    for (int index = 0; index + 1 < meet; ++index) {
      step(forward, index, 1, &Search::place);
      keep_best(forward, true);
    }
    std::vector<Meeting> found = meetings(forward, meet);
    Stretch stretch = Junction<Bits>(query_, forward, backward).best_of(found);
    stretch.nodes = nodes_;
    return stretch;
  }

 private:
  using Node = stretch::Node<Bits>;
  using Reach = typename Node::Reach;
  using Beam = stretch::Beam<Bits>;
  using Meeting = stretch::Meeting<Bits>;

  /// Whether the pieces from `first` to `last` could lie between two boards. Only a T can choose
  /// how it divides its cells between the even columns and the odd.
  bool parity_allows(Bits board, int first, int last, Bits other = 0) const {
    const auto balance_of = [](Bits cells) {
      return count_cells(cells & kLeftColumn<Bits> * 0b0101010101) - count_cells(cells) / 2;
    };
    int balance = balance_of(board) + balance_of(other);
    for (int index = first; index < last; ++index) {
      const Piece piece = query_.pieces[index];
      if (piece == Piece::T) return true;
      balance += static_cast<int>(piece == Piece::L || piece == Piece::J);
    }
    return balance % 2 == 0;
  }

  void prepare(int index) {
    index_ = index;
    shapes_.clear();
    const Piece piece = query_.pieces[index];
    for (int turn = 0; turn < turn_count(piece); ++turn) shapes_.emplace_back(piece, turn);
  }

  void step(const Beam& beam, int index, int surplus, void (Search::*expand)(const Node&, int)) {
    prepare(index);
    layer_.reset(query_.width * surplus * 5 / 4 + 4);  // Some will prove to be out of reach.
    best_gain_ = std::numeric_limits<int>::min();
    for (const Node& node : std::span(beam.nodes).subspan(beam.first))
      best_gain_ = std::max(best_gain_, node.gain);
    for (std::size_t i = beam.first; i < beam.nodes.size(); ++i) {
      count_node();
      (this->*expand)(beam.nodes[i], static_cast<int>(i));
    }
  }

  void count_node() {
    if (++nodes_ % 512 == 0) throw_if_stopped();
  }

  int cost_of(Bits board, int gain) const {
    constexpr Bits kInner = kLeftColumn<Bits> * (kFloorRow >> 1);
    const Bits whole = solid(board);
    constexpr Bits kWalls = kLeftColumn<Bits> * 0b1000000001;
    int cost = kSideCost * count_cells((board ^ board >> 1) & kInner) +
               kWallCost * count_cells(board & kWalls) + (best_gain_ - gain) / kPointsPerCost;
    if (whole != board) {
      cost += kHoleCost * count_cells(whole ^ board) +
              kRoofCost * count_cells(~board & board >> kWidth);
    }
    return std::clamp(kBaseCost + cost, 0, Layer<Bits>::kMostCost);
  }

  /// The node that a move from `before` leads to, or in a backward search comes from.
  Node child(const Node& parent, int index, Bits board, Bits before, Bits piece, Pose placement,
             int lines) const {
    const bool plain = (piece & solid(before)) == 0 && before >> kSafeHeight * kWidth == 0;
    int gain = parent.gain + sega::kLinePoints[lines] * sega::kMaxMultiplier;
    if (query_.frame_price > 0) gain -= query_.frame_price * extra_frames(placement, lines);
    return {board,
            index,
            plain ? gain : gain - kDoubtPoints,
            placement,
            static_cast<std::uint8_t>(parent.lines + lines),
            0,
            plain ? Reach::likely : Reach::doubtful};
  }

  /// Calls `visit(board, piece, shape, corner, lines)` for each resting place of the piece.
  template <typename Visit>
  void for_each_placement(const Node& node, Visit visit) const {
    const int rows = std::min(rows_, lines_ - node.lines);
    const int spare_lines = lines_ - query_.last_clear - node.lines;
    for (const LowShape<Bits>& shape : shapes_) {
      if (shape.height > rows) continue;
      const Bits free = shape.corners & ~shape.touching(node.board);
      const Bits resting = free & ~(free << kWidth) & lowest_rows<Bits>(rows + 1 - shape.height);
      for_each_cell(resting, [&](int corner) {
        const Bits piece = shape.cells << corner;
        const Bits board = node.board | piece;
        const Bits full = full_rows(board);
        if (full == 0) return visit(board, piece, shape, corner, 0);
        const int lines = count_cells(full);
        if (lines <= spare_lines && board != full * kFloorRow)
          visit(cleared(board, full), piece, shape, corner, lines);
      });
    }
  }

  /// Offers every board that the piece turns that of `node` into.
  void place(const Node& node, int index) {
    const bool is_t = query_.pieces[index_] == Piece::T;
    for_each_placement(node, [&](Bits board, Bits piece, const auto& shape, int corner, int lines) {
      const int cost = cost_of(board, node.gain + sega::kLinePoints[lines] * sega::kMaxMultiplier);
      if (!layer_.admits(node.lines + lines, cost)) return;
      if (is_t && !parity_allows(board, index_ + 1, count_)) return;
      const int rows_left = lines_ - node.lines - lines;
      if (rows_left <= rows_ && splits_unevenly(lowest_rows<Bits>(rows_left) ^ board)) return;
      Node next = child(node, index, board, node.board, piece, shape.pose_at(corner), lines);
      next.cost = static_cast<std::uint8_t>(cost);
      layer_.offer(next);
    });
  }

  /// Offers every board that the piece turns into that of `node`.
  void lift(const Node& node, int index) {
    const int height = height_of(node.board);
    const int most_lines = std::min({4, rows_ - height, lines_ - node.lines});
    const bool owes_level =
        query_.level_up_within > 0 && index_ == count_ - 1 - query_.level_up_within;
    const int fewest_lines = owes_level ? query_.last_clear + sega::kLinesPerLevel - node.lines : 0;
    for (const auto [rows, lines, top] : kClears) {
      if (top > height + most_lines) break;
      if (lines < fewest_lines || lines > most_lines || top > height + lines) continue;
      if (node.board == 0 && lines != query_.last_clear) continue;
      lift_from(node, index, rows, lines);
    }
  }

  void lift_from(const Node& node, int index, unsigned rows, int lines) {
    const Bits filled = with_full_rows(node.board, rows);
    const Bits exposed = exposed_cells(filled);
    const int gain = node.gain + sega::kLinePoints[lines] * sega::kMaxMultiplier;
    const bool is_t = query_.pieces[index_] == Piece::T;
    for (const LowShape<Bits>& shape : shapes_) {
      const Bits corners =
          shape.inside(filled) & shape.touching(exposed) & corners_spanning(rows, shape.height);
      for_each_cell(corners, [&](int corner) {
        const Bits piece = shape.cells << corner;
        const Bits board = filled ^ piece;
        if (corner >= kWidth && (piece >> kWidth & board) == 0) return;  // It would hang.
        const int cost = cost_of(board, gain);
        if (!layer_.admits(node.lines + lines, cost) || (board == 0 && index_ > 0)) return;
        if (is_t && !parity_allows(board, 0, index_, start_)) return;
        if (start_ == 0 && node.lines + lines == lines_ && splits_unevenly(board)) return;
        Node next = child(node, index, board, board, piece, shape.pose_at(corner), lines);
        next.cost = static_cast<std::uint8_t>(cost);
        layer_.offer(next);
      });
    }
  }

  /// The corners from which a piece this tall has a cell in each of `rows`.
  static Bits corners_spanning(unsigned rows, int height) {
    if (rows == 0) return ~Bits{0};
    const int lowest = std::max(0, static_cast<int>(std::bit_width(rows)) - height);
    return lowest_rows<Bits>(std::countr_zero(rows) + 1) & ~lowest_rows<Bits>(lowest);
  }

  int ledge_gain(const Node& node, Bits before) const {
    if (query_.stall_gravities.empty()) return 0;
    const CollisionMap map(unpacked(before), node.placement.piece);
    const int gravity = query_.stall_gravities[index_];
    return kStallWorth * stall_rows(map, node.placement, gravity) / usual_stall_rows(gravity);
  }

  /// A plain drop onto a low stack is taken on trust until it is part of a whole stretch.
  void keep_best(Beam& beam, bool is_forward) {
    std::array<int, kMostLines + 1> kept{};
    const std::size_t first = beam.nodes.size();
    for (Node& node : layer_.sorted()) {
      if (kept[node.lines] == query_.width) continue;
      const Bits before = is_forward ? beam.nodes[node.parent].board : node.board;
      if (node.reach == Reach::doubtful && !in_reach(query_, node, before)) continue;
      node.gain += ledge_gain(node, before);
      beam.nodes.push_back(node);
      ++kept[node.lines];
    }
    beam.first = first;
  }

  std::vector<Meeting> meetings(const Beam& forward, int meet) {
    std::vector<Meeting> found;
    if (meet == 0) {
      if (Node* behind = meeting_.find(start_)) found.push_back({Node{start_}, behind});
      return found;
    }
    prepare(meet - 1);
    for (std::size_t i = forward.first; i < forward.nodes.size(); ++i) {
      count_node();
      const Node& node = forward.nodes[i];
      for_each_placement(node, [&](Bits board, Bits piece, const auto& shape, int at, int lines) {
        Node* behind = meeting_.find(board);
        if (behind == nullptr) return;
        const int index = static_cast<int>(i);
        found.push_back(
            {child(node, index, board, node.board, piece, shape.pose_at(at), lines), behind});
      });
    }
    return found;
  }

  const Query& query_;
  int count_;  // Of the pieces.
  Bits start_;
  int lines_;  // In the whole stretch.
  int rows_;
  int nodes_ = 0;
  int best_gain_ = 0;  // Among the nodes that are being expanded.
  int index_ = 0;      // Of the piece that is being placed or lifted.
  std::vector<LowShape<Bits>> shapes_;
  Layer<Bits> layer_;
  Layer<Bits> meeting_;  // The last step of the backward beam.
};

}  // namespace

int Stretch::play(LevelProgress& level) const {
  int points = 0;
  for (std::size_t i = 0; i < clears.size(); ++i)
    points += level.clear(clears[i], i + 1 == clears.size());
  return points;
}

Stretch find_stretch(const Query& query) {
  assert(!query.pieces.empty() && query.board.height() <= (query.tall ? kTallRows : kLowRows));
  return query.tall ? Search<TwelveRows>(query, kTallRows).run()
                    : Search<SixRows>(query, kLowRows).run();
}

std::size_t bytes_per_width(int pieces) {
  constexpr int kGrowth = 3;  // A vector that doubles holds both copies for a moment.
  constexpr int kLayerCopies = 8;
  return sizeof(Node<TwelveRows>) * kGrowth * kTallRows * (pieces + kLayerCopies * kMeetSurplus) /
         2;
}

bool can_all_clear(Piece piece, int rows) {
  static const auto table = [] {
    std::array<std::array<bool, 5>, kPieceCount> can{};
    for (const Piece last : kPieces) {
      for (int turn = 0; turn < turn_count(last); ++turn) {
        const LowShape<SixRows> shape(last, turn);
        for_each_bit(shape.corners & kFloorRow, [&](int corner) {
          const SixRows before = lowest_rows<SixRows>(shape.height) ^ shape.cells << corner;
          can[static_cast<int>(last)][shape.height] |=
              CollisionMap(unpacked(before), last).resting_places().contains(shape.pose_at(corner));
        });
      }
    }
    return can;
  }();
  return table[static_cast<int>(piece)][rows];
}

}  // namespace yokotame::stretch
