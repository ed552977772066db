#include "app/editing/edit_tools.hpp"

#include <SDL_clipboard.h>
#include <SDL_keyboard.h>

#include "formats/commas.hpp"
#include "formats/plural.hpp"
#include "platform/host.hpp"
#include "session/baseline.hpp"
#include "session/frame_text.hpp"

namespace yokotame::app {

std::string shortcut_of(Tool tool) {
  const ToolInfo& info = kTools[static_cast<int>(tool)];
  if (info.key == SDLK_UNKNOWN) return "";
  return std::string(info.control ? "Ctrl+" : "") + (info.shifted ? "Shift+" : "") +
         SDL_GetKeyName(info.key);
}

EditTools::EditTools(PanelContext& context)
    : repairer(context.session.timeline, context.session.editor, context.session.notices),
      context_(context) {}

FrameRange EditTools::target() const {
  const std::int64_t next = context_.now().frame() + 1;
  return context_.selection.value_or(FrameRange{next, next});
}

std::optional<std::int64_t> EditTools::marker_towards(int direction) const {
  const Timeline& timeline = context_.session.timeline;
  std::optional<std::int64_t> nearest;
  for (const Marker& marker : context_.track().notes().markers) {
    const std::int64_t frame = std::min(marker.frame, timeline.length());
    const bool beyond = (frame - timeline.frame()) * direction > 0;
    if (beyond && (!nearest || (frame - *nearest) * direction < 0)) nearest = frame;
  }
  return nearest;
}

bool EditTools::enabled(Tool tool) const {
  switch (tool) {
    case Tool::cut:
    case Tool::copy:
    case Tool::clear:
    case Tool::delete_frames:
    case Tool::insert:
    case Tool::clone:
    case Tool::deselect:
      return context_.selection.has_value();
    case Tool::select_all:
    case Tool::select_piece:
    case Tool::export_clip:
      return context_.history().recorded() > 0;
    case Tool::previous_marker:
    case Tool::next_marker:
      return marker_towards(tool == Tool::next_marker ? 1 : -1).has_value();
    case Tool::show_moved:
    case Tool::keep_moved:
      return !repairer.running() && first_moved_piece(context_.track());
    case Tool::replan:
      return !repairer.running() && repairer.possible(context_.well);
    default:
      return true;
  }
}

void EditTools::use(Tool tool) {
  if (!enabled(tool)) return;
  Session& session = context_.session;
  const int well = context_.well;
  const FrameRange frames = target();
  switch (tool) {
    case Tool::cut:
      copy();
      return delete_selection();
    case Tool::copy:
      copy();
      return session.notify("Copied " + counted(frames.count(), "frame") + " as lines of a movie");
    case Tool::paste:
    case Tool::paste_insert:
      return read_clipboard([this, tool](const std::string& text) {
        if (paste(text, tool == Tool::paste_insert)) return;
        context_.session.notify("The clipboard has no frames. They are lines such as '12 L A'");
      });
    case Tool::clear:
      return session.editor.clear_frames(well, frames);
    case Tool::delete_frames:
      return delete_selection();
    case Tool::insert:
      return session.editor.splice(well, "insertion at frame " + with_commas(frames.first),
                                   {frames.first, 0, std::vector<Input>(frames.count())});
    case Tool::clone:
      return session.editor.insert_frames(well, frames);
    case Tool::select_all:
      context_.selection = {1, context_.history().recorded()};
      return;
    case Tool::select_piece: {
      const std::int64_t cursor = context_.now().frame();
      const FrameRange within = context_.selection.value_or(FrameRange{cursor, cursor});
      context_.selection = {frames_of_piece(context_.history(), within.first).first,
                            frames_of_piece(context_.history(), within.last).last};
      return;
    }
    case Tool::deselect:
      return context_.selection.reset();
    case Tool::add_marker:
      return notes.add_marker(context_, context_.selection ? frames.first : frames.first - 1);
    case Tool::previous_marker:
    case Tool::next_marker:
      return session.playback.seek(*marker_towards(tool == Tool::next_marker ? 1 : -1));
    case Tool::show_notes:
      return notes.show();
    case Tool::show_moved:
      return session.playback.seek(first_moved_piece(context_.track())->frames.last);
    case Tool::replan:
      return repairer.start(well);
    case Tool::keep_moved:
      return session.editor.drop_baseline(well);
    case Tool::export_clip:
      return exporter.open(context_);
  }
}

void EditTools::menu_item(Tool tool) {
  const char* label = kTools[static_cast<int>(tool)].label;
  if (ImGui::MenuItem(label, shortcut_of(tool).c_str(), false, enabled(tool))) use(tool);
}

void EditTools::copy() const {
  SDL_SetClipboardText(frames_as_text(context_.history(), target()).c_str());
}

void EditTools::delete_selection() {
  const FrameRange frames = target();
  context_.session.editor.delete_frames(context_.well, frames);
  // What took their place stays selected, so that they can be pasted back.
  context_.selection = {frames.first, frames.first};
  if (frames.first > context_.history().recorded()) context_.selection.reset();
}

bool EditTools::paste(std::string_view text, bool inserting) {
  Session& session = context_.session;
  bool frames = true;
  session.notices.attempt([&] {
    frames = is_frame_text(text);
    if (!frames) return;
    const Splice splice = paste_of(text, target().first, inserting);
    session.notify("Pasted " + frames_name(splice.written()));
    session.editor.splice(context_.well, "paste of " + frames_name(splice.written()), splice);
    context_.selection = splice.written();
  });
  return frames;
}

void EditTools::update() {
  Session& session = context_.session;
  const Time deadline = session.ai.blocking() ? steady_time() + std::chrono::hours(1) : Time();
  repairer.poll(deadline);
  exporter.poll(session, deadline);

  context_.well = std::min(context_.well, session.timeline.wells() - 1);
  std::optional<FrameRange>& selection = context_.selection;
  const std::pair place(session.timeline.identity(), session.timeline.lever_of(context_.well));
  if (std::exchange(selected_in_, place) != place) selection.reset();
  if (selection) selection->last = std::min(selection->last, context_.history().recorded());
  if (selection && selection->count() < 1) selection.reset();
}

}  // namespace yokotame::app
