#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "art/clips/movie_renderer.hpp"
#include "game/names.hpp"

namespace yokotame {

enum class PictureFormat : std::uint8_t { png, gif, mp4, mkv, mov, webm };

/// What a video lets one hear.
enum class ClipSound : std::uint8_t { none, effects, all };

inline constexpr int kUsualGifFps = 30;

/// A stretch of frames to make into a GIF or a video.
struct Clip {
  PictureFormat format = PictureFormat::gif;  ///< Any but png.
  std::int64_t first = 0;
  std::int64_t last = 0;
  int fps = 60;  ///< Fewer than 60 leaves frames out; the game keeps its speed.
  int scale = 1;
  ClipSound sound = ClipSound::all;

  std::int64_t pictures() const { return (last - first) * fps / sega::kFramesPerSecond + 1; }
  std::int64_t frame_of(std::int64_t picture) const {
    return first + picture * sega::kFramesPerSecond / fps;
  }
};

/// Is told the share that is done, and returns whether to go on.
using ClipProgress = std::function<bool(double)>;

/// The bytes of the file, or nothing if `progress` called it off. Throws FileError.
std::optional<std::string> make_gif(const MovieRenderer& renderer, const Clip& clip,
                                    const ClipProgress& progress);

/// The same for any pictures of one size, which `draw` gives by frame.
std::optional<std::string> make_gif(const std::function<Canvas(std::int64_t)>& draw,
                                    const Clip& clip, const ClipProgress& progress);

/// Replaces the file whole or not at all, and returns false if `progress` called it off. A video
/// needs ffmpeg. Throws FileError.
bool save_clip(const std::filesystem::path& path, const MovieRenderer& renderer, const Clip& clip,
               const ClipProgress& progress);

template <>
inline constexpr auto kNames<ClipSound> =
    std::to_array<std::string_view>({"none", "effects", "all"});

/// Each is also the ending of a file's name.
template <>
inline constexpr auto kNames<PictureFormat> =
    std::to_array<std::string_view>({"png", "gif", "mp4", "mkv", "mov", "webm"});

}  // namespace yokotame
