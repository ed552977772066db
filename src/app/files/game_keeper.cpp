#include "app/files/game_keeper.hpp"

#include "platform/files.hpp"
#include "platform/host.hpp"

namespace yokotame::app {
namespace {

constexpr const char* kRecentFile = "recent.txt";

}  // namespace

std::string game_name(const Setup& setup, const std::filesystem::path& path) {
  return path.empty() ? tr("Untitled (seed {seed})", {{"seed", setup.seed}})
                      : utf8(path.filename());
}

GameKeeper::GameKeeper(Session& session, const Store& store)
    : session_(session),
      folder_(store.folder()),
      recorder_(session, store),
      recovery_(store.subfolder("unsaved"), session.notices) {
  session.slots.set_folder(store.subfolder("states"));
  session.files.follow();
}

bool GameKeeper::unsaved() const {
  const GameFiles& files = session_.files;
  return files.modified() && !(files.path().empty() && recorder_.has_all_work());
}

bool GameKeeper::has_other_unsaved() const {
  return recovery_.games().size() > (recovery_.has(session_.timeline.identity()) ? 1 : 0);
}

std::string GameKeeper::title() const {
  const std::filesystem::path& path = session_.files.path();
  if (!unsaved() && path.empty()) return "Yokotame";
  return (unsaved() ? "*" : "") + game_name(session_.timeline.setup(), path) + " - Yokotame";
}

void GameKeeper::follow_game() {
  const Timeline& timeline = session_.timeline;
  session_.files.follow();
  const std::shared_ptr<GameIdentity> earlier = std::exchange(last_game_, timeline.identity());
  const bool changed = std::exchange(last_changes_, change_ids(timeline)) != change_ids(timeline);
  if (earlier != last_game_ && recovery_.has(earlier))
    session_.notices.news(tr("Your unsaved edits are kept, under File > Unsaved work"), "undo");
  if (unsaved()) {
    if (changed || !recovery_.has(last_game_)) recovery_.keep(timeline.snapshot());
  } else if (recovery_.has(last_game_)) {
    recorder_.flush();  // That may be what now holds the edits.
    recovery_.drop(last_game_);
  }
}

void GameKeeper::advance(int ticks) {
  recorder_.advance(ticks);
  follow_game();
  recovery_.advance(ticks);
}

void GameKeeper::flush() {
  follow_game();
  recovery_.flush();
  recorder_.flush();
}

PastGames& GameKeeper::past_games() {
  recorder_.flush();
  return recorder_.past_games();
}

RecentFiles GameKeeper::recent_files() const {
  if (folder_.empty()) return {};
  try {
    return parse_recent_files(read_file(folder_ / kRecentFile, std::size_t{1} << 20), kRecentFile);
  } catch (const FileError&) {
    return {};  // It is only a shortcut, and the next file starts it again.
  }
}

void GameKeeper::remember(const std::filesystem::path& path) const {
  if (folder_.empty() || !host().has_paths) return;
  RecentFiles files = recent_files();
  add_recent_file(files, utf8(absolute_path(path)));
  try {
    make_folder(folder_);
    write_file(folder_ / kRecentFile, format_recent_files(files));
  } catch (const FileError&) {
    return;  // A notice would hide the one about the file itself.
  }
}

}  // namespace yokotame::app
