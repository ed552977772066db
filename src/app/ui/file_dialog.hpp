#pragma once

#include <array>
#include <filesystem>

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// Asks which file to open, or where to save a movie. The game is paused while it asks.
class FileDialog {
 public:
  enum class Task : std::uint8_t { open, save };

  void ask(Task task, PanelContext& context);
  void draw(PanelContext& context);

 private:
  struct Entry {
    std::string name;
    bool folder = false;
  };

  void enter(const std::filesystem::path& folder);
  void set_name(std::string_view name);
  /// Returns whether a file was double-clicked.
  bool draw_entries();
  /// Returns whether the dialog is done.
  bool accept(PanelContext& context);

  std::optional<Task> task_;
  bool opening_ = false;
  bool was_paused_ = false;
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::array<char, 4096> name_{};
  std::string problem_;
  std::filesystem::path warned_of_;  // A file that the user has been told would be replaced.
};

}  // namespace yokotame::app
