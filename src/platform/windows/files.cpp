#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdint>
#include <cstdlib>

#include "platform/file_errors.hpp"

namespace yokotame {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kChunkBytes = 1 << 16;

/// An open file, or -1 with the cause in errno.
class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags)
      : number_(::_wopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) ::_close(number_);
  }

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

  bool write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
      const int written = ::_write(number_, bytes.data(), std::min(bytes.size(), kChunkBytes));
      if (written < 0) return false;
      bytes.remove_prefix(written);
    }
    return true;
  }

 private:
  int number_;
};

/// A pipe or a device such as NUL, which cannot be renamed over.
bool is_stream(const fs::path& path) {
  std::array<wchar_t, MAX_PATH> whole{};
  ::GetFullPathNameW(path.c_str(), whole.size(), whole.data(), nullptr);
  return std::wstring_view(whole.data()).starts_with(LR"(\\.\)");
}

fs::path unused_name(const fs::path& folder) {
  static std::atomic<unsigned> saves = 0;
  while (true) {
    fs::path name = folder / fmt::format(".yokotame-{}-{}.tmp", ::GetCurrentProcessId(), saves++);
    if (!file_exists(name)) return name;
  }
}

/// Returns 0 or a value of errno. A virus scanner may hold either file open for a moment.
int replace_file(const fs::path& from, const fs::path& to) {
  constexpr int kTries = 10;
  for (int tries = 1;; ++tries) {
    if (::MoveFileExW(from.c_str(), to.c_str(),
                      MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
      return 0;
    }
    const DWORD error = ::GetLastError();
    if (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) {
      return error == ERROR_DISK_FULL ? ENOSPC : EINVAL;
    }
    if (tries == kTries) return EBUSY;
    ::Sleep(10 * tries);
  }
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  if (is_folder(path)) fail_on_file(path, "read", EISDIR);
  const Descriptor file(path, _O_RDONLY);
  if (!file.is_open()) fail_on_file(path, "read", errno);

  std::string bytes;
  std::array<char, kChunkBytes> chunk{};
  while (const int count = ::_read(file.number(), chunk.data(), chunk.size())) {
    if (count < 0) fail_on_file(path, "read", errno);
    if (bytes.size() + count > max_bytes) fail_as_too_large(path, max_bytes);
    bytes.append(chunk.data(), count);
  }
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  const auto write_to = [&](const fs::path& place) {
    const Descriptor file(place, _O_WRONLY);
    if (!file.is_open() || !file.write_all(bytes)) fail_on_file(path, "write", errno);
  };
  if (is_stream(path)) return write_to(path);
  const TemporaryFile temporary(path);
  write_to(temporary.path());
  temporary.keep();
}

void check_writable(const fs::path& path) {
  const TemporaryFile trial(path);
}

TemporaryFile::TemporaryFile(const fs::path& target) : target_(target) {
  std::error_code ignored;
  if (is_stream(target)) {
    path_ = unused_name(fs::temp_directory_path(ignored));
  } else {
    constexpr int kWritable = 2;
    if (is_folder(target)) fail_on_file(target, "write", EISDIR);
    if (file_exists(target) && ::_waccess(target.c_str(), kWritable) != 0) {
      fail_on_file(target, "write", errno);
    }
    path_ = unused_name(target.parent_path());
  }
  if (!Descriptor(path_, _O_WRONLY | _O_CREAT | _O_EXCL).is_open()) {
    fail_on_file(target, "write", errno);
  }
}

TemporaryFile::~TemporaryFile() {
  ::DeleteFileW(path_.c_str());
}

void TemporaryFile::keep() const {
  if (is_stream(target_)) return write_file(target_, read_file(path_, SIZE_MAX));
  // It must be closed again before it can be renamed.
  if (const Descriptor file(path_, _O_WRONLY); !file.is_open() || ::_commit(file.number()) != 0) {
    fail_on_file(target_, "write", errno);
  }
  if (const int error = replace_file(path_, target_)) fail_on_file(target_, "write", error);
}

fs::path user_folder() {
  const wchar_t* roaming = ::_wgetenv(L"APPDATA");
  return roaming == nullptr || *roaming == L'\0' ? fs::path() : fs::path(roaming) / "Yokotame";
}

}  // namespace yokotame
