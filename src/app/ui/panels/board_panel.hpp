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
  /// Opens what is on the clipboard, paused, and puts its position on the canvas.
  void paste(PanelContext& context);

 private:
  /// The rows on the canvas, and those above it, which a Guideline position may bring.
  struct Rows {
    Stack shown{};
    Stack hidden{};
  };

  void take_from_game(const PanelContext& context);
  void draw_canvas(float cell, Ruleset rules);
  void draw_palette();
  void draw_hold();
  void draw_tools(PanelContext& context);
  void start(PanelContext& context, bool person) const;
  std::vector<Piece> queue() const;
  Setup position(const PanelContext& context) const;

  bool begun_ = false;
  bool pasted_ = false;  // The canvas has yet to show what was pasted.
  Rows rows_;
  std::vector<Rows> earlier_;
  std::optional<Piece> hold_;
  std::array<char, 64> queue_text_{};
  bool repeat_ = false;
  int level_ = 0;
  Tile brush_ = Tile::garbage;
  Tile stroke_ = Tile::garbage;  // What the drag under way paints.
};

}  // namespace yokotame::app
