#include <fmt/format.h>

#include <map>

#include "formats/movie_text.hpp"
#include "formats/text.hpp"

namespace yokotame {
namespace {

template <typename Tiles>
std::vector<std::string> rows_in_letters(const Tiles& tiles, int height) {
  std::vector<std::string> rows;
  for (int y = kHeight - height; y < kHeight; ++y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < kWidth; ++x) row += letter(tiles.at({x, y}));
  }
  return rows;
}

/// Writes a movie's lines, each with the comments that it had.
class MovieWriter {
 public:
  MovieWriter(const Setup& setup, const MovieNotes& notes) : setup_(setup), notes_(notes) {
    for (const Comment& comment : notes.comments) {
      comments_.emplace(Anchor(comment.key, comment.at), &comment);
    }
  }

  /// `frames:` goes at the top, so that a file cut among its settings is not taken for a position.
  void write_settings(std::optional<std::int64_t> frames) {
    write_line({kMovieFormat, 0}, fmt::format("{} {}", kMovieFormat, kMovieVersion));
    if (frames) write_key("frames", *frames);
    write_key("rules", name_of(setup_.rules));
    write_key("revision", setup_.revision);
    write_setup();
    if (!notes_.author.empty()) write_key("author", escape_text(notes_.author));
    if (notes_.rerecords > 0) write_key("rerecords", notes_.rerecords);
    for (const Marker& marker : notes_.markers) {
      write_key("marker", fmt::format("{} {}", marker.frame, escape_text(marker.note)),
                marker.frame);
    }
    write_orphans(
        [](std::string_view key) { return !key.empty() && key != "inputs" && key != "end"; });
  }

  void write_inputs(std::span<const Run> runs) {
    write_line({"inputs", 0}, "inputs:");
    std::int64_t frame = 0;
    for (const Run& run : runs) {
      // A run is split where a comment stands, so that the comment stays on its frame.
      for (const std::int64_t end = frame + run.frames; frame < end;) {
        const auto next = comments_.upper_bound({"", frame});
        const bool splits = next != comments_.end() && next->first < Anchor("", end);
        const std::int64_t stop = splits ? next->first.second : end;
        write_line({"", frame}, format_run({stop - frame, run.input}));
        frame = stop;
      }
    }
    write_orphans([](std::string_view key) { return key.empty(); });
    write_line({"end", 0}, "end");
  }

  std::string finish() && {
    write_orphans([](std::string_view) { return true; });
    return std::move(text_);
  }

 private:
  using Anchor = std::pair<std::string_view, std::int64_t>;  // A Comment's key and `at`.

  void write_setup() {
    const Setup usual;
    if (setup_.rules == Ruleset::sega || setup_.difficulty != usual.difficulty ||
        setup_.randomizer != usual.randomizer) {
      write_key("difficulty", name_of(setup_.difficulty));
      write_key("randomizer", name_of(setup_.randomizer));
    }
    write_key("seed", setup_.seed);
    write_key("level", setup_.level);
    if (setup_.hold) write_key("hold", letter(*setup_.hold));
    std::string queue;
    for (const Piece piece : setup_.queue) queue += letter(piece);
    if (!queue.empty()) write_key("queue", queue);
    std::int64_t number = 0;
    for (const std::string& row : format_rows(guideline::Well(setup_.stack, setup_.hidden_rows))) {
      write_key("row", row, number++);
    }
  }

  template <typename Value>
  void write_key(std::string_view key, const Value& value, std::int64_t at = 0) {
    write_line({key, at}, trimmed(fmt::format("{}: {}", key, value)));
  }

  void write_line(Anchor anchor, std::string_view line) {
    const auto [first, last] = comments_.equal_range(anchor);
    std::string beside;
    for (auto each = first; each != last; ++each) {
      const Comment& comment = *each->second;
      if (comment.beside && beside.empty() && trimmed(comment.text).starts_with('#') &&
          comment.text.find_first_of("\r\n") == std::string::npos) {
        beside = (comment.text.starts_with(' ') ? "" : " ") + comment.text;
      } else {
        write_above(comment.text);
      }
    }
    comments_.erase(first, last);
    text_.append(line).append(beside) += '\n';
  }

  void write_above(std::string_view lines) {
    while (!lines.empty()) {
      const std::size_t length = std::min(lines.find_first_of("\r\n"), lines.size());
      const std::string_view line = trimmed(lines.substr(0, length));
      text_.append(line.starts_with('#') ? "" : "# ").append(line) += '\n';
      lines.remove_prefix(std::min(length + 1, lines.size()));
    }
  }

  /// Writes comments whose line has gone, on lines of their own.
  void write_orphans(bool (*wanted)(std::string_view key)) {
    for (auto each = comments_.begin(); each != comments_.end();) {
      const bool write = wanted(each->first.first);
      if (write) write_above(each->second->text);
      each = write ? comments_.erase(each) : std::next(each);
    }
  }

  const Setup& setup_;
  const MovieNotes& notes_;
  std::multimap<Anchor, const Comment*> comments_;  // Those not yet written.
  std::string text_;
};

}  // namespace

void Movie::append(Input input) {
  if (runs.empty() || runs.back().input != input) runs.push_back({0, input});
  ++runs.back().frames;
}

std::int64_t Movie::frames() const {
  std::int64_t sum = 0;
  for (const Run& run : runs) sum += run.frames;
  return sum;
}

std::string format_run(Run run) {
  std::string line = std::to_string(run.frames);
  line += ' ';
  line += kLeverLetters[static_cast<std::size_t>(run.input.lever)];
  if (run.input.buttons != 0) line += ' ';
  for (std::size_t bit = 0; bit < kButtonLetters.size(); ++bit) {
    if ((run.input.buttons >> bit & 1) != 0) line += kButtonLetters[bit];
  }
  return line;
}

std::vector<std::string> format_rows(const Stack& stack) {
  return rows_in_letters(stack, stack.board().height());
}

std::vector<std::string> format_rows(const guideline::Well& well) {
  return rows_in_letters(well, well.field().height());
}

std::string format_position(const Setup& setup) {
  const MovieNotes none;
  MovieWriter writer(setup, none);
  writer.write_settings(std::nullopt);
  return std::move(writer).finish();
}

std::string format_movie(const Movie& movie) {
  MovieWriter writer(movie.setup, movie.notes);
  writer.write_settings(movie.frames());
  writer.write_inputs(movie.runs);
  return std::move(writer).finish();
}

std::filesystem::path interrupted_path(const std::filesystem::path& path) {
  if (!file_exists(path)) return path;
  return unused_path(std::filesystem::path(path).replace_extension(".interrupted") +=
                     path.extension());
}

void save_movie(const std::filesystem::path& path, const Movie& movie) {
  const std::string text = format_movie(movie);
  if (movie.frames() > kMaxMovieFrames || text.size() > kMaxMovieBytes) {
    throw FileError(
        tr("{file}: cannot write: the movie is over the limit of {frames} frames or {size} MiB",
           {{"file", utf8(path)}, {"frames", kMaxMovieFrames}, {"size", kMaxMovieBytes >> 20}}));
  }
  write_file(path, text);
}

}  // namespace yokotame
