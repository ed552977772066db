#pragma once

#include <vector>

#include "formats/save_state.hpp"
#include "store/user_folder.hpp"

namespace yokotame {

/// A saved state in unsaved/, which holds work that is in none of the user's files. While this
/// lives, no other window takes it. What can fail throws FileError.
class UnsavedFile {
 public:
  /// One that does not exist yet.
  static UnsavedFile create(UserFolder& folder);
  /// Those that no running window has.
  static std::vector<UnsavedFile> take_over(UserFolder& folder);

  const std::filesystem::path& path() const { return path_; }
  SaveState read() const;
  void write(const SaveState& state) const;
  /// For when the user has saved the work, or given it up.
  void discard() const;

 private:
  explicit UnsavedFile(const std::filesystem::path& path);

  std::filesystem::path path_;
  std::unique_ptr<FileLock> lock_;
};

}  // namespace yokotame
