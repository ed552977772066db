#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "formats/scores.hpp"
#include "yokotame/movie.hpp"

namespace yokotame::app {

/// How a kept game stood on its last frame.
struct PastGame {
  std::filesystem::path path;
  std::string date;  ///< Such as "2026-12-25 14:30".
  std::int64_t score = 0;
  std::int64_t lines = 0;
  int level = 0;
  Ruleset rules = Ruleset::sega;
  std::int64_t frames = 0;
};

/// The folder of the games that people have played. Each is a movie that is named for its date,
/// and other files there are left alone.
class PastGames {
 public:
  static constexpr std::size_t kMostGames = 200;
  static constexpr std::size_t kMostMegabytes = 20;

  /// With an empty path, nothing is kept. The folder is made when there is first a game.
  explicit PastGames(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }
  /// Newest first. It leaves out any that cannot be read.
  std::vector<PastGame> list();

  /// A name for a game that begins now, which no other game's name begins with.
  std::filesystem::path new_name();
  /// Throws FileError.
  void save(const std::filesystem::path& name, const Movie& movie);
  /// Removes the oldest games beyond the limits, except those of the best ten.
  void prune(const ScoreTable& best);

 private:
  std::vector<std::filesystem::path> newest_first() const;

  std::filesystem::path folder_;
  std::map<std::filesystem::path, std::pair<std::uintmax_t, PastGame>> known_;  // With its size.
  std::int64_t last_named_ = 0;
};

}  // namespace yokotame::app
