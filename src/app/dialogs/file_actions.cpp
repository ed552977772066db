#include "app/dialogs/file_actions.hpp"

#include "app/files/link.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"

namespace yokotame::app {

bool FileActions::open(const std::filesystem::path& path) {
  const bool past = keeper_.is_past_game(path);
  const std::uint64_t before = own_.timeline.version();
  const std::shared_ptr<GameIdentity> game = own_.timeline.identity();
  if (!(past ? own_.files.open_copy(path) : own_.files.open(path))) return false;
  keeper_.remember(path);
  if (own_.timeline.version() != before) show_opened(game);  // A drill has a screen of its own.
  return true;
}

bool FileActions::show_opened(const std::shared_ptr<GameIdentity>& earlier) {
  screens_.show_game();
  if (own_.timeline.identity() != earlier) return true;
  PanelContext& panels = screens_.game().debugger.context();
  panels.well = own_.timeline.first_well(own_.timeline.seats() - 1);
  if (has_classic_weights(panels)) panels.front_tab = "Weights";
  return false;
}

void FileActions::open_pasted(const std::string& text) {
  const std::uint64_t before = own_.timeline.version();
  const std::shared_ptr<GameIdentity> game = own_.timeline.identity();
  own_.notices.attempt([&] {
    const std::optional<std::string> linked = file_in_link(text);
    own_.files.open_text(linked.value_or(text), linked ? tr("the link") : tr("the clipboard"));
  });
  if (own_.timeline.version() == before || !show_opened(game)) return;
  own_.playback.set_paused(true);
  screens_.game().debugger.context().position_pasted = true;
}

void FileActions::ask_to_open() {
  if (!host().has_paths) return pick_file();
  ask({msg("Open a movie, position, state, drill, fumen or weights"),
       [this](const std::filesystem::path& path) {
         return open(path) ? "" : own_.notices.take_trouble();
       }});
}

void FileActions::save(const std::function<void()>& then) {
  const GameFiles& files = screens_.session().files;
  if (files.path().empty()) return save_as({}, then);
  if (!host().has_paths) {
    save_to(download_folder() / files.path().filename(), then);
  } else if (files.changed_on_disk()) {
    save_as(tr("The file may have changed since this game was opened or saved."), then);
  } else {
    save_to(files.path(), then);
  }
}

void FileActions::save_as(std::string note, const std::function<void()>& then) {
  const Session& session = screens_.session();
  std::filesystem::path suggestion = session.files.path();
  if (suggestion.empty())
    suggestion = "seed-" + std::to_string(session.timeline.setup().seed) + ".movie";
  if (note.empty() && session.timeline.wells() > 1)
    note = tr("Each well gets a movie, with -well-1, -well-2 and so on added to the name.");
  ask({msg("Save the movie"),
       [this, then](const std::filesystem::path& path) {
         return save_to(path, then) ? "" : own_.notices.take_trouble();
       },
       suggestion,
       [this](const std::filesystem::path& path) {
         return screens_.session().files.movie_paths(path);
       },
       std::move(note)});
}

bool FileActions::save_to(const std::filesystem::path& path, const std::function<void()>& then) {
  GameFiles& files = screens_.session().files;
  if (!files.save_movie(path)) return false;
  for (const std::filesystem::path& file : files.movie_paths(path)) offer_download(file);
  keeper_.remember(files.movie_paths(path).front());
  if (then) then();
  return true;
}

void FileActions::bring_back(Snapshot game) {
  screens_.show_game();
  if (game.identity == own_.timeline.identity()) return;
  own_.editor.replace(tr("return to unsaved work"), std::move(game), Editor::Then::pause);
  own_.files.set_modified(true);
}

}  // namespace yokotame::app
