#pragma once

#include <memory>

#include "app/panels/context.hpp"

/// The panels. Each is one file, which draws from a PanelContext.
namespace yokotame::app {

/// A panel that shares a place with others, unless it has a window of its own.
class Tab {
 public:
  explicit Tab(Message title) : name(title) {}
  Tab(const Tab&) = delete;
  Tab& operator=(const Tab&) = delete;
  virtual ~Tab() = default;

  /// Whether this game has any use for it.
  virtual bool offered(const PanelContext& /*context*/) const { return true; }
  virtual void draw(PanelContext& context) = 0;
  /// Called on every frame after the tabs in sight, for one that marks the well even when it is
  /// not.
  virtual void draw_overlay(PanelContext& /*context*/) {}

  Message name;
  bool floating = false;
};

/// How much each well of a match counts, and what sharing the lever costs it.
std::shared_ptr<Tab> wells_tab();
/// The AI's plan in words, its candidates in rank, and the terms of each one's value.
std::shared_ptr<Tab> mind_tab();
/// The classic agent's weights as sliders, with the ways to try them.
std::shared_ptr<Tab> weights_tab();
/// Whether the panels' well has the classic agent, with its own lever.
bool has_classic_weights(const PanelContext& context);
/// The progress and the answer of the session's comparison, which must have been started.
void draw_comparison(Comparison& comparison);
/// Which placements each hand can still reach, as a chart and over the well.
std::shared_ptr<Tab> reach_tab();
/// Paints a position for the AI or a person to play.
std::shared_ptr<Tab> board_tab();
/// The saved states, each with a picture and a name, and how the chosen one differs from the game.
std::shared_ptr<Tab> states_tab();
/// A movie's author, its count of rerecords and its markers.
std::shared_ptr<Tab> notes_tab();
/// Stack height, score pace and thinking time over the latest pieces. A click seeks to a piece.
std::shared_ptr<Tab> plots_tab();

// The panels that have a place of their own.

/// Pause, steps, speed, run-until and undo.
void draw_transport(PanelContext& context);
/// What a run can stop at, as items of an open menu.
void draw_goals(Session& session);
/// The whole game as one strip, with the height of its stack. Dragging along it seeks.
void draw_timeline(PanelContext& context);
/// The rows under the roll: one while frames are selected, and one while a piece has moved.
void draw_edit_bars(PanelContext& context);
/// Why the latest frame went as it did, and the engine's counters.
void draw_frame_panel(PanelContext& context);
/// Who plays the well from this frame on, and the AI's agent and hand.
void draw_player_panel(PanelContext& context);
/// The latest things to happen, newest first, in whatever room is left. A click goes to one.
void draw_events_panel(PanelContext& context);
/// How the game begins: level, seed and difficulty, in one row. A change starts a new game.
void draw_game_panel(PanelContext& context);

}  // namespace yokotame::app
