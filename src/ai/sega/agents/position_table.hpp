#pragma once

#include <optional>
#include <vector>

#include "game/random.hpp"
#include "yokotame/agent.hpp"

namespace yokotame {

/// The values of positions that a search has already been through.
class PositionTable {
 public:
  struct Key {
    Board board;
    Piece piece = Piece::I;
    int setting = 0;  ///< Whatever else the value depends on.

    bool operator==(const Key&) const = default;
  };

  /// This thread's table, emptied, so that no decision depends on an earlier one. It serves one
  /// search at a time.
  static PositionTable& fresh() {
    thread_local PositionTable table;
    ++table.stamp_;
    return table;
  }

  /// The value, if it was searched with at least this much effort.
  std::optional<Value> find(const Key& key, int effort = 0) const {
    const Entry& entry = entries_[slot(key)];
    if (entry.stamp != stamp_ || entry.effort < effort || entry.key != key) return std::nullopt;
    return entry.value;
  }

  Value store(const Key& key, Value value, int effort = 0) {
    entries_[slot(key)] = {key, value, effort, stamp_};
    return value;
  }

 private:
  static constexpr std::size_t kSize = 1 << 14;

  struct Entry {
    Key key;
    Value value = 0;
    int effort = 0;
    std::uint64_t stamp = 0;
  };

  /// A board's pieces sit side by side, because they are asked for together.
  static std::size_t slot(const Key& key) {
    std::uint64_t hash = 0;
    for (const std::uint32_t column : key.board.columns) hash = hash * 67 + column;
    return (Random(hash).next() + static_cast<int>(key.piece)) % kSize;
  }

  std::vector<Entry> entries_ = std::vector<Entry>(kSize);
  std::uint64_t stamp_ = 0;
};

}  // namespace yokotame
