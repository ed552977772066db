#include <fmt/format.h>

#include <set>

#include "formats/movie_text.hpp"
#include "formats/text.hpp"

namespace yokotame {
namespace {

constexpr std::string_view kMovieFormat = "yokotame-movie";
constexpr std::string_view kLeverLetters = "-LRDU";  // In the order of Lever.
constexpr std::string_view kButtonLetters = "ABC";   // From bit 0 up.

/// Where `c` stands in `letters`, in either case, or npos.
std::size_t letter_index(std::string_view letters, char c) {
  return letters.find(c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c);
}

std::optional<Tile> tile_for_letter(char c) {
  if (const std::optional<Piece> piece = piece_from_letter(c)) return tile_of(*piece);
  if (c == 'G' || c == 'g') return Tile::garbage;
  return c == '.' ? std::optional(Tile::empty) : std::nullopt;
}

class MovieParser {
 public:
  MovieParser(std::string_view bytes, std::string_view name) : reader_(bytes, name) {}

  Movie parse() && {
    reader_.header(kMovieFormat, kMovieVersion);
    while (const auto line = reader_.next()) {
      in_inputs_ ? read_run(*line) : read_setting(*line);
    }
    if (frames_ < stated_frames_.value_or(0)) {
      reader_.fail(fmt::format("the file is cut short: it has {} of the {} frames in 'frames:'",
                               frames_, *stated_frames_));
    }
    int y = kHeight - static_cast<int>(rows_.size());
    for (const Row& row : rows_) {
      for (int x = 0; x < kWidth; ++x) movie_.setup.stack.set({x, y}, row[x]);
      ++y;
    }
    return std::move(movie_);
  }

 private:
  using Row = std::array<Tile, kWidth>;

  void read_setting(std::string_view line) {
    if (line.front() >= '0' && line.front() <= '9') {
      reader_.fail("a line of input must come after 'inputs:'");
    }
    const auto [key, value] = reader_.field(line);
    if (key != "row" && !keys_.insert(key).second) {
      reader_.fail(fmt::format("the key {} is repeated", in_quotes(key)));
    }
    Setup& setup = movie_.setup;
    if (key == "rules") {
      setup.rules = reader_.choice<Ruleset>(value, key);
    } else if (key == "difficulty") {
      setup.difficulty = reader_.choice<Difficulty>(value, key);
    } else if (key == "randomizer") {
      setup.randomizer = reader_.choice<Randomizer>(value, key);
    } else if (key == "seed") {
      setup.seed = static_cast<std::uint32_t>(reader_.number(value, key, 0, kSeedCount - 1));
    } else if (key == "level") {
      setup.level = static_cast<int>(reader_.number(value, key, 0, kMaxLevel));
    } else if (key == "queue") {
      read_queue(value);
    } else if (key == "row") {
      read_row(value);
    } else if (key == "frames") {
      stated_frames_ = reader_.number(value, key, 0, kMaxMovieFrames);
    } else if (key == "inputs") {
      if (!value.empty()) reader_.fail("the inputs must start on the line after 'inputs:'");
      in_inputs_ = true;
    } else {
      reader_.fail(fmt::format(
          "unknown key {}; the keys are rules, difficulty, randomizer, seed, level, queue, row, "
          "frames, inputs",
          in_quotes(key)));
    }
  }

  void read_queue(std::string_view value) {
    std::vector<Piece>& queue = movie_.setup.queue;
    if (value.empty()) reader_.fail("the queue is empty; give it pieces, or leave the line out");
    while (!value.empty()) {
      for (const char c : take_word(value)) {
        const std::optional<Piece> piece = piece_from_letter(c);
        if (!piece) reader_.fail(must_be("a piece", "one of I O T L J S Z", {&c, 1}));
        if (queue.size() == kMaxQueueLength) {
          reader_.fail(fmt::format("the queue is over the limit of {} pieces", kMaxQueueLength));
        }
        queue.push_back(*piece);
      }
    }
  }

  void read_row(std::string_view value) {
    if (rows_.size() == kHeight) reader_.fail("there are more than 20 rows");
    if (value.size() != kWidth) reader_.fail(must_be("a row", "10 cells wide", value));
    Row& row = rows_.emplace_back();
    for (int x = 0; x < kWidth; ++x) {
      const std::optional<Tile> tile = tile_for_letter(value[x]);
      if (!tile) reader_.fail(must_be("a cell", "one of . G I O T L J S Z", value.substr(x, 1)));
      row[x] = *tile;
    }
    if (std::ranges::count(row, Tile::empty) == 0) reader_.fail("a starting row is full");
  }

