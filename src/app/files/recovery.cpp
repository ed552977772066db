#include "app/files/recovery.hpp"

#include <fmt/format.h>

#include "formats/movie_text.hpp"
#include "platform/files.hpp"
#include "session/saved_game.hpp"

namespace yokotame::app {
namespace {

constexpr int kRecoveryWait = 2 * sega::kFramesPerSecond;

/// Null if another window has it.
std::unique_ptr<FileLock> lock_beside(std::filesystem::path file) {
  auto lock = std::make_unique<FileLock>(file.replace_extension(".lock"));
  return lock->held() ? std::move(lock) : nullptr;
}

auto is_game(const std::shared_ptr<GameIdentity>& game) {
  return [&game](const UnsavedGame& unsaved) { return unsaved.game.identity == game; };
}

}  // namespace

Recovery::Recovery(std::filesystem::path folder, Notices& notices)
    : folder_(std::move(folder)), notices_(notices) {
  if (folder_.empty()) return;
  for (const std::filesystem::path& file : list_folder(folder_)) {
    if (file.extension() == ".state") take_over(file);
  }
  games_.sort([](const UnsavedGame& a, const UnsavedGame& b) { return a.changed > b.changed; });
}

void Recovery::take_over(const std::filesystem::path& file) {
  std::unique_ptr<FileLock> lock = lock_beside(file);
  if (!lock) return;
  try {
    games_.push_back({load_game(read_file(file, kMaxMovieBytes), utf8(file)),
                      file_info(file).value_or(FileInfo{}).modified, file, std::move(lock), true});
  } catch (const FileError& error) {
    notices_.trouble(fmt::format("{}. This unsaved work is left as it is", error.what()));
  }
}

bool Recovery::has(const std::shared_ptr<GameIdentity>& game) const {
  return std::ranges::any_of(games_, is_game(game));
}

void Recovery::keep(Snapshot game) {
  const auto earlier = std::ranges::find_if(games_, is_game(game.identity));
  if (earlier == games_.end()) {
    games_.emplace_front();
  } else {
    games_.splice(games_.begin(), games_, earlier);
  }
  UnsavedGame& unsaved = games_.front();
  unsaved.game = std::move(game);
  unsaved.changed = date_now();
  unsaved.written = false;
  unsaved.of_this_run = true;
}

void Recovery::drop(const std::shared_ptr<GameIdentity>& game) {
  const auto unsaved = std::ranges::find_if(games_, is_game(game));
  if (unsaved == games_.end()) return;
  if (unsaved->lock) remove_file(unsaved->file);
  games_.erase(unsaved);
}

void Recovery::advance(int ticks) {
  ticks_to_wait_ = std::max(ticks_to_wait_ - ticks, 0);
  if (ticks_to_wait_ == 0) flush();
}

void Recovery::claim_file(UnsavedGame& unsaved) const {
  constexpr int kMostFiles = 10'000;
  make_folder(folder_);
  check_writable(folder_ / "1.state");
  for (int number = 1; number <= kMostFiles; ++number) {
    unsaved.file = folder_ / fmt::format("{}.state", number);
    unsaved.lock = lock_beside(unsaved.file);
    if (unsaved.lock && !file_exists(unsaved.file)) return;
  }
  unsaved.lock.reset();
  throw FileError(fmt::format("{}: no file there can be locked", utf8(folder_)));
}

void Recovery::flush() {
  for (UnsavedGame& unsaved : games_) {
    if (unsaved.written || folder_.empty()) continue;
    ticks_to_wait_ = kRecoveryWait;
    try {
      if (!unsaved.lock) claim_file(unsaved);
      write_file(unsaved.file, save_game(unsaved.game));
      unsaved.written = true;
      failed_ = false;
    } catch (const FileError& error) {
      if (!std::exchange(failed_, true)) {
        notices_.trouble(fmt::format("{}. Unsaved work would not outlast a crash", error.what()));
      }
      return;
    }
  }
}

}  // namespace yokotame::app
