#pragma once

#include "app/feature.hpp"
#include "app/files/file_dialog.hpp"
#include "app/files/past_games_dialog.hpp"
#include "app/files/recovery.hpp"
#include "formats/recent_files.hpp"
#include "session/per_game.hpp"

namespace yokotame::app {

/// The user's movies in the window: their names, opening and saving, and what is not yet saved.
class Files : public Feature {
 public:
  Files(App& app, const Launch& launch);

  void advance(int ticks) override;
  void suspend() override;
  bool run(Command command) override;
  bool open(const std::filesystem::path& path) override;
  void draw_windows(const Layout& layout) override;
  void draw_dialogs() override;

  /// Whether the session's game has work that is neither in its movie nor among the past games.
  bool unsaved() const;
  const Recovery& recovery() const { return recovery_; }
  /// Read afresh, since another window may have added to them.
  RecentFiles recent_files() const;
  /// For any feature that must ask for a file.
  FileDialog& dialog() { return dialog_; }

  PastGames& past_games();
  /// The session's game among the past games, or empty.
  std::filesystem::path kept_path();
  /// The session's game, such as a drill, is not to be kept, ranked or asked about.
  void mark_practice();

  void show_past_games() { past_dialog_.open(); }
  /// Lists the unsaved games other than the session's.
  void show_unsaved() { unsaved_dialog_.open(); }
  bool has_other_unsaved() const;

 private:
  void follow_game();
  void remember(const std::filesystem::path& path) const;
  /// Returns the last notice that `action` leaves if it fails, and otherwise nothing.
  std::string problem_of(const std::function<bool()>& action);
  void ask_to_open();
  void save();
  void ask_to_save(std::string note = {});
  bool save_to(const std::filesystem::path& path);
  void quit();
  void bring_back(Snapshot game);
  void draw_unsaved_games();
  void draw_quit_question();

  App& app_;
  Recovery recovery_;
  FileDialog dialog_;
  PastGamesDialog past_dialog_;
  Modal unsaved_dialog_;
  Modal quit_dialog_;
  bool saving_to_quit_ = false;
  // As they were on the last turn.
  std::shared_ptr<GameIdentity> last_game_;
  WorkNumbers last_work_{};
};

/// Its file's name, or else such as "Untitled (seed 7)".
std::string game_name(const Setup& setup, const std::filesystem::path& path);

}  // namespace yokotame::app
