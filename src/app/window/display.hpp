#pragma once

#include <SDL.h>

#include <memory>
#include <optional>
#include <string>

#include "art/picture/canvas.hpp"
#include "formats/settings.hpp"

namespace yokotame::app {

/// The window, its renderer and Dear ImGui.
class Display {
 public:
  /// Throws std::runtime_error if there is no display. `screen` stands in for the screen's size.
  Display(const Settings& settings, int picture_width, std::optional<Point> screen);
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
  ~Display();

  /// In the screen's own pixels, as is everything that is drawn.
  Point size() const;
  float ui_scale() const { return ui_scale_; }
  bool hidden() const;
  /// Whether the screen is a phone's or a tablet's.
  bool handheld() const;
  /// Whether it is a phone's.
  bool phone() const;
  SDL_Renderer* renderer() const { return renderer_.get(); }
  std::string renderer_name() const;

  /// Follows a change of UI scale or full screen, and makes room for a part that is new or wider.
  /// Returns whether the font has changed.
  bool apply(const Settings& settings, int picture_width);
  /// Whether the user has just left full screen by the desktop's or the browser's own means.
  bool left_full_screen();
  void set_title(const std::string& title);
  /// The event, with a mouse's place in the screen's own pixels.
  SDL_Event in_pixels(SDL_Event event) const;
  /// Gives such an event to ImGui.
  void handle(const SDL_Event& event);
  /// Moves ImGui's mouse, or takes it away, and holds or lets go of its button.
  void set_mouse(std::optional<Point> at, bool down);

  void begin_frame(float seconds_since_last);
  void fill(Rect area, Rgb colour);
  /// Draws ImGui's windows on top.
  void end_frame();
  /// The pixels of the frame that has ended but is not yet presented.
  Canvas capture() const;
  void present();

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  Point window_size() const;
  /// The screen's pixels to one of the window's, which is what events count in.
  float pixel_ratio() const;
  float wanted_ui_scale(const Settings& settings) const;
  void load_theme() const;
  void make_room(const Settings& settings, int picture_width);

  void draw_composition();

  Video video_;
  Point screen_;
  float ui_scale_ = 1;
  Point wanted_size_;
  int picture_width_ = 0;
  bool full_screen_ = false;
  bool was_full_screen_ = false;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr,
                                                                          SDL_DestroyRenderer};
  std::optional<Point> mouse_;
  Uint32 mouse_buttons_ = 0;
  std::string composition_;  // What an input method has been given, and has yet to hand over.
};

}  // namespace yokotame::app
