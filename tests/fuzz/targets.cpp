#include "targets.hpp"

#include <algorithm>
#include <cstdlib>

#include "ai/guideline/agents.hpp"
#include "ai/sega/agents/classic.hpp"
#include "cli/tbp_bot.hpp"
#include "formats/coach_records.hpp"
#include "formats/document.hpp"
#include "formats/drill.hpp"
#include "formats/fumen.hpp"
#include "formats/game_index.hpp"
#include "formats/recent_files.hpp"
#include "formats/save_state.hpp"
#include "formats/scores.hpp"
#include "formats/settings.hpp"
#include "game/any_game.hpp"

namespace yokotame::test {
namespace {

constexpr std::string_view kFuzzedName = "fuzzed";

/// Parses the bytes, and requires that the value comes back from its own text.
template <typename Parse, typename Format>
auto round_trip(std::string_view bytes, Parse parse, Format format) {
  auto value = parse(bytes, kFuzzedName);
  try {
    if (parse(format(value), kFuzzedName) == value) return value;
  } catch (const FileError& error) {
    throw std::logic_error(std::string("our own text is refused: ") + error.what());
  }
  throw std::logic_error("our own text reads back differently");
}

void play_start_of(const Movie& movie) {
  AnyGame game(movie.setup);
  for (const Run& run : movie.runs) {
    for (std::int64_t i = std::min<std::int64_t>(run.frames, 100); i > 0; --i) game.step(run.input);
  }
}

void check_movie(std::string_view bytes) {
  const Movie movie = round_trip(bytes, parse_movie, format_movie);
  const MovieNotes notes = parse_movie(format_movie(movie), kFuzzedName).notes;
  if (notes.markers != movie.notes.markers || notes.author != movie.notes.author) {
    throw std::logic_error("our own notes read back differently");
  }
  play_start_of(movie);
}

void check_fumen(std::string_view bytes) {
  round_trip(bytes, decode_fumen, [](const auto& pages) { return encode_fumen(pages); });
  play_start_of({parse_fumen(bytes, kFuzzedName), {{100, {Lever::down, 0}}}});
}

void check_state(std::string_view bytes) {
  const SaveState state = round_trip(bytes, parse_save_state, format_save_state);
  for (const SavedWell& well : state.wells) play_start_of(well.movie);
}

void check_settings(std::string_view bytes) {
  const auto parse = [](std::string_view text, auto name) { return parse_settings(text, name); };
  round_trip(bytes, parse, format_settings);
}

void check_scores(std::string_view bytes) {
  round_trip(bytes, parse_scores, format_scores);
}

/// Every agent reads its weights with the same reader; those of classic are small enough to fuzz.
void check_weights(std::string_view bytes) {
  Observation ragged{.board = {{0, 0xAAAAA, 0, 0x55555, 0, 0, 0, 0xAAAAA, 0, 0x55555}},
                     .preview = Piece::O};
  const Pose placement = ragged.board.dropped({Piece::I, 1, 3, 0});
  Value value = 0;
  ClassicAgent(parse_classic_weights(bytes, kFuzzedName))
      .rate(ragged, {&placement, 1}, {&value, 1});
}

void check_drill(std::string_view bytes) {
  round_trip(bytes, parse_drill, format_drill);
}

void check_coach_records(std::string_view bytes) {
  round_trip(bytes, parse_coach_records, format_coach_records);
}

void check_recent_files(std::string_view bytes) {
  round_trip(bytes, parse_recent_files, format_recent_files);
}

void check_game_index(std::string_view bytes) {
  round_trip(bytes, parse_game_index, format_game_index);
}

void check_document(std::string_view bytes) {
  Document document = read_document(bytes, kFuzzedName, {.rules = Ruleset::guideline});
  document.state.frame = std::min<std::int64_t>(document.state.frame, 1000);
  play_start_of({position_in(document), {{100, {Lever::down, 0}}}});
}

/// A bad line changes nothing, so the bot gets them all. The bytes count as refused if any was.
void check_tbp(std::string_view bytes) {
  static const auto agent = guideline::make_agent({AgentKind::score, 200});
  cli::TbpBot bot(agent, true);
  std::string refusal;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
    try {
      if (const std::optional<cli::Json> answer = bot.answer(line)) answer->dump();
    } catch (const cli::BadMessage& error) {
      refusal = cli::Json(error.what()).dump();  // As it goes to the host, which needs UTF-8.
    }
  }
  if (!refusal.empty()) throw FileError(std::string(kFuzzedName) + ": " + refusal);
}

constexpr auto kFuzzTargets = std::to_array<FuzzTarget>({
    {"movie", check_movie},
    {"fumen", check_fumen},
    {"state", check_state},
    {"settings", check_settings},
    {"scores", check_scores},
    {"weights", check_weights},
    {"drill", check_drill},
    {"coach", check_coach_records},
    {"recent", check_recent_files},
    {"games", check_game_index},
    {"document", check_document},
    {"tbp", check_tbp},
});

}  // namespace

bool FuzzTarget::accepts(std::string_view bytes) const {
  try {
    check(bytes);
    return true;
  } catch (const FileError& error) {
    const std::string_view message = error.what();
    const bool plain = std::ranges::none_of(message, [](unsigned char c) { return c < ' '; });
    if (message.starts_with(kFuzzedName) && message.size() < 1000 && plain) return false;
    throw std::logic_error("a message must be one short line that names the file: " +
                           std::string(message));
  }
}

std::span<const FuzzTarget> fuzz_targets() {
  return kFuzzTargets;
}

}  // namespace yokotame::test

/// libFuzzer's entry point. tools/fuzz names the parser in the environment.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace yokotame::test;
  static const char* const name = std::getenv("YOKOTAME_FUZZ_PARSER");
  for (const FuzzTarget& target : fuzz_targets()) {
    if (name == nullptr || target.name == name) target.accepts({data, size});
  }
  return 0;
}
