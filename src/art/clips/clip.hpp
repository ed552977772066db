#pragma once

#include <filesystem>
#include <functional>

#include "art/clips/movie_renderer.hpp"
#include "game/names.hpp"

namespace yokotame {

enum class PictureFormat : std::uint8_t { png, gif, mp4, mkv, mov, webm };

/// A stretch of frames to make into a GIF or a video.
struct Clip {
  PictureFormat format = PictureFormat::gif;  ///< Any but png.
  std::int64_t first = 0;
  std::int64_t last = 0;
  int fps = 60;  ///< Fewer than 60 leaves frames out; the game keeps its speed.
  int scale = 1;
};

/// Is told the share that is done, and returns whether to go on.
using ClipProgress = std::function<bool(double)>;

/// Replaces the file whole or not at all, and returns false if `progress` called it off.
/// Throws FileError.
bool save_clip(const std::filesystem::path& path, const MovieRenderer& renderer, const Clip& clip,
               const ClipProgress& progress);

/// Each is also the ending of a file's name.
template <>
inline constexpr auto kNames<PictureFormat> =
    std::to_array<std::string_view>({"png", "gif", "mp4", "mkv", "mov", "webm"});

}  // namespace yokotame
