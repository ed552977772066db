#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <utility>

#include "session/track.hpp"

namespace yokotame {

inline constexpr int kMaxLevers = 2;
/// A game pauses here, after a week, so that its history cannot fill the memory. The wells of one
/// lever share the week.
inline constexpr std::int64_t kLongestGame = std::int64_t{7} * 24 * 3600 * sega::kFramesPerSecond;

/// Who gives a lever its next input.
enum class Driver : std::uint8_t { ai, person, movie };

/// What all the snapshots of one game share, however it is edited.
struct GameIdentity {
  std::filesystem::path path{};  ///< The movie that it was opened from or saved to, if any.
};

/// A whole game with its cursor: what undo or a slot brings back. Copies are cheap.
struct Snapshot {
  std::vector<Track> tracks;  ///< One for each lever.
  std::int64_t frame = 0;
  std::shared_ptr<GameIdentity> identity = std::make_shared<GameIdentity>();
  std::string notice{};  ///< For the user, when the game is put in place.
};

/// A new game with a lever for each player. Throws FileError for a bad weights file.
Snapshot new_game(const Setup& setup, std::vector<PlayerConfig> players);
/// A movie that plays back on one well; `player` would take over. Throws FileError.
Snapshot movie_game(const Movie& movie, const PlayerConfig& player);
/// `player` with its weights read and checked. Throws FileError.
PlayerConfig ready_to_play(PlayerConfig player, Ruleset rules);

/// One game with all its past, and a cursor in it: one well, two side by side with a lever each, or
/// several on one lever. What is asked of a well's player or inputs is asked of its lever.
class Timeline {
 public:
  explicit Timeline(Snapshot game) { restore(std::move(game)); }

  const Setup& setup() const { return tracks_.front().setup(); }
  const Mode& mode() const { return tracks_.front().mode(); }
  int wells() const { return static_cast<int>(states_.size()); }
  int levers() const { return static_cast<int>(tracks_.size()); }
  int wells_a_lever() const { return tracks_.front().wells(); }
  int lever_of(int well) const { return well / wells_a_lever(); }
  int first_well(int lever) const { return lever * wells_a_lever(); }
  const Track& track(int well) const { return tracks_[lever_of(well)]; }
  const History& history(int well) const { return track(well).history(well % wells_a_lever()); }
  /// The last frame that can be sought.
  std::int64_t length() const;
  /// Goes up with every restart, load and change to recorded frames or players.
  std::uint64_t version() const { return version_; }

  /// It is another when another game replaces this one, and comes back with undo or a slot.
  const std::shared_ptr<GameIdentity>& identity() const { return identity_; }

  // At the cursor.

  /// Frames played so far.
  std::int64_t frame() const { return frame_; }
  const FrameState& now(int well) const { return states_[well]; }
  const Status& state(int well) const { return now(well).state(); }
  /// The highest of any well.
  int level() const;
  const PlayerConfig& player(int well) const { return track(well).segment_at(frame_).player; }
  /// One for each lever.
  std::vector<PlayerConfig> players() const;
  Driver driver(int well) const;
  /// Whether the well, or another on its lever, has topped out.
  bool stopped(int well) const;
  /// Whether every well has stopped.
  bool over() const;
  /// Whether a movie has played to its end without a top-out.
  bool movie_ended() const;
  bool person_playing() const;
  /// Whether the next frame has yet to be played by the AI.
  bool needs_ai(int well) const;

  // Ranking.

  /// Whether only a person has played this well, from an ordinary start, and the game was never
  /// rewound, stepped, slowed, edited or helped.
  bool ranked(int well) const { return ranked_[lever_of(well)]; }
  /// Call as a game begins.
  void begin_ranking();
  /// These leave a notice if a ranked game was under way.
  void unrank();
  void unrank(int well);
  /// What the user has yet to be told. Playback passes it on.
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  // For Playback and Editor, which keep the undo steps and the AI in line with these.

  /// Clamps to the range from 0 to length().
  void move_cursor(std::int64_t frame);
  /// Moves the cursor on by one frame, which every lever that has not stopped must have recorded.
  void step_cursor();
  /// For adding frames at its end, or for any change that is followed by changed().
  Track& writable_track(int well) { return tracks_[lever_of(well)]; }
  void changed();
  Snapshot snapshot() const { return {tracks_, frame_, identity_}; }
  void restore(Snapshot game);

 private:
  std::vector<Track> tracks_;
  std::shared_ptr<GameIdentity> identity_;
  std::vector<std::string> notices_;
  std::vector<FrameState> states_;
  std::int64_t frame_ = 0;
  std::uint64_t version_ = 0;
  std::array<bool, kMaxLevers> ranked_{};
};

}  // namespace yokotame
