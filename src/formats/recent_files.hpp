#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace yokotame {

inline constexpr int kRecentVersion = 1;
inline constexpr std::size_t kMostRecentFiles = 10;

/// Paths in UTF-8, the latest first.
using RecentFiles = std::vector<std::string>;

/// Puts `path` first.
void add_recent_file(RecentFiles& files, const std::string& path);

/// Messages call the file `name`. Throws FileError.
RecentFiles parse_recent_files(std::string_view bytes, std::string_view name);
std::string format_recent_files(const RecentFiles& files);

}  // namespace yokotame
