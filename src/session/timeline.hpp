#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <utility>

#include "session/notices.hpp"
#include "session/track.hpp"

namespace yokotame {

/// A seat is one player's lever and buttons, with the wells that they are wired to.
inline constexpr int kMaxSeats = 2;
/// A game pauses here, after a week, so that its history cannot fill the memory. The wells of one
/// lever share the week.
inline constexpr std::int64_t kLongestGame = std::int64_t{7} * 24 * 3600 * sega::kFramesPerSecond;

/// Who gives a lever its next input.
enum class Driver : std::uint8_t { ai, person, movie };

/// What all the snapshots of one game share, however it is edited.
struct GameIdentity {
  std::filesystem::path path{};  ///< The movie that it was opened from or saved to, if any.
  // What the game has been through, which undo does not take back.
  std::int64_t furthest_frame = 0;
  std::array<bool, kMaxSeats> aided{};  ///< By seat: see Timeline::note_aid().
};

/// A whole game with its cursor: what undo or a slot brings back. Copies are cheap.
struct Snapshot {
  std::vector<Track> tracks;  ///< One for each seat.
  std::int64_t frame = 0;
  std::shared_ptr<GameIdentity> identity = std::make_shared<GameIdentity>();
  std::string notice{};  ///< For the user, when the game is put in place.
};

/// A new game with a seat for each player. Throws FileError for a bad weights file.
Snapshot new_game(const Setup& setup, std::vector<PlayerConfig> players);
/// A movie that plays back on one well; `player` would take over. Throws FileError.
Snapshot movie_game(const Movie& movie, const PlayerConfig& player);
/// `player` with its weights read and checked. Throws FileError.
PlayerConfig ready_to_play(PlayerConfig player, Ruleset rules);

/// One game with all its past, and a cursor in it: one well, two side by side with a seat each, or
/// several on one lever. What is asked of a well's player or inputs is asked of its lever.
class Timeline {
 public:
  static constexpr Message kUnranked = msg("This game no longer counts for the high scores");

  Timeline(Snapshot game, Notices& notices) : notices_(notices) { restore(std::move(game)); }

  const Setup& setup() const { return tracks_.front().setup(); }
  const Mode& mode() const { return tracks_.front().mode(); }
  int wells() const { return static_cast<int>(states_.size()); }
  int seats() const { return static_cast<int>(tracks_.size()); }
  int wells_per_seat() const { return tracks_.front().wells(); }
  int seat_of(int well) const { return well / wells_per_seat(); }
  int first_well(int seat) const { return seat * wells_per_seat(); }
  const Track& track(int well) const { return tracks_[seat_of(well)]; }
  const History& history(int well) const { return track(well).history(well % wells_per_seat()); }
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
  /// One for each seat.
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

  /// Whether only a person has played this well, from an ordinary start and with no aid. It holds
  /// for a game that was put aside and has come back as it was.
  bool ranked(int well) const { return !identity_->aided[seat_of(well)]; }
  /// Enters in the game's history that its players had an aid: it was rewound, stepped or slowed,
  /// or they saw a hint or the pieces to come. It leaves a notice if a ranked game was under way.
  void note_aid(Message notice = kUnranked);

  // For Playback and Editor, which keep the undo steps and the AI in line with these.

  /// Clamps to the range from 0 to length().
  void move_cursor(std::int64_t frame);
  /// Moves the cursor on by one frame, which every lever that has not stopped must have recorded.
  void step_cursor();
  /// For adding frames at its end, or for any change that is followed by changed().
  Track& writable_track(int well) { return tracks_[seat_of(well)]; }
  void changed();
  Snapshot snapshot() const { return {tracks_, frame_, identity_}; }
  void restore(Snapshot game);

 private:
  void unrank(int seat, Message notice);
  bool played_alone(int seat) const;

  Notices& notices_;
  std::vector<Track> tracks_;
  std::shared_ptr<GameIdentity> identity_;
  std::vector<FrameState> states_;
  std::int64_t frame_ = 0;
  std::uint64_t version_ = 0;
};

}  // namespace yokotame
