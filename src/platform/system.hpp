#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

/// The calendar, locks and fonts: what only the window asks of the system.
namespace yokotame {

/// Seconds since 1970 began, in UTC.
using Date = std::int64_t;

Date date_now();
/// In the user's time zone. `format` is as for strftime().
std::string format_date(Date date, const char* format = "%Y-%m-%d %H:%M");

struct FileInfo {
  std::uintmax_t size = 0;
  Date modified = 0;
};

/// Nothing unless it is a plain file.
std::optional<FileInfo> file_info(const std::filesystem::path& path);

/// Only one FileLock on a path is held at a time, among all windows or tabs. It is let go when its
/// program ends, however that happens. It makes a file at the path, and removes it.
class FileLock {
 public:
  /// Does not wait. The folder must exist.
  explicit FileLock(std::filesystem::path path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  bool held() const { return handle_ >= 0; }

 private:
  std::filesystem::path path_;
  std::intptr_t handle_ = -1;
};

/// An installed font with kana and kanji that Dear ImGui can read. Empty if there is none.
std::filesystem::path japanese_font();

}  // namespace yokotame
