#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>
#include <map>

#include "formats/movie_text.hpp"
#include "formats/text.hpp"
#include "formats/unicode.hpp"

namespace yokotame {
namespace {

/// Those of version 1 come first.
constexpr auto kMovieKeys = std::to_array<std::string_view>(
    {"rules", "difficulty", "randomizer", "seed", "level", "queue", "row", "frames", "inputs",
     "revision", "hold", "marker", "author", "rerecords"});
constexpr std::size_t kVersion1Keys = 9;

/// Where a character stands in `letters`, in either case, or npos.
std::size_t letter_index(std::string_view letters, std::string_view character) {
  if (character.size() != 1) return std::string_view::npos;
  const char c = character.front();
  return letters.find(c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c);
}

bool starts_with_digit(std::string_view line) {
  return line.front() >= '0' && line.front() <= '9';
}

Piece read_piece(const LineReader& reader, std::string_view word, std::string_view what) {
  const auto piece = word.size() == 1 ? piece_from_letter(word.front()) : std::nullopt;
  if (!piece) reader.fail(must_be(what, one_of("I O T L J S Z"), word));
  return *piece;
}

class MovieParser {
 public:
  /// With a `next_key`, the movie is part of a longer file.
  MovieParser(LineReader& reader, std::string_view next_key)
      : reader_(reader), next_key_(next_key) {}

  Movie parse() && {
    version_ = reader_.header(kMovieFormat, kMovieVersion, kMovieKeys);
    movie_.setup.revision = version_ == 1 ? 1 : 2;
    keep_comments(kMovieFormat, 0);
    while (const auto line = next_line()) {
      if (ended_) {
        read_after_end(*line);
      } else if (version_ > 1 && equal_ignoring_case(*line, "end")) {
        ended_ = true;
        keep_comments("end", 0);
      } else {
        in_inputs_ ? read_run(*line) : read_setting(*line);
      }
    }
    keep_comments("end", 1);
    check_whole();
    place_rows();
    return std::move(movie_);
  }

  std::vector<Run> parse_runs() && {
    while (const auto line = reader_.next()) {
      const bool around = line->starts_with("```") || equal_ignoring_case(*line, "inputs:") ||
                          equal_ignoring_case(*line, "end");
      if (!around) read_run(*line);
    }
    return std::move(movie_.runs);
  }

 private:
  struct Row {
    std::array<Tile, kWidth> tiles{};
    int line = 0;
  };

  std::string key_of(std::string_view line) const {
    return line.find(':') == std::string_view::npos ? "" : reader_.field(line).key;
  }

  std::optional<std::string_view> next_line() {
    const std::optional<std::string_view> line = reader_.next();
    if (!line || next_key_.empty() || key_of(*line) != next_key_) return line;
    reader_.put_back();
    return std::nullopt;
  }

  /// Gives the comments of the latest line to this one.
  void keep_comments(std::string_view key, std::int64_t at) {
    std::vector<Comment>& comments = movie_.notes.comments;
    if (const std::string_view above = trimmed(reader_.comments_above()); !above.empty()) {
      comments.push_back({std::string(key), at, false, std::string(above)});
    }
    if (!reader_.comment_beside().empty()) {
      comments.push_back({std::string(key), at, true, reader_.comment_beside()});
    }
  }

  void read_setting(std::string_view line) {
    if (starts_with_digit(line)) reader_.fail(tr("a line of input must come after 'inputs:'"));
    const auto [key, value] = reader_.field(line);
    check_key(key);
    std::int64_t at = 0;
    if (key == "row") {
      at = std::ssize(rows_);
      read_row(value);
    } else if (key == "marker") {
      std::string_view words = value;
      at = reader_.number(take_word(words), tr("a marker's frame"), 0, kMaxMovieFrames);
      movie_.notes.markers.push_back({at, reader_.text_value(1)});
    } else if (key == "author") {
      movie_.notes.author = reader_.text_value();
    } else if (key == "rerecords") {
      movie_.notes.rerecords = reader_.number(value, key, 0, std::numeric_limits<int>::max());
    } else if (key == "frames") {
      stated_frames_ = reader_.number(value, key, 0, kMaxMovieFrames);
    } else if (key == "inputs") {
      if (!value.empty()) reader_.fail(tr("the inputs must start on the line after 'inputs:'"));
      in_inputs_ = true;
    } else {
      read_setup(key, value);
    }
    keep_comments(key, at);
  }

