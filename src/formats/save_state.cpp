#include "formats/save_state.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>
#include <set>

#include "formats/movie_text.hpp"
#include "formats/text.hpp"

namespace yokotame {

template <>
inline constexpr auto kNames<bool> = std::to_array<std::string_view>({"no", "yes"});

namespace {

constexpr std::string_view kStateFormat = "yokotame-state";
constexpr int kMostSavedWells = 8;

bool starts_with_word(std::string_view line, std::string_view word) {
  return equal_ignoring_case(take_word(line), word);
}

/// Spells as %XX what a line could not hold, such as a `#` or a space at its end.
std::string escape_path(std::string_view path) {
  std::string escaped;
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    const bool plain = byte > ' ' && byte < 0x7F && c != '#' && c != '%';
    escaped += plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
  }
  return escaped;
}

class StateParser {
 public:
  StateParser(std::string_view bytes, std::string_view name) : reader_(bytes, name), name_(name) {}

  SaveState parse() && {
    reader_.header(kStateFormat, kSaveStateVersion);
    advance();
    SaveState state;
    state.frame = expect_number("frame", 0, kMaxMovieFrames);
    state.wells.resize(expect_number("wells", 1, kMostSavedWells));
    std::int64_t longest = 0;
    int number = 0;
    for (SavedWell& well : state.wells) {
      ++number;
      expect_number("well", number, number);
      read_seat(well, state.wells.size() == 1);
      well.movie = read_movie();
      longest = std::max(longest, well.movie.frames());
    }
    if (line_) reader_.fail("there are more wells than 'wells:' says");
    if (state.frame > longest) {
      reader_.fail(fmt::format("the inputs end at frame {}, before the saved frame {}", longest,
                               state.frame));
    }
    return state;
  }

 private:
  void advance() { line_ = reader_.next(); }

  std::string_view line(std::string_view wanted) const {
    if (!line_) reader_.fail(fmt::format("the file is cut short: {} is missing", wanted));
    return *line_;
  }

  std::int64_t expect_number(std::string_view key, std::int64_t least, std::int64_t most) {
    const Field field = reader_.field(line(fmt::format("'{}:'", key)));
    if (field.key != key) reader_.fail(must_be("this key", key, field.key));
    const std::int64_t value = reader_.number(field.value, key, least, most);
    advance();
    return value;
  }

  void read_seat(SavedWell& well, bool alone) {
    std::set<std::string> keys;
    for (; !starts_with_word(line("a well's movie"), "yokotame-movie"); advance()) {
      const Field field = reader_.field(*line_);
      if (!keys.insert(field.key).second) {
        reader_.fail(fmt::format("the key {} is repeated", in_quotes(field.key)));
      }
      read_setting(field, well);
      if (well.match_wells > 1 && !alone)
        reader_.fail("a match has one lever, so 'wells:' must be 1");
    }
  }

  void read_setting(const Field& field, SavedWell& well) const {
    const auto count = [&] {
      return static_cast<int>(
          reader_.number(field.value, field.key, 0, std::numeric_limits<int>::max()));
    };
    if (field.key == "replaying") {
      well.replaying = reader_.choice<bool>(field.value, field.key);
    } else if (field.key == "person") {
      well.person = reader_.choice<bool>(field.value, field.key);
    } else if (field.key == "agent") {
      well.agent = field.value;
    } else if (field.key == "effort") {
      well.effort = count();
    } else if (field.key == "weights") {
      well.weights = read_path(field.value);
    } else if (field.key == "hand") {
      well.hand = reader_.choice<Hand>(field.value, field.key);
    } else if (field.key == "reaction") {
      well.reaction = count();
    } else if (field.key == "jitter") {
      well.jitter = count();
    } else if (field.key == "pace") {
      well.pace = count();
    } else if (field.key == "holds") {
      well.holds = reader_.choice<bool>(field.value, field.key);
    } else if (field.key == "match-wells") {
      well.match_wells =
          static_cast<int>(reader_.number(field.value, field.key, 2, kMostMatchWells));
    } else {
      reader_.fail(fmt::format("unknown key {}", in_quotes(field.key)));
    }
  }

  std::string read_path(std::string_view text) const {
    std::string path;
    for (std::size_t at = 0; at < text.size(); ++at) {
      unsigned byte = static_cast<unsigned char>(text[at]);
      if (byte == '%') {
        const std::string_view hex = text.substr(at + 1, 2);
        const char* end = hex.data() + hex.size();
        if (hex.size() < 2 || std::from_chars(hex.data(), end, byte, 16).ptr != end) {
          reader_.fail("a % in a path must be followed by two hexadecimal digits");
        }
        at += hex.size();
      }
      path += static_cast<char>(byte);
    }
    return path;
  }

  /// Hands the lines up to the next well to the movie parser, each at its own line number.
  Movie read_movie() {
    std::string text;
    int number = 1;
    bool has_inputs = false;
    for (; line_ && !is_key("well"); advance()) {
      text.append(reader_.line() - number, '\n').append(*line_);
      number = reader_.line();
      has_inputs = has_inputs || is_key("inputs");
    }
    if (!has_inputs) reader_.fail("the file is cut short: a well has no 'inputs:'");
    return parse_movie(text, name_);
  }

  bool is_key(std::string_view key) const {
    return line_->find(':') != std::string_view::npos && reader_.field(*line_).key == key;
  }

  LineReader reader_;
  std::string_view name_;
  std::optional<std::string_view> line_;
};

}  // namespace

bool is_save_state(std::string_view bytes, std::string_view name) {
  LineReader reader(bytes, name);
  return starts_with_word(reader.next().value_or(""), kStateFormat);
}

SaveState parse_save_state(std::string_view bytes, std::string_view name) {
  return StateParser(bytes, name).parse();
}

std::string format_save_state(const SaveState& state) {
  std::string text = fmt::format("{} {}\nframe: {}\nwells: {}\n", kStateFormat, kSaveStateVersion,
                                 state.frame, state.wells.size());
  int number = 0;
  for (const SavedWell& well : state.wells) {
    text += fmt::format("\nwell: {}\nreplaying: {}\nperson: {}\nagent: {}\neffort: {}\n", ++number,
                        name_of(well.replaying), name_of(well.person), well.agent, well.effort);
    if (!well.weights.empty()) text += fmt::format("weights: {}\n", escape_path(well.weights));
    text += fmt::format("hand: {}\nreaction: {}\njitter: {}\n", name_of(well.hand), well.reaction,
                        well.jitter);
    if (well.pace != 0) text += fmt::format("pace: {}\n", well.pace);
    if (!well.holds) text += fmt::format("holds: {}\n", name_of(well.holds));
    if (well.match_wells > 1) text += fmt::format("match-wells: {}\n", well.match_wells);
    text += format_movie(well.movie);
  }
  return text;
}

}  // namespace yokotame
