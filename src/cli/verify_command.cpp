#include <fmt/format.h>

#include "ai/sega/hand_limits.hpp"
#include "cli/commands.hpp"
#include "cli/destination.hpp"
#include "cli/game_flags.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/table.hpp"
#include "formats/movie_text.hpp"

namespace yokotame::cli {
namespace {

/// The first frame on which a movie goes beyond a hand's limit.
struct Breach {
  std::int64_t frame = 0;
  std::string cause;
};

struct Replay {
  AnyGame game;
  std::optional<Breach> breach;
};

/// Inputs after the game is over reach nothing, so they are neither played nor checked.
Replay play_back(const Movie& movie, Hand hand, int taps) {
  AnyGame game(movie.setup);
  HandMemory memory;
  std::optional<Breach> breach;
  for (const Run& run : movie.runs) {
    for (std::int64_t i = 0; i < run.frames && !game.over(); ++i) {
      if (const auto cause = broken_limit(hand, memory, run.input, movie.setup.revision, taps);
          cause && !breach) {
        breach = {game.status().frames + 1, *cause};
      }
      memory.record(run.input, game.step(run.input).repeated);
    }
  }
  return {game, breach};
}

/// What a ruleset adds to a Status.
struct RulesetDetails {
  std::vector<std::string> rows;  ///< The hidden ones too.
  Json keys;
  std::vector<Table::Row> counters;
};

RulesetDetails details_of(const sega::State& state) {
  const std::string next = {letter(state.next)};
  return {format_rows(state.stack), {{"next", next}}, {{"next", next}}};
}

RulesetDetails details_of(const guideline::State& state) {
  std::string next;
  for (const Piece piece : state.previews) next += letter(piece);
  const std::string hold(1, state.hold ? letter(*state.hold) : '-');
  return {format_rows(state.well),
          {{"hold", state.hold ? Json(hold) : Json()},
           {"next", next},
           {"back_to_back", state.chain.back_to_back},
           {"clears_in_a_row", state.chain.clears}},
          {{"next", next}, {"hold", hold}}};
}

RulesetDetails details_of(const AnyGame& game) {
  return game.visit_state([](const auto& state) { return details_of(state); });
}

Json replay_json(const Replay& replay, std::optional<Hand> hand) {
  const Status state = replay.game.status();
  const RulesetDetails details = details_of(replay.game);
  const bool active = state.phase == sega::Phase::active;
  Json result = {{"frames", state.frames},
                 {"phase", name_of(state.phase)},
                 {"pieces", state.pieces},
                 {"score", state.score},
                 {"lines", state.lines},
                 {"level", state.level},
                 {"active", active ? cells_json(state.active) : Json::array()},
                 {"rows", details.rows}};
  result.update(details.keys);
  if (hand) {
    result["hand"] = name_of(*hand);
    result["breach"] = nullptr;
    if (const auto& breach = replay.breach) {
      result["breach"] = {{"frame", breach->frame}, {"cause", breach->cause}};
    }
  }
  return result;
}

/// The well, with the piece in play in lower case, and the counters beside it.
void print_well(const AnyGame& game) {
  const Status state = game.status();
  auto [well, keys, own_counters] = details_of(game);
  const int active_top = std::ranges::min(cells(state.active), {}, &Cell::y).y;
  const int top = std::min({0, active_top, kHeight - static_cast<int>(well.size())});
  well.insert(well.begin(), kHeight - top - well.size(), std::string(kWidth, letter(Tile::empty)));
  if (state.phase == Phase::active) {
    for (const Cell cell : cells(state.active)) {
      well[cell.y - top][cell.x] = static_cast<char>(std::tolower(letter(state.active.piece)));
    }
  }
  std::vector<Table::Row> counters = {
      {"frames", grouped(state.frames)}, {"phase", std::string(name_of(state.phase))},
      {"pieces", grouped(state.pieces)}, {"score", grouped(state.score)},
      {"lines", grouped(state.lines)},   {"level", grouped(state.level)}};
  counters.insert(counters.end(), own_counters.begin(), own_counters.end());

  Table table("llr");
  for (std::size_t y = 0; y < well.size(); ++y) {
    Table::Row row = y < counters.size() ? counters[y] : Table::Row{};
    const char wall = static_cast<int>(y) + top < 0 ? ':' : '|';  // Hidden rows stand out.
    row.insert(row.begin(), wall + well[y] + wall);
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
  line.argument("MOVIE", file, "A movie or a saved state");
  line.option("--hand", "NAME",
              "Also check this hand's limit (tas, mash, human), and name the first frame that "
              "breaks it",
              [&](const std::string& word) { hand = limited_hand(word); });
  SkillFlags skill;
  skill.declare_limit(line);
  line.toggle("--json", json, "Print one JSON object");
  line.footer(
      "Exit status: 0 played, 1 the hand's limit is broken, 2 bad arguments or a bad file.");
  line.parse();

  const Movie movie = read_input_movie(file);
  // These flags set no limit but the human hand's.
  if (!hand && (line.given("--taps") || line.given("--skill"))) hand = Hand::human;
  if (hand) require_hands(movie.setup.rules, "--hand");
  const Replay replay = play_back(movie, hand.value_or(Hand::tas), skill.over(kFlawless).taps);
  if (json) {
    print_json(replay_json(replay, hand));
  } else {
    print_well(replay.game);
  }
  if (const auto& breach = replay.breach) {
    flush_output();
    fmt::print(stderr, "{}: frame {} breaks the {} hand's limit: {}\n", file, breach->frame,
               name_of(*hand), breach->cause);
    return kCheckFailed;
  }
  if (hand && !json) fmt::print("Every frame keeps the {} hand's limit.\n", name_of(*hand));
  return kDone;
}

}  // namespace yokotame::cli
