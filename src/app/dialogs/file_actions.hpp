#pragma once

#include "app/dialogs/file_dialog.hpp"
#include "app/screens/cabinet.hpp"

namespace yokotame::app {

/// Opening, saving and quitting, with the questions that those ask.
class FileActions {
 public:
  FileActions(ScreenStack& screens, Dialogs& dialogs, GameKeeper& keeper)
      : screens_(screens), dialogs_(dialogs), keeper_(keeper) {}

  /// Opens any file that the window can show. Returns whether it could.
  bool open(const std::filesystem::path& path);
  /// The same for the clipboard's text, which may be a link. A game is paused.
  void open_pasted(const std::string& text);
  void ask_to_open();

  /// These save the game on show, and call `then` if they do.
  void save(const std::function<void()>& then = {});
  void save_as(std::string note = {}, const std::function<void()>& then = {});

  /// Asks for a file, in the folder that was last looked at.
  void ask(FileDialog::Request request) { dialogs_.open<FileDialog>(std::move(request), folder_); }

  /// Lists the unsaved games other than the user's present one.
  void show_unsaved();
  /// Puts an unsaved game in the place of that.
  void bring_back(Snapshot game);

  /// Asks first, if there is unsaved work.
  void quit();
  bool quitting = false;

 private:
  /// Returns whether it was a game. Weights leave the `earlier` one in place.
  bool show_opened(const std::shared_ptr<GameIdentity>& earlier);
  bool save_to(const std::filesystem::path& path, const std::function<void()>& then);

  ScreenStack& screens_;
  Dialogs& dialogs_;
  GameKeeper& keeper_;
  Session& own_ = screens_.game().session;
  std::filesystem::path folder_;
};

}  // namespace yokotame::app
