#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>

#include "platform/native_files.hpp"

namespace yokotame {

namespace fs = std::filesystem;

OpenFile open_file(const fs::path& path, std::string_view mode) {
  return OpenFile(
      ::_wfopen(path.c_str(), (std::wstring(mode.begin(), mode.end()) + L"bN").c_str()));
}

bool is_stream(const fs::path& path) {
  return absolute_path(path).native().starts_with(LR"(\\.\)");
}

int write_refusal(const fs::path& path) {
  constexpr int kWritable = 2;
  return is_stream(path) || !file_exists(path) || ::_waccess(path.c_str(), kWritable) == 0 ? 0
                                                                                           : errno;
}

int create_beside(const fs::path& folder, const fs::path& /*target*/, fs::path& made) {
  static std::atomic<unsigned> saves = 0;
  do {
    made = folder / fmt::format(".yokotame-{}-{}.tmp", ::GetCurrentProcessId(), saves++);
  } while (file_exists(made));
  const int file = ::_wopen(made.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
  return file < 0 ? errno : ::_close(file);
}

int commit_file(const fs::path& from, const fs::path& to) {
  // It must be closed again before it can be renamed.
  if (const OpenFile file = open_file(from, "a"); !file || ::_commit(::_fileno(file.get())) != 0) {
    return errno;
  }
  constexpr int kTries = 10;  // A virus scanner may hold either file open for a moment.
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

/// MinGW's absolute() and lexically_normal() both take a network share for a folder of this drive.
fs::path absolute_path(const fs::path& path) {
  std::wstring whole(::GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
  whole.resize(::GetFullPathNameW(path.c_str(), whole.size(), whole.data(), nullptr));
  return whole.empty() ? path : fs::path(whole);
}

fs::path user_folder() {
  const wchar_t* roaming = ::_wgetenv(L"APPDATA");
  return roaming == nullptr || *roaming == L'\0' ? fs::path() : fs::path(roaming) / "Yokotame";
}

}  // namespace yokotame
