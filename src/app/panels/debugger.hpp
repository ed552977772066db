#pragma once

#include "app/panels/panels.hpp"
#include "app/panels/piano_roll.hpp"
#include "app/panels/piece_drag.hpp"

namespace yokotame::app {

/// The panels of one session, laid out.
class Debugger {
 public:
  Debugger(Session& session, Commands& commands, SaveSlots& slots);

  /// Call on every update. It keeps the well and the selection within the game.
  void follow_game(bool in_sight);
  /// Draws the panels in `area`, and their overlays on the cells of each well, all in the window's
  /// pixels. Call it inside an ImGui frame.
  void draw(Rect area, std::span<const Rect> wells);
  /// Items of an open menu, which give each panel a window of its own.
  void draw_window_items();
  /// Gives one to each tab but the first, so that all are in view.
  void open_every_panel();

  /// A screen's own tab, which comes to the front.
  void add_tab(std::shared_ptr<Tab> tab);
  void remove_tab(const std::shared_ptr<Tab>& tab) { std::erase(tabs_, tab); }
  /// Those that this game has a use for.
  std::vector<std::shared_ptr<Tab>> offered_tabs();

  /// Made safe against a well having gone since the last update.
  PanelContext& context();
  /// As the roll was last drawn.
  const RollGrid& roll_grid() const { return roll_.grid(); }

 private:
  static void draw_in_child(const char* id, ImVec2 size,
                            const std::function<void()>& draw_contents);
  void draw_basics();
  void draw_tabs(bool with_basics, bool with_plots);
  void draw_body();
  void draw_floating(Rect area);

  PanelContext context_;
  std::vector<std::shared_ptr<Tab>> tabs_;
  PianoRoll roll_;
  PieceDrag drag_;
  bool first_tab_offered_ = false;
  std::pair<std::shared_ptr<GameIdentity>, int> selected_in_;  // The game and its seat.
};

}  // namespace yokotame::app
