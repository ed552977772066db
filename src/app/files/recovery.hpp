#pragma once

#include <list>
#include <memory>

#include "session/notices.hpp"
#include "session/timeline.hpp"
#include "store/unsaved_file.hpp"

namespace yokotame::app {

/// A game with work that is in none of the user's files.
struct UnsavedGame {
  Snapshot game;
  Date changed = 0;
  std::optional<UnsavedFile> file{};
  bool written = false;
  bool of_this_run = false;  ///< It has been open since the program started.
};

/// The unsaved games. Each is also a file, so that it outlasts a crash.
class Recovery {
 public:
  /// Takes over the games that no running window has.
  Recovery(UserFolder& folder, Notices& notices);
  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;
  ~Recovery() { flush(); }

  /// The latest to change comes first.
  const std::list<UnsavedGame>& games() const { return games_; }
  bool has(const std::shared_ptr<GameIdentity>& game) const;
  /// False after a write has failed, until one succeeds.
  bool writable() const { return folder_.in_use() && !failed_; }

  /// Adds a game, or replaces its earlier state.
  void keep(Snapshot game);
  void drop(const std::shared_ptr<GameIdentity>& game);

  /// Call on every update. It writes changes, but not more often than every two seconds.
  void advance(int ticks);
  void flush();

 private:
  UserFolder& folder_;
  Notices& notices_;
  std::list<UnsavedGame> games_;
  int ticks_to_wait_ = 0;
  bool failed_ = false;
};

}  // namespace yokotame::app
