#pragma once

#include <filesystem>
#include <vector>

#include "session/notices.hpp"
#include "store/drill_files.hpp"

namespace yokotame::app {

/// What to show for a drill's name or advice. Words that are not the course's stay as they are.
inline std::string tr_drill(const std::string& words) {
  return tr(Message{words.c_str(), "drill"});
}

/// The course that is built in, and the user's own drills.
class DrillShelf {
 public:
  struct Entry {
    Drill drill;
    std::string id;
    std::filesystem::path file{};  ///< In the user's folder. Empty for one of the course.
  };

  DrillShelf(DrillFiles& files, Notices& notices) : files_(files), notices_(notices) {}

  /// The course in order, and then the user's own.
  const std::vector<Entry>& entries() const { return entries_; }
  /// Reads the folder again. A bad file leaves a notice.
  void refresh();
  /// Adds a drill that the program has made to the user's own, unless it is on the shelf.
  void keep(const Drill& drill);
  /// The same for one that the user has opened, which takes the place of an older copy.
  void keep_opened(const Drill& drill, const std::filesystem::path& origin);
  /// Writes a copy where the user can pass it on.
  void share(const Drill& drill);
  void remove(const Entry& entry);
  /// The one that follows `drill`, if that is on the shelf.
  const Drill* after(const Drill& drill) const;

 private:
  void keep_by(const Drill& drill, const std::function<DrillFiles::Kept()>& add);

  DrillFiles& files_;
  Notices& notices_;
  std::vector<Entry> entries_;
};

}  // namespace yokotame::app
