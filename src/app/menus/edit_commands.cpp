// The keys for frames are those of TAStudio and of FCEUX's editor.

#include <SDL_clipboard.h>

#include "app/dialogs/export_dialog.hpp"
#include "app/menus/menus.hpp"
#include "session/frame_text.hpp"
#include "session/old_placements.hpp"

namespace yokotame::app {
namespace {

constexpr Message kEditMenu = msg("Edit");

/// The selection, or else the frame after the cursor.
FrameRange target_of(const PanelContext& context) {
  const std::int64_t next = context.now().frame() + 1;
  return context.selection.value_or(FrameRange{next, next});
}

void copy_frames(PanelContext& context) {
  const std::string news =
      tr_n("Copied {count} frame as lines of a movie", "Copied {count} frames as lines of a movie",
           context.selection->count());
  write_clipboard(frames_as_text(context.history(), *context.selection),
                  [&notices = context.session.notices, news] { notices.news(news); });
}

void delete_frames(PanelContext& context) {
  const FrameRange frames = *context.selection;
  context.session.editor.delete_frames(context.well, frames);
  // What took their place stays selected, so that they can be pasted back.
  context.selection = {frames.first, frames.first};
  if (frames.first > context.history().recorded()) context.selection.reset();
}

void cut_frames(PanelContext& context) {
  copy_frames(context);
  delete_frames(context);
}

void clear_frames(PanelContext& context) {
  context.session.editor.clear_frames(context.well, *context.selection);
}

void insert_blank_frames(PanelContext& context) {
  const FrameRange frames = *context.selection;
  context.session.editor.splice(context.well,
                                tr("insertion of {frames}", {{"frames", frames_name(frames)}}),
                                {frames.first, 0, std::vector<Input>(frames.count())});
}

void insert_copy(PanelContext& context) {
  context.session.editor.insert_frames(context.well, *context.selection);
}

/// Returns whether the text was frames.
bool paste_frames(SessionView& view, std::string_view text, bool inserting) {
  PanelContext& context = view.debugger.context();
  bool frames = true;
  view.session.notices.attempt([&] {
    frames = is_frame_text(text);
    if (!frames) return;
    const Splice splice = paste_of(text, target_of(context).first, inserting);
    const std::string name = frames_name(splice.written());
    view.session.notices.news(tr("Pasted {frames}", {{"frames", name}}));
    view.session.editor.splice(context.well, tr("paste of {frames}", {{"frames", name}}), splice);
    context.selection = splice.written();
    view.chrome.show_panel();
  });
  return frames;
}

void select_all(PanelContext& context) {
  context.selection = {1, context.history().recorded()};
}

void select_pieces(PanelContext& context) {
  const std::int64_t cursor = context.now().frame();
  const FrameRange within = context.selection.value_or(FrameRange{cursor, cursor});
  context.selection = {frames_of_piece(context.history(), within.first).first,
                       frames_of_piece(context.history(), within.last).last};
}

void mark_frame(PanelContext& context) {
  add_marker(context, context.selection ? context.selection->first : context.now().frame());
}

void show_notes(PanelContext& context) {
  context.notes_wanted = true;
  context.front_tab = "Notes";
}

/// The frame of the nearest marker before the cursor, or after it.
std::optional<std::int64_t> marker_towards(const PanelContext& context, int direction) {
  const Timeline& timeline = context.session.timeline;
  std::optional<std::int64_t> nearest;
  for (const Marker& marker : context.track().notes().markers) {
    const std::int64_t frame = std::min(marker.frame, timeline.length());
    const bool beyond = (frame - timeline.frame()) * direction > 0;
    if (beyond && (!nearest || (frame - *nearest) * direction < 0)) nearest = frame;
  }
  return nearest;
}

void show_moved_piece(PanelContext& context) {
  context.session.playback.seek(first_moved_piece(context.track())->frames.last);
}

}  // namespace

void add_edit_commands(Commands& commands, ScreenStack& screens, FileActions& files,
                       Dialogs& dialogs) {
  const auto panels = [&screens]() -> PanelContext& { return screens.view().debugger.context(); };
  // What a tool does is seen in the panel.
  const auto tool = [&screens, panels](const std::function<void(PanelContext&)>& use) {
    return [&screens, panels, use] {
      screens.view().chrome.show_panel();
      use(panels());
    };
  };
  const auto selected = [panels] { return panels().selection.has_value(); };
  const auto recorded = [panels] { return panels().history().recorded() > 0; };
  const auto replanning = [&screens] { return screens.session().repairer.running(); };
  const auto moved = [=] { return !replanning() && first_moved_piece(panels().track()); };
  const auto has_marker = [panels](int direction) {
    return [=] { return marker_towards(panels(), direction).has_value(); };
  };
  const auto seek_marker = [tool](int direction) {
    return tool([=](PanelContext& context) {
      context.session.playback.seek(*marker_towards(context, direction));
    });
  };
  // A browser gives the clipboard's text on a later update.
  const auto paste = [&screens, &files] {
    read_clipboard([&](const std::string& text) {
      if (!paste_frames(screens.view(), text, false)) files.open_pasted(text);
    });
  };
  const auto paste_insert = [&screens] {
    read_clipboard([&](const std::string& text) {
      if (paste_frames(screens.view(), text, true)) return;
      screens.session().notices.news(
          tr("The clipboard has no frames. They are lines such as '12 L A'"));
    });
  };
  const auto show_export = [&] {
    if (dialogs.find(ExportDialog::kTitle) == nullptr) dialogs.open<ExportDialog>(screens, files);
  };
  const auto add = [&](Message submenu, std::vector<Command> rows) {
    for (Command& row : rows) row.scope = Scope::session;
    commands.add({kEditMenu, submenu}, std::move(rows));
  };

  // clang-format off
  add({}, {
      {.id = "undo", .label = msg("Undo"), .chords = {{SDLK_z, KMOD_CTRL}},
       .enabled = [&] { return !screens.session().undo_stack.undo_name().empty(); },
       .run = [&] { screens.session().editor.undo(); }},
      {.id = "redo", .label = msg("Redo"),
       .chords = {{SDLK_y, KMOD_CTRL}, {SDLK_z, KMOD_CTRL | KMOD_SHIFT}},
       .enabled = [&] { return !screens.session().undo_stack.redo_name().empty(); },
       .run = [&] { screens.session().editor.redo(); }},
  });
  add({}, {
      {.id = "cut", .label = msg("Cut"), .chords = {{SDLK_x, KMOD_CTRL}},
       .enabled = selected, .run = tool(cut_frames)},
      {.id = "copy", .label = msg("Copy"), .chords = {{SDLK_c, KMOD_CTRL}},
       .enabled = selected, .run = tool(copy_frames)},
      {.id = "paste", .label = msg("Paste"), .chords = {{SDLK_v, KMOD_CTRL}}, .run = paste},
      {.id = "paste-insert", .label = msg("Paste and insert"),
       .chords = {{SDLK_v, KMOD_CTRL | KMOD_SHIFT}}, .risk = Risk::aids, .run = paste_insert},
  });
  add({}, {
      {.id = "clear", .label = msg("Clear"), .chords = {{SDLK_DELETE}},
       .enabled = selected, .run = tool(clear_frames)},
      {.id = "delete", .label = msg("Delete frames"), .chords = {{SDLK_DELETE, KMOD_CTRL}},
       .enabled = selected, .run = tool(delete_frames)},
      {.id = "insert", .label = msg("Insert blank frames"), .chords = {{SDLK_INSERT}},
       .enabled = selected, .run = tool(insert_blank_frames)},
      {.id = "insert-copy", .label = msg("Insert a copy"), .chords = {{SDLK_INSERT, KMOD_CTRL}},
       .enabled = selected, .run = tool(insert_copy)},
  });
  add(msg("Select"), {
      {.id = "select-all", .label = msg("Select all"), .chords = {{SDLK_a, KMOD_CTRL}},
       .risk = Risk::aids, .enabled = recorded, .run = tool(select_all)},
      {.id = "select-pieces", .label = msg("Select whole pieces"),
       .chords = {{SDLK_a, KMOD_CTRL | KMOD_SHIFT}}, .risk = Risk::aids, .enabled = recorded,
       .run = tool(select_pieces)},
      {.id = "deselect", .label = msg("Select nothing"), .chords = {{SDLK_ESCAPE}},
       .enabled = selected, .run = [panels] { panels().selection.reset(); }},
  });
  add(msg("Markers"), {
      {.id = "add-marker", .label = msg("Add a marker"), .chords = {{SDLK_m, KMOD_CTRL}},
       .risk = Risk::aids, .run = tool(mark_frame)},
      {.id = "previous-marker", .label = msg("Previous marker"), .chords = {{SDLK_PAGEUP}},
       .risk = Risk::aids, .enabled = has_marker(-1), .run = seek_marker(-1)},
      {.id = "next-marker", .label = msg("Next marker"), .chords = {{SDLK_PAGEDOWN}},
       .risk = Risk::aids, .enabled = has_marker(1), .run = seek_marker(1)},
      {.id = "notes", .label = msg("Markers and author"), .run = tool(show_notes)},
  });
  add({}, {
      {.id = "show-moved", .label = msg("Go to the piece that moved"),
       .enabled = moved, .run = tool(show_moved_piece)},
      {.id = "replan", .label = msg("Replan"), .chords = {{SDLK_p, KMOD_CTRL}},
       .enabled = [=] { return moved() && can_replan(panels().track()); },
       .run = tool([](PanelContext& context) { context.session.repairer.start(context.well); })},
      {.id = "stop-replan", .label = msg("Stop replanning"),
       .enabled = replanning, .run = [&] { screens.session().repairer.stop(); }},
      {.id = "keep-moved", .label = msg("Keep the new places"), .enabled = moved,
       .run = [panels] { panels().session.editor.drop_old_placements(panels().well); }},
  });
  add({}, {
      {.id = "export", .label = msg("Export…"), .chords = {{SDLK_e, KMOD_CTRL}},
       .risk = Risk::aids, .enabled = recorded, .run = show_export},
  });
  // clang-format on
}

}  // namespace yokotame::app