  void check_key(const std::string& key) {
    const auto known =
        std::span(kMovieKeys).first(version_ == 1 ? kVersion1Keys : kMovieKeys.size());
    if (std::ranges::count(known, key) == 0) {
      const bool newer = std::ranges::count(kMovieKeys, key) > 0;
      reader_.fail(
          tr("unknown key {key}; {advice}",
             {{"key", in_quotes(key)},
              {"advice",
               newer ? tr("it needs '{format} 2' as the first line", {{"format", kMovieFormat}})
                     : tr("the keys are {names}",
                          {{"names", fmt::to_string(fmt::join(known, ", "))}})}}));
    }
    if (key != "row" && key != "marker" && !key_lines_.emplace(key, reader_.line()).second) {
      reader_.fail(tr("the key {key} is repeated", {{"key", in_quotes(key)}}));
    }
  }

  void read_setup(std::string_view key, std::string_view value) {
    Setup& setup = movie_.setup;
    if (key == "rules") {
      setup.rules = reader_.choice<Ruleset>(value, key);
    } else if (key == "revision") {
      setup.revision = static_cast<int>(reader_.number(value, key, 1, kLatestRevision));
    } else if (key == "difficulty") {
      setup.difficulty = reader_.choice<Difficulty>(value, key);
    } else if (key == "randomizer") {
      setup.randomizer = reader_.choice<Randomizer>(value, key);
    } else if (key == "seed") {
      setup.seed = static_cast<std::uint32_t>(reader_.number(value, key, 0, kSeedCount - 1));
    } else if (key == "level") {
      setup.level = static_cast<int>(reader_.number(value, key, 0, kMaxLevel));
    } else if (key == "hold") {
      setup.hold = read_piece(reader_, value, key);
    } else {
      setup.queue = read_queue(reader_, value);
    }
  }

  void read_row(std::string_view value) {
    const int most = version_ == 1 ? kHeight : guideline::kRows;
    if (std::ssize(rows_) == most)
      reader_.fail(tr("there are more than {most} rows", {{"most", most}}));
    Row& row = rows_.emplace_back(Row{.line = reader_.line()});
    std::size_t width = 0;
    for (std::string_view rest = value; !rest.empty(); ++width) {
      const std::string_view cell = take_character(rest);
      const std::size_t tile = letter_index("IZSOTLJG.", cell);  // In the order of Tile.
      if (tile == std::string_view::npos) {
        reader_.fail(must_be(tr("a cell"), one_of(". G I O T L J S Z"), cell));
      }
      if (width < kWidth) row.tiles[width] = static_cast<Tile>(tile);
    }
    if (width != kWidth) reader_.fail(must_be(tr("a row"), tr("10 cells wide"), value));
    if (std::ranges::count(row.tiles, Tile::empty) == 0) reader_.fail(tr("a starting row is full"));
  }

  void read_run(std::string_view line) {
    if (line.find(':') != std::string_view::npos) {
      reader_.fail(tr("{line} comes after 'inputs:', which must be the last key and stand once",
                      {{"line", in_quotes(line)}}));
    }
    if (version_ > 1 && std::string_view("end").starts_with(line)) {
      reader_.fail(tr("the file is cut short: it must close with 'end'"));
    }
    keep_comments("", frames_);
    Run run;
    run.frames = reader_.number(take_word(line), tr("a count of frames"), 1, kMaxMovieFrames);
    run.input.lever = read_lever(take_word(line));
    while (!line.empty()) {
      for (std::string_view word = take_word(line); !word.empty();) {
        add_button(take_character(word), run.input);
      }
    }

    frames_ += run.frames;
    if (stated_frames_ && frames_ > *stated_frames_) {
      reader_.fail(tr("the counts add up to more than the {frames} frames in 'frames:'",
                      {{"frames", *stated_frames_}}));
    }
    if (frames_ > kMaxMovieFrames) {
      reader_.fail(tr("the movie is over the limit of {most} frames", {{"most", kMaxMovieFrames}}));
    }
    // Joining equal neighbours makes two spellings of one movie compare equal.
    if (!movie_.runs.empty() && movie_.runs.back().input == run.input) {
      movie_.runs.back().frames += run.frames;
    } else {
      movie_.runs.push_back(run);
    }
  }

