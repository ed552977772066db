#pragma once

#include "app/editing/export_dialog.hpp"
#include "app/editing/notes_panel.hpp"
#include "app/editing/piece_drag.hpp"
#include "app/ui/panels/panel.hpp"
#include "session/repairer.hpp"

namespace yokotame::app {

/// What the Edit menu, the roll's menu and the keys can do.
// clang-format off
enum class Tool : std::uint8_t {
  cut, copy, paste, paste_insert, clear, delete_frames, insert, clone,
  select_all, select_piece, deselect, add_marker, previous_marker, next_marker, show_notes,
  show_moved, replan, keep_moved, export_clip,
};
// clang-format on

struct ToolInfo {
  const char* label;
  SDL_Keycode key = SDLK_UNKNOWN;
  bool control = false;
  bool shifted = false;
};

/// By Tool. The keys for frames are those of TAStudio and of FCEUX's editor.
inline constexpr auto kTools = std::to_array<ToolInfo>({
    {"Cut", SDLK_x, true},
    {"Copy", SDLK_c, true},
    {"Paste", SDLK_v, true},
    {"Paste and insert", SDLK_v, true, true},
    {"Clear", SDLK_DELETE},
    {"Delete frames", SDLK_DELETE, true},
    {"Insert blank frames", SDLK_INSERT},
    {"Insert a copy", SDLK_INSERT, true},
    {"Select all", SDLK_a, true},
    {"Select whole pieces", SDLK_a, true, true},
    {"Select nothing", SDLK_ESCAPE},
    {"Add a marker", SDLK_m, true},
    {"Previous marker", SDLK_PAGEUP},
    {"Next marker", SDLK_PAGEDOWN},
    {"Markers and author"},
    {"Go to the piece that moved"},
    {"Replan", SDLK_p, true},
    {"Keep the new places"},
    {"Export…", SDLK_e, true},
});
static_assert(kTools.size() == static_cast<std::size_t>(Tool::export_clip) + 1);

/// Such as "Ctrl+Delete", or empty.
std::string shortcut_of(Tool tool);

/// The tools that edit a movie, with the selection that they work on.
class EditTools {
 public:
  explicit EditTools(PanelContext& context);

  bool enabled(Tool tool) const;
  /// Does nothing unless it is enabled.
  void use(Tool tool);
  void menu_item(Tool tool);
  /// Returns whether the text was frames.
  bool paste(std::string_view text, bool inserting);

  /// Call on every turn. It collects the jobs' answers, and keeps the selection within the game.
  void update();
  bool busy() const { return repairer.running() || exporter.running(); }

  Repairer repairer;
  ExportDialog exporter;
  NotesPanel notes;
  PieceDrag drag;

 private:
  /// The selection, or else the frame after the cursor.
  FrameRange target() const;
  std::optional<std::int64_t> marker_towards(int direction) const;
  void copy() const;
  void delete_selection();

  PanelContext& context_;
  std::pair<std::shared_ptr<GameIdentity>, int> selected_in_;  // The game and its well.
};

}  // namespace yokotame::app
