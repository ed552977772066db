#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "platform/system.hpp"

namespace yokotame {

/// The folder that all of a user's windows share, and the few ways in which it is changed. Names
/// are relative to it. What can fail throws FileError.
class UserFolder {
 public:
  using Report = std::function<void(const std::string& trouble)>;

  /// With an empty `root`, nothing is kept. It is made when there is first something to save.
  UserFolder(std::filesystem::path root, Report report)
      : root_(std::move(root)), report_(std::move(report)) {}

  bool in_use() const { return !root_.empty(); }
  /// Empty if nothing is kept.
  std::filesystem::path path(const std::filesystem::path& name) const {
    return in_use() ? root_ / name : root_;
  }

  /// Hold this from reading a file to writing it, so that no other window writes in between.
  [[nodiscard]] std::unique_ptr<FileLock> lock() const;

  void write(const std::filesystem::path& name, std::string_view bytes) const;
  /// Renames a file, with a number if `to` is taken, and returns its new name.
  std::filesystem::path move(const std::filesystem::path& from,
                             const std::filesystem::path& to) const;
  /// Moves a file into removed/, from where only the user deletes it. Returns as move() does.
  std::filesystem::path remove(const std::filesystem::path& name) const;
  /// Renames a file that could not be read because of `cause`, and tells the user.
  void set_aside(const std::filesystem::path& name, std::string_view cause);

  /// Tells the user, unless this run has already.
  void report(const std::string& trouble);

  /// For a new file: the date, and digits that no other window or tab will choose.
  std::string new_stem();

 private:
  std::filesystem::path root_;
  Report report_;
  std::set<std::string> reported_;
  Date last_stem_ = 0;
};

/// What this program uses in place of a file that a newer one wrote: scores-version-2.txt for
/// scores.txt, if this one writes version 2.
std::filesystem::path name_apart(const std::filesystem::path& name, int version);
/// Says that, after the error that the newer file gave.
std::string kept_apart_text(std::string_view error, const std::filesystem::path& apart);

}  // namespace yokotame
