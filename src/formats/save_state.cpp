#include "formats/save_state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <limits>
#include <set>

#include "formats/movie_text.hpp"
#include "formats/text.hpp"

namespace yokotame {

template <>
inline constexpr auto kNames<bool> = std::to_array<std::string_view>({"no", "yes"});

namespace {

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

std::string format_player(std::string_view start, const SavedPlayer& player) {
  std::string text = fmt::format("player: {}\nperson: {}\nagent: {}\neffort: {}\n", start,
                                 name_of(player.person), player.agent, player.effort);
  if (!player.weights.empty()) text += fmt::format("weights: {}\n", escape_path(player.weights));
  if (!player.classic_weights.empty())
    text += fmt::format("classic-weights: {}\n", fmt::join(player.classic_weights, " "));
  text += fmt::format("hand: {}\n", name_of(player.hand));
  if (const auto& skill = player.skill) {
    text += fmt::format("skill: {}\ntaps: {}\nreaction: {}\njitter: {}\nslips-in-10000: {}\n",
                        name_of(skill->preset), skill->taps, skill->reaction, skill->jitter,
                        skill->slips);
  }
  if (player.pace != 0) text += fmt::format("pace: {}\n", player.pace);
  if (!player.holds) text += fmt::format("holds: {}\n", name_of(player.holds));
  return text;
}

std::string format_well(const SavedWell& well) {
  std::string text = fmt::format("replaying: {}\n", name_of(well.replaying));
  if (well.match_wells > 1) text += fmt::format("match-wells: {}\n", well.match_wells);
  for (const auto [first, last] : well.by_person)
    text += fmt::format("by-person: {} {}\n", first, last);
  for (const auto [first, last] : well.edited) text += fmt::format("edited: {} {}\n", first, last);
  for (const auto& [frame, input] : well.forced)
    text += fmt::format("forced: {}\n", format_run({frame, input}));
  for (const auto& [pose, frame] : well.old.pieces) {
    text += fmt::format("old-piece: {} {} {} {} {}\n", frame, letter(pose.piece), pose.turn, pose.x,
                        pose.y);
  }
  for (const auto [first, last] : well.old.edits)
    text += fmt::format("old-edit: {} {}\n", first, last);
  for (const Run& run : well.old.later) text += fmt::format("old-input: {}\n", format_run(run));
  for (const SavedPlayer& player : well.players) {
    text += format_player(std::to_string(player.start), player);
  }
  if (well.next) text += format_player("next", *well.next);
  return text + format_movie(well.movie);
}

class StateParser {
 public:
  StateParser(std::string_view bytes, std::string_view name) : reader_(bytes, name) {}

  SaveState parse() && {
    version_ = reader_.header(kStateFormat, kSaveStateVersion);
    advance();
    SaveState state;
    if (version_ > 1) read_labels(state);
    state.frame = expect_number("frame", 0, kMaxMovieFrames);
    state.wells.resize(expect_number("wells", 1, kMostSavedWells));
    std::int64_t longest = 0;
    int number = 0;
    for (SavedWell& well : state.wells) {
      ++number;
      expect_number("well", number, number);
      read_well(well, state.wells.size() == 1);
      longest = std::max(longest, well.movie.frames());
    }
    if (state.frame > longest) {
      reader_.fail(tr("the inputs end at frame {last}, before the saved frame {frame}",
                      {{"last", longest}, {"frame", state.frame}}));
    }
    if (version_ > 1 && equal_ignoring_case(line(tr("the closing 'well: none'")), "well: none"))
      advance();
    if (line_) reader_.fail(tr("there are more wells than 'wells:' says"));
    return state;
  }

 private:
  void advance() { line_ = reader_.next(); }

  std::string_view line(std::string_view wanted) const {
    if (!line_)
      reader_.fail(tr("the file is cut short: {expected} is missing", {{"expected", wanted}}));
    return *line_;
  }

  std::int64_t expect_number(std::string_view key, std::int64_t least, std::int64_t most) {
    const Field field = reader_.field(line(fmt::format("'{}:'", key)));
    if (field.key != key) reader_.fail(must_be(tr("this key"), key, field.key));
    const std::int64_t value = reader_.number(field.value, key, least, most);
    advance();
    return value;
  }

