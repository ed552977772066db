#pragma once

#include <vector>

#include "formats/game_index.hpp"
#include "store/shared_file.hpp"

namespace yokotame {

struct PastGame {
  std::string name;  ///< Of its file.
  std::string date;  ///< Such as "2026-12-25 14:30:00".
  GameSummary end{};
};

/// The games that people have played: a movie each, in games/. Only the user removes one.
class PastGames {
 public:
  explicit PastGames(UserFolder& folder);

  /// Empty if nothing is kept.
  std::filesystem::path folder() const;
  std::filesystem::path path_of(std::string_view name) const;

  /// For a game that begins now.
  std::string new_name() { return folder_.new_stem() + ".movie"; }
  /// Throws FileError.
  void save(const std::string& name, const Movie& movie);

  /// Looks at the folder again. Movies that are new or have changed wait for read_more().
  void refresh();
  /// Plays back the newest of those, some tens of milliseconds' worth. Call it until none waits.
  void read_more();
  std::size_t waiting() const { return waiting_.size(); }
  /// Newest first. It leaves out what cannot be read, and a start in which no piece locked.
  const std::vector<PastGame>& games() const { return games_; }
  /// Goes up whenever games() changes.
  std::uint64_t version() const { return version_; }

  /// These two throw FileError.
  void remove(const std::string& name);
  /// Brings back the latest game that this run removed.
  void undo_removal();
  bool can_undo() const { return !removed_.empty(); }

 private:
  /// Returns a measure of the work that it took.
  std::int64_t summarise(PastGame& game);
  void save_index();

  UserFolder& folder_;
  SharedFile<GameIndex> index_;
  GameIndex unindexed_;
  std::vector<PastGame> games_;
  std::vector<PastGame> waiting_;                                       // Oldest first.
  std::vector<std::pair<std::string, std::filesystem::path>> removed_;  // Its name, and where to.
  std::uint64_t version_ = 0;
};

}  // namespace yokotame
