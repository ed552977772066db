#include "art/clips/clip.hpp"

#include <fmt/format.h>

#include <bit>

#include "art/clips/gif.hpp"
#include "art/clips/soundtrack.hpp"
#include "platform/ffmpeg.hpp"
#include "platform/files.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

constexpr bool kLittleEndian = std::endian::native == std::endian::little;
/// A GIF is made in memory.
constexpr std::size_t kMostGifBytes = std::size_t{512} << 20;

/// Without the prefix, ffmpeg would take a name with a colon or a leading dash for more.
std::string url_of(const TemporaryFile& file) {
  return "file:" + utf8(file.path());
}

class VideoEncoder {
 public:
  VideoEncoder(const std::filesystem::path& path, const MovieRenderer& renderer, const Clip& clip,
               const ClipProgress& progress)
      : path_(path), renderer_(renderer), clip_(clip), progress_(progress) {}

  /// ffmpeg has only one pipe from us, so the sound goes first, into a file of its own.
  bool save() const {
    const TemporaryFile sound(path_);
    const TemporaryFile video(path_);
    const bool silent = clip_.sound == ClipSound::none;
    try {
      if (!silent && !write_sound(sound)) return false;
      if (!write_video(video, silent ? nullptr : &sound)) return false;
    } catch (const FileError&) {
      if (progress_(1)) throw;  // Ctrl-C reaches ffmpeg too, and that is no failure.
    }
    if (!progress_(1)) return false;
    video.keep();
    return true;
  }

 private:
  static constexpr double kSoundShare = 0.05;  // Of the work.

  bool write_sound(const TemporaryFile& out) const {
    Ffmpeg ffmpeg({"-f", kLittleEndian ? "f32le" : "f32be", "-ar", std::to_string(kSampleRate),
                   "-ac", "1", "-i", "pipe:0", "-sample_fmt", "s16", "-f", "flac", url_of(out)},
                  utf8(path_));
    Soundtrack soundtrack(renderer_, clip_.first, clip_.sound == ClipSound::all);
    const std::int64_t frames = clip_.frame_of(clip_.pictures()) - clip_.first;
    for (std::int64_t i = 0; i < frames; ++i) {
      if (!progress_(kSoundShare * static_cast<double>(i) / static_cast<double>(frames)))
        return false;
      ffmpeg.write(std::as_bytes(soundtrack.next_frame()));
    }
    ffmpeg.finish();
    return true;
  }

  std::vector<std::string> video_arguments(const TemporaryFile& out,
                                           const TemporaryFile* sound) const {
    std::vector<std::string> arguments;
    const auto add = [&](std::initializer_list<std::string> words) {
      arguments.insert(arguments.end(), words);
    };
    add({"-f", "rawvideo", "-pix_fmt", kLittleEndian ? "bgr0" : "0rgb"});
    add({"-s", fmt::format("{}x{}", renderer_.width(), renderer_.height())});
    add({"-framerate", std::to_string(clip_.fps), "-i", "pipe:0"});
    const bool matroska = clip_.format == PictureFormat::mkv;
    if (sound != nullptr) add({"-f", "flac", "-i", url_of(*sound)});
    // A lossy codec's delay would move the pictures of a Matroska file.
    if (sound != nullptr && matroska) add({"-c:a", "copy"});
    // Untagged, a small video is taken for BT.601 by some players and for BT.709 by others.
    add({"-vf",
         fmt::format(
             "scale=iw*{0}:ih*{0}:flags=neighbor+accurate_rnd:out_color_matrix=bt709:out_range=tv",
             clip_.scale)});
    add({"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"});
    add({"-color_range", "tv", "-pix_fmt", "yuv420p", "-crf", "18", "-b:v", "0"});
    add({"-f", matroska ? "matroska" : std::string(name_of(clip_.format)), url_of(out)});
    return arguments;
  }

  bool write_video(const TemporaryFile& out, const TemporaryFile* sound) const {
    Ffmpeg ffmpeg(video_arguments(out, sound), utf8(path_));
    for (std::int64_t i = 0; i < clip_.pictures(); ++i) {
      const double share = static_cast<double>(i) / static_cast<double>(clip_.pictures());
      if (!progress_(kSoundShare + (1 - kSoundShare) * share)) return false;
      const Canvas canvas = renderer_.draw(clip_.frame_of(i));
      ffmpeg.write(std::as_bytes(canvas.pixels()));
    }
    ffmpeg.finish();
    return true;
  }

  const std::filesystem::path& path_;
  const MovieRenderer& renderer_;
  const Clip& clip_;
  const ClipProgress& progress_;
};

}  // namespace

std::optional<std::string> make_gif(const MovieRenderer& renderer, const Clip& clip,
                                    const ClipProgress& progress) {
  return make_gif([&](std::int64_t frame) { return renderer.draw(frame); }, clip, progress);
}

std::optional<std::string> make_gif(const std::function<Canvas(std::int64_t)>& draw,
                                    const Clip& clip, const ClipProgress& progress) {
  const Rect size = draw(clip.first).bounds();
  GifEncoder gif(size.w, size.h, clip.scale);
  const auto hundredths_at = [&](std::int64_t picture) { return picture * 100 / clip.fps; };
  for (std::int64_t i = 0; i < clip.pictures(); ++i) {
    if (!progress(static_cast<double>(i) / static_cast<double>(clip.pictures())))
      return std::nullopt;
    gif.add(draw(clip.frame_of(i)), static_cast<int>(hundredths_at(i + 1) - hundredths_at(i)));
    if (gif.size() > kMostGifBytes) {
      throw FileError(tr("The GIF would be over {size} MiB. Make a video, or take fewer frames",
                         {{"size", kMostGifBytes >> 20}}));
    }
  }
  return std::move(gif).finish();
}

bool save_clip(const std::filesystem::path& path, const MovieRenderer& renderer, const Clip& clip,
               const ClipProgress& progress) {
  if (clip.format != PictureFormat::gif) return VideoEncoder(path, renderer, clip, progress).save();
  const std::optional<std::string> gif = make_gif(renderer, clip, progress);
  if (gif) write_file(path, *gif);
  return gif.has_value();
}

}  // namespace yokotame
