#include "art/clips/clip.hpp"

#include <fmt/format.h>

#include <bit>

#include "platform/ffmpeg.hpp"
#include "platform/files.hpp"

namespace yokotame {
namespace {

namespace fs = std::filesystem;
using Arguments = std::vector<std::string>;

/// A GIF's colours are chosen from about this many of its frames.
constexpr std::int64_t kPaletteFrames = 300;

/// Without the prefix, ffmpeg would take a name with a colon or a leading dash for more.
std::string url_of(const TemporaryFile& file) {
  return "file:" + utf8(file.path());
}

struct Encoding {
  const fs::path& path;
  const MovieRenderer& renderer;
  const Clip& clip;
  const ClipProgress& progress;

  std::int64_t pictures() const {
    return (clip.last - clip.first) * clip.fps / sega::kFramesPerSecond + 1;
  }

  /// Pipes every `step`th picture to ffmpeg, and returns false if that was called off.
  bool run(const Arguments& output, std::int64_t step = 1) const {
    Arguments arguments = {
        "-f",         "rawvideo",
        "-pix_fmt",   std::endian::native == std::endian::little ? "bgr0" : "0rgb",
        "-s",         fmt::format("{}x{}", renderer.width(), renderer.height()),
        "-framerate", std::to_string(clip.fps),
        "-i",         "pipe:0"};
    arguments.insert(arguments.end(), output.begin(), output.end());
    Ffmpeg ffmpeg(std::move(arguments), path.string());
    try {
      for (std::int64_t i = 0; i < pictures(); i += step) {
        if (!progress(static_cast<double>(i) / static_cast<double>(pictures()))) return false;
        const Canvas canvas = renderer.draw(clip.first + i * sega::kFramesPerSecond / clip.fps);
        ffmpeg.write(std::as_bytes(canvas.pixels()));
      }
      ffmpeg.finish();
    } catch (const FileError&) {
      if (progress(1)) throw;  // Ctrl-C reaches ffmpeg too, and that is no failure.
    }
    return progress(1);
  }

  std::string enlargement() const {
    return fmt::format("scale=iw*{0}:ih*{0}:flags=neighbor", clip.scale);
  }

  /// In two passes, because in one ffmpeg would hold every picture in memory.
  bool gif(const TemporaryFile& out) const {
    const TemporaryFile palette(path);
    const std::string filter =
        fmt::format("[0]{}[big];[big][1]paletteuse=dither=none:diff_mode=rectangle", enlargement());
    return run({"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe", url_of(palette)},
               pictures() / kPaletteFrames + 1) &&
           run({"-f", "png_pipe", "-i", url_of(palette), "-filter_complex", filter, "-f", "gif",
                url_of(out)});
  }

  bool video(const TemporaryFile& out) const {
    const std::string container(clip.format == PictureFormat::mkv ? "matroska"
                                                                  : name_of(clip.format));
    return run({"-vf", enlargement(), "-pix_fmt", "yuv420p", "-crf", "18", "-b:v", "0", "-f",
                container, url_of(out)});
  }
};

}  // namespace

bool save_clip(const std::filesystem::path& path, const MovieRenderer& renderer, const Clip& clip,
               const ClipProgress& progress) {
  const TemporaryFile out(path);
  const Encoding encoding{path, renderer, clip, progress};
  const bool done = clip.format == PictureFormat::gif ? encoding.gif(out) : encoding.video(out);
  if (done) out.keep();
  return done;
}

}  // namespace yokotame
