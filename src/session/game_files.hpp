#pragma once

#include <filesystem>

#include "formats/drill.hpp"
#include "session/editor.hpp"
#include "session/per_game.hpp"
#include "session/weights_editor.hpp"

namespace yokotame {

/// `path` if there is one well, or else that with "-well-1" and so on added to its name.
std::filesystem::path well_path(const std::filesystem::path& path, int well, int wells);
/// All that is recorded of one of a lever's wells, with the notes.
Movie movie_to_save(const Track& track, int own_well);

/// Opens and saves the files of a timeline, and knows whether its game differs from its file.
class GameFiles {
 public:
  GameFiles(const Timeline& timeline, Editor& editor, WeightsEditor& weights, Notices& notices)
      : timeline_(timeline), editor_(editor), weights_(weights), notices_(notices) {}

  /// If this is set, it gets a drill that is opened, and its file if it has one. Otherwise the
  /// drill's position is the game.
  std::function<void(Drill, const std::filesystem::path&)> start_drill;

  // Each of these leaves a notice, and says whether it succeeded.

  /// Opens whatever read_document() takes, or weights. A movie's path becomes the game's.
  bool open(const std::filesystem::path& path);
  /// The same, but the game gets no path, so that saving leaves the file alone.
  bool open_copy(const std::filesystem::path& path);
  /// Messages call the text `name`.
  bool open_text(std::string_view text, std::string_view name);
  /// Writes movie_paths(), and makes `path` the game's.
  bool save_movie(const std::filesystem::path& path);

  /// A well_path() for each well.
  std::vector<std::filesystem::path> movie_paths(const std::filesystem::path& path) const;

  /// Where the game was opened from or saved to. Empty if it never was.
  const std::filesystem::path& path() const { return timeline_.identity()->path; }
  /// Takes the game to be what the file at `path` holds now.
  void set_path(const std::filesystem::path& path);
  /// Whether the user has played, edited or written notes since then.
  bool modified() const;
  /// For work that has been recovered, or that the user has given up.
  void set_modified(bool modified);
  /// Whether saving to path() would replace what another window or program has written.
  bool changed_on_disk() const;
  /// Call on every update. A game that came from elsewhere, such as a slot, begins unmodified.
  void follow();

 private:
  struct Saved {
    std::optional<ChangeIds> work{};
    std::vector<std::size_t> hashes{};  // Of the bytes at movie_paths().
  };

  /// Returns whether the bytes were a movie. Throws FileError.
  bool replace_game(std::string_view bytes, std::string_view name,
                    const std::filesystem::path& file = {});
  std::vector<std::size_t> hashes_on_disk() const;

  const Timeline& timeline_;
  Editor& editor_;
  WeightsEditor& weights_;
  Notices& notices_;
  PerGame<Saved> saved_;
};

}  // namespace yokotame
