#pragma once

#include <functional>
#include <memory>
#include <span>

#include "app/input/keymap.hpp"
#include "app/ui/panels/lane.hpp"
#include "art/picture/canvas.hpp"
#include "session/session.hpp"

namespace yokotame::app {

class EditTools;
struct PanelContext;

/// The debug panels. Call the draw functions inside an ImGui frame. Messages for the user go to
/// Session::notify().
class Debugger {
 public:
  Debugger(Session& session, const Keymap& keymap);
  Debugger(const Debugger&) = delete;
  Debugger& operator=(const Debugger&) = delete;
  ~Debugger();

  /// Draws the panels in `area`, and their overlays on the cells of each well, all in the window's
  /// pixels. Leave it out while the panels are hidden.
  void draw(Rect area, std::span<const Rect> wells);

  /// Items for the menu bar. Call each between BeginMenu() and EndMenu().
  void draw_file_menu();
  void draw_debug_menu();

  void copy_fumen();   ///< Ctrl+C
  void paste_fumen();  ///< Ctrl+V

  /// Whether the picture should outline the AI's target.
  bool show_target() const;
  /// The well that the panels show, and that keys for one well should act on.
  int well() const;

  /// What the panels work on.
  PanelContext& context();
  EditTools& tools();

  /// Adds a tab, which is there while `offered` says so. `name` must outlive the debugger.
  void add_tab(const char* name, std::function<void(PanelContext&)> draw,
               std::function<bool()> offered);
  /// Brings a tab to the front.
  void show_tab(std::string_view name);
  /// The tab that is in front.
  std::string_view front_tab() const;
  /// Gives each tab but the first a window of its own, so that all are in view.
  void open_every_panel();
  /// Where the piano roll last drew a frame's cell, in the window's pixels.
  Point roll_cell(std::int64_t frame, Lane lane) const;
  /// The same for its place in the strip of pieces.
  Point roll_strip(std::int64_t frame) const;

 private:
  struct Panels;
  std::unique_ptr<Panels> panels_;
};

}  // namespace yokotame::app
