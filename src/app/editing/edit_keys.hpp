#pragma once

#include "app/feature.hpp"

namespace yokotame::app {

enum class Tool : std::uint8_t;

/// Joins the edit tools to the window: their keys, their jobs and their dialog.
class EditKeys : public Feature {
 public:
  explicit EditKeys(App& app) : app_(app) {}

  /// Uses a tool, and shows the panel if its result is there.
  void use(Tool tool);

  void advance(int ticks) override;
  bool busy() const override;
  bool press(SDL_Keycode key, int modifiers) override;
  bool run(Command command) override;
  void draw_windows(const Layout& layout) override;

 private:
  App& app_;
};

}  // namespace yokotame::app
