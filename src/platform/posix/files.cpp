#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <system_error>

#include "platform/file_errors.hpp"

namespace yokotame {
namespace {

namespace fs = std::filesystem;

/// An open file, or -1 with the cause in errno.
class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags)
      : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) ::close(number_);
  }

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

  bool write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t written = ::write(number_, bytes.data(), bytes.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) bytes.remove_prefix(written);
    }
    return true;
  }

  /// Some file systems cannot sync, which is no reason to give up a save.
  bool sync() const { return ::fsync(number_) == 0 || errno == EINVAL || errno == ENOTSUP; }

 private:
  int number_;
};

/// A pipe or a device, which a rename would replace.
bool is_stream(const fs::path& path) {
  struct stat status {};
  return ::stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

void refuse_unwritable(const fs::path& path) {
  if (is_folder(path)) fail_on_file(path, "write", EISDIR);
  if (::access(path.c_str(), W_OK) != 0 && errno != ENOENT) fail_on_file(path, "write", errno);
}

fs::path unused_name(const fs::path& folder) {
  static std::atomic<unsigned> saves = 0;
  for (std::error_code ignored;;) {
    fs::path name = folder / fmt::format(".yokotame-{}-{}.tmp", ::getpid(), saves++);
    if (!fs::exists(name, ignored)) return name;
  }
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const Descriptor file(path, O_RDONLY);
  struct stat status {};
  if (!file.is_open() || ::fstat(file.number(), &status) != 0) fail_on_file(path, "read", errno);

  std::string bytes;
  if (S_ISREG(status.st_mode)) {
    if (static_cast<std::uintmax_t>(status.st_size) > max_bytes) fail_as_too_large(path, max_bytes);
    bytes.reserve(status.st_size);
  }
  std::array<char, 1 << 16> chunk{};
  while (const ssize_t count = ::read(file.number(), chunk.data(), chunk.size())) {
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) fail_on_file(path, "read", errno);
    if (bytes.size() + count > max_bytes) fail_as_too_large(path, max_bytes);
    bytes.append(chunk.data(), count);
  }
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  const auto write_to = [&](const fs::path& place) {
    const Descriptor file(place, O_WRONLY);
    if (!file.is_open() || !file.write_all(bytes)) fail_on_file(path, "write", errno);
  };
  if (is_stream(path)) return write_to(path);
  const TemporaryFile temporary(path);
  write_to(temporary.path());
  temporary.keep();
}

void check_writable(const fs::path& path) {
  if (is_stream(path)) return refuse_unwritable(path);
  const TemporaryFile trial(path);
}

TemporaryFile::TemporaryFile(const fs::path& target) : target_(target) {
  refuse_unwritable(target);
  std::error_code ignored;
  path_ = unused_name(is_stream(target) ? fs::temp_directory_path(ignored)
                                        : link_target(target).parent_path());
  if (!Descriptor(path_, O_WRONLY | O_CREAT | O_EXCL).is_open()) {
    fail_on_file(target, "write", errno);
  }
  // At once, so that what replaces a private file is never open to others.
  if (struct stat old{}; ::stat(target.c_str(), &old) == 0) {
    ::chmod(path_.c_str(), (old.st_mode & 0777) | S_IWUSR);
  }
}

TemporaryFile::~TemporaryFile() {
  ::unlink(path_.c_str());
}

void TemporaryFile::keep() const {
  if (is_stream(target_)) return write_file(target_, read_file(path_, SIZE_MAX));
  const Descriptor file(path_, O_WRONLY);
  if (!file.is_open() || !file.sync() ||
      ::rename(path_.c_str(), link_target(target_).c_str()) != 0) {
    fail_on_file(target_, "write", errno);
  }
  // The rename outlasts a power cut only once the folder is on the disk too.
  const Descriptor folder(path_.has_parent_path() ? path_.parent_path() : ".",
                          O_RDONLY | O_DIRECTORY);
  if (folder.is_open()) folder.sync();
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
