// The report of `sim` for programs: JSON and CSV.

#include <fmt/format.h>

#include "cli/batch_flags.hpp"
#include "cli/sim_report.hpp"

namespace yokotame::cli {
namespace {

/// A whole number for as long as a double holds it exactly.
Json match_score_json(const GameResult& match) {
  const double product = product_of_lines(match);
  return product < 0x1p53 ? Json(std::llround(product)) : Json(product);
}

Json game_json(const GameResult& game, const Mode& mode) {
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
  if (mode.has(Figures::spins)) {
    record["t_spins"] = game.tally.t_spins;
    record["back_to_backs"] = game.tally.back_to_backs;
    record["difficult_lines"] = game.tally.difficult_lines;
  }
  record["misplaced"] = game.tally.misplaced;
  if (!game.wells.empty()) record["score"] = match_score_json(game);
  for (const GameResult& well : game.wells) record["wells"].push_back(game_json(well, mode));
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
  if (report.mode().has(Figures::style)) {
    const Style style = top_speed_style(report.games);
    summary["top_speed"] = {{"pieces", style.pieces}};
    for (const StyleFigure& figure : kStyleFigures) {
      summary["top_speed"][figure.key] = or_null(style.per_piece(figure.count));
    }
  }
  if (report.mode().has(Figures::spins)) {
    summary["difficult_share"] = totals_of(report.games).difficult_share();
    summary["t_spins_per_100_pieces"] = totals_of(report.games).t_spins_in_100_pieces();
  }
  summary["total_pieces"] = report.pieces();
  summary["seconds"] = report.seconds;
  summary["pieces_per_second"] = report.pieces_a_second();
  return summary;
}

}  // namespace

/// The games are printed one by one: a quarter of a million as one Json would take 300 MB.
void print_sim_json(const SimReport& report) {
  JsonPrinter printer;
  printer.add("settings", settings_json(report.batch, report.agent));
  printer.add_list("games", report.games.size(),
                   [&](std::size_t i) { return game_json(report.games[i], report.mode()); });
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
    Json record =
        report.mode().has(Figures::wells) ? Json{{"match", match}, {"well", well}} : Json::object();
    record.update(game_json(game, report.mode()));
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

}  // namespace yokotame::cli
