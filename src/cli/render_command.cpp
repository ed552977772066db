#include <fmt/format.h>

#include "ai/match.hpp"
#include "art/clips/clip.hpp"
#include "art/picture/png.hpp"
#include "art/tour/screens.hpp"
#include "cli/commands.hpp"
#include "cli/destination.hpp"
#include "cli/input.hpp"
#include "cli/language_flag.hpp"
#include "cli/progress.hpp"
#include "formats/movie_text.hpp"
#include "platform/terminal.hpp"

namespace yokotame::cli {
namespace {

/// Browsers slow down a GIF that is any quicker.
constexpr int kFastestGif = 50;
constexpr std::size_t kLongestCaptionPart = 8;

/// A number below its range stands for a flag that was not given.
struct RenderFlags {
  std::string movie;
  std::string beside;
  std::filesystem::path out;
  std::int64_t frame = -1;
  std::int64_t from = -1;
  std::int64_t to = -1;
  int fps = 0;
  int scale = 0;
  ClipSound sound = ClipSound::all;
  Framing framing;
  const Language* language = languages().data();
};

std::vector<std::string> read_captions(std::string_view list) {
  std::vector<std::string> captions(1);
  std::size_t part = 0;
  for (const char c : list) {
    part = c == ',' || c == '/' ? 0 : part + 1;
    if (c < ' ' || c > '~' || part > kLongestCaptionPart) {
      throw UsageError(must_be("--caption", "made of names of up to 8 ASCII characters", list));
    }
    c == ',' ? captions.emplace_back() : captions.back() += c;
  }
  return captions;
}

RenderFlags read_render_flags(CommandLine& line) {
  RenderFlags flags;
  line.argument("MOVIE", flags.movie,
                "A movie or a saved state, or the word tour for a PNG or GIF of the window's tour");
  line.path("--out", "FILE", flags.out,
            "The file to write; its ending chooses the format: " + all_names<PictureFormat>());
  line.number("--frame", flags.frame, 0, kMaxMovieFrames,
              "The frame that a PNG shows, where 0 is the start; by default the last, or a saved "
              "state's own");
  line.number("--scale", flags.scale, 1, 8, "Pixels for each pixel; 1 for a PNG and 2 otherwise");
  line.toggle("--deck", flags.framing.deck, "Add the lever and buttons under the picture");
  line.toggle("--target", flags.framing.target, "Outline where each piece is going to lock");
  line.option("--beside", "MOVIE", "Show a second movie in a well on the right",
              [&](const std::string& word) { flags.beside = word; });
  line.number("--wells", flags.framing.match_wells, kFewestSharedWells, kMaxWells,
              "Show this many wells of the match that MOVIE is one well of; the others' movies "
              "must be beside it");
  line.option("--caption", "NAMES", "Who is playing, such as score/human, or a,b for two wells",
              [&](const std::string& list) { flags.framing.captions = read_captions(list); });
  language_flag(line, flags.language, "The language of the picture's words, English by default");
  line.heading("For a GIF, or a video, which needs ffmpeg");
  line.number("--from", flags.from, 0, kMaxMovieFrames, "The first frame; the start by default");
  line.number("--to", flags.to, 0, kMaxMovieFrames, "The last frame; the end by default");
  line.number("--fps", flags.fps, 1, sega::kFramesPerSecond,
              "Pictures a second; 30 for a GIF and 60 for a video");
  line.choice("--sound", flags.sound,
              "What a video lets one hear; all adds the tune to the effects");
  line.footer("Example: yokotame render game.movie --from 600 --to 1200 --deck --out game.gif");
  line.parse();
  return flags;
}

PictureFormat picture_format_of(const RenderFlags& flags) {
  if (flags.out.empty()) throw UsageError("--out is needed, such as --out frame.png");
  const std::string ending = utf8(flags.out.extension());
  const auto format = CommandLine::named<PictureFormat>("the ending of --out",
                                                        ending.empty() ? "" : ending.substr(1));
  const bool still = format == PictureFormat::png;
  if (still && (flags.from >= 0 || flags.to >= 0 || flags.fps > 0)) {
    throw UsageError("--from, --to and --fps are for a GIF or a video; a PNG takes --frame");
  }
  if (!still && flags.frame >= 0) {
    throw UsageError("--frame is for a PNG; a GIF or a video takes --from and --to");
  }
  if (format == PictureFormat::gif && flags.fps > kFastestGif) {
    throw UsageError(
        must_be("--fps of a GIF", number_range(1, kFastestGif), std::to_string(flags.fps)));
  }
  return format;
}

/// Every set of inputs plays in any well, so only the other wells' movies show that there was a
/// match. Their names differ in the last digit, as `sim` and the window write them.
void check_match(const RenderFlags& flags, const Movie& movie) {
  const int wells = flags.framing.match_wells;
  if (!has_mode(movie.setup.rules, wells)) {
    throw UsageError(flags.movie +
                     " is not under Sega rules, so it is not of a match: leave out --wells");
  }
  const int own = static_cast<int>(movie.setup.seed % kMaxWells);
  const std::filesystem::path path = path_from_utf8(flags.movie);
  for (int well = 0; well < wells; ++well) {
    if (well == own) continue;
    std::string stem = utf8(path.stem());
    const int digit = stem.empty() ? -1 : stem.back() - '0' + well - own;
    Movie expected = movie;
    expected.setup.seed += well - own;
    if (digit >= 0 && digit <= 9) {
      stem.back() = static_cast<char>('0' + digit);
      const auto other = path.parent_path() / path_from_utf8(stem + utf8(path.extension()));
      if (file_exists(other) && load_movie(other) == expected) continue;
    }
    throw UsageError(fmt::format(
        "{} is not one of a match's {} wells: no movie beside it has its inputs for seed {}",
        flags.movie, wells, expected.setup.seed));
  }
  if (own < wells) return;
  throw UsageError(must_be(fmt::format("to show {}, --wells", flags.movie),
                           number_range(own + 1, kMaxWells), std::to_string(wells)));
}

/// A movie for each lever. A saved state brings its own wells, which are put in `flags`.
std::vector<Movie> movies_to_draw(RenderFlags& flags, const Document& document) {
  std::vector<Movie> movies = movies_in(document);
  if (movies.size() > 1 && !flags.beside.empty()) {
    throw UsageError(flags.movie + " has several wells already: leave out --beside");
  }
  int& wells = flags.framing.match_wells;
  if (wells > 1 && !flags.beside.empty()) {
    throw UsageError("--wells needs only one movie: leave out --beside");
  }
  if (document.kind == DocumentKind::saved_state) {
    const int saved = document.state.wells.front().match_wells;
    if (wells > 1 && wells != saved) {
      throw UsageError(flags.movie + " says how many wells it has: leave out --wells");
    }
    wells = saved;
    movies.resize(std::min<std::size_t>(document.state.wells.size(), 2));
  } else if (wells > 1) {
    check_match(flags, movies.front());
  }
  if (!flags.beside.empty()) movies.push_back(read_input_movie(flags.beside));
  return movies;
}

std::int64_t frame_within(std::string_view flag, std::int64_t given, std::int64_t fallback,
                          std::int64_t least, std::int64_t most) {
  if (given < 0) return fallback;
  if (given >= least && given <= most) return given;
  const LanguageScope flags_are_in("en");
  throw UsageError(
      must_be(flag, number_range(least, most) + " for this movie", std::to_string(given)));
}

/// Completes `clip` from the flags, and has `save` write it. Returns the exit status.
int write_clip(const RenderFlags& flags, Clip clip,
               const std::function<bool(const Clip&, const ClipProgress&)>& save) {
  clip.scale = flags.scale > 0 ? flags.scale : 2;
  if (clip.format == PictureFormat::gif) clip.fps = kUsualGifFps;
  clip.sound = flags.sound;
  if (flags.fps > 0) clip.fps = flags.fps;

  check_destinations({{"--out", flags.out}});
  const std::atomic<bool>& interrupted = catch_interrupt();
  ProgressBar bar;
  const bool done = save(clip, [&](double share) {
    bar.show(share, "rendering");
    return !interrupted;
  });
  bar.wipe();
  if (!done) fmt::print(stderr, "Stopped; {} was not written.\n", utf8(flags.out));
  return done ? kDone : kInterrupted;
}

int render_tour(const RenderFlags& flags, Clip clip, const CommandLine& line) {
  for (const char* flag : {"--target", "--beside", "--wells", "--caption"}) {
    if (line.given(flag)) throw UsageError(fmt::format("{} is for a movie, not the tour", flag));
  }
  const TourScript script;
  const auto draw = [&](std::int64_t tick) {
    const auto time = static_cast<int>(tick);
    return flags.framing.deck ? draw_tour_with_deck(script, time) : draw_tour_picture(script, time);
  };
  const std::int64_t last = script.length() - 1;
  if (clip.format == PictureFormat::png) {
    const auto frame = frame_within("--frame", flags.frame, last, 0, last);
    check_destinations({{"--out", flags.out}});
    save_png(flags.out, draw(frame), std::max(flags.scale, 1));
    return kDone;
  }
  if (clip.format != PictureFormat::gif)
    throw UsageError("the tour is drawn only as a PNG or a GIF");
  clip.first = frame_within("--from", flags.from, 0, 0, last);
  clip.last = frame_within("--to", flags.to, last, clip.first, last);
  return write_clip(flags, clip, [&](const Clip& whole, const ClipProgress& progress) {
    const std::optional<std::string> gif = make_gif(draw, whole, progress);
    if (gif) write_file(flags.out, *gif);
    return gif.has_value();
  });
}

}  // namespace

int render_command(CommandLine& line) {
  RenderFlags flags = read_render_flags(line);
  Clip clip{picture_format_of(flags)};
  use_language(*flags.language);
  if (flags.movie == "tour" && !file_exists("tour")) return render_tour(flags, clip, line);
  const Document document = read_input(flags.movie);
  const std::vector<Movie> movies = movies_to_draw(flags, document);
  const MovieRenderer renderer(movies, flags.framing);
  const std::int64_t most = std::max(renderer.recorded(), renderer.ending());

  if (clip.format == PictureFormat::png) {
    const bool saved = document.kind == DocumentKind::saved_state;
    const auto frame = frame_within("--frame", flags.frame,
                                    saved ? document.state.frame : renderer.recorded(), 0, most);
    check_destinations({{"--out", flags.out}});
    save_png(flags.out, renderer.draw(frame), std::max(flags.scale, 1));
    return kDone;
  }
  clip.first = frame_within("--from", flags.from, 0, 0, renderer.ending());
  clip.last = frame_within("--to", flags.to, renderer.ending(), clip.first, most);
  return write_clip(flags, clip, [&](const Clip& whole, const ClipProgress& progress) {
    return save_clip(flags.out, renderer, whole, progress);
  });
}

}  // namespace yokotame::cli
