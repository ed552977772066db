#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace yokotame {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_on_file(const fs::path& path, std::string_view verb, int error) {
  throw FileError(fmt::format("{}: cannot {}: {}", path.string(), verb,
                              std::generic_category().message(error)));
}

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

[[noreturn]] void fail_as_too_large(const fs::path& path, std::size_t max_bytes) {
  const int shift = max_bytes % (1U << 20) == 0 ? 20 : 0;
  throw FileError(fmt::format("{}: the file is larger than the limit of {} {}", path.string(),
                              max_bytes >> shift, shift == 0 ? "bytes" : "MiB"));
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
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // A rename would replace the pipe or device itself.
    const Descriptor stream(path, O_WRONLY);
    if (!stream.is_open() || !stream.write_all(bytes)) fail_on_file(path, "write", errno);
    return;
  }
  if (exists && ::access(path.c_str(), W_OK) != 0) fail_on_file(path, "write", errno);

  const fs::path target = link_target(path);
  const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
  const fs::path temporary = unused_name(folder);
  const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL);
  if (!file.is_open()) fail_on_file(path, "write", errno);
  if (exists) ::fchmod(file.number(), old.st_mode & 0777);
  if (!file.write_all(bytes) || !file.sync() || ::rename(temporary.c_str(), target.c_str()) != 0) {
    const int error = errno;
    ::unlink(temporary.c_str());
    fail_on_file(path, "write", error);
  }
  // The rename outlasts a power cut only once the folder is on the disk too.
  if (const Descriptor entry(folder, O_RDONLY | O_DIRECTORY); entry.is_open()) entry.sync();
}

void check_writable(const fs::path& path) {
  struct stat old {};
  if (::stat(path.c_str(), &old) == 0) {
    if (S_ISDIR(old.st_mode)) fail_on_file(path, "write", EISDIR);
    if (::access(path.c_str(), W_OK) != 0) fail_on_file(path, "write", errno);
    if (!S_ISREG(old.st_mode)) return;
  } else if (errno != ENOENT) {
    fail_on_file(path, "write", errno);
  }
  const TemporaryFile trial(path);
}

TemporaryFile::TemporaryFile(const fs::path& target)
    : target_(target), path_(unused_name(link_target(target).parent_path())) {
  if (!Descriptor(path_, O_WRONLY | O_CREAT | O_EXCL).is_open())
    fail_on_file(target, "write", errno);
}

TemporaryFile::~TemporaryFile() {
  ::unlink(path_.c_str());
}

void TemporaryFile::keep() const {
  if (::rename(path_.c_str(), link_target(target_).c_str()) != 0)
    fail_on_file(target_, "write", errno);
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

void make_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) fail_on_file(path, "make the folder", error.value());
}

}  // namespace yokotame
