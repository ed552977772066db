#pragma once

#include "app/files/drill_shelf.hpp"
#include "app/screens/screen.hpp"
#include "app/ui/dialog.hpp"
#include "store/store.hpp"

namespace yokotame::app {

/// The ways into the coach's screens, with the drills and the records that those share.
class Coach {
 public:
  Coach(ScreenStack& screens, Store& user_store);

  /// Reviews the game on show, or says why it cannot.
  void review();
  /// A past game, in the place of the user's.
  void review(const std::filesystem::path& movie);
  void start_drill(Drill drill);
  /// Follows a movie from the piece that is due at `frame`.
  void learn(std::string name, const Movie& movie, std::int64_t frame = 0);

  Store& store;
  DrillShelf shelf;

 private:
  ScreenStack& screens_;
};

/// The course and the user's own drills, with their records.
void show_drills(Dialogs& dialogs, Coach& coach);
/// A plot of the accuracy and lines of the past games. While it is open, it reviews those that
/// have no accuracy yet, newest first. `session` says how long to wait for that, and hears of
/// trouble.
void show_progress(Dialogs& dialogs, Coach& coach, PastGames& games, Session& session);

}  // namespace yokotame::app
