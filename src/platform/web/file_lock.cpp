#include <utility>

#include "platform/files.hpp"
#include "platform/system.hpp"
#include "platform/web/imports.hpp"

namespace yokotame {

FileLock::FileLock(std::filesystem::path path) : path_(std::move(path)) {
  if (!js_lock(path_.c_str())) return;
  try {
    write_file(path_, "");
    handle_ = 0;
  } catch (const FileError&) {
    js_unlock(path_.c_str());
  }
}

FileLock::~FileLock() {
  if (!held()) return;
  remove_file(path_);
  js_unlock(path_.c_str());
}

std::unique_ptr<FileLock> wait_for_lock(const std::filesystem::path& /*path*/) {
  return nullptr;
}

}  // namespace yokotame
