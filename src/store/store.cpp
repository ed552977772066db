#include "store/store.hpp"

#include <fmt/format.h>

#include <utility>

namespace yokotame {
namespace {

/// For a format that keeps nothing of the file that it replaces.
template <typename Value>
auto afresh(std::string (*format)(const Value&)) {
  return [format](const Value& value, std::string_view /*old_bytes*/) { return format(value); };
}

std::string settings_over(const Settings& settings, std::string_view old_bytes) {
  return old_bytes.empty() ? format_settings(settings) : rewrite_settings(settings, old_bytes);
}

}  // namespace

Store::Store(std::filesystem::path root, UserFolder::Report report)
    : folder(std::move(root), std::move(report)),
      settings_file_(folder, {"settings.txt", kSettingsVersion,
                              [this](std::string_view bytes, std::string_view name) {
                                // A check remembers what it has seen, so each reading gets copies.
                                return parse_settings(bytes, name, BindingCheck(key_check_),
                                                      BindingCheck(pad_check_));
                              },
                              settings_over}),
      scores_(folder, {"scores.txt", kScoresVersion, parse_scores, afresh(format_scores)}),
      records_(folder,
               {"coach.txt", kCoachVersion, parse_coach_records, afresh(format_coach_records), 64}),
      recent_(folder,
              {"recent.txt", kRecentVersion, parse_recent_files, afresh(format_recent_files)}) {}

void Store::read_settings(BindingCheck key_check, BindingCheck pad_check) {
  key_check_ = std::move(key_check);
  pad_check_ = std::move(pad_check);
  settings_file_.refresh();
  saved_settings_ = settings_ = settings_file_.value();
}

void Store::save_settings() {
  if (settings_ == saved_settings_) return;
  settings_file_.change([before = std::exchange(saved_settings_, settings_), now = settings_](
                            Settings& theirs) { theirs = merge_settings(before, now, theirs); });
}

void Store::refresh() {
  scores_.refresh();
  if (records_read_) records_.refresh();
}

std::optional<int> Store::add_score(const HighScore& game) {
  scores_.refresh();
  const std::optional<int> place = scores().place_of(game);
  if (place) scores_.change([game](ScoreTable& table) { table.add(game); });
  return place;
}

const CoachRecords& Store::records() {
  if (!std::exchange(records_read_, true)) records_.refresh();
  return records_.value();
}

DrillRecord Store::record_of_drill(const std::string& id) {
  const auto found = records().drills.find(id);
  return found == records().drills.end() ? DrillRecord{} : found->second;
}

void Store::add_try(const std::string& drill_id, bool passed, bool helped) {
  records_.change([=](CoachRecords& all) { all.drills[drill_id].add(passed, helped); });
}

void Store::add_records(CoachRecords added) {
  if (added.games.empty() && added.bests.empty()) return;
  records_.change([added = std::move(added)](CoachRecords& all) {
    for (const auto& [name, game] : added.games) all.games[name] = game;
    for (const auto& [level, best] : added.bests) all.bests[level].add(best);
  });
}

const RecentFiles& Store::recent_files() {
  recent_.refresh();
  return recent_.value();
}

void Store::add_recent_file(const std::filesystem::path& path) {
  recent_.change([whole = utf8(absolute_path(path))](RecentFiles& files) {
    yokotame::add_recent_file(files, whole);
  });
}

void Store::keep_weights(std::string_view bytes) {
  if (!folder.in_use()) return;
  if (weights_name_.empty()) weights_name_ = fmt::format("weights/{}.weights", folder.new_stem());
  folder.write(weights_name_, bytes);
}

std::filesystem::path Store::last_weights() const {
  if (!folder.in_use()) return {};
  std::pair<Date, std::string> last;
  for (const auto& [name, info] : files_in(folder.path("weights"))) {
    if (name.ends_with(".weights")) last = std::max(last, {info.modified, name});
  }
  return last.second.empty() ? "" : folder.path("weights") / path_from_utf8(last.second);
}

std::filesystem::path Store::add_screenshot(std::string_view png) const {
  const auto lock = folder.lock();
  for (int number = 1;; ++number) {
    const std::string name = fmt::format("screenshots/yokotame-{:04}.png", number);
    if (file_exists(folder.path(name))) continue;
    folder.write(name, png);
    return folder.path(name).make_preferred();
  }
}

}  // namespace yokotame
