#include "app/render/clip.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <bit>
#include <fstream>

#include "app/render/ffmpeg.hpp"

namespace yokotame::app {
namespace clips {
namespace {

namespace fs = std::filesystem;
using Arguments = std::vector<std::string>;

/// A GIF's colours are chosen from about this many of its frames.
constexpr std::int64_t kPaletteFrames = 300;

/// A file beside `path` that goes when this does.
class Scratch {
 public:
  Scratch(const fs::path& path, std::string_view ending)
      : target_(path),
        path_(path.parent_path() / fmt::format(".yokotame-{}.{}", ::getpid(), ending)) {
    if (!std::ofstream(path_)) fail(std::error_code(errno, std::generic_category()));
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  /// Without the prefix, ffmpeg would take a name with a colon or a leading dash for more.
  std::string url() const { return "file:" + path_.string(); }

  void move_into_place() const {
    std::error_code error;
    fs::rename(path_, target_, error);
    if (error) fail(error);
  }

 private:
  [[noreturn]] void fail(std::error_code error) const {
    throw FileError(fmt::format("{}: cannot write: {}", target_.string(), error.message()));
  }

  fs::path target_;
  fs::path path_;
};

struct Filming {
  const fs::path& path;
  const Projector& projector;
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
        "-s",         fmt::format("{}x{}", projector.width(), projector.height()),
        "-framerate", std::to_string(clip.fps),
        "-i",         "pipe:0"};
    arguments.insert(arguments.end(), output.begin(), output.end());
    Ffmpeg ffmpeg(std::move(arguments), path.string());
    try {
      for (std::int64_t i = 0; i < pictures(); i += step) {
        if (!progress(static_cast<double>(i) / static_cast<double>(pictures()))) return false;
        const Canvas canvas = projector.draw(clip.first + i * sega::kFramesPerSecond / clip.fps);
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
  bool gif(const Scratch& out) const {
    const Scratch palette(path, "palette");
    const std::string filter =
        fmt::format("[0]{}[big];[big][1]paletteuse=dither=none:diff_mode=rectangle", enlargement());
    return run({"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe", palette.url()},
               pictures() / kPaletteFrames + 1) &&
           run({"-f", "png_pipe", "-i", palette.url(), "-filter_complex", filter, "-f", "gif",
                out.url()});
  }

  bool video(const Scratch& out) const {
    const std::string container(clip.format == PictureFormat::mkv ? "matroska"
                                                                  : name_of(clip.format));
    return run({"-vf", enlargement(), "-pix_fmt", "yuv420p", "-crf", "18", "-b:v", "0", "-f",
                container, out.url()});
  }
};

}  // namespace
}  // namespace clips

bool save_clip(const std::filesystem::path& path, const Projector& projector, const Clip& clip,
               const ClipProgress& progress) {
  const clips::Scratch out(path, "partial");
  const clips::Filming filming{path, projector, clip, progress};
  const bool done = clip.format == PictureFormat::gif ? filming.gif(out) : filming.video(out);
  if (done) out.move_into_place();
  return done;
}

}  // namespace yokotame::app
