#pragma once

#include <map>
#include <memory>

#include "session/timeline.hpp"

namespace yokotame {

/// Track::change_id() of each seat. Two states of a game with the same numbers hold the same work.
using ChangeIds = std::array<std::uint64_t, kMaxSeats>;

inline ChangeIds change_ids(const Timeline& timeline) {
  ChangeIds work{};
  for (int seat = 0; seat < timeline.seats(); ++seat) {
    work[seat] = timeline.track(timeline.first_well(seat)).change_id();
  }
  return work;
}

/// A value for each game, for as long as undo or a slot could bring that game back.
template <typename Value>
class PerGame {
 public:
  using Key = std::shared_ptr<GameIdentity>;

  /// Null if the game has none yet.
  const Value* find(const Key& game) const {
    const auto found = values_.find(game);
    return found == values_.end() ? nullptr : &found->second;
  }

  Value& operator[](const Key& game) {
    if (!values_.contains(game)) {
      std::erase_if(values_, [](const auto& entry) { return entry.first.expired(); });
    }
    return values_[game];
  }

 private:
  std::map<std::weak_ptr<GameIdentity>, Value, std::owner_less<>> values_;
};

}  // namespace yokotame
