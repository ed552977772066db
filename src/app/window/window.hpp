#pragma once

#include "app/window/app.hpp"
#include "app/window/display.hpp"
#include "app/window/frame_meter.hpp"
#include "app/window/notice_board.hpp"
#include "app/window/scaled_texture.hpp"

namespace yokotame::app {

/// The program's window. Whoever runs it tells it the time, so a test can drive it.
class Window {
 public:
  /// Keeps its files in `folder`. `screen` stands in for the screen's size. Throws FileError, or
  /// std::runtime_error if there is no display.
  Window(const Launch& launch, const std::filesystem::path& folder,
         std::optional<Point> screen = {});

  /// Handles the events that wait, and plays the frames that are due.
  void update(Time now);
  /// Whether draw() would show anything new.
  bool needs_drawing() const { return fresh_frames_ > 0 && !display_.hidden(); }
  /// Draws everything, for Display::present() or capture().
  void draw(double frames_a_second = 0);

  Time next_tick() const { return clock_.next_tick(); }
  bool closed() const { return app_.files.quitting; }
  App& app() { return app_; }
  Display& display() { return display_; }
  const NoticeBoard& notices() const { return notices_; }
  /// It also tells the screens whether their pictures are to be narrow.
  Layout layout();

 private:
  /// Returns whether the event may change what is shown.
  bool handle(const SDL_Event& raw);
  std::string status(double frames_a_second) const;
  void draw_panel(const Layout& places);
  void draw_machine(const Layout& places);
  void draw_touch_controls(const Layout& places, const WellView& controls);

  App app_;
  Display display_;
  ScaledTexture picture_;
  ScaledTexture deck_;
  ScaledTexture keys_;
  std::array<ScaledTexture, 2> pads_;
  NoticeBoard notices_;
  FixedClock clock_;
  int ticks_undrawn_ = 0;
  int fresh_frames_ = 1;  // Still to be drawn before the screen is known to be up to date.
};

}  // namespace yokotame::app
