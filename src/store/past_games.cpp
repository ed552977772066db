#include "store/past_games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/movie_text.hpp"
#include "game/any_game.hpp"

namespace yokotame {
namespace {

std::filesystem::path game_file(std::string_view name) {
  return "games" / path_from_utf8(name);
}

/// From the name that the game was given, or else from its file.
std::string date_of_game(std::string_view name, Date modified) {
  constexpr std::string_view kDatedName = "0000-00-00-000000";
  const auto fits = [](char pattern, char letter) {
    return pattern == '0' ? letter >= '0' && letter <= '9' : letter == pattern;
  };
  if (!std::ranges::equal(kDatedName, name.substr(0, kDatedName.size()), fits)) {
    return format_date(modified, "%Y-%m-%d %H:%M:%S");
  }
  return fmt::format("{} {}:{}:{}", name.substr(0, 10), name.substr(11, 2), name.substr(13, 2),
                     name.substr(15, 2));
}

bool is_newer_game(const PastGame& a, const PastGame& b) {
  const int order = a.date.compare(b.date);
  return order != 0 ? order > 0 : a.name > b.name;
}

}  // namespace

PastGames::PastGames(UserFolder& folder)
    : folder_(folder),
      index_(folder,
             {"games.txt", kGameIndexVersion, parse_game_index,
              [](const GameIndex& index, std::string_view) { return format_game_index(index); },
              64}) {}

std::filesystem::path PastGames::folder() const {
  return folder_.path("games");
}

std::filesystem::path PastGames::path_of(std::string_view name) const {
  return folder_.path(game_file(name));
}

void PastGames::save(const std::string& name, const Movie& movie) {
  if (!folder_.in_use()) return;
  make_folder(folder());
  save_movie(path_of(name), movie);
  unindexed_[name] = {};  // Its size and date may be as they were.
}

void PastGames::refresh() {
  index_.refresh();
  games_.clear();
  waiting_.clear();
  ++version_;
  if (!folder_.in_use()) return;
  for (const auto& [name, info] : files_in(folder())) {
    if (!name.ends_with(".movie")) continue;
    const GameIndex& index = unindexed_.contains(name) ? unindexed_ : index_.value();
    const auto known = index.find(name);
    PastGame game = {name,
                     date_of_game(name, info.modified),
                     {static_cast<std::int64_t>(info.size), info.modified}};
    if (known == index.end() || known->second.bytes != game.end.bytes ||
        known->second.modified != game.end.modified) {
      waiting_.push_back(std::move(game));
    } else if (game.end = known->second; game.end.pieces > 0) {
      games_.push_back(std::move(game));
    }
  }
  std::ranges::sort(games_, is_newer_game);
  std::sort(waiting_.rbegin(), waiting_.rend(), is_newer_game);
  read_more();
}

std::int64_t PastGames::summarise(PastGame& game) {
  constexpr std::int64_t kWorkToOpen = 2000;
  constexpr std::int64_t kWorkForAByte = 3;
  GameSummary& end = game.end;
  try {
    const Movie movie = load_movie(path_of(game.name));
    AnyGame played(movie.setup);
    for (const Run& run : movie.runs) {
      for (std::int64_t i = 0; i < run.frames && !played.over(); ++i) played.step(run.input);
    }
    const Status last = played.status();
    end = {end.bytes,   end.modified, movie.setup.rules, last.frames,
           last.pieces, last.score,   last.lines,        last.level};
    unindexed_[game.name] = end;
  } catch (const FileError& error) {
    // Another window may have removed it.
    if (file_exists(path_of(game.name)))
      folder_.report(tr("{cause}. It is left as it is, and not listed", {{"cause", error.what()}}));
  }
  return kWorkToOpen + kWorkForAByte * end.bytes + end.frames;
}

void PastGames::read_more() {
  constexpr std::int64_t kWorkAtATime = 300'000;  // In frames played.
  constexpr std::size_t kMostUnindexed = 5000;
  if (waiting_.empty()) return;
  for (std::int64_t work = 0; work < kWorkAtATime && !waiting_.empty(); waiting_.pop_back()) {
    PastGame& game = waiting_.back();
    work += summarise(game);
    if (game.end.pieces == 0) continue;
    const auto place = std::ranges::upper_bound(games_, game, is_newer_game);
    games_.insert(place, std::move(game));
  }
  ++version_;
  if (waiting_.empty() || unindexed_.size() >= kMostUnindexed) save_index();
}

void PastGames::save_index() {
  index_.change([known = std::exchange(unindexed_, {})](GameIndex& index) {
    for (const auto& [name, game] : known) index[name] = game;
  });
}

void PastGames::remove(const std::string& name) {
  const auto lock = folder_.lock();
  removed_.emplace_back(name, folder_.remove(game_file(name)));
  std::erase_if(games_, [&](const PastGame& game) { return game.name == name; });
  ++version_;
}

void PastGames::undo_removal() {
  const auto [name, place] = removed_.back();
  removed_.pop_back();
  {
    const auto lock = folder_.lock();
    folder_.move(place, game_file(name));
  }
  refresh();
}

}  // namespace yokotame
