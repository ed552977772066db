#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <utility>

#include "platform/system.hpp"

namespace yokotame {

FileLock::FileLock(std::filesystem::path path) : path_(std::move(path)) {
  const int file = ::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0) return;
  struct stat status {};
  // With no links, its last holder removed it between our opening it and locking it.
  if (::flock(file, LOCK_EX | LOCK_NB) == 0 && ::fstat(file, &status) == 0 && status.st_nlink > 0) {
    handle_ = file;
  } else {
    ::close(file);
  }
}

FileLock::~FileLock() {
  if (!held()) return;
  ::unlink(path_.c_str());
  ::close(static_cast<int>(handle_));
}

}  // namespace yokotame
