#include "app/panels/panels.hpp"
#include "formats/commas.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

/// Changes the notes of a well, as a step to undo.
void change_notes(Session& session, int well, std::string name,
                  const std::function<void(MovieNotes&)>& change) {
  if (well >= session.timeline.wells()) return;
  MovieNotes notes = session.timeline.track(well).notes();
  change(notes);
  session.editor.set_notes(well, std::move(name), std::move(notes));
}

void draw_marker(PanelContext& context, std::size_t index) {
  const Marker marker = context.track().notes().markers[index];
  const std::string frame = with_commas(marker.frame);
  const bool at_cursor = marker.frame == context.session.timeline.frame();
  ImGui::PushStyleColor(ImGuiCol_Text, at_cursor ? ui::kAmber : ui::kText);
  if (ImGui::Button(frame.c_str(), {ui::em(4.35F), 0})) context.session.playback.seek(marker.frame);
  ImGui::PopStyleColor();
  ui::tip(tr("Go to {time}", {{"time", clock_time(marker.frame)}}));

  ImGui::SameLine();
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - 2);
  if (context.marker_to_name == marker.frame) {
    ImGui::SetKeyboardFocusHere();
    context.marker_to_name.reset();
  }
  context.fields.draw(
      "##note", tr("A note"), marker.note,
      [&session = context.session, well = context.well, marker, frame](std::string note) {
        change_notes(session, well, tr("note at frame {frame}", {{"frame", frame}}),
                     [&](MovieNotes& notes) {
                       const auto own = std::ranges::find(notes.markers, marker);
                       if (own != notes.markers.end()) own->note = std::move(note);
                     });
      });

  ImGui::SameLine(0, 2);
  if (ImGui::Button("×", {ImGui::GetFrameHeight(), 0})) {
    change_notes(context.session, context.well,
                 tr("removal of the marker at frame {frame}", {{"frame", frame}}),
                 [&](MovieNotes& notes) { notes.markers.erase(notes.markers.begin() + index); });
  }
  ui::tip(tr("Remove this marker"));
}

class NotesTab : public Tab {
 public:
  NotesTab() : Tab(msg("Notes")) {}

  bool offered(const PanelContext& context) const override {
    const MovieNotes& notes = context.track().notes();
    return context.notes_wanted || !notes.markers.empty() || !notes.author.empty();
  }

  void draw(PanelContext& context) override {
    ui::heading(tr("Movie"),
                tr_n("{count} rerecord", "{count} rerecords", context.track().notes().rerecords));
    ui::label(tr("Author"));
    context.fields.draw("##author", tr("Your name"), context.track().notes().author,
                        [&session = context.session, well = context.well](std::string author) {
                          change_notes(
                              session, well, tr("change of author"),
                              [&](MovieNotes& notes) { notes.author = std::move(author); });
                        });

    ImGui::Spacing();
    ui::heading(tr("Markers"));
    for (std::size_t index = 0; index < context.track().notes().markers.size(); ++index) {
      ImGui::PushID(static_cast<int>(index));
      draw_marker(context, index);
      ImGui::PopID();
    }
    const std::int64_t frame = context.now().frame();
    const std::string label = tr("Mark frame {frame}", {{"frame", with_commas(frame)}});
    if (ImGui::Button((label + "###mark").c_str(), {-FLT_MIN, 0})) add_marker(context, frame);
    ui::tip(tr("{key}, or a double click on the roll's ruler",
               {{"key", context.commands.shortcut("add-marker")}}));
  }
};

}  // namespace

std::shared_ptr<Tab> notes_tab() {
  return std::make_shared<NotesTab>();
}

}  // namespace yokotame::app
