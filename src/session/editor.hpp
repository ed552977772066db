#pragma once

#include "session/playback.hpp"

namespace yokotame {

/// Such as "frame 90" or "frames 90 to 1,200".
std::string frames_name(FrameRange frames);

/// Changes to a timeline. Each can be undone; those that can fail leave a notice and change
/// nothing.
class Editor {
 public:
  /// Whether a game that is put in place waits, or does as the last one did.
  enum class Then : std::uint8_t { carry_on, pause };

  Editor(Timeline& timeline, AiService& ai, UndoStack& undo_stack, Playback& playback,
         Notices& notices)
      : timeline_(timeline),
        ai_(ai),
        undo_stack_(undo_stack),
        playback_(playback),
        notices_(notices) {}

  /// Starts a new game, with a seat for each player. Keeps the speed, and whether it is paused.
  /// Under other rules than the present ones, the players get those rules' usual agent.
  void restart(const Setup& setup, const std::vector<PlayerConfig>& players);
  /// Plays a movie back on one well.
  void play_movie(const Movie& movie);
  /// Puts another game in the place of this one. `name` is for undo, such as "restart".
  void replace(std::string name, Snapshot game, Then then = Then::carry_on);
  /// The present players in a new game, and in a movie's. Both throw FileError.
  Snapshot game_from(const Setup& setup) const;
  Snapshot game_from(const Movie& movie) const;

  /// Changes the hand, agent or player from the cursor on. Later frames stay until the new player
  /// replaces them. While a movie plays, it only changes who would take over.
  void set_player(int well, const PlayerConfig& player);
  /// Takes over, hands back, or replays what is recorded. Later frames stay in the same way.
  void set_driver(int well, Driver driver);

  /// Sets the input of frames `first` to `last`, counted from 1; they may lie ahead. If all later
  /// frames are the AI's own, it plays them afresh. Otherwise they stay.
  void edit(int well, std::int64_t first, std::int64_t last,
            const std::function<Input(Input)>& change);
  /// Makes any change, and keeps the later inputs whoever played them. `name` is for undo.
  void splice(int well, std::string name, const Splice& splice);
  /// Puts a copy of recorded frames before them, removes them, or makes them rest.
  void insert_frames(int well, FrameRange frames);
  void delete_frames(int well, FrameRange frames);
  void clear_frames(int well, FrameRange frames);
  /// A splice that is meant to put piece `number`, counted from 1, at `pose`.
  void move_piece(int well, std::int64_t number, Pose pose, const Splice& splice);
  /// Drops every frame after the cursor.
  void truncate();

  /// Makes the splices that put the pieces back in their old placements.
  void repair(int well, std::span<const Splice> splices);
  /// Takes the pieces to be right where they now land.
  void drop_old_placements(int well);

  /// Changes the markers or the author. `name` is for undo.
  void set_notes(int well, std::string name, MovieNotes notes);

  void undo();
  void redo();

 private:
  std::vector<PlayerConfig> carried_over(std::vector<PlayerConfig> players, Ruleset rules) const;
  Input input_of(int well, std::int64_t frame) const;
  void hand_over(int well, std::string name, PlayerConfig player);
  void splice_from(int well, std::string name, const Splice& splice, OldPlacements placements);
  void splice_for_ai(int well, std::string name, const Splice& splice);
  Track& begin_edit(int well, std::string name, std::int64_t first);
  void changed();

  Timeline& timeline_;
  AiService& ai_;
  UndoStack& undo_stack_;
  Playback& playback_;
  Notices& notices_;
};

}  // namespace yokotame
