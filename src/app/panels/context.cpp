#include "app/panels/context.hpp"

#include "formats/commas.hpp"
#include "formats/fumen.hpp"

namespace yokotame::app {

void add_marker(PanelContext& context, std::int64_t frame) {
  MovieNotes notes = context.track().notes();
  if (std::ranges::count(notes.markers, frame, &Marker::frame) == 0) {
    notes.markers.push_back({frame});
    context.session.editor.set_notes(
        context.well, tr("marker at frame {frame}", {{"frame", with_commas(frame)}}), notes);
  }
  if (!context.session.playback.paused()) context.session.playback.set_paused(true);
  context.marker_to_name = frame;
  context.front_tab = "Notes";
}

const History* branch_in(const PanelContext& context, int slot) {
  const SaveSlots::Slot* saved = slot == 0 ? nullptr : context.slots.find(slot);
  if (saved == nullptr) return nullptr;
  const std::vector<Track>& tracks = saved->game.tracks;
  const Track& track = tracks[context.session.timeline.seat_of(context.well) % tracks.size()];
  const History& branch = track.history(context.well % track.wells());
  return branch.setup() == context.history().setup() ? &branch : nullptr;
}

Setup shown_position(const PanelContext& context) {
  constexpr std::size_t kCopiedPieces = 14;
  return position_of(context.now().game.state(), context.history().setup(), kCopiedPieces);
}

void copy_as_fumen(Notices& notices, const Setup& position, std::optional<Pose> active) {
  notices.attempt([&] {
    write_clipboard(format_fumen(position, active),
                    [&notices] { notices.news(tr("Copied the position as a fumen")); });
  });
}

bool may_show_help(PanelContext& context) {
  if (!context.unaided()) return true;
  ui::wrapped(
      tr("You are playing unaided. Looking at this panel keeps the game out of the high scores."),
      ui::kMuted);
  if (ImGui::Button(tr("Look anyway"))) context.session.timeline.note_aid();
  return false;
}

}  // namespace yokotame::app
