// The report of `sim` for people.

#include <fmt/format.h>

#include "cli/batch_flags.hpp"
#include "cli/sim_report.hpp"
#include "cli/table.hpp"

namespace yokotame::cli {
namespace {

/// The table lists no more; --csv and --json list every game.
constexpr std::size_t kMaxListedGames = 50;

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

}  // namespace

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
  if (report.mode().has(Figures::style)) print_style_table(top_speed_style(report.games));
  if (report.mode().has(Figures::spins)) print_spin_table(totals_of(report.games));
  if (report.mode().has(Figures::wells))
    fmt::print("Counts are summed over the wells; --json and --csv give each well's.\n");
  fmt::print("\n{} in {:.2f} s: {} a second.\n", counted(report.pieces(), "piece"), report.seconds,
             counted(report.pieces_a_second(), "piece"));
}

}  // namespace yokotame::cli
