#pragma once

#include <filesystem>
#include <functional>

#include "formats/scores.hpp"
#include "formats/settings.hpp"

namespace yokotame::app {

/// The settings and the score table, and their files. Nothing here throws for a file's sake: it
/// tells the user, and carries on in memory. A damaged file is set aside, never overwritten.
class Store {
 public:
  using Notify = std::function<void(std::string)>;

  /// `folder` is made when there is first something to save.
  Store(std::filesystem::path folder, Notify notify);

  const std::filesystem::path& folder() const { return folder_; }

  Settings& settings() { return settings_; }
  const Settings& settings() const { return settings_; }
  /// Does nothing if they have not changed since it was last called.
  void save_settings();

  const ScoreTable& scores() const { return scores_; }
  /// Returns the game's place, if it has one.
  std::optional<int> add_score(const HighScore& game);

 private:
  using Parse = std::function<void(std::string_view bytes, std::string_view name)>;

  /// Returns whether the file may be written.
  bool load(const char* file, const Parse& parse);
  bool load_scores();
  bool save(const char* file, const std::string& text);

  std::filesystem::path folder_;
  Notify notify_;
  Settings settings_;
  Settings saved_settings_;
  ScoreTable scores_;
  bool settings_writable_ = false;
  bool scores_saved_ = true;
};

}  // namespace yokotame::app
