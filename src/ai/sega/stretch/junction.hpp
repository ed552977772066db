#pragma once

#include "ai/sega/reach/quick_reach.hpp"
#include "ai/sega/stretch/layer.hpp"
#include "ai/sega/stretch/search.hpp"

namespace yokotame::stretch {

/// Every node that one direction has kept. Those from `first` on are the latest step's.
template <typename Bits>
struct Beam {
  std::vector<Node<Bits>> nodes;
  std::size_t first = 0;
};

/// A move from the forward beam to a board of the backward one.
template <typename Bits>
struct Meeting {
  Node<Bits> ahead;
  Node<Bits>* behind = nullptr;
  int value = 0;
};

/// Whether the hand can make a node's move on the board `before`. The node keeps the answer.
template <typename Bits>
bool in_reach(const Query& query, Node<Bits>& node, Bits before) {
  using Reach = typename Node<Bits>::Reach;
  if (node.reach == Reach::likely || node.reach == Reach::doubtful) {
    const CollisionMap map(unpacked(before), node.placement.piece);
    const bool reached =
        any_charge(quick_reach(map, query.hand, 1, query.revision)).contains(node.placement);
    node.reach = reached ? Reach::proven : Reach::impossible;
  }
  return node.reach == Reach::proven;
}

/// Joins the two beams of a search into a stretch.
template <typename Bits>
class Junction {
 public:
  Junction(const Query& query, Beam<Bits>& forward, Beam<Bits>& backward)
      : query_(query), forward_(forward.nodes), backward_(backward.nodes) {}

  /// The richest whose moves are all in reach.
  Stretch best_of(std::span<Meeting<Bits>> meetings) {
    for (Meeting<Bits>& meeting : meetings) {
      meeting.value = meeting.ahead.gain + meeting.behind->gain;
      if (!query_.level.full()) meeting.value += level_correction(meeting);
    }
    std::ranges::stable_sort(meetings, std::greater(), &Meeting<Bits>::value);
    for (Meeting<Bits>& meeting : meetings) {
      bool possible = true;
      for_each_move(meeting, [&](Node<Bits>& node, Bits before, int) {
        possible = possible && in_reach(query_, node, before);
      });
      if (!possible) continue;
      Stretch stretch;
      for_each_move(meeting, [&](const Node<Bits>& node, Bits, int lines) {
        stretch.placements.push_back(node.placement);
        stretch.clears.push_back(static_cast<std::uint8_t>(lines));
      });
      return stretch;
    }
    return {};
  }

 private:
  /// Calls `visit(node, before, lines)` for each move in order.
  template <typename Visit>
  void for_each_move(Meeting<Bits>& meeting, Visit visit) {
    std::array<Node<Bits>*, kMostLines * kWidth / 4> path{};
    int length = 0;
    for (Node<Bits>* node = &meeting.ahead; node->parent >= 0; node = &forward_[node->parent])
      path[length++] = node;
    while (length > 0) {
      Node<Bits>& node = *path[--length];
      const Node<Bits>& parent = forward_[node.parent];
      visit(node, parent.board, node.lines - parent.lines);
    }
    for (Node<Bits>* node = meeting.behind; node->parent >= 0; node = &backward_[node->parent])
      visit(*node, node->board, node->lines - backward_[node->parent].lines);
  }

  /// What the level changes in the worth of a stretch whose gain assumes the full multiplier.
  int level_correction(Meeting<Bits>& meeting) {
    LevelProgress level = query_.level;
    int points = 0;
    std::size_t moves = 0;
    for_each_move(meeting, [&](const Node<Bits>&, Bits, int lines) {
      const bool last = ++moves == query_.pieces.size();
      points += level.clear(lines, last) - sega::kLinePoints[lines] * sega::kMaxMultiplier;
    });
    return points - level.shortfall();
  }

  const Query& query_;
  std::vector<Node<Bits>>& forward_;
  std::vector<Node<Bits>>& backward_;
};

}  // namespace yokotame::stretch
