#pragma once

#include <map>
#include <set>

#include "app/harness.hpp"

namespace yokotame::test {

/// A window in one language, and what has been wrong with its text, which fails the test at the
/// end. If YOKOTAME_SCREENSHOTS names a folder, a picture of each view is left there.
class ViewReader {
 public:
  ViewReader(std::string language, Point screen)
      : language_(std::move(language)), screen_(screen) {}
  ViewReader(const ViewReader&) = delete;
  ViewReader& operator=(const ViewReader&) = delete;
  ~ViewReader();

  /// A new window, in the place of the last.
  Harness& open(Launch launch);

  /// Reads the window once it has settled, and all that can be scrolled into sight.
  void look(const std::string& view);
  /// Reads the tips of all that is in `area`.
  void point_at_all(Rect area, const std::string& view);
  /// Clicks or touches the last text that is `words`, scrolling to it if need be.
  void press(std::string_view words);

  bool marked() const { return language_ == kMarkedLanguage; }
  /// Of all that has been read.
  std::size_t different_texts() const { return read_.size(); }

 private:
  void read_page(const std::string& view);
  void read_panels(const std::string& view);
  void check_marks(const std::string& text, const std::string& view);

  std::string language_;
  Point screen_;
  std::optional<Harness> window_;
  std::set<std::string> read_;
  std::set<std::pair<ImGuiID, float>> scrolled_;  // Windows, each with how far it went.
  std::map<std::string, std::string> faults_;     // Each with the first view that had it.
};

}  // namespace yokotame::test