  Lever read_lever(std::string_view word) const {
    if (word.empty())
      reader_.fail(tr("the line is cut short: a lever (- L R D U) follows the count"));
    const std::size_t index = letter_index(kLeverLetters, word);
    if (index == std::string_view::npos) {
      reader_.fail(must_be(tr("the lever"), one_of("- L R D U"), word));
    }
    return static_cast<Lever>(index);
  }

  void add_button(std::string_view character, Input& input) const {
    const std::size_t index = letter_index(kButtonLetters, character);
    if (index == std::string_view::npos) {
      reader_.fail(must_be(tr("a button"), one_of("A B C"), character));
    }
    if ((input.buttons >> index & 1) != 0) {
      reader_.fail(tr("button {button} is named twice", {{"button", kButtonLetters[index]}}));
    }
    input.buttons |= 1U << index;
  }

  /// Words after the end do no harm, but what looks like more of a movie would be lost.
  void read_after_end(std::string_view line) {
    if (starts_with_digit(line) || std::ranges::count(kMovieKeys, key_of(line)) > 0 ||
        in_lower_case(line).starts_with(kMovieFormat)) {
      reader_.fail(tr("{line} comes after 'end', which must be last", {{"line", in_quotes(line)}}));
    }
    keep_comments("end", 1);
    movie_.notes.comments.push_back({"end", 1, false, fmt::format("# {}", line)});
  }

  void check_whole() const {
    if (frames_ < stated_frames_.value_or(0)) {
      reader_.fail(tr("the file is cut short: it has {found} of the {frames} frames in 'frames:'",
                      {{"found", frames_}, {"frames", *stated_frames_}}));
    }
    if (!next_key_.empty() && !in_inputs_) {
      reader_.fail(tr("the file is cut short: a well has no 'inputs:'"));
    }
    if (version_ > 1 && stated_frames_ && !ended_) {
      reader_.fail(tr("the file is cut short: one that has 'frames:' must close with 'end'"));
    }
    if (movie_.setup.rules == Ruleset::guideline) return;
    if (movie_.setup.hold) {
      reader_.fail_at(key_lines_.at("hold"), tr("there is a hold only with 'rules: guideline'"));
    }
    if (rows_.size() > kHeight) {
      reader_.fail_at(rows_[kHeight].line,
                      tr("there are more than 20 rows, which only 'rules: guideline' allows"));
    }
  }

  void place_rows() {
    int y = kHeight - static_cast<int>(rows_.size());
    for (const Row& row : rows_) {
      Stack& stack = y < 0 ? movie_.setup.hidden_rows : movie_.setup.stack;
      for (int x = 0; x < kWidth; ++x) stack.set({x, (y + kHeight) % kHeight}, row.tiles[x]);
      ++y;
    }
  }

  LineReader& reader_;
  std::string_view next_key_;
  int version_ = 0;
  Movie movie_;
  std::map<std::string, int> key_lines_;
  std::vector<Row> rows_;
  std::optional<std::int64_t> stated_frames_;
  std::int64_t frames_ = 0;
  bool in_inputs_ = false;
  bool ended_ = false;
};

}  // namespace

std::vector<Piece> read_queue(const LineReader& reader, std::string_view letters) {
  std::vector<Piece> queue;
  while (!letters.empty()) {
    const std::string_view character = take_character(letters);
    if (character == "," || trimmed(character).empty()) continue;
    queue.push_back(read_piece(reader, character, tr("a piece")));
    if (queue.size() > kMaxQueueLength) {
      reader.fail(tr("the queue is over the limit of {most} pieces", {{"most", kMaxQueueLength}}));
    }
  }
  if (queue.empty()) reader.fail(tr("the queue is empty; give it pieces, or leave the line out"));
  return queue;
}

Movie read_movie(LineReader& reader, std::string_view next_key) {
  return MovieParser(reader, next_key).parse();
}

Movie parse_movie(std::string_view bytes, std::string_view name) {
  LineReader reader(bytes, name);
  return MovieParser(reader, "").parse();
}

std::vector<Run> parse_runs(std::string_view bytes, std::string_view name) {
  LineReader reader(bytes, name);
  return MovieParser(reader, "").parse_runs();
}

Movie load_movie(const std::filesystem::path& path) {
  return parse_movie(read_file(path, kMaxMovieBytes), utf8(path));
}

}  // namespace yokotame
