#pragma once

#include <array>
#include <filesystem>
#include <functional>

#include "app/files/modal.hpp"

namespace yokotame::app {

/// Asks which file to open, or where to save one. In a browser it asks only for a name.
class FileDialog {
 public:
  struct Request {
    const char* title = "";
    /// Opens or saves the file. Returns what went wrong, or nothing.
    std::function<std::string(const std::filesystem::path&)> use{};
    /// For saving: the path to start from. Its extension is added to a name that has none.
    std::filesystem::path suggestion{};
    /// For saving, if `use` writes other files than the one named.
    std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)> written{};
    std::string note{};
  };

  explicit FileDialog(Playback& playback) : modal_(playback) {}

  void ask(Request request);
  bool is_open() const { return modal_.is_open(); }
  void draw();

 private:
  struct Entry {
    std::string name;
    bool folder = false;
  };

  bool saving() const { return !request_.suggestion.empty(); }
  void enter(const std::filesystem::path& folder);
  void set_name(std::string_view name);
  /// Returns whether a file was double-clicked.
  bool draw_entries();
  /// Returns whether the dialog is done.
  bool accept();

  Modal modal_;
  Request request_;
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::array<char, 4096> name_{};
  std::string problem_;
  std::filesystem::path warned_of_;  // A file that the user has been told would be replaced.
};

}  // namespace yokotame::app
