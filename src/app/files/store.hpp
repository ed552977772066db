#pragma once

#include <filesystem>
#include <functional>

#include "formats/scores.hpp"
#include "formats/settings.hpp"
#include "session/notices.hpp"

namespace yokotame::app {

/// The settings and the score table, and their files. Nothing here throws for a file's sake: it
/// tells the user, and carries on in memory. A damaged file is set aside, never overwritten.
class Store {
 public:
  /// `folder` is made when there is first something to save.
  Store(std::filesystem::path folder, Notices& notices)
      : folder_(std::move(folder)), notices_(notices) {}

  /// Reads the settings and the scores. Only the commands know which bindings are right.
  void read(BindingCheck key_check = {}, BindingCheck pad_check = {});

  const std::filesystem::path& folder() const { return folder_; }
  /// Empty, like the folder, if nothing is kept.
  std::filesystem::path subfolder(const char* name) const {
    return folder_.empty() ? folder_ : folder_ / name;
  }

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
  Settings parsed_settings(std::string_view bytes, std::string_view name) const;
  bool load_scores();
  void report(std::string trouble);

  std::filesystem::path folder_;
  Notices& notices_;
  BindingCheck key_check_;
  BindingCheck pad_check_;
  Settings settings_;
  Settings offered_settings_;  // As save_settings() last saw them.
  Settings written_settings_;  // As they were last read, or written with success.
  ScoreTable scores_;
  bool settings_writable_ = false;
  bool scores_saved_ = true;
};

}  // namespace yokotame::app
