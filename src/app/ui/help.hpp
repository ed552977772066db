#pragma once

#include <cstdint>
#include <optional>

#include "app/window/layout.hpp"

namespace yokotame::app {

struct App;

/// The Help menu, and its window with every key and a glossary.
class Help {
 public:
  explicit Help(App& app) : app_(app) {}

  void draw_menu();
  /// Draws the window, if it is open.
  void draw(const Layout& layout);

 private:
  enum class Page : std::uint8_t { keys, glossary };

  App& app_;
  bool open_ = false;
  std::optional<Page> asked_for_;
};

}  // namespace yokotame::app
