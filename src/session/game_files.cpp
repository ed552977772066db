#include "session/game_files.hpp"

#include <fmt/format.h>

#include "formats/document.hpp"
#include "formats/movie_text.hpp"
#include "formats/weights.hpp"
#include "platform/files.hpp"
#include "session/saved_game.hpp"

namespace yokotame {

std::filesystem::path well_path(const std::filesystem::path& path, int well, int wells) {
  if (wells == 1) return path;
  std::filesystem::path numbered = path;
  numbered.replace_filename(path.stem()) += fmt::format("-well-{}", well + 1);
  return numbered += path.extension();
}

Movie movie_to_save(const Track& track, int own_well) {
  // Inputs that an edit has left after one well's top-out would play on in the others.
  const std::int64_t frames = track.wells() > 1 ? track.played() : track.recorded();
  Movie movie = track.history(own_well).movie(frames);
  movie.notes = track.notes();
  return movie;
}

bool GameFiles::replace_game(std::string_view bytes, std::string_view name,
                             const std::filesystem::path& file) {
  if (const auto owner =
          bytes.size() <= kMaxWeightsBytes ? owner_of_weights(bytes, name) : std::nullopt) {
    weights_.open(*owner, bytes, name, file);
    notices_.news(tr("Opened {file}", {{"file", name}}));
    return false;
  }
  Setup base = timeline_.setup();
  base.queue.clear();
  const Document document = read_document(bytes, name, base);
  if (document.kind == DocumentKind::drill && start_drill) {
    start_drill(document.drill, file);
    if (!document.remark.empty()) notices_.trouble(document.remark);
    return false;
  }
  const auto game = [&] {
    if (document.kind == DocumentKind::saved_state) return game_of(document.state, name);
    if (document.kind == DocumentKind::movie) return editor_.game_from(document.movie);
    Snapshot position = editor_.game_from(document.movie.setup);
    position.tracks.front().set_notes(document.movie.notes);
    return position;
  };
  editor_.replace(
      tr("opening of {file}", {{"file", name}}), game(),
      document.kind == DocumentKind::saved_state ? Editor::Then::pause : Editor::Then::carry_on);
  follow();
  notices_.news(tr("Opened {file}", {{"file", name}}));
  if (!document.remark.empty()) notices_.trouble(document.remark);
  return document.kind == DocumentKind::movie;
}

bool GameFiles::open(const std::filesystem::path& path) {
  return notices_.attempt([&] {
    if (replace_game(read_file(path, kMaxMovieBytes), utf8(path.filename()), path)) set_path(path);
  });
}

bool GameFiles::open_copy(const std::filesystem::path& path) {
  return notices_.attempt(
      [&] { replace_game(read_file(path, kMaxMovieBytes), utf8(path.filename()), path); });
}

bool GameFiles::open_text(std::string_view text, std::string_view name) {
  return notices_.attempt([&] { replace_game(text, name); });
}

std::vector<std::filesystem::path> GameFiles::movie_paths(const std::filesystem::path& path) const {
  std::vector<std::filesystem::path> paths(timeline_.wells());
  for (int well = 0; well < timeline_.wells(); ++well) {
    paths[well] = well_path(path, well, timeline_.wells());
  }
  return paths;
}

bool GameFiles::save_movie(const std::filesystem::path& path) {
  const std::vector<std::filesystem::path> paths = movie_paths(path);
  return notices_.attempt([&] {
    std::int64_t frames = 0;
    for (int well = 0; well < timeline_.wells(); ++well) {
      const Movie movie = movie_to_save(timeline_.track(well), well % timeline_.wells_per_seat());
      yokotame::save_movie(paths[well], movie);
      frames = std::max(frames, movie.frames());
    }
    set_path(path);
    const std::string file = utf8(paths.front().filename());
    notices_.news(paths.size() == 1
                      ? tr_n("Saved {count} frame to {file}", "Saved {count} frames to {file}",
                             frames, {{"file", file}})
                      : tr_n("Saved {count} frame to {file}, and the other wells beside it",
                             "Saved {count} frames to {file}, and the other wells beside it",
                             frames, {{"file", file}}));
  });
}

void GameFiles::set_path(const std::filesystem::path& path) {
  timeline_.identity()->path = absolute_path(path);
  saved_[timeline_.identity()] = {change_ids(timeline_), hashes_on_disk()};
}

void GameFiles::follow() {
  if (saved_.find(timeline_.identity()) != nullptr) return;
  saved_[timeline_.identity()].work = change_ids(timeline_);
}

void GameFiles::set_modified(bool modified) {
  saved_[timeline_.identity()].work =
      modified ? std::nullopt : std::optional(change_ids(timeline_));
}

bool GameFiles::modified() const {
  const Saved* saved = saved_.find(timeline_.identity());
  return saved != nullptr && saved->work != change_ids(timeline_);
}

std::vector<std::size_t> GameFiles::hashes_on_disk() const {
  std::vector<std::size_t> hashes;
  for (const std::filesystem::path& file : movie_paths(path())) {
    try {
      hashes.push_back(std::hash<std::string>()(read_file(file, kMaxMovieBytes)));
    } catch (const FileError&) {
      continue;  // It has gone, so saving loses nothing.
    }
  }
  return hashes;
}

bool GameFiles::changed_on_disk() const {
  const std::vector<std::size_t> hashes = hashes_on_disk();
  const Saved* saved = saved_.find(timeline_.identity());
  return !hashes.empty() && (saved == nullptr || saved->hashes != hashes);
}

}  // namespace yokotame
