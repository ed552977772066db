#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>

#include "platform/native_files.hpp"

namespace yokotame {
namespace {

namespace fs = std::filesystem;

/// Some file systems cannot sync, which is no reason to give up a save.
bool synced(const OpenFile& file) {
  return file && (::fsync(::fileno(file.get())) == 0 || errno == EINVAL || errno == ENOTSUP);
}

}  // namespace

OpenFile open_file(const fs::path& path, std::string_view mode) {
  return OpenFile(std::fopen(path.c_str(), (std::string(mode) + 'e').c_str()));
}

bool is_stream(const fs::path& path) {
  struct stat status {};
  return ::stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

int write_refusal(const fs::path& path) {
  return ::access(path.c_str(), W_OK) == 0 || errno == ENOENT ? 0 : errno;
}

int create_beside(const fs::path& folder, const fs::path& target, fs::path& made) {
  static std::atomic<unsigned> saves = 0;
  do {
    made = folder / fmt::format(".yokotame-{}-{}.tmp", ::getpid(), saves++);
  } while (file_exists(made));
  if (!open_file(made, "wx")) return errno;
  // At once, so that what replaces a private file is never open to others.
  if (struct stat old{}; ::stat(target.c_str(), &old) == 0) {
    ::chmod(made.c_str(), (old.st_mode & 0777) | S_IWUSR);
  }
  return 0;
}

int commit_file(const fs::path& from, const fs::path& to) {
  if (!synced(open_file(from, "a")) || ::rename(from.c_str(), to.c_str()) != 0) return errno;
  // The rename outlasts a power cut only once the folder is on the disk too.
  synced(open_file(from.has_parent_path() ? from.parent_path() : ".", "r"));
  return 0;
}

fs::path absolute_path(const fs::path& path) {
  std::error_code error;
  const fs::path whole = fs::absolute(path, error);
  return error ? path : whole.lexically_normal();
}

fs::path user_folder() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value == nullptr ? "" : value);
  };
  if (const auto config = variable("XDG_CONFIG_HOME"); config.is_absolute()) {
    return config / "yokotame";
  }
  const auto home = variable("HOME");
  return home.empty() ? home : home / ".config" / "yokotame";
}

}  // namespace yokotame
