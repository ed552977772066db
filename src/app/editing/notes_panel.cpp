#include "app/editing/notes_panel.hpp"

#include "app/editing/edit_tools.hpp"
#include "app/editing/text_field.hpp"
#include "app/ui/widgets.hpp"
#include "formats/plural.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {

bool NotesPanel::offered(const PanelContext& context) const {
  const MovieNotes& notes = context.track().notes();
  return asked_for_ || !notes.markers.empty() || !notes.author.empty();
}

void NotesPanel::add_marker(PanelContext& context, std::int64_t frame) {
  MovieNotes notes = context.track().notes();
  if (std::ranges::count(notes.markers, frame, &Marker::frame) == 0) {
    notes.markers.push_back({frame});
    context.session.editor.set_notes(context.well, "marker at frame " + with_commas(frame), notes);
  }
  if (!context.session.playback.paused()) context.session.playback.set_paused(true);
  frame_to_type_at_ = frame;
  show();
}

void NotesPanel::draw_marker(PanelContext& context, std::size_t index) {
  Session& session = context.session;
  Marker marker = context.track().notes().markers[index];
  const std::string frame = with_commas(marker.frame);
  const bool at_cursor = marker.frame == session.timeline.frame();
  ImGui::PushStyleColor(ImGuiCol_Text, at_cursor ? ui::kAmber : ui::kText);
  if (ImGui::Button(frame.c_str(), {ui::em(4.35F), 0})) session.playback.seek(marker.frame);
  ImGui::PopStyleColor();
  ui::tip("Go to " + clock_time(marker.frame));

  ImGui::SameLine();
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - 2);
  if (frame_to_type_at_ == marker.frame) {
    ImGui::SetKeyboardFocusHere();
    frame_to_type_at_.reset();
  }
  const bool written = ui::text_field("##note", "A note", marker.note);
  ImGui::SameLine(0, 2);
  const bool removed = ImGui::Button("×", {ImGui::GetFrameHeight(), 0});
  ui::tip("Remove this marker");
  if (!written && !removed) return;

  MovieNotes notes = context.track().notes();
  notes.markers[index] = marker;
  if (removed) notes.markers.erase(notes.markers.begin() + index);
  session.editor.set_notes(context.well,
                           (removed ? "removal of the marker at frame " : "note at frame ") + frame,
                           std::move(notes));
}

void NotesPanel::draw(PanelContext& context) {
  std::string author = context.track().notes().author;
  ui::heading("Movie", counted(context.track().notes().rerecords, "rerecord"));
  ui::label("Author");
  if (ui::text_field("##author", "Your name", author)) {
    MovieNotes notes = context.track().notes();
    notes.author = author;
    context.session.editor.set_notes(context.well, "change of author", std::move(notes));
  }

  ImGui::Spacing();
  ui::heading("Markers");
  for (std::size_t index = 0; index < context.track().notes().markers.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    draw_marker(context, index);
    ImGui::PopID();
  }
  const std::int64_t frame = context.now().frame();
  if (ImGui::Button(("Mark frame " + with_commas(frame) + "###mark").c_str(), {-FLT_MIN, 0})) {
    add_marker(context, frame);
  }
  ui::tip(shortcut_of(Tool::add_marker) + ", or a double click on the roll's ruler");
}

}  // namespace yokotame::app
