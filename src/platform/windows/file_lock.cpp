#include <windows.h>

#include <utility>

#include "platform/system.hpp"

namespace yokotame {

FileLock::FileLock(std::filesystem::path path)
    : path_(std::move(path)),
      // It is shared with no one, and INVALID_HANDLE_VALUE is -1.
      handle_(reinterpret_cast<std::intptr_t>(::CreateFileW(
          path_.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr))) {
}

FileLock::~FileLock() {
  if (!held()) return;
  ::CloseHandle(::LongToHandle(static_cast<long>(handle_)));
  ::DeleteFileW(path_.c_str());  // It fails if another has just taken the lock.
}

}  // namespace yokotame
