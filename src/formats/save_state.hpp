#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/splice.hpp"
#include "yokotame/hand.hpp"
#include "yokotame/movie.hpp"

/// A saved state is a movie for each well, who played it, and a frame. It holds nothing of the
/// program's memory, so it opens in every later version.
namespace yokotame {

inline constexpr std::string_view kStateFormat = "yokotame-state";
inline constexpr int kSaveStateVersion = 3;
inline constexpr int kMostMatchWells = 4;

struct SavedPlayer {
  std::int64_t start = 0;  ///< It played the frames after this one.
  bool person = false;
  std::string agent = "score";
  int effort = 0;
  std::string weights{};  ///< A path, or empty for the built-in weights.
  Hand hand = Hand::human;
  std::optional<Skill> skill{};  ///< If not set, the usual one for this agent and hand.
  int pace = 0;                  ///< 0 for the usual one.
  bool holds = true;
  /// ClassicWeights::numbers(), so that a state needs no file. `weights` is then only their name.
  std::vector<int> classic_weights{};

  bool operator==(const SavedPlayer&) const = default;
};

/// What Replan needs, while an edit has moved a piece.
struct SavedPlacements {
  std::vector<LockedPiece> pieces{};  ///< Where they lay, from the game's first.
  std::vector<FrameRange> edits{};    ///< What a repair must keep.
  /// If the AI has played on from the last of those: the inputs that followed it until then.
  std::vector<Run> later{};

  bool operator==(const SavedPlacements&) const = default;
};

struct SavedWell {
  Movie movie;  ///< With the frames after the saved one, too.
  /// More than one make a match: the movie has its seed, and the inputs that all its wells got.
  int match_wells = 1;
  std::vector<SavedPlayer> players{};  ///< In order. The first starts at 0.
  /// Who has been given the lever and has yet to use it; or, if `replaying`, who would take over.
  std::optional<SavedPlayer> next{};
  bool replaying = false;
  std::vector<FrameRange> by_person{};     ///< In order.
  std::vector<FrameRange> edited{};        ///< In order.
  std::map<std::int64_t, Input> forced{};  ///< Edits of frames that the AI has yet to play.
  SavedPlacements old{};

  bool operator==(const SavedWell&) const = default;
};

struct SaveState {
  std::int64_t frame = 0;
  std::vector<SavedWell> wells{};
  std::string name{};        ///< What the user calls the state.
  std::string movie_path{};  ///< The movie that the game was opened from or saved to, if any.

  bool operator==(const SaveState&) const = default;
};

/// Messages call the file `name`. Throws FileError.
SaveState parse_save_state(std::string_view bytes, std::string_view name);
std::string format_save_state(const SaveState& state);

}  // namespace yokotame
