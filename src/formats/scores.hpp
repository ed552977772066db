#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yokotame {

inline constexpr int kScoresVersion = 2;
inline constexpr int kScoreTableSize = 10;
inline constexpr int kNameLength = 3;
/// What a name is made of. The hyphen stands for a gap.
inline constexpr std::string_view kNameLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.!-";

struct HighScore {
  std::string name;  ///< kNameLength of kNameLetters.
  int score = 0;
  int lines = 0;        ///< As the cabinet shows them: at most 999.
  std::string movie{};  ///< The name of its file among the past games, if it has one.

  bool operator==(const HighScore&) const = default;
};

/// The best games, best first. Of equal scores, that with fewer lines is better, then the older.
class ScoreTable {
 public:
  const std::vector<HighScore>& entries() const { return entries_; }
  /// The highest score, or 0.
  int best() const { return entries_.empty() ? 0 : entries_.front().score; }

  /// The place, from 0, that a game has or would take, or nothing if it is not good enough.
  std::optional<int> place_of(const HighScore& game) const;
  bool has_movie(std::string_view movie) const;
  /// Adds a game if it is good enough, and returns place_of() it. If the table has its movie
  /// already, it only takes the new name.
  std::optional<int> add(const HighScore& game);

  bool operator==(const ScoreTable&) const = default;

 private:
  std::vector<HighScore> entries_;
};

/// Reads the bytes of a score file; messages call it `name`. Throws FileError.
ScoreTable parse_scores(std::string_view bytes, std::string_view name);
std::string format_scores(const ScoreTable& table);

}  // namespace yokotame
