#pragma once

#include "session/comparison.hpp"
#include "session/game_files.hpp"
#include "session/launch.hpp"
#include "session/repairer.hpp"
#include "session/save_slots.hpp"

namespace yokotame {

/// One game with its past, and the parts that work on it. Each uses only those above it.
struct Session {
  /// What it has to tell the user goes to `listener`.
  Session(Snapshot game, Notices& listener)
      : notices(listener), timeline(std::move(game), listener) {}
  /// Throws FileError for a bad weights file.
  Session(const Launch& launch, Notices& listener)
      : Session(launch.movie ? movie_game(*launch.movie, launch.players.front())
                             : new_game(launch.setup, launch.players),
                listener) {
    playback.set_paused(launch.paused);
    timeline.move_cursor(launch.frame);
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Whether the screen may change with no further input. If not, the main loop can sleep.
  bool busy() const {
    return playback.moving() || ai.busy() || repairer.running() || comparison.running();
  }

  Notices& notices;
  Timeline timeline;
  UndoStack undo_stack{timeline};
  AiService ai{timeline, notices};
  Playback playback{timeline, ai, undo_stack, notices};
  Editor editor{timeline, ai, undo_stack, playback, notices};
  Repairer repairer{timeline, editor, notices};
  SaveSlots slots{timeline, editor, notices};
  WeightsEditor weights{timeline, editor, playback, notices};
  Comparison comparison{notices};
  GameFiles files{timeline, editor, weights, notices};
};

}  // namespace yokotame
