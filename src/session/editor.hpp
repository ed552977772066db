#pragma once

#include "session/playback.hpp"

namespace yokotame {

/// Changes to a timeline. Each can be undone; those that can fail leave a notice and change
/// nothing.
class Editor {
 public:
  Editor(Timeline& timeline, AiService& ai, UndoStack& undo_stack, Playback& playback,
         Notices& notices)
      : timeline_(timeline),
        ai_(ai),
        undo_stack_(undo_stack),
        playback_(playback),
        notices_(notices) {}

  /// Starts a new game, with a lever for each player. Keeps the speed, and whether it is paused.
  /// Under other rules than the present ones, the players get those rules' usual agent.
  void restart(const Setup& setup, const std::vector<PlayerConfig>& players);
  /// Plays a movie back on one well.
  void play_movie(const Movie& movie);
  /// Puts another game in the place of this one. `name` is for undo, such as "restart".
  void replace(std::string name, Snapshot game);
  /// The present players in a new game, and in a movie's. Both throw FileError.
  Snapshot game_from(const Setup& setup) const;
  Snapshot game_from(const Movie& movie) const;

  /// Changes the hand, agent or player from the cursor on, and drops the well's later frames.
  /// While a movie plays, it only changes who would take over.
  void set_player(int well, const PlayerConfig& player);
  /// Takes over, hands back, or replays what is recorded.
  void set_driver(int well, Driver driver);

  /// Sets the input of frames `first` to `last`, counted from 1; they may lie ahead. Later inputs
  /// of a movie or a person stay, and the AI plans afresh.
  void edit(int well, std::int64_t first, std::int64_t last,
            const std::function<Input(Input)>& change);
  /// Adds a copy of a frame, or removes one, moving the later inputs.
  void insert_frame(int well, std::int64_t frame);
  void delete_frame(int well, std::int64_t frame);
  /// Drops every frame after the cursor.
  void truncate();

  void undo();
  void redo();

 private:
  std::vector<PlayerConfig> carried_over(std::vector<PlayerConfig> players, Ruleset rules) const;
  Input input_of(int well, std::int64_t frame) const;
  void splice(int well, std::int64_t first, std::int64_t count, const std::vector<Input>& inputs);
  void changed();

  Timeline& timeline_;
  AiService& ai_;
  UndoStack& undo_stack_;
  Playback& playback_;
  Notices& notices_;
};

}  // namespace yokotame
