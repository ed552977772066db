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
  /// Puts what has changed here into the file, and keeps the file's other settings and its
  /// comments.
  void save_settings();

  const ScoreTable& scores() const { return scores_; }
  /// Returns the game's place, if it has one.
  std::optional<int> add_score(const HighScore& game);

  using Parse = std::function<void(std::string_view bytes, std::string_view name)>;

  /// Reads a file of the folder, if it is there. Returns whether it may be written.
  bool load(const char* file, const Parse& parse);
  /// Returns whether it succeeded.
  bool save(const char* file, const std::string& text);

 private:
  bool load_scores();

  std::filesystem::path folder_;
  Notify notify_;
  Settings settings_;
  Settings offered_settings_;  // As save_settings() last saw them.
  Settings written_settings_;  // As they were last read, or written with success.
  ScoreTable scores_;
  bool settings_writable_ = false;
  bool scores_saved_ = true;
};

}  // namespace yokotame::app
