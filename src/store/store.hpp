#pragma once

#include "formats/coach_records.hpp"
#include "formats/recent_files.hpp"
#include "formats/scores.hpp"
#include "formats/settings.hpp"
#include "store/drill_files.hpp"
#include "store/past_games.hpp"
#include "store/shared_file.hpp"
#include "store/state_files.hpp"

namespace yokotame {

/// The only writer of the user's folder, which other windows and other versions may be using too.
/// It deletes nothing of the user's, and leaves a newer version's file exactly as it is.
class Store {
 public:
  /// With an empty `root`, all is kept in memory alone.
  Store(std::filesystem::path root, UserFolder::Report report);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  /// Only the window knows which bindings are right.
  void read_settings(BindingCheck key_check = {}, BindingCheck pad_check = {});
  Settings& settings() { return settings_; }
  const Settings& settings() const { return settings_; }
  /// Puts what has changed here into the file, and keeps its other settings and its comments.
  void save_settings();

  /// Takes in the scores and the records that other windows have added.
  void refresh();

  const ScoreTable& scores() const { return scores_.value(); }
  /// Returns the game's place, if it has one.
  std::optional<int> add_score(const HighScore& game);

  /// Read when they are first asked for, since they have a line for each past game.
  const CoachRecords& records();
  DrillRecord record_of_drill(const std::string& id);
  void add_try(const std::string& drill_id, bool passed, bool helped);
  /// Takes in the games and the personal bests of `added`.
  void add_records(CoachRecords added);

  const RecentFiles& recent_files();
  void add_recent_file(const std::filesystem::path& path);

  /// Returns its path, which no other had. Throws FileError.
  std::filesystem::path add_screenshot(std::string_view png) const;

  /// Each run has one file in weights/, which this replaces. Throws FileError.
  void keep_weights(std::string_view bytes);
  /// The file that was kept last, or an empty path.
  std::filesystem::path last_weights() const;

  UserFolder folder;
  PastGames games{folder};
  StateFiles states{folder};
  DrillFiles drills{folder};

 private:
  BindingCheck key_check_;
  BindingCheck pad_check_;
  Settings settings_;
  Settings saved_settings_;  // As save_settings() last saw them.
  bool records_read_ = false;
  std::string weights_name_;
  SharedFile<Settings> settings_file_;
  SharedFile<ScoreTable> scores_;
  SharedFile<CoachRecords> records_;
  SharedFile<RecentFiles> recent_;
};

}  // namespace yokotame
