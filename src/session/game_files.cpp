#include "session/game_files.hpp"

#include <fmt/format.h>

#include "formats/fumen.hpp"
#include "formats/movie_text.hpp"
#include "formats/text.hpp"
#include "session/saved_game.hpp"

namespace yokotame {
namespace {

/// The text of a file that holds a fumen and is no movie.
std::optional<std::string> fumen_in_file(std::string_view bytes, std::string_view name) {
  LineReader reader(bytes, name);
  std::string_view first = reader.next().value_or("");
  // A URL may have a `#`, which the reader takes for a comment; but only it can read UTF-16.
  const std::string text(has_fumen(bytes) ? bytes : first);
  if (equal_ignoring_case(take_word(first), "yokotame-movie") || !has_fumen(text)) return {};
  return text;
}

}  // namespace

Snapshot GameFiles::read(std::string_view bytes, std::string_view name) const {
  if (is_save_state(bytes, name)) return game_of(parse_save_state(bytes, name), name);
  if (const auto fumen = fumen_in_file(bytes, name)) {
    Setup base = timeline_.setup();
    base.queue.clear();
    return editor_.game_from(parse_fumen(*fumen, name, base));
  }
  const Movie movie = parse_movie(bytes, name);
  return movie.runs.empty() ? editor_.game_from(movie.setup) : editor_.game_from(movie);
}

bool GameFiles::open(const std::filesystem::path& path) {
  const std::string name = utf8(path.filename());
  return notices_.attempt([&] {
    editor_.replace("opening of " + name, read(read_file(path, kMaxMovieBytes), name));
    notices_.add("Opened " + name);
  });
}

std::vector<std::filesystem::path> GameFiles::movie_paths(const std::filesystem::path& path) const {
  std::vector paths(timeline_.wells_a_lever(), path);
  for (std::size_t well = 0; well < paths.size() && paths.size() > 1; ++well) {
    paths[well].replace_filename(path.stem()) += fmt::format("-well-{}", well + 1);
    paths[well] += path.extension();
  }
  return paths;
}

bool GameFiles::save_movie(int well, const std::filesystem::path& path) {
  const Track& track = timeline_.track(well);
  const std::vector<std::filesystem::path> paths = movie_paths(path);
  const bool several = paths.size() > 1;
  // Inputs that an edit has left after one well's top-out would play on in the others.
  const std::int64_t frames = several ? track.played() : track.recorded();
  return notices_.attempt([&] {
    for (int own = 0; own < track.wells(); ++own) {
      yokotame::save_movie(paths[own], track.history(own).movie(frames));
    }
    notices_.add(fmt::format("Saved {} frames to {}{}", frames, utf8(paths.front()),
                             several ? ", and the other wells beside it" : ""));
  });
}

}  // namespace yokotame
