#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

/// The calendar and locks: what only the window asks of the system.
namespace yokotame {

/// Seconds since 1970 began, in UTC.
using Date = std::int64_t;

Date date_now();
/// In the user's time zone. `format` is as for strftime().
std::string format_date(Date date, const char* format = "%Y-%m-%d %H:%M");

struct FileInfo {
  std::uintmax_t size = 0;
  Date modified = 0;
  std::int64_t stamp = 0;  ///< The same time, as finely as the system keeps it.

  bool operator==(const FileInfo&) const = default;
};

/// Nothing unless it is a plain file.
std::optional<FileInfo> file_info(const std::filesystem::path& path);

/// The plain files of a folder, by their names in UTF-8, in no order.
std::vector<std::pair<std::string, FileInfo>> files_in(const std::filesystem::path& folder);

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

/// Waits a few seconds at most for a lock that is only ever held for a moment, and gives null if it
/// does not come. A page cannot wait, and always gets null. Throws FileError for a bad place.
std::unique_ptr<FileLock> wait_for_lock(const std::filesystem::path& path);

}  // namespace yokotame
