#pragma once

#include <algorithm>
#include <cassert>
#include <span>
#include <vector>

#include "ai/sega/stretch/low_board.hpp"

namespace yokotame::stretch {

/// In one stretch.
inline constexpr int kMostLines = 24;

/// A board in a beam search, and the move between it and its parent.
template <typename Bits>
struct Node {
  enum class Reach : std::uint8_t { likely, doubtful, proven, impossible };

  Bits board = 0;
  std::int32_t parent = -1;
  std::int32_t gain = 0;  ///< In points, summed from the root.
  Pose placement{};
  std::uint8_t lines = 0;  ///< Summed from the root.
  std::uint8_t cost = 0;   ///< Lower is more promising.
  Reach reach = Reach::proven;
};

/// The boards that are offered for one step of a beam search, each once. A board competes only with
/// those that have the same lines, and so the same number of cells.
template <typename Bits>
class Layer {
 public:
  static constexpr int kMostCost = 255;

  /// Empties it. It will take the cheapest `room` boards for each count of lines, or a few more.
  void reset(int room) {
    room_ = room;
    nodes_.clear();
    groups_.fill({});
    std::ranges::fill(slots_, kNone);
  }

  bool admits(int lines, int cost) const { return cost <= groups_[lines].cutoff; }

  /// Of two ways to one board it keeps that with the greater gain.
  void offer(const Node<Bits>& node) {
    assert(admits(node.lines, node.cost));
    if (3 * nodes_.size() >= slots_.size()) grow();
    std::int32_t& slot = slots_[slot_of(node.board)];
    if (slot != kNone) {
      if (node.gain > nodes_[slot].gain) nodes_[slot] = node;
      return;
    }
    slot = static_cast<std::int32_t>(nodes_.size());
    nodes_.push_back(node);
    Group& group = groups_[node.lines];
    ++group.counts[node.cost];
    ++group.total;
    while (group.total - group.counts[group.cutoff] >= room_)
      group.total -= group.counts[group.cutoff--];
  }

  /// The node with this board, or null.
  Node<Bits>* find(Bits board) {
    const std::int32_t slot = slots_[slot_of(board)];
    return slot == kNone ? nullptr : &nodes_[slot];
  }

  /// Those still admitted, cheapest first, and among equals in the order that they came.
  std::span<Node<Bits>> sorted() {
    std::array<int, kMostCost + 2> starts{};
    for (const Node<Bits>& node : nodes_)
      starts[node.cost + 1] += static_cast<int>(admits(node.lines, node.cost));
    for (int cost = 0; cost <= kMostCost; ++cost) starts[cost + 1] += starts[cost];
    sorted_.resize(starts.back());
    for (const Node<Bits>& node : nodes_) {
      if (admits(node.lines, node.cost)) sorted_[starts[node.cost]++] = node;
    }
    return sorted_;
  }

 private:
  static constexpr std::int32_t kNone = -1;
  static constexpr int kFirstSlotBits = 8;

  struct Group {
    std::array<int, kMostCost + 1> counts{};
    int total = 0;  ///< Of the costs up to the cutoff.
    int cutoff = kMostCost;
  };

  std::size_t slot_of(Bits board) const {
    auto slot = static_cast<std::size_t>(hash_of(board) >> (64 - slot_bits_));
    while (slots_[slot] != kNone && nodes_[slots_[slot]].board != board)
      slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  void grow() {
    slots_.assign(std::size_t{1} << ++slot_bits_, kNone);
    for (std::size_t i = 0; i < nodes_.size(); ++i)
      slots_[slot_of(nodes_[i].board)] = static_cast<std::int32_t>(i);
  }

  int room_ = 0;
  int slot_bits_ = kFirstSlotBits;
  std::vector<std::int32_t> slots_ = std::vector<std::int32_t>(1 << kFirstSlotBits, kNone);
  std::vector<Node<Bits>> nodes_;
  std::vector<Node<Bits>> sorted_;
  std::array<Group, kMostLines + 1> groups_{};
};

}  // namespace yokotame::stretch
