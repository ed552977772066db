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
  /// A canvas as the renderer keeps it.
  class Texture {
    friend class Display;
    std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)> texture_{nullptr,
                                                                         SDL_DestroyTexture};
    Canvas shown_;
    int rows_ = 0;
  };

  /// Throws std::runtime_error if there is no display. `screen` stands in for the screen's size.
  Display(const Settings& settings, int picture_width, std::optional<Point> screen);
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
  ~Display();

  Point size() const;
  float ui_scale() const { return ui_scale_; }
  bool hidden() const;
  std::string renderer_name() const;

  /// Follows a change of UI scale or full screen, and makes room for a part that is new or wider.
  void apply(const Settings& settings, int picture_width);
  void set_title(const std::string& title);
  /// Gives an event to ImGui.
  void handle(const SDL_Event& event);

  void begin_frame(float seconds_since_last);
  void fill(Rect area, Rgb colour);
  /// Draws `canvas` with sharp pixels. `texture` is brought up to date only if it differs.
  void draw(Texture& texture, const Canvas& canvas, Rect area, bool scanlines);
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

  Video video_;
  Point screen_;
  float ui_scale_;
  Point wanted_size_;
  int picture_width_ = 0;
  bool full_screen_ = false;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr,
                                                                          SDL_DestroyRenderer};
  std::optional<Point> mouse_;
  Uint32 mouse_buttons_ = 0;
};

}  // namespace yokotame::app