  void read_labels(SaveState& state) {
    if (reader_.field(line("'frame:'")).key == "name") {
      state.name = reader_.text_value();
      advance();
    }
    if (const Field field = reader_.field(line("'frame:'")); field.key == "movie") {
      state.movie_path = read_path(field.value);
      advance();
    }
  }

  void read_well(SavedWell& well, bool alone) {
    // Version 1 has one player, with no line to begin it.
    if (version_ == 1) well.players.emplace_back();
    std::set<std::string> keys;
    for (; !starts_with_word(line(tr("a well's movie")), "yokotame-movie"); advance()) {
      const Field field = reader_.field(*line_);
      if (version_ > 1 && (read_repeating_key(field, well) || read_pending_edit(field, well))) {
        keys.clear();
        continue;
      }
      if (!keys.insert(field.key).second) {
        reader_.fail(tr("the key {key} is repeated", {{"key", in_quotes(field.key)}}));
      }
      read_setting(field, well);
      if (well.match_wells > 1 && !alone)
        reader_.fail(tr("a match has one lever, so 'wells:' must be 1"));
    }
    if (well.players.empty()) reader_.fail(tr("a well has no 'player: 0' before its movie"));
    reader_.put_back();
    well.movie = read_movie(reader_, "well");
    for (const auto* ranges : {&well.by_person, &well.edited}) {
      if (ranges->empty() || ranges->back().last <= well.movie.frames()) continue;
      reader_.fail(tr("the inputs end before frame {frame}, which is said to have been played",
                      {{"frame", ranges->back().last}}));
    }
    const SavedPlacements& old = well.old;
    if (!old.later.empty() && (old.edits.empty() || old.edits.back().last > well.movie.frames()))
      reader_.fail(tr("'old-input:' must follow an 'old-edit:' that is within the inputs"));
    advance();
  }

  /// A number, and an input as a movie writes it.
  Run read_run(const Field& field) const {
    try {
      return parse_runs(field.value, field.key).at(0);
    } catch (const std::exception&) {
      reader_.fail(must_be(field.key, tr("a number and an input, such as '12 L A'"), field.value));
    }
  }

  LockedPiece read_locked_piece(std::string_view words) const {
    const std::int64_t frame =
        reader_.number(take_word(words), tr("the frame"), 0, kMaxMovieFrames);
    const std::vector<Piece> piece = read_queue(reader_, take_word(words));
    const auto small = [&](const char* what, int least, int most) {
      return static_cast<std::int8_t>(reader_.number(take_word(words), what, least, most));
    };
    return {{piece.front(), small(tr("the turn"), 0, turn_count(piece.front()) - 1),
             small("x", -3, kWidth), small("y", -2 * kHeight, kHeight)},
            frame};
  }

  /// Returns whether the field was about an edit that the AI or Replan has yet to act on.
  bool read_pending_edit(const Field& field, SavedWell& well) {
    if (field.key == "forced") {
      const Run run = read_run(field);
      well.forced[run.frames] = run.input;
    } else if (field.key == "old-piece") {
      well.old.pieces.push_back(read_locked_piece(field.value));
    } else if (field.key == "old-edit") {
      std::string_view words = field.value;
      const std::int64_t first =
          reader_.number(take_word(words), tr("the first frame"), 0, kMaxMovieFrames);
      well.old.edits.push_back(
          {first, reader_.number(take_word(words), tr("the last frame"), first, kMaxMovieFrames)});
    } else if (field.key == "old-input") {
      well.old.later.push_back(read_run(field));
      later_frames_ += well.old.later.back().frames;
      if (later_frames_ > kMaxMovieFrames)
        reader_.fail(tr("the old inputs are longer than any movie"));
    } else {
      return false;
    }
    return true;
  }

  /// Returns whether the field was one of them.
  bool read_repeating_key(const Field& field, SavedWell& well) const {
    if (field.key == "by-person" || field.key == "edited") {
      std::vector<FrameRange>& ranges = field.key == "edited" ? well.edited : well.by_person;
      std::string_view words = field.value;
      const std::int64_t least = ranges.empty() ? 1 : ranges.back().last + 1;
      const std::int64_t first =
          reader_.number(take_word(words), tr("the first frame"), least, kMaxMovieFrames);
      ranges.push_back(
          {first, reader_.number(take_word(words), tr("the last frame"), first, kMaxMovieFrames)});
      return true;
    }
    if (field.key != "player") return false;
    if (well.next) reader_.fail(tr("'player: next' must be a well's last player"));
    if (well.players.empty()) {
      well.players.push_back({reader_.number(field.value, tr("the first player's frame"), 0, 0)});
    } else if (equal_ignoring_case(field.value, "next")) {
      well.next.emplace();
    } else {
      well.players.push_back({reader_.number(field.value, tr("a player's frame"),
                                             well.players.back().start + 1, kMaxMovieFrames)});
    }
    return true;
  }

