#pragma once

#include <SDL.h>

#include <memory>
#include <optional>

#include "art/picture/enlarge.hpp"

namespace yokotame::app {

/// Shows a canvas at any size with sharp pixels, all of one size. It keeps what it last showed, and
/// sends the renderer only what has changed.
class ScaledTexture {
 public:
  void draw(SDL_Renderer* renderer, const Canvas& canvas, Rect area, bool scanlines = false);

 private:
  /// A texture that is made anew whenever another size is asked of it.
  class Sheet {
   public:
    /// Returns whether it is new.
    bool resize(SDL_Renderer* renderer, Point size, SDL_TextureAccess access, SDL_ScaleMode mode);
    SDL_Texture* get() const { return texture_.get(); }

   private:
    std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)> texture_{nullptr,
                                                                         SDL_DestroyTexture};
    Point size_;
  };

  SDL_Texture* upload(SDL_Renderer* renderer, const Canvas& canvas);
  SDL_Texture* enlarge_in_software(SDL_Renderer* renderer, const Canvas& canvas, Point size);
  SDL_Texture* enlarge_on_card(SDL_Renderer* renderer, const Canvas& canvas, Point size);

  Sheet stream_;
  Canvas streamed_;  // What stream_ holds, at its own size or enlarged.
  std::optional<Enlarger> enlarger_;
  Sheet target_;
};

}  // namespace yokotame::app
