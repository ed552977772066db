#pragma once

#include <optional>
#include <vector>

#include "formats/drill.hpp"
#include "store/user_folder.hpp"

namespace yokotame {

struct OwnDrill {
  Drill drill;
  std::filesystem::path name;  ///< In the user's folder.
  std::string origin{};        ///< The path of the file that it is a copy of, if any.
};

/// The user's own drills, a file each in drills/. What can fail throws FileError.
class DrillFiles {
 public:
  enum class Kept : std::uint8_t { already, added, corrected };

  explicit DrillFiles(UserFolder& folder) : folder_(folder) {}

  /// Read afresh. The user is told of a file that cannot be read.
  std::vector<OwnDrill> list();

  /// Keeps a drill that the program has made, unless one has its task already.
  Kept add(const Drill& drill);
  /// Keeps one that the user has opened from `origin`, which is empty for pasted text. It corrects
  /// a copy that has the same task or origin, or the same name and no origin. That goes to
  /// removed/.
  Kept add_opened(const Drill& drill, const std::filesystem::path& origin);
  /// Returns where in removed/ it has gone.
  std::filesystem::path remove(const std::filesystem::path& name);

 private:
  void write(const Drill& drill, const std::string& origin) const;

  UserFolder& folder_;
};

/// Such as "tuck-left-0123abcd.drill".
std::filesystem::path drill_file_name(const Drill& drill);

}  // namespace yokotame