  void read_setting(const Field& field, SavedWell& well) const {
    if (field.key == "replaying") {
      well.replaying = reader_.choice<bool>(field.value, field.key);
    } else if (field.key == "match-wells") {
      well.match_wells =
          static_cast<int>(reader_.number(field.value, field.key, 2, kMostMatchWells));
    } else if (well.players.empty()) {
      reader_.fail(tr("unknown key {key} before 'player:'", {{"key", in_quotes(field.key)}}));
    } else {
      read_player_setting(field, well.next ? *well.next : well.players.back());
    }
  }

  void read_player_setting(const Field& field, SavedPlayer& player) const {
    const auto count = [&] {
      return static_cast<int>(
          reader_.number(field.value, field.key, 0, std::numeric_limits<int>::max()));
    };
    // Before version 3 there was no skill, so the dials were those of a flawless hand.
    const auto dial = [&](int Skill::*member, int least, int most) {
      if (!player.skill) player.skill = kFlawless;
      (*player.skill).*member =
          static_cast<int>(reader_.number(field.value, field.key, least, most));
    };
    if (field.key == "person") {
      player.person = reader_.choice<bool>(field.value, field.key);
    } else if (field.key == "agent") {
      player.agent = field.value;
    } else if (field.key == "effort") {
      player.effort = count();
    } else if (field.key == "weights") {
      player.weights = read_path(field.value);
    } else if (field.key == "classic-weights") {
      constexpr int kLimit = 30'000;
      for (std::string_view words = field.value; !trimmed(words).empty();)
        player.classic_weights.push_back(
            static_cast<int>(reader_.number(take_word(words), field.key, -kLimit, kLimit)));
    } else if (field.key == "hand") {
      player.hand = reader_.choice<Hand>(field.value, field.key);
    } else if (field.key == "skill") {
      if (player.skill) reader_.fail(tr("'skill:' must come before its dials"));
      player.skill = skill_of(reader_.choice<Skill::Preset>(field.value, field.key));
    } else if (field.key == "taps") {
      dial(&Skill::taps, kFewestTaps, kMostTaps);
    } else if (field.key == "reaction") {
      dial(&Skill::reaction, 0, kMaxReaction);
    } else if (field.key == "jitter") {
      dial(&Skill::jitter, 0, kMaxJitter);
    } else if (field.key == "slips-in-10000") {
      dial(&Skill::slips, 0, kAlwaysSlips);
    } else if (field.key == "pace") {
      player.pace = count();
    } else if (field.key == "holds") {
      player.holds = reader_.choice<bool>(field.value, field.key);
    } else {
      reader_.fail(tr("unknown key {key}", {{"key", in_quotes(field.key)}}));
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
          reader_.fail(tr("a % in a path must be followed by two hexadecimal digits"));
        }
        at += hex.size();
      }
      path += static_cast<char>(byte);
    }
    return path;
  }

  LineReader reader_;
  int version_ = 0;
  std::int64_t later_frames_ = 0;
  std::optional<std::string_view> line_;
};

}  // namespace

SaveState parse_save_state(std::string_view bytes, std::string_view name) {
  return StateParser(bytes, name).parse();
}

std::string format_save_state(const SaveState& state) {
  std::string text = fmt::format("{} {}\n", kStateFormat, kSaveStateVersion);
  if (!state.name.empty()) text += fmt::format("name: {}\n", escape_text(state.name));
  if (!state.movie_path.empty()) text += fmt::format("movie: {}\n", escape_path(state.movie_path));
  text += fmt::format("frame: {}\nwells: {}\n", state.frame, state.wells.size());
  int number = 0;
  for (const SavedWell& well : state.wells) {
    text += fmt::format("\nwell: {}\n{}", ++number, format_well(well));
  }
  // A file that is cut anywhere lacks this line.
  return text + "\nwell: none\n";
}

}  // namespace yokotame
