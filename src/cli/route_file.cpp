#include "cli/route_file.hpp"

#include <fmt/format.h>

#include "ai/sega/hand_limits.hpp"
#include "formats/movie_text.hpp"
#include "platform/system.hpp"

namespace yokotame::cli {
namespace {

std::string search_comment(const route::Request& request) {
  return fmt::format("# yokotame route --goal {} --hand {}", name_of(request.goal),
                     name_of(request.hand));
}

/// The file's game as far as 999,999, if it keeps to what was asked for.
std::optional<route::RouteGame> route_in(const std::filesystem::path& path,
                                         const route::Request& request) {
  Movie movie;
  try {
    if (!file_info(path)) return std::nullopt;
    movie = load_movie(path);
  } catch (const FileError&) {
    return std::nullopt;
  }
  if (movie.setup != request.setup) return std::nullopt;
  route::RouteGame game(movie.setup);
  for (const Run& run : movie.runs) {
    for (std::int64_t i = 0; i < run.frames && !game.finished() && !game.game.over(); ++i) {
      if (broken_limit(request.hand, game.memory, run.input, movie.setup.revision))
        return std::nullopt;
      if (game.play(run.input).all_clear && request.goal == route::Goal::no_all_clears)
        return std::nullopt;
    }
  }
  game.movie.notes = std::move(movie.notes);
  return game;
}

/// Whether this search wrote it, and nobody has added to it.
bool is_own(const MovieNotes& notes, const route::Request& request) {
  return notes == route_movie(route::RouteGame(request.setup), request).notes;
}

}  // namespace

Movie route_movie(const route::RouteGame& found, const route::Request& request) {
  Movie movie = found.movie;
  movie.notes.comments = {{std::string(kMovieFormat), 0, true, "  " + search_comment(request)}};
  return movie;
}

RoutePlace place_for_route(const route::RouteGame& found, const route::Request& request,
                           const std::filesystem::path& path, bool named) {
  for (int number = 1;; ++number) {
    const std::filesystem::path place = numbered_path(path, number);
    std::optional<route::RouteGame> old = route_in(place, request);
    if (old && old->finished() && !beats(found, *old, request.goal)) return {place, std::move(old)};
    if (named || !file_exists(place) || (old && is_own(old->movie.notes, request))) return {place};
  }
}

}  // namespace yokotame::cli
