#pragma once

#include <list>
#include <memory>

#include "platform/system.hpp"
#include "session/notices.hpp"
#include "session/timeline.hpp"

namespace yokotame::app {

/// A game with work that is in none of the user's files.
struct UnsavedGame {
  Snapshot game;
  Date changed = 0;
  std::filesystem::path file{};
  std::unique_ptr<FileLock> lock{};  ///< Tells other windows that this one has the file.
  bool written = false;
  bool of_this_run = false;  ///< It has been open since the program started.
};

/// The unsaved games. Each is also a saved state in a folder, so that it outlasts a crash.
class Recovery {
 public:
  /// Takes over the games there that no running window has. With an empty path, it keeps no files.
  Recovery(std::filesystem::path folder, Notices& notices);
  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;
  ~Recovery() { flush(); }

  /// The latest to change comes first.
  const std::list<UnsavedGame>& games() const { return games_; }
  bool has(const std::shared_ptr<GameIdentity>& game) const;
  /// False after a write has failed, until one succeeds.
  bool writable() const { return !folder_.empty() && !failed_; }

  /// Adds a game, or replaces its earlier state.
  void keep(Snapshot game);
  void drop(const std::shared_ptr<GameIdentity>& game);

  /// Call on every update. It writes changes, but not more often than every two seconds.
  void advance(int ticks);
  void flush();

 private:
  void take_over(const std::filesystem::path& file);
  void claim_file(UnsavedGame& unsaved) const;

  std::filesystem::path folder_;
  Notices& notices_;
  std::list<UnsavedGame> games_;
  int ticks_to_wait_ = 0;
  bool failed_ = false;
};

}  // namespace yokotame::app
