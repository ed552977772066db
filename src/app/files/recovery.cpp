#include "app/files/recovery.hpp"

#include "platform/files.hpp"
#include "session/saved_game.hpp"

namespace yokotame::app {
namespace {

constexpr int kRecoveryWait = 2 * sega::kFramesPerSecond;

auto is_game(const std::shared_ptr<GameIdentity>& game) {
  return [&game](const UnsavedGame& unsaved) { return unsaved.game.identity == game; };
}

}  // namespace

Recovery::Recovery(UserFolder& folder, Notices& notices) : folder_(folder), notices_(notices) {
  for (UnsavedFile& file : UnsavedFile::take_over(folder)) {
    try {
      games_.push_back({game_of(file.read(), utf8(file.path())),
                        file_info(file.path()).value_or(FileInfo{}).modified, std::move(file),
                        true});
    } catch (const FileError& error) {
      notices_.trouble(
          tr("{cause}. This unsaved work is left as it is", {{"cause", error.what()}}));
    }
  }
  games_.sort([](const UnsavedGame& a, const UnsavedGame& b) { return a.changed > b.changed; });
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
  if (const std::optional<UnsavedFile>& file = unsaved->file) file->discard();
  games_.erase(unsaved);
}

void Recovery::advance(int ticks) {
  ticks_to_wait_ = std::max(ticks_to_wait_ - ticks, 0);
  if (ticks_to_wait_ == 0) flush();
}

void Recovery::flush() {
  for (UnsavedGame& unsaved : games_) {
    if (unsaved.written || !folder_.in_use()) continue;
    ticks_to_wait_ = kRecoveryWait;
    try {
      if (!unsaved.file) unsaved.file = UnsavedFile::create(folder_);
      unsaved.file->write(saved_state_of(unsaved.game));
      unsaved.written = true;
      failed_ = false;
    } catch (const FileError& error) {
      if (!std::exchange(failed_, true)) {
        notices_.trouble(
            tr("{cause}. Unsaved work would not outlast a crash", {{"cause", error.what()}}));
      }
      return;
    }
  }
}

}  // namespace yokotame::app
