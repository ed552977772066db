#include "app/window/scaled_texture.hpp"

#include <algorithm>

namespace yokotame::app {
namespace {

Point size_of(const Canvas& canvas) {
  return {canvas.width(), canvas.height()};
}

/// Each row becomes `rows`, of which the last are darker.
Canvas with_scanlines(const Canvas& canvas, int rows) {
  Canvas lined(canvas.width(), canvas.height() * rows);
  for (int y = 0; y < lined.height(); ++y) {
    const auto row = canvas.pixels().subspan(y / rows * canvas.width(), canvas.width());
    const int shade = y % rows >= rows - (rows + 1) / 3 ? 96 : 0;
    std::ranges::transform(row, lined.pixels().begin() + y * lined.width(),
                           [shade](Rgb pixel) { return mix(pixel, kBlack, shade); });
  }
  return lined;
}

bool is_software(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

}  // namespace

bool ScaledTexture::Sheet::resize(SDL_Renderer* renderer, Point size, SDL_TextureAccess access,
                                  SDL_ScaleMode mode) {
  if (size == size_) return false;
  size_ = size;
  texture_.reset(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, access, size.x, size.y));
  SDL_SetTextureScaleMode(texture_.get(), mode);
  return true;
}

void ScaledTexture::draw(SDL_Renderer* renderer, const Canvas& canvas, Rect area, bool scanlines) {
  const int rows = scanlines ? area.h / canvas.height() : 1;
  const Canvas lined = rows > 1 ? with_scanlines(canvas, rows) : Canvas();
  const Canvas& source = rows > 1 ? lined : canvas;
  const bool whole = area.w % source.width() == 0 && area.h % source.height() == 0;
  SDL_Texture* texture = nullptr;
  if (whole || area.w < source.width() || area.h < source.height()) {
    texture = upload(renderer, source);
  } else if (is_software(renderer) || SDL_RenderTargetSupported(renderer) == SDL_FALSE) {
    texture = enlarge_in_software(renderer, source, {area.w, area.h});
  } else {
    texture = enlarge_on_card(renderer, source, {area.w, area.h});
  }
  const SDL_Rect to = {area.x, area.y, area.w, area.h};
  SDL_RenderCopy(renderer, texture, nullptr, &to);
}

SDL_Texture* ScaledTexture::upload(SDL_Renderer* renderer, const Canvas& canvas) {
  const bool fresh =
      stream_.resize(renderer, size_of(canvas), SDL_TEXTUREACCESS_STREAMING, SDL_ScaleModeNearest);
  if (fresh || canvas != streamed_) {
    streamed_ = canvas;
    SDL_UpdateTexture(stream_.get(), nullptr, canvas.pixels().data(),
                      canvas.width() * static_cast<int>(sizeof(Rgb)));
  }
  return stream_.get();
}

SDL_Texture* ScaledTexture::enlarge_in_software(SDL_Renderer* renderer, const Canvas& canvas,
                                                Point size) {
  const bool fresh =
      stream_.resize(renderer, size, SDL_TEXTUREACCESS_STREAMING, SDL_ScaleModeNearest);
  // Only the software renderer keeps a locked texture's pixels.
  if (fresh || size_of(canvas) != size_of(streamed_) || !is_software(renderer)) streamed_ = {};
  if (!enlarger_ || enlarger_->from() != size_of(canvas) || enlarger_->to() != size) {
    enlarger_.emplace(size_of(canvas), size);
  }
  void* pixels = nullptr;
  int pitch = 0;
  if (SDL_LockTexture(stream_.get(), nullptr, &pixels, &pitch) != 0) return nullptr;
  pitch /= static_cast<int>(sizeof(Rgb));
  enlarger_->update(streamed_, canvas,
                    {static_cast<Rgb*>(pixels), static_cast<std::size_t>(pitch) * size.y}, pitch);
  SDL_UnlockTexture(stream_.get());
  streamed_ = canvas;
  return stream_.get();
}

/// Up to the next whole multiple with hard edges, from where the card shrinks it smoothly.
SDL_Texture* ScaledTexture::enlarge_on_card(SDL_Renderer* renderer, const Canvas& canvas,
                                            Point size) {
  const auto rounded_up = [](int length, int unit) { return (length + unit - 1) / unit * unit; };
  SDL_Texture* source = upload(renderer, canvas);
  target_.resize(renderer,
                 {rounded_up(size.x, canvas.width()), rounded_up(size.y, canvas.height())},
                 SDL_TEXTUREACCESS_TARGET, SDL_ScaleModeLinear);
  if (target_.get() == nullptr || SDL_SetRenderTarget(renderer, target_.get()) != 0) return source;
  SDL_RenderCopy(renderer, source, nullptr, nullptr);
  SDL_SetRenderTarget(renderer, nullptr);
  return target_.get();
}

}  // namespace yokotame::app
