#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <string>

#include "app/ui/dialog.hpp"

namespace yokotame::app {

/// Asks which file to open, or where to save one. In a browser it asks only for a name.
class FileDialog : public Dialog {
 public:
  struct Request {
    Message title;
    /// Opens or saves the file. Returns what went wrong, or nothing.
    std::function<std::string(const std::filesystem::path&)> use{};
    /// For saving: the path to start from. Its extension is added to a name that lacks it.
    std::filesystem::path suggestion{};
    /// For saving, if `use` writes other files than the one named.
    std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)> written{};
    std::string note{};
  };

  /// It begins in `folder` unless the request names one, and leaves the last that it shows there.
  FileDialog(Request request, std::filesystem::path& folder);

  void draw() override;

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

  Request request_;
  std::filesystem::path& folder_;
  std::vector<Entry> entries_;
  std::array<char, 4096> name_{};
  std::string problem_;
  std::filesystem::path warned_of_;  // A file that the user has been told would be replaced.
};

}  // namespace yokotame::app
