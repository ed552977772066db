#pragma once

#include "ai/sega/review/endless_drills.hpp"
#include "ai/sega/review/review.hpp"
#include "app/files/drill_shelf.hpp"
#include "app/screens/cabinet.hpp"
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
  void start_drill(const review::EndlessDrill& first);
  /// Starts the drill that is meant for games lost in this way.
  void start_drill(review::Cause cause);
  /// A seed of this drill that the user has not had, unless they chose it.
  std::uint32_t next_seed(const review::EndlessDrill& drill) {
    return store.record_of_drill(drill.id()).tries + 1;
  }
  /// Follows a movie from the piece that is due at `frame`.
  void learn(std::string name, const Movie& movie, std::int64_t frame = 0);

  Store& store;
  DrillShelf shelf;

 private:
  ScreenStack& screens_;
};

/// The course and the user's own drills, with their records.
void show_drills(Dialogs& dialogs, Coach& coach);
/// Asks from which level to play the pieces of `setup` again.
void show_same_pieces(Dialogs& dialogs, Cabinet& cabinet, const Setup& setup);
/// The accuracy and lines of the past games, what ends them, and the personal bests. While it is
/// open, it reviews the games that have no record yet, newest first. `session` says how long to
/// wait for that, and hears of trouble.
void show_progress(Dialogs& dialogs, Coach& coach, PastGames& games, Session& session);

}  // namespace yokotame::app
