#include <fmt/core.h>

#include "ai/hand_limits.hpp"
#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "cli/json.hpp"
#include "cli/table.hpp"
#include "formats/movie_text.hpp"

namespace yokotame::cli {
namespace {

/// The first frame on which a movie goes beyond a hand's limit.
struct Breach {
  std::int64_t frame = 0;
  std::string_view cause;
};

struct Playback {
  sega::State state;
  std::optional<Breach> breach;
};

/// Inputs after the game is over reach nothing, so they are neither played nor checked.
Playback play_back(const Movie& movie, Hand hand) {
  sega::Game game(movie.setup);
  HandMemory memory;
  std::optional<Breach> breach;
  for (const Run& run : movie.runs) {
    for (std::int64_t i = 0; i < run.frames && !game.over(); ++i) {
      if (const auto cause = broken_limit(hand, memory, run.input); cause && !breach) {
        breach = {game.state().frames + 1, *cause};
      }
      memory.record(run.input, game.step(run.input).repeated);
    }
  }
  return {game.state(), breach};
}

Json playback_json(const Playback& playback, std::optional<Hand> hand) {
  const sega::State& state = playback.state;
  const bool active = state.phase == sega::Phase::active;
  Json result = {{"frames", state.frames},
                 {"phase", name_of(state.phase)},
                 {"pieces", state.pieces},
                 {"score", state.score},
                 {"lines", state.lines},
                 {"level", state.level},
                 {"active", active ? cells_json(state.active.pose) : Json::array()},
                 {"rows", format_rows(state.stack)}};
  if (hand) {
    result["hand"] = name_of(*hand);
    result["breach"] = nullptr;
    if (const auto& breach = playback.breach) {
      result["breach"] = {{"frame", breach->frame}, {"cause", breach->cause}};
    }
  }
  return result;
}

/// The well, with the piece in play in lower case, and the counters beside it.
void print_well(const sega::State& state) {
  std::vector<std::string> well = format_rows(state.stack);
  well.insert(well.begin(), kHeight - well.size(), std::string(kWidth, letter(Tile::empty)));
  if (state.phase == sega::Phase::active) {
    const Pose pose = state.active.pose;
    for (const Cell cell : cells(pose)) {
      well[cell.y][cell.x] = static_cast<char>(std::tolower(letter(pose.piece)));
    }
  }
  const std::vector<Table::Row> counters = {
      {"frames", grouped(state.frames)}, {"phase", std::string(name_of(state.phase))},
      {"pieces", grouped(state.pieces)}, {"score", grouped(state.score)},
      {"lines", grouped(state.lines)},   {"level", grouped(state.level)},
      {"next", {letter(state.next)}}};

  Table table("llr");
  for (std::size_t y = 0; y < well.size(); ++y) {
    Table::Row row = y < counters.size() ? counters[y] : Table::Row{};
    row.insert(row.begin(), fmt::format("|{}|", well[y]));
    table.add(std::move(row));
  }
  table.add({fmt::format("+{:-<{}}+", "", kWidth)});
  table.print();
}

}  // namespace

int verify_command(CommandLine& line) {
  std::string file;
  std::optional<Hand> hand;
  bool json = false;
  line.argument("MOVIE", file, "The movie file");
  line.option("--hand", "NAME",
              "Also check this hand's limit (tas, mash, human), and name the first frame that "
              "breaks it",
              [&](const std::string& word) { hand = limited_hand(word); });
  line.toggle("--json", json, "Print one JSON object");
  line.footer(
      "Exit status: 0 played, 1 the hand's limit is broken, 2 bad arguments or a bad file.");
  line.parse();

  const Playback playback = play_back(load_movie(file), hand.value_or(Hand::tas));
  if (json) {
    print_json(playback_json(playback, hand));
  } else {
    print_well(playback.state);
  }
  if (const auto& breach = playback.breach) {
    std::fflush(stdout);
    fmt::print(stderr, "{}: frame {} breaks the {} hand's limit: {}\n", file, breach->frame,
               name_of(*hand), breach->cause);
    return kCheckFailed;
  }
  if (hand && !json) fmt::print("Every frame keeps the {} hand's limit.\n", name_of(*hand));
  return kDone;
}

}  // namespace yokotame::cli
