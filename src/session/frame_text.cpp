#include "session/frame_text.hpp"

#include "formats/commas.hpp"
#include "formats/movie_text.hpp"
#include "formats/text.hpp"

namespace yokotame {
namespace {

constexpr Message kClipboardName = msg("Clipboard");
/// A day. A slip of the finger in a count must not fill the memory.
constexpr std::int64_t kMostPastedFrames = std::int64_t{24} * 3600 * sega::kFramesPerSecond;

}  // namespace

std::string frames_as_text(const History& history, FrameRange frames) {
  Movie movie;
  for (const Input input : history.inputs(frames)) movie.append(input);
  std::string text;
  for (const Run& run : movie.runs) text.append(format_run(run)) += '\n';
  return text;
}

bool is_frame_text(std::string_view text) {
  LineReader reader(text, tr(kClipboardName));
  std::string_view line = reader.next().value_or("");
  if (line.starts_with("```")) line = reader.next().value_or("");
  return whole_number(take_word(line), 0, kMaxMovieFrames) && take_word(line).size() == 1;
}

Splice paste_of(std::string_view text, std::int64_t first, bool inserting) {
  Splice splice = {first};
  for (const Run& run : parse_runs(text, tr(kClipboardName))) {
    if (std::ssize(splice.inputs) + run.frames > kMostPastedFrames) {
      throw FileError(
          tr("{source}: at most {most} frames can be pasted at once",
             {{"source", tr(kClipboardName)}, {"most", with_commas(kMostPastedFrames)}}));
    }
    splice.inputs.insert(splice.inputs.end(), run.frames, run.input);
  }
  if (!inserting) splice.count = std::ssize(splice.inputs);
  return splice;
}

}  // namespace yokotame
