// The two dialogs about unsaved work: the list of it, and the question on quitting.

#include <fmt/format.h>

#include "app/app.hpp"
#include "app/files/files.hpp"
#include "app/ui/widgets.hpp"
#include "formats/plural.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

/// The game's last stack, its name, and when it was changed.
void describe_unsaved(const UnsavedGame& unsaved) {
  const Track& track = unsaved.game.tracks.front();
  const Status& end = track.history().end().state();
  const float cell = std::max(ui::em(0.22F), 2.0F);
  ui::mini_stack(end.stack, ui::canvas("well", cell * kWidth, cell * kHeight));
  ImGui::SameLine(0, ui::em());
  ImGui::BeginGroup();
  ui::wrapped(game_name(track.setup(), unsaved.game.identity->path));
  ui::wrapped(fmt::format("{} long, {}. Changed {}", clock_time(track.recorded()),
                          counted(end.lines, "line"), format_date(unsaved.changed)),
              ui::kMuted);
}

}  // namespace

void Files::draw_unsaved_games() {
  if (!unsaved_dialog_.begin("Unsaved work", 30)) return;
  ui::wrapped("These games have edits that were never saved.");
  std::optional<Snapshot> chosen;
  std::shared_ptr<GameIdentity> discarded;
  const float rows = std::min(static_cast<float>(recovery_.games().size()), 3.5F);
  ImGui::BeginChild("games",
                    {0, std::min(ui::em(5.6F) * rows, ImGui::GetIO().DisplaySize.y * 0.6F)});
  for (const UnsavedGame& unsaved : recovery_.games()) {
    if (unsaved.game.identity == app_.session.timeline.identity()) continue;
    ImGui::PushID(&unsaved);
    ImGui::Separator();
    describe_unsaved(unsaved);
    if (dialog_button("Open", true)) chosen = unsaved.game;
    if (dialog_button("Discard")) discarded = unsaved.game.identity;
    ImGui::EndGroup();
    ImGui::PopID();
  }
  ImGui::EndChild();
  recovery_.drop(discarded);
  const bool later = dialog_button("Later", true);
  ui::tip("They stay under File > Unsaved work.");
  if (later || chosen || !has_other_unsaved()) unsaved_dialog_.close();
  unsaved_dialog_.end();
  if (chosen) bring_back(std::move(*chosen));
}

void Files::draw_quit_question() {
  const auto latest = std::ranges::find_if(recovery_.games(), &UnsavedGame::of_this_run);
  if (!quit_dialog_.begin("Save before quitting?", 32)) return;
  if (latest == recovery_.games().end()) {
    quit_dialog_.close();
    return quit_dialog_.end();
  }
  const Snapshot game = latest->game;
  describe_unsaved(*latest);
  ui::wrapped("It has edits that are not saved.");
  ImGui::EndGroup();
  ImGui::Spacing();
  const bool saving = dialog_button("Save", true);
  ImGui::BeginDisabled(!recovery_.writable());
  app_.quit |= dialog_button("Keep for next time");
  ImGui::EndDisabled();
  ui::tip("Quits, and offers all unsaved work back at the next start.");
  const bool discarding = dialog_button("Discard");
  if (dialog_button("Cancel") || saving) quit_dialog_.close();
  quit_dialog_.end();

  if (saving) {
    bring_back(game);
    saving_to_quit_ = true;
    save();
  } else if (discarding) {
    if (game.identity == app_.session.timeline.identity()) app_.session.files.set_modified(false);
    recovery_.drop(game.identity);
    app_.quit = std::ranges::none_of(recovery_.games(), &UnsavedGame::of_this_run);
  }
}

}  // namespace yokotame::app
