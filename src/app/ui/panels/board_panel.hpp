#pragma once

#include <array>

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// Paints a position for the AI or a person to play, and trades positions as fumen.
class BoardPanel {
 public:
  void draw(PanelContext& context);

  /// Copies the game's position to the clipboard.
  static void copy_game(const PanelContext& context);
  /// Starts the position on the clipboard, paused, and puts it on the easel.
  void paste(PanelContext& context);

 private:
  void take_from_game(const PanelContext& context);
  void draw_easel(float cell, Ruleset rules);
  void draw_palette();
  void draw_tools(PanelContext& context);
  void start(PanelContext& context, bool person) const;
  std::vector<Piece> queue() const;

  bool begun_ = false;
  Stack stack_;
  std::vector<Stack> earlier_;
  std::array<char, 64> queue_text_{};
  bool repeat_ = false;
  int level_ = 0;
  Tile brush_ = Tile::garbage;
  Tile stroke_ = Tile::garbage;  // What the drag under way paints.
};

}  // namespace yokotame::app
