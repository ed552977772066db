#pragma once

#include "app/files/game_recorder.hpp"
#include "app/files/recovery.hpp"
#include "store/store.hpp"

namespace yokotame::app {

/// Sees that nothing of the user's game is lost: what a person plays goes among the past games, and
/// any other work that is in no file goes to the recovery. Weights that were moved are kept too.
class GameKeeper {
 public:
  GameKeeper(Session& session, Store& store);

  /// Call on every update, after the frames that are due have been played.
  void advance(int ticks);
  /// Writes all that waits, as when the program may be ended without warning.
  void flush();

  /// Whether the game has work that is neither in its movie nor among the past games.
  bool unsaved() const;
  /// Whether a game other than the session's has.
  bool has_other_unsaved() const;
  /// Of the window: the game's name, with a star while it is unsaved.
  std::string title() const;

  /// Read afresh, since another window may have added to them.
  RecentFiles recent_files() const { return store_.recent_files(); }
  void remember(const std::filesystem::path& path) const;

  GameRecorder& recorder() { return recorder_; }
  Recovery& recovery() { return recovery_; }
  /// As they are now, with the game that is being played.
  PastGames& past_games();
  /// Such a file stays as it was played, since the best ten may point to it.
  bool is_past_game(const std::filesystem::path& path) const;

 private:
  void follow_game();
  void keep_weights();

  Session& session_;
  Store& store_;
  GameRecorder recorder_;
  Recovery recovery_;
  int ticks_unrefreshed_ = 0;
  std::optional<ClassicWeights> kept_weights_;
  // As they were on the last update.
  std::shared_ptr<GameIdentity> last_game_;
  std::tuple<ChangeIds, std::uint64_t, std::int64_t>
      last_changes_;  // With the version and the length.
};

/// Its file's name, or else such as "Untitled (seed 7)".
std::string game_name(const Setup& setup, const std::filesystem::path& path);

}  // namespace yokotame::app
