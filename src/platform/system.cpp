// The part of system.hpp that the standard library does alike on every system.
#include "platform/system.hpp"

#include <array>
#include <chrono>
#include <ctime>

#include "platform/files.hpp"

namespace yokotame {

Date date_now() {
  return std::time(nullptr);
}

std::string format_date(Date date, const char* format) {
  const std::time_t time = date;
  const std::tm* local = std::localtime(&time);
  std::array<char, 128> text{};
  return {text.data(),
          local == nullptr ? 0 : std::strftime(text.data(), text.size(), format, local)};
}

std::optional<FileInfo> file_info(const std::filesystem::path& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return std::nullopt;
  const auto modified = std::filesystem::last_write_time(path, error);
  if (error) return std::nullopt;
  const auto since_1970 = std::chrono::file_clock::to_sys(modified).time_since_epoch();
  return FileInfo{size,
                  static_cast<Date>(std::chrono::floor<std::chrono::seconds>(since_1970).count()),
                  static_cast<std::int64_t>(modified.time_since_epoch().count())};
}

std::vector<std::pair<std::string, FileInfo>> files_in(const std::filesystem::path& folder) {
  std::vector<std::pair<std::string, FileInfo>> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (const auto info = file_info(entry->path()))
      files.emplace_back(utf8(entry->path().filename()), *info);
  }
  return files;
}

}  // namespace yokotame