  void read_run(std::string_view line) {
    if (line.find(':') != std::string_view::npos) {
      reader_.fail(fmt::format(
          "{} comes after 'inputs:', which must be the last key and stand once", in_quotes(line)));
    }
    Run run;
    run.frames = reader_.number(take_word(line), "a count of frames", 1, kMaxMovieFrames);
    run.input.lever = read_lever(take_word(line));
    while (!line.empty()) {
      for (const char c : take_word(line)) add_button(c, run.input);
    }

    frames_ += run.frames;
    if (stated_frames_ && frames_ > *stated_frames_) {
      reader_.fail(fmt::format("the counts add up to more than the {} frames in 'frames:'",
                               *stated_frames_));
    }
    if (frames_ > kMaxMovieFrames) {
      reader_.fail(fmt::format("the movie is over the limit of {} frames", kMaxMovieFrames));
    }
    // Joining equal neighbours makes two spellings of one movie compare equal.
    if (!movie_.runs.empty() && movie_.runs.back().input == run.input) {
      movie_.runs.back().frames += run.frames;
    } else {
      movie_.runs.push_back(run);
    }
  }

  Lever read_lever(std::string_view word) const {
    if (word.empty()) reader_.fail("the line is cut short: a lever (- L R D U) follows the count");
    const std::size_t index = letter_index(kLeverLetters, word.front());
    if (word.size() > 1 || index == std::string_view::npos) {
      reader_.fail(must_be("the lever", "one of - L R D U", word));
    }
    return static_cast<Lever>(index);
  }

  void add_button(char c, Input& input) const {
    const std::size_t index = letter_index(kButtonLetters, c);
    if (index == std::string_view::npos) reader_.fail(must_be("a button", "one of A B C", {&c, 1}));
    if ((input.buttons >> index & 1) != 0) {
      reader_.fail(fmt::format("button {} is named twice", kButtonLetters[index]));
    }
    input.buttons |= 1U << index;
  }

  LineReader reader_;
  Movie movie_;
  std::set<std::string> keys_;
  std::vector<Row> rows_;
  std::optional<std::int64_t> stated_frames_;
  std::int64_t frames_ = 0;
  bool in_inputs_ = false;
};

template <typename Tiles>
std::vector<std::string> rows_in_letters(const Tiles& tiles, int height) {
  std::vector<std::string> rows;
  for (int y = kHeight - height; y < kHeight; ++y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < kWidth; ++x) row += letter(tiles.at({x, y}));
  }
  return rows;
}

/// `frames:` goes near the top, so that a file cut among its settings is not taken for a position.
std::string format_settings(const Setup& setup, std::optional<std::int64_t> frames) {
  std::string text =
      fmt::format("{} {}\nrules: {}\n", kMovieFormat, kMovieVersion, name_of(setup.rules));
  if (frames) text += fmt::format("frames: {}\n", *frames);
  const Setup usual;
  if (setup.rules == Ruleset::sega || setup.difficulty != usual.difficulty ||
      setup.randomizer != usual.randomizer) {
    text += fmt::format("difficulty: {}\nrandomizer: {}\n", name_of(setup.difficulty),
                        name_of(setup.randomizer));
  }
  text += fmt::format("seed: {}\nlevel: {}\n", setup.seed, setup.level);
  if (!setup.queue.empty()) {
    text += "queue: ";
    for (const Piece piece : setup.queue) text += letter(piece);
    text += '\n';
  }
  for (const std::string& row : format_rows(setup.stack)) text += fmt::format("row: {}\n", row);
  return text;
}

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
  return format_settings(setup, std::nullopt);
}

std::string format_movie(const Movie& movie) {
  std::string text = format_settings(movie.setup, movie.frames()) + "inputs:\n";
  for (const Run& run : movie.runs) {
    if (run.frames > 0) text.append(format_run(run)) += '\n';
  }
  return text;
}

Movie parse_movie(std::string_view bytes, std::string_view name) {
  return MovieParser(bytes, name).parse();
}

Movie load_movie(const std::filesystem::path& path) {
  return parse_movie(read_file(path, kMaxMovieBytes), path.string());
}

Setup load_position(const std::filesystem::path& path) {
  Movie movie = load_movie(path);
  if (!movie.runs.empty()) {
    throw FileError(fmt::format(
        "{}: this is a movie, not a position; remove 'frames:' and 'inputs:' to use its start",
        path.string()));
  }
  return std::move(movie.setup);
}

void save_movie(const std::filesystem::path& path, const Movie& movie) {
  const std::string text = format_movie(movie);
  if (movie.frames() > kMaxMovieFrames || text.size() > kMaxMovieBytes) {
    throw FileError(
        fmt::format("{}: cannot write: the movie is over the limit of {} frames or {} MiB",
                    path.string(), kMaxMovieFrames, kMaxMovieBytes >> 20));
  }
  write_file(path, text);
}

}  // namespace yokotame
