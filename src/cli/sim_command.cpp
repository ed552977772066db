#include <fmt/core.h>

#include <cmath>

#include "cli/batch_flags.hpp"
#include "cli/commands.hpp"
#include "cli/table.hpp"
#include "game/rulesets.hpp"

namespace yokotame::cli {
namespace {

/// Keeps a movie inside the format's limit, even at 200 frames a piece.
constexpr std::int64_t kMaxRecordedPieces = 250'000;
/// The table lists no more; --csv and --json list every game.
constexpr std::size_t kMaxListedGames = 50;

struct StyleFigure {
  std::string_view key;
  std::string_view label;
  std::int64_t Style::*count;
  bool is_share;
};

constexpr auto kStyleFigures = std::to_array<StyleFigure>({
    {"auto_repeat_share", "Moved by auto-repeat", &Style::repeated, true},
    {"charged_share", "Charged before spawn", &Style::charged, true},
    {"after_landing_share", "Turned or shifted after landing", &Style::corrected, true},
    {"pushes_per_piece", "Sideways pushes a piece", &Style::pushes, false},
    {"presses_per_piece", "Button presses a piece", &Style::presses, false},
});

struct SimReport {
  Batch batch;
  AgentSettings agent;
  std::span<const GameResult> games;
  double seconds = 0;
  bool interrupted = false;

