#pragma once

#include "session/per_game.hpp"
#include "store/store.hpp"

namespace yokotame::app {

/// Keeps the best figures of the user's ranked games, and says when one is beaten.
class PersonalBests {
 public:
  PersonalBests(Store& store, Notices& notices) : store_(store), notices_(notices) {}
  PersonalBests(const PersonalBests&) = delete;
  PersonalBests& operator=(const PersonalBests&) = delete;
  ~PersonalBests() { save(); }

  /// Call after the game has moved on.
  void follow(const Timeline& timeline);
  void save();

 private:
  struct Attempt {
    PersonalBest to_beat;  // As they stood when the game began.
    PersonalBest own{};
    std::int64_t saved_frame = 0;
  };

  Attempt begin(int level);
  void announce(const Attempt& attempt, const PersonalBest& now, int level);

  Store& store_;
  Notices& notices_;
  PerGame<std::array<std::optional<Attempt>, kMaxSeats>> attempts_;
  CoachRecords unsaved_;
};

}  // namespace yokotame::app
