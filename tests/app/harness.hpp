#pragma once

#include <functional>
#include <typeinfo>

#include "app/window/window.hpp"
#include "support/files.hpp"

namespace yokotame::test {

/// An AI that is quick to think, at `level`.
Launch quick_launch(int level = 0, Hand hand = Hand::human);

/// A person at level 0, with the same AI for hints.
Launch person_launch();

/// Drives the real window with SDL events and a clock of its own, on SDL's dummy drivers. Only one
/// may exist at a time. The session waits for the AI, so every run is the same.
class Harness {
 public:
  struct Options {
    Point screen = {1280, 720};
    std::filesystem::path folder{};  ///< For settings and scores. A scratch folder if empty.
    const char* audio_driver = "none";
    const char* system_language = "en";
  };

  explicit Harness(const Launch& launch = quick_launch());
  Harness(const Launch& launch, const Options& options);

  app::Window& window() { return *window_; }
  app::App& app() { return window_->app(); }
  /// The game on show, which may be a lesson's.
  app::SessionView& view() { return app().screens.view(); }
  Session& session() { return view().session; }
  app::PanelContext& panels() { return view().debugger.context(); }
  Settings& settings() { return app().store.settings(); }
  /// The top screen if it is of this kind, or else null.
  template <typename Kind>
  Kind* screen() {
    app::Screen& top = app().screens.top();
    return typeid(top) == typeid(Kind) ? &static_cast<Kind&>(top) : nullptr;
  }
  void command(std::string_view id) { app().commands.run(id); }
  /// Where the piano roll last drew a frame's cell, and its place in the strip of pieces.
  Point roll_cell(std::int64_t frame, app::Lane lane);
  Point roll_strip(std::int64_t frame);
  const sega::State& state(int well = 0) {
    return session().timeline.now(well).game.as<sega::Game>().state();
  }
  const guideline::State& guideline_state(int well = 0) {
    return session().timeline.now(well).game.as<guideline::Game>().state();
  }
  app::Layout layout() { return window_->layout(); }
  std::string notice() const { return window_->notices().text(); }

  // Time. Drawing is most of the cost, so only draw(), pixels() and the mouse do it.

  /// Lets sixtieths of a second pass, with an update for each.
  void run(int ticks = 1);
  /// Runs until `done`, and returns false if that has not come within `limit` ticks.
  bool run_until(const std::function<bool()>& done, int limit = 10'000);
  /// Runs the game to `frame`, and pauses there with the panels drawn.
  void pause_at(std::int64_t frame);
  /// One update of the main loop, after any time.
  void wait(Time time);
  /// Runs and draws some ticks, which is what ImGui needs to see an event.
  void draw(int ticks = 1);

  /// The whole window, drawn now.
  Canvas pixels();
  /// The arcade picture as the window shows it, at its own size and with no notice over it.
  Canvas picture();

  // Events. They wait for the next update, except where it says that time passes.

  static void key_down(SDL_Keycode key, int modifiers = KMOD_NONE);
  static void key_up(SDL_Keycode key);
  /// Presses and releases a key, and runs one tick.
  void tap(SDL_Keycode key, int modifiers = KMOD_NONE);
  /// Holds a key for some ticks, and releases it.
  void hold(SDL_Keycode key, int ticks);
  /// Types into the text field that has the focus, and draws.
  void type(std::string_view text);

  /// These draw a few ticks.
  void move_mouse(Point to);
  void mouse_button(bool down, int button = SDL_BUTTON_LEFT);
  void click(Point at, int button = SDL_BUTTON_LEFT);
  void drag(Point from, Point to);
  /// Opens a menu of the bar, and any menus within it, and chooses the last label.
  void choose(const std::vector<const char*>& labels);

  static void drop_file(const std::filesystem::path& path);
  static void lose_focus();
  /// `type` is SDL_FINGERDOWN, SDL_FINGERMOTION or SDL_FINGERUP.
  void finger(Uint32 type, Point at, int id = 0);
  /// Touches a place for a tenth of a second, and draws until ImGui has seen all of that.
  void touch(Point at);
  /// Touches the key for a command, which must be on show. It draws nothing.
  void touch_key(std::string_view command);
  void swipe(Point from, Point to);

 private:
  ScratchFolder scratch_;
  std::optional<app::Window> window_;
  Time now_{};
  Point mouse_;
};

/// A gamepad that is plugged in for as long as this lives.
class VirtualPad {
 public:
  /// SDL has no layout for a pad that is not `known`, as for many an arcade stick.
  explicit VirtualPad(bool known = true);
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;
  ~VirtualPad();

  void button(int index, bool down) {
    SDL_JoystickSetVirtualButton(joystick_, index, down ? 1 : 0);
  }
  void axis(int index, Sint16 value) { SDL_JoystickSetVirtualAxis(joystick_, index, value); }
  void hat(Uint8 value) { SDL_JoystickSetVirtualHat(joystick_, 0, value); }

 private:
  SDL_Joystick* joystick_;
};

}  // namespace yokotame::test
