#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "yokotame/movie.hpp"

/// Files and folders. What can fail throws FileError.
namespace yokotame {

/// The bytes of a file. Refuses one of more than `max_bytes` without reading it all.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces a file whole or not at all, by a temporary file and a rename. The folder must exist.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws what write_file() would for a bad place, and leaves nothing behind.
void check_writable(const std::filesystem::path& path);
/// Whether two paths lead to one file, which need not exist yet.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);
/// Where a path's links lead, so that a save keeps them. The file there need not exist.
std::filesystem::path link_target(const std::filesystem::path& path);

/// `path` for 1, and otherwise such as NAME-2.ENDING beside it.
std::filesystem::path numbered_path(const std::filesystem::path& path, int number);
/// The first numbered_path() at which there is no file.
std::filesystem::path unused_path(const std::filesystem::path& path);

/// Makes a folder, and those above it, unless it exists.
void make_folder(const std::filesystem::path& path);

bool file_exists(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);
/// These two return whether they succeeded.
bool remove_file(const std::filesystem::path& path);
bool rename_file(const std::filesystem::path& from, const std::filesystem::path& to);
/// What a folder holds, sorted by name. Nothing if it cannot be read.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);
std::filesystem::path absolute_path(const std::filesystem::path& path);
/// What a user in `folder` means by `typed`, which may be a whole path.
std::filesystem::path path_within(const std::filesystem::path& folder, std::string_view typed);

/// Where the user's settings, scores and games go. Empty if there is no home folder.
std::filesystem::path user_folder();

/// Paths as text are always UTF-8, whatever the system keeps.
std::string utf8(const std::filesystem::path& path);
std::filesystem::path path_from_utf8(std::string_view text);

/// An empty file for another program to fill. It is removed unless it is kept.
class TemporaryFile {
 public:
  /// Fails as check_writable() does.
  explicit TemporaryFile(const std::filesystem::path& target);
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  const std::filesystem::path& path() const { return path_; }
  /// Puts it in the target's place, as safely as write_file() would.
  void keep() const;

 private:
  std::filesystem::path target_;
  std::filesystem::path path_;
};

}  // namespace yokotame