  Ruleset rules() const { return batch.setup.rules; }
  /// On a shared lever, a push belongs to no one piece.
  bool has_style() const { return traits_of(rules()).hands && batch.wells == 1; }
  std::int64_t pieces() const { return totals_of(games).pieces; }
  std::int64_t pieces_a_second() const {
    return std::llround(static_cast<double>(pieces()) / std::max(seconds, 1e-6));
  }
};

/// A whole number for as long as a double holds it exactly.
Json match_score_json(const GameResult& match) {
  const double product = product_of_lines(match);
  return product < 0x1p53 ? Json(std::llround(product)) : Json(product);
}

Json game_json(const GameResult& game, Ruleset rules) {
  Json record = {{"seed", game.seed},
                 {"frames", game.frames},
                 {"pieces", game.pieces},
                 {"score", game.score},
                 {"lines", game.lines},
                 {"level", game.level},
                 {"topped_out", game.topped_out},
                 {"tetrises", game.tally.tetrises},
                 {"all_clears", game.tally.all_clears},
                 {"lines_at_max", or_null(game.tally.lines_at_max)},
                 {"interrupted", game.interrupted}};
  if (traits_of(rules).spins) {
    record["t_spins"] = game.tally.t_spins;
    record["back_to_backs"] = game.tally.back_to_backs;
    record["difficult_lines"] = game.tally.difficult_lines;
  }
  if (!game.wells.empty()) record["score"] = match_score_json(game);
  for (const GameResult& well : game.wells) record["wells"].push_back(game_json(well, rules));
  return record;
}

Json spread_json(const Spread& spread) {
  return {{"median", spread.median.value},
          {"median_interval", interval_json(spread.median)},
          {"min", spread.least},
          {"max", spread.most},
          {"mean", spread.mean ? Json(spread.mean->value) : Json()},
          {"mean_interval", interval_json(spread.mean.value_or(Estimate{}))}};
}

Json summary_json(const SimReport& report) {
  Json summary = {{"games", report.games.size()}, {"interrupted", report.interrupted}};
  if (report.games.empty()) return summary;
  for (const Outcome& outcome : outcomes_of(report.batch)) {
    const std::int64_t count = count_of(report.games, outcome);
    const Estimate share = share_of(count, std::ssize(report.games));
    summary[outcome.key] = {
        {"games", count}, {"share", share.value}, {"share_interval", interval_json(share)}};
  }
  for (const Measure& measure : measures_of(report.batch)) {
    summary[measure.key] = spread_json(spread_of(report.games, measure));
  }
  if (report.has_style()) {
    const Style style = top_speed_style(report.games);
    summary["top_speed"] = {{"pieces", style.pieces}};
    for (const StyleFigure& figure : kStyleFigures) {
      summary["top_speed"][figure.key] = or_null(style.per_piece(figure.count));
    }
  }
  if (traits_of(report.rules()).spins) {
    summary["difficult_share"] = totals_of(report.games).difficult_share();
    summary["t_spins_per_100_pieces"] = totals_of(report.games).t_spins_in_100_pieces();
  }
  summary["total_pieces"] = report.pieces();
  summary["seconds"] = report.seconds;
  summary["pieces_per_second"] = report.pieces_a_second();
  return summary;
}

/// The games are printed one by one: a quarter of a million as one Json would take 300 MB.
void print_sim_json(const SimReport& report) {
  JsonPrinter printer;
  printer.add("settings", settings_json(report.batch, report.agent));
  printer.add_list("games", report.games.size(),
                   [&](std::size_t i) { return game_json(report.games[i], report.rules()); });
  printer.add("summary", summary_json(report));
  JsonPrinter::finish();
}

void print_sim_csv(const SimReport& report) {
  const auto print_line = [](const Json& record, bool keys) {
    std::string line;
    for (const auto& item : record.items()) {
      if (!item.value().is_null() || keys) line += keys ? item.key() : on_one_line(item.value());
      line += ',';
    }
    line.pop_back();
    fmt::print("{}\n", line);
  };
  // A match takes a line for each well, which begins with the match's seed and the well's number.
  const auto record_of = [&](const GameResult& game, std::uint32_t match, std::size_t well) {
    Json record = report.batch.wells > 1 ? Json{{"match", match}, {"well", well}} : Json::object();
    record.update(game_json(game, report.rules()));
    return record;
  };
  print_line(record_of({}, 0, 0), true);
  for (const GameResult& game : report.games) {
    if (game.wells.empty()) print_line(record_of(game, 0, 0), false);
    for (std::size_t well = 0; well < game.wells.size(); ++well) {
      print_line(record_of(game.wells[well], game.seed, well), false);
    }
  }
}

/// A count, or a median of two.
std::string count_text(double value) {
  return value == kNever ? "never" : grouped(value, value == std::floor(value) ? 0 : 1);
}

std::string ending_text(const GameResult& game) {
  if (game.interrupted) return "interrupted";
  if (!game.topped_out) return "";
  if (game.wells.empty()) return "topped out";
  const auto lost = std::ranges::find(game.wells, true, &GameResult::topped_out);
  return fmt::format("well {} topped out", lost - game.wells.begin());
}

void print_game_table(std::span<const GameResult> games, std::span<const Measure> measures) {
  Table::Row headings = {"Seed"};
  for (const Measure& measure : measures) headings.emplace_back(measure.label);
  Table table(std::string(headings.size(), 'r') + 'l', headings);
  for (const GameResult& game : games) {
    Table::Row row = {std::to_string(game.seed)};
    for (const Measure& measure : measures) row.push_back(count_text(measure.of(game)));
    row.push_back(ending_text(game));
    table.add(std::move(row));
  }
  table.print();
}

void print_spread_table(std::span<const GameResult> games, std::span<const Measure> measures) {
  Table table("lrrrrr", {"", "Median", "95% interval", "Least", "Most", "Mean"});
  for (const Measure& measure : measures) {
    const Spread spread = spread_of(games, measure);
    table.add({std::string(measure.label), count_text(spread.median.value),
               interval_text(spread.median, count_text), count_text(spread.least),
               count_text(spread.most), spread.mean ? grouped(spread.mean->value, 1) : "-"});
  }
  table.print();
}

void print_outcome_table(std::span<const GameResult> games, std::span<const Outcome> outcomes) {
  Table table("lrrr", {"", "Games", "Share", "95% interval"});
  for (const Outcome& outcome : outcomes) {
    const std::int64_t count = count_of(games, outcome);
    const Estimate share = share_of(count, std::ssize(games));
    table.add({std::string(outcome.label),
               fmt::format("{} of {}", grouped(count), grouped(std::ssize(games))),
               percent(share.value), interval_text(share, percent)});
  }
  table.print();
}

void print_style_table(const Style& style) {
  if (style.pieces == 0) {
    fmt::print("No piece was played at top speed, a row a frame.\n");
    return;
  }
  Table table("lr", {"At top speed", counted(style.pieces, "piece")});
  for (const StyleFigure& figure : kStyleFigures) {
    const double value = *style.per_piece(figure.count);
    table.add({std::string(figure.label), figure.is_share ? percent(value) : grouped(value, 2)});
  }
  table.print();
}

void print_spin_table(const Totals& totals) {
  Table table("lr");
  table.add({"Lines from tetrises and T-spins", percent(totals.difficult_share())});
  table.add({"T-spin clears in 100 pieces", grouped(totals.t_spins_in_100_pieces(), 2)});
  table.print();
}

void print_sim_tables(const SimReport& report) {
  fmt::print("{}\n{}\n\n", describe_player(report.agent, report.batch),
             describe_batch(report.batch));
  if (report.games.empty()) return;
  if (report.games.size() <= kMaxListedGames) {
    print_game_table(report.games, measures_of(report.batch));
  } else {
    fmt::print("--csv and --json list each of the {}.\n",
               counted(std::ssize(report.games), "game"));
  }
  fmt::print("\n");
  if (report.games.size() > 1) {
    print_spread_table(report.games, measures_of(report.batch));
    fmt::print("\n");
  }
  print_outcome_table(report.games, outcomes_of(report.batch));
  fmt::print("\n");
  if (report.has_style()) print_style_table(top_speed_style(report.games));
  if (traits_of(report.rules()).spins) print_spin_table(totals_of(report.games));
  if (report.batch.wells > 1)
    fmt::print("Counts are summed over the wells; --json and --csv give each well's.\n");
  fmt::print("\n{} in {:.2f} s: {} a second.\n", counted(report.pieces(), "piece"), report.seconds,
             counted(report.pieces_a_second(), "piece"));
}

}  // namespace

int sim_command(CommandLine& line) {
  GameFlags game(line);
  Batch batch;
  int threads = 0;
  bool json = false;
  bool csv = false;
  declare_batch_flags(line, batch, threads);
  line.heading("Output");
  line.path("--record", "DIR", batch.record,
            "Write each game to DIR/SEED.movie, or each well K to DIR/SEED-K.movie");
  line.toggle("--json", json, "Print one JSON object");
  line.toggle("--csv", csv, "Print a line of comma-separated values for each game");
  line.footer("Ctrl-C prints the results so far.");
  line.parse();
  if (json && csv) throw UsageError("give --json or --csv, not both");
  if (!batch.record.empty() && batch.pieces > kMaxRecordedPieces && !batch.stop_at_max) {
    throw UsageError(must_be("with --record, --pieces", number_range(1, kMaxRecordedPieces),
                             std::to_string(batch.pieces)));
  }

  batch.setup = game.setup();
  game.check(batch.setup.rules);
  batch.hand = game.hand;
  batch.wells = game.wells;
  const Entrant entrant = make_entrant(batch, game.agent);
  const Played played = play_watched({&entrant, 1}, threads);
  const SimReport report{batch, game.agent, played.results[0], played.seconds, played.interrupted};
  if (played.interrupted) {
    fmt::print(stderr, "Interrupted: these are the results so far, unfinished games included.\n");
  }
  if (json) {
    print_sim_json(report);
  } else if (csv) {
    print_sim_csv(report);
  } else {
    print_sim_tables(report);
  }
  return played.interrupted ? kInterrupted : kDone;
}

}  // namespace yokotame::cli
