#include "app/files/store.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/text.hpp"

namespace yokotame::app {
namespace {

constexpr const char* kSettingsFile = "settings.txt";
constexpr const char* kScoresFile = "scores.txt";
constexpr std::size_t kMaxStoredBytes = std::size_t{1} << 20;

/// Renames a file to a name that is not in use, and returns that; nothing if it cannot.
std::optional<std::filesystem::path> set_aside(const std::filesystem::path& path) {
  std::filesystem::path aside = path_from_utf8(utf8(path) + ".damaged");
  for (int number = 2; file_exists(aside); ++number) {
    aside = path_from_utf8(fmt::format("{}.damaged-{}", utf8(path), number));
  }
  return rename_file(path, aside) ? std::optional(aside) : std::nullopt;
}

}  // namespace

void Store::report(std::string trouble) {
  fmt::print(stderr, "yokotame: {}\n", trouble);
  notices_.trouble(std::move(trouble));
}

Settings Store::parsed_settings(std::string_view bytes, std::string_view name) const {
  // A check remembers what it has seen, so each reading gets fresh copies.
  return parse_settings(bytes, name, BindingCheck(key_check_), BindingCheck(pad_check_));
}

void Store::read(BindingCheck key_check, BindingCheck pad_check) {
  key_check_ = std::move(key_check);
  pad_check_ = std::move(pad_check);
  settings_writable_ = load(kSettingsFile, [&](std::string_view bytes, std::string_view name) {
    settings_ = parsed_settings(bytes, name);
  });
  offered_settings_ = settings_;
  written_settings_ = settings_;
  load_scores();
}

void Store::save_settings() {
  if (settings_ == offered_settings_ || !settings_writable_) return;
  offered_settings_ = settings_;
  // Another window, or an editor, may have changed the file since: only our own changes go in.
  Settings merged = settings_;
  std::string old_bytes = format_settings({});
  const bool writable = load(kSettingsFile, [&](std::string_view bytes, std::string_view name) {
    merged = merge_settings(written_settings_, settings_, parsed_settings(bytes, name));
    old_bytes = bytes;
  });
  if (writable && save(kSettingsFile, rewrite_settings(merged, old_bytes))) {
    written_settings_ = settings_;
  }
}

std::optional<int> Store::add_score(const HighScore& game) {
  // Another window may have added games since. Games that are only in memory must stay, though.
  ScoreTable known = scores_;
  const bool writable = load_scores();
  if (!scores_saved_) scores_ = std::move(known);
  const auto place = scores_.add(game);
  scores_saved_ = writable && save(kScoresFile, format_scores(scores_));
  return place;
}

bool Store::load_scores() {
  return load(kScoresFile, [&](std::string_view bytes, std::string_view name) {
    scores_ = parse_scores(bytes, name);
  });
}

bool Store::load(const char* file, const Parse& parse) {
  if (folder_.empty()) return false;
  const std::filesystem::path path = folder_ / file;
  if (!file_exists(path)) return true;
  try {
    parse(read_file(path, kMaxStoredBytes), utf8(path));
    return true;
  } catch (const FileError& error) {
    const auto aside = set_aside(path);
    report(aside ? fmt::format("{}. It was set aside as {}", error.what(), utf8(aside->filename()))
                 : fmt::format("{}. It is left as it is, and not used", error.what()));
    return aside.has_value();
  }
}

bool Store::save(const char* file, const std::string& text) {
  try {
    make_folder(folder_);
    write_file(folder_ / file, text);
    return true;
  } catch (const FileError& error) {
    report(fmt::format("{}. The change lasts until you quit", error.what()));
    return false;
  }
}

}  // namespace yokotame::app
