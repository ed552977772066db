#include "app/files/past_games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/any_game.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace yokotame::app {
namespace {

constexpr std::string_view kDatedName = "0000-00-00-000000";

bool is_past_game(const std::filesystem::path& path) {
  const std::string name = utf8(path.filename());
  const auto fits = [](char pattern, char letter) {
    return pattern == '0' ? letter >= '0' && letter <= '9' : letter == pattern;
  };
  return name.ends_with(".movie") &&
         std::ranges::equal(kDatedName, name.substr(0, kDatedName.size()), fits);
}

/// Throws FileError.
PastGame read_past_game(const std::filesystem::path& path) {
  const Movie movie = load_movie(path);
  AnyGame game(movie.setup);
  for (const Run& run : movie.runs) {
    for (std::int64_t i = 0; i < run.frames && !game.over(); ++i) game.step(run.input);
  }
  const Status end = game.status();
  const std::string name = utf8(path.filename());
  return {path,
          fmt::format("{} {}:{}", name.substr(0, 10), name.substr(11, 2), name.substr(13, 2)),
          end.score,
          end.lines,
          end.level,
          movie.setup.rules,
          end.frames};
}

}  // namespace

std::vector<std::filesystem::path> PastGames::newest_first() const {
  if (folder_.empty()) return {};
  std::vector<std::filesystem::path> paths = list_folder(folder_);
  std::erase_if(paths, [](const auto& path) { return !is_past_game(path); });
  std::ranges::reverse(paths);
  return paths;
}

std::vector<PastGame> PastGames::list() {
  std::vector<PastGame> games;
  for (const std::filesystem::path& path : newest_first()) {
    const std::uintmax_t size = file_info(path).value_or(FileInfo{}).size;
    try {
      if (!known_.contains(path) || known_[path].first != size) {
        known_[path] = {size, read_past_game(path)};
      }
      games.push_back(known_[path].second);
    } catch (const FileError&) {
      known_.erase(path);
    }
  }
  return games;
}

std::filesystem::path PastGames::new_name() {
  const std::vector<std::filesystem::path> taken = newest_first();
  std::string stem;
  const auto is_taken = [&](const auto& path) { return utf8(path.filename()).starts_with(stem); };
  do {
    last_named_ = std::max(last_named_ + 1, date_now());
    stem = format_date(last_named_, "%Y-%m-%d-%H%M%S");
  } while (std::ranges::any_of(taken, is_taken));
  return stem + ".movie";
}

void PastGames::save(const std::filesystem::path& name, const Movie& movie) {
  if (folder_.empty()) return;
  make_folder(folder_);
  known_.erase(folder_ / name);
  save_movie(folder_ / name, movie);
}

void PastGames::prune(const ScoreTable& best) {
  std::size_t games = 0;
  std::uintmax_t bytes = 0;
  for (const std::filesystem::path& path : newest_first()) {
    if (best.has_movie(utf8(path.filename()))) continue;
    bytes += file_info(path).value_or(FileInfo{}).size;
    if (++games > kMostGames || (games > 1 && bytes > kMostMegabytes << 20)) remove_file(path);
  }
}

}  // namespace yokotame::app
