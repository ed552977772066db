// The two dialogs about unsaved work: the list of it, and the question on quitting.

#include "app/dialogs/file_actions.hpp"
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
  ui::wrapped(
      tr_n("{time} long, {count} line. Changed {date}",
           "{time} long, {count} lines. Changed {date}", end.lines,
           {{"time", clock_time(track.recorded())}, {"date", format_date(unsaved.changed)}}),
      ui::kMuted);
}

class UnsavedDialog : public Dialog {
 public:
  UnsavedDialog(FileActions& files, GameKeeper& keeper, const Timeline& present)
      : Dialog(msg("Unsaved work"), 30), files_(files), keeper_(keeper), present_(present) {}

  void draw() override {
    Recovery& recovery = keeper_.recovery();
    ui::wrapped(tr("These games have edits that were never saved."));
    std::optional<Snapshot> chosen;
    std::shared_ptr<GameIdentity> discarded;
    const float rows = std::min(static_cast<float>(recovery.games().size()), 3.5F);
    ImGui::BeginChild("games", {0, dialog_height(5.6F * rows)});
    for (const UnsavedGame& unsaved : recovery.games()) {
      if (unsaved.game.identity == present_.identity()) continue;
      ImGui::PushID(&unsaved);
      ImGui::Separator();
      describe_unsaved(unsaved);
      if (dialog_button(tr("Open"), true)) chosen = unsaved.game;
      if (dialog_button(tr("Discard"))) discarded = unsaved.game.identity;
      ImGui::EndGroup();
      ImGui::PopID();
    }
    ImGui::EndChild();
    recovery.drop(discarded);

    if (dialog_button(tr("Later"), true) || chosen || !keeper_.has_other_unsaved()) close();
    ui::tip(tr("They stay under File > Unsaved work."));
    if (chosen) files_.bring_back(std::move(*chosen));
  }

 private:
  FileActions& files_;
  GameKeeper& keeper_;
  const Timeline& present_;
};

constexpr Message kQuitQuestion = msg("Save before quitting?");

/// Asks about each game that was worked on in this run, the latest first.
class QuitDialog : public Dialog {
 public:
  QuitDialog(FileActions& files, Recovery& recovery, Session& present)
      : Dialog(kQuitQuestion, 32), files_(files), recovery_(recovery), present_(present) {}

  void draw() override {
    const auto latest = std::ranges::find_if(recovery_.games(), &UnsavedGame::of_this_run);
    if (latest == recovery_.games().end()) return close();
    const Snapshot game = latest->game;
    describe_unsaved(*latest);
    ui::wrapped(tr("It has edits that are not saved."));
    ImGui::EndGroup();
    ImGui::Spacing();

    if (dialog_button(tr("Save"), true)) {
      close();
      files_.bring_back(game);
      files_.save([&files = files_] { files.quit(); });
    }
    ImGui::BeginDisabled(!recovery_.writable());
    files_.quitting |= dialog_button(tr("Keep for next time"));
    ImGui::EndDisabled();
    ui::tip(tr("Quits, and offers all unsaved work back at the next start."));
    if (dialog_button(tr("Discard"))) {
      if (game.identity == present_.timeline.identity()) present_.files.set_modified(false);
      recovery_.drop(game.identity);
      files_.quitting = std::ranges::none_of(recovery_.games(), &UnsavedGame::of_this_run);
    }
    if (dialog_button(tr("Cancel"))) close();
  }

 private:
  FileActions& files_;
  Recovery& recovery_;
  Session& present_;
};

}  // namespace

void FileActions::show_unsaved() {
  dialogs_.open<UnsavedDialog>(*this, keeper_, own_.timeline);
}

void FileActions::quit() {
  screens_.game().debugger.context().fields.commit();
  keeper_.flush();
  Recovery& recovery = keeper_.recovery();
  // Games from an earlier run stay for the next. Being told twice, as at a logout, ends the asking.
  quitting = std::ranges::none_of(recovery.games(), &UnsavedGame::of_this_run) ||
             (dialogs_.find(kQuitQuestion) != nullptr && recovery.writable());
  if (!quitting) dialogs_.open<QuitDialog>(*this, recovery, own_);
}

}  // namespace yokotame::app
