#include <thread>

#include "platform/files.hpp"
#include "platform/system.hpp"

namespace yokotame {

std::unique_ptr<FileLock> wait_for_lock(const std::filesystem::path& path) {
  constexpr int kMostTries = 2500;
  for (int tries = 0; tries < kMostTries; ++tries) {
    if (auto lock = std::make_unique<FileLock>(path); lock->held()) return lock;
    if (tries == 0) check_writable(path);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return nullptr;
}

}  // namespace yokotame
