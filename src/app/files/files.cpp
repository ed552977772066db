#include "app/files/files.hpp"

#include <fmt/format.h>

#include "app/app.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"

namespace yokotame::app {
namespace {

constexpr const char* kRecentFile = "recent.txt";

}  // namespace

std::string game_name(const Setup& setup, const std::filesystem::path& path) {
  return path.empty() ? fmt::format("Untitled (seed {})", setup.seed) : utf8(path.filename());
}

Files::Files(App& app, const Launch& launch)
    : app_(app),
      recovery_(app.store.folder().empty() ? app.store.folder() : app.store.folder() / "unsaved",
                app.session.notices),
      dialog_(app.session.playback),
      past_dialog_(app),
      unsaved_dialog_(app.session.playback),
      quit_dialog_(app.session.playback) {
  if (!launch.movie_file.empty()) {
    app.session.files.set_path(launch.movie_file);
    remember(launch.movie_file);
  }
  follow_game();
  if (has_other_unsaved()) show_unsaved();
}

bool Files::unsaved() const {
  const GameFiles& files = app_.session.files;
  const GameRecorder& recorder = app_.arcade.recorder();
  return files.modified() && !recorder.practice() &&
         !(files.path().empty() && recorder.has_all_work());
}

bool Files::has_other_unsaved() const {
  return recovery_.games().size() > (recovery_.has(app_.session.timeline.identity()) ? 1 : 0);
}

void Files::follow_game() {
  const Timeline& timeline = app_.session.timeline;
  GameFiles& files = app_.session.files;
  files.follow();
  const std::shared_ptr<GameIdentity> earlier = std::exchange(last_game_, timeline.identity());
  const bool worked = std::exchange(last_work_, work_numbers(timeline)) != work_numbers(timeline);
  if (earlier != last_game_ && recovery_.has(earlier)) {
    app_.session.notify(fmt::format("Your unsaved edits are kept: {}, or File > Unsaved work",
                                    shortcut_of(Command::undo)));
  }

  if (unsaved()) {
    if (worked || !recovery_.has(last_game_)) recovery_.keep(timeline.snapshot());
  } else if (recovery_.has(last_game_)) {
    app_.arcade.recorder().flush();  // That may be what now holds the edits.
    recovery_.drop(last_game_);
  }

  app_.title = "Yokotame";
  if (!unsaved() && files.path().empty()) return;
  app_.title = fmt::format("{}{} - Yokotame", unsaved() ? "*" : "",
                           game_name(timeline.setup(), files.path()));
}

void Files::advance(int ticks) {
  follow_game();
  recovery_.advance(ticks);
  if (!saving_to_quit_ || dialog_.is_open()) return;
  saving_to_quit_ = false;
  if (!unsaved()) quit();
}

void Files::suspend() {
  follow_game();
  recovery_.flush();
  app_.arcade.recorder().flush();
}

bool Files::run(Command command) {
  switch (command) {
    case Command::open:
      ask_to_open();
      return true;
    case Command::save:
      save();
      return true;
    case Command::save_as:
      ask_to_save();
      return true;
    case Command::quit:
      quit();
      return true;
    default:
      return false;
  }
}

std::string Files::problem_of(const std::function<bool()>& action) {
  if (action()) return {};
  std::vector<std::string> notices = app_.session.notices.take();
  for (std::size_t i = 0; i + 1 < notices.size(); ++i) app_.session.notify(notices[i]);
  return notices.empty() ? "" : notices.back();
}

bool Files::open(const std::filesystem::path& path) {
  // A past game stays as it was played, since the best ten may point to it.
  const bool past =
      !past_games().folder().empty() && same_file(path.parent_path(), past_games().folder());
  GameFiles& files = app_.session.files;
  if (past ? files.open_copy(path) : files.open(path)) remember(path);
  return true;
}

void Files::ask_to_open() {
  if (!host().has_paths) return pick_file();
  dialog_.ask({"Open a movie, position, state or fumen", [this](const std::filesystem::path& path) {
                 return problem_of([&] {
                   const std::uint64_t before = app_.session.timeline.version();
                   app_.open(path);
                   return app_.session.timeline.version() != before;
                 });
               }});
}

void Files::save() {
  const GameFiles& files = app_.session.files;
  if (files.path().empty()) return ask_to_save();
  if (!host().has_paths) {
    save_to(download_folder() / files.path().filename());
  } else if (files.changed_on_disk()) {
    ask_to_save("The file may have changed since this game was opened or saved.");
  } else {
    save_to(files.path());
  }
}

void Files::ask_to_save(std::string note) {
  const Session& session = app_.session;
  std::filesystem::path suggestion = session.files.path();
  if (suggestion.empty()) suggestion = fmt::format("seed-{}.movie", session.timeline.setup().seed);
  if (note.empty() && session.timeline.wells() > 1) {
    note = "Each well gets a movie, with -well-1, -well-2 and so on added to the name.";
  }
  dialog_.ask(
      {"Save the movie",
       [this](const std::filesystem::path& path) {
         return problem_of([&] { return save_to(path); });
       },
       suggestion,
       [&session](const std::filesystem::path& path) { return session.files.movie_paths(path); },
       std::move(note)});
}

bool Files::save_to(const std::filesystem::path& path) {
  GameFiles& files = app_.session.files;
  if (!files.save_movie(path)) return false;
  for (const std::filesystem::path& file : files.movie_paths(path)) offer_download(file);
  remember(files.movie_paths(path).front());
  follow_game();
  return true;
}

void Files::quit() {
  suspend();
  // Games from an earlier run stay for the next. Being told twice, as at a logout, ends the asking.
  const bool worked_on = std::ranges::any_of(recovery_.games(), &UnsavedGame::of_this_run);
  if (!worked_on || (quit_dialog_.is_open() && recovery_.writable())) {
    app_.quit = true;
  } else {
    quit_dialog_.open();
  }
}

void Files::bring_back(Snapshot game) {
  if (game.identity == app_.session.timeline.identity()) return;
  app_.arcade.show_game();
  app_.session.editor.replace("return to unsaved work", std::move(game));
  app_.session.files.set_modified(true);
  app_.session.playback.set_paused(true);
}

RecentFiles Files::recent_files() const {
  if (app_.store.folder().empty()) return {};
  try {
    return parse_recent_files(read_file(app_.store.folder() / kRecentFile, std::size_t{1} << 20),
                              kRecentFile);
  } catch (const FileError&) {
    return {};  // It is only a shortcut, and the next file starts it again.
  }
}

void Files::remember(const std::filesystem::path& path) const {
  if (app_.store.folder().empty() || !host().has_paths) return;
  RecentFiles files = recent_files();
  add_recent_file(files, utf8(absolute_path(path)));
  try {
    make_folder(app_.store.folder());
    write_file(app_.store.folder() / kRecentFile, format_recent_files(files));
  } catch (const FileError&) {
    return;  // A notice would hide the one about the file itself.
  }
}

PastGames& Files::past_games() {
  app_.arcade.recorder().flush();
  return app_.arcade.recorder().past_games();
}

std::filesystem::path Files::kept_path() {
  const std::filesystem::path name = app_.arcade.recorder().name_of(app_.debugger.well());
  return name.empty() || past_games().folder().empty() ? std::filesystem::path()
                                                       : past_games().folder() / name;
}

void Files::mark_practice() {
  app_.arcade.recorder().mark_practice();
}

void Files::draw_windows(const Layout& layout) {
  past_dialog_.draw_score_links(layout);
}

void Files::draw_dialogs() {
  // ImGui has one dialog open at a time, and the question on quitting goes before the others.
  if (quit_dialog_.is_open()) return draw_quit_question();
  if (unsaved_dialog_.is_open()) return draw_unsaved_games();
  dialog_.draw();
  if (!dialog_.is_open()) past_dialog_.draw();
}

}  // namespace yokotame::app
