#pragma once

#include <filesystem>

#include "session/editor.hpp"

namespace yokotame {

/// Opens and saves the files of a timeline. Each call leaves a notice, and says if it succeeded.
class GameFiles {
 public:
  GameFiles(const Timeline& timeline, Editor& editor, Notices& notices)
      : timeline_(timeline), editor_(editor), notices_(notices) {}

  /// Opens a movie, a position, a saved state or a text file with a fumen.
  bool open(const std::filesystem::path& path);
  /// The files that save_movie() writes: `path` or, for several wells, a numbered one for each.
  std::vector<std::filesystem::path> movie_paths(const std::filesystem::path& path) const;
  /// Saves all that is recorded of each well on this one's lever.
  bool save_movie(int well, const std::filesystem::path& path);

 private:
  Snapshot read(std::string_view bytes, std::string_view name) const;

  const Timeline& timeline_;
  Editor& editor_;
  Notices& notices_;
};

}  // namespace yokotame
