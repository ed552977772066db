#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "formats/drill.hpp"
#include "session/notices.hpp"

namespace yokotame::app {

/// The course that is built in, and the user's own drills, which are the files of one folder.
class DrillShelf {
 public:
  struct Entry {
    Drill drill;
    std::string id;
    std::filesystem::path file{};  ///< Empty for one of the course.
  };

  /// With an empty `folder`, there is only the course.
  DrillShelf(std::filesystem::path folder, Notices& notices);

  /// The course in order, and then the user's own.
  const std::vector<Entry>& entries() const { return entries_; }
  /// Reads the folder again. A bad file leaves a notice.
  void refresh();
  /// Adds a drill to the user's own, unless it is on the shelf.
  void keep(const Drill& drill);
  /// Writes a copy where the user can pass it on.
  void share(const Drill& drill);
  void remove(const Entry& entry);
  /// The one that follows `drill`, if that is on the shelf.
  const Drill* after(const Drill& drill) const;

 private:
  std::filesystem::path folder_;
  Notices& notices_;
  std::vector<Entry> entries_;
};

}  // namespace yokotame::app
