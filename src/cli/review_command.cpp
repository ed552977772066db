#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ai/sega/review/review.hpp"
#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/language_flag.hpp"
#include "cli/progress.hpp"
#include "cli/table.hpp"
#include "text/message.hpp"

namespace yokotame::cli {
namespace {

using review::PieceReview;
using review::Summary;

double in_hundredths(double number) {
  return std::round(100 * number) / 100;
}

int least_margin_of_bar(int bar) {
  return Summary::kLeastMargin + bar * Summary::kBarFrames;
}

Json reviewed_piece_json(const PieceReview& piece) {
  return {{"number", piece.number},
          {"frame", piece.frame},
          {"piece", std::string{letter(piece.played.piece)}},
          {"cells", cells_json(piece.played)},
          {"best_cells", cells_json(piece.best)},
          {"loss", piece.loss},
          {"verdict", name_of(piece.verdict())},
          {"cause", piece.cause ? Json(name_of(*piece.cause)) : Json()},
          {"late_by", or_null(piece.late_by)},
          {"charge_margin", or_null(piece.charge_margin)},
          {"sentence", piece.cause ? Json(piece.sentence) : Json()}};
}

void print_review_as_json(std::span<const PieceReview> pieces, review::Aim aim) {
  const Summary summary = summarise(pieces);
  Json verdicts = Json::object();
  for (std::size_t i = 0; i < summary.verdicts.size(); ++i)
    verdicts[std::string(kNames<review::Verdict>[i])] = summary.verdicts[i];
  Json causes = Json::object();
  for (const review::Cause cause : review::kCauses) {
    const auto [count, loss] = summary.causes[static_cast<int>(cause)];
    causes[std::string(name_of(cause))] = {{"pieces", count}, {"loss", in_hundredths(loss)}};
  }
  Json charges = Json::array();
  for (int bar = 0; bar < Summary::kBars; ++bar)
    charges.push_back({{"margin", least_margin_of_bar(bar)}, {"count", summary.charges[bar]}});

  JsonPrinter printer;
  printer.add("agent", name_of(aim));
  printer.add_list("pieces", pieces.size(),
                   [&](std::size_t i) { return reviewed_piece_json(pieces[i]); });
  printer.add("summary", {{"accuracy", in_hundredths(summary.accuracy)},
                          {"verdicts", verdicts},
                          {"causes", causes},
                          {"charges", charges},
                          {"costliest", summary.costliest}});
  JsonPrinter::finish();
}

void print_reviewed_pieces(std::span<const PieceReview> pieces, int least_loss) {
  Table table("rrlrlll", {tr("No."), tr("Frame"), tr("Piece"), tr("Loss"), tr("Verdict"),
                          tr("Cause"), tr("What happened")});
  bool any = false;
  for (const PieceReview& piece : pieces) {
    if (piece.loss < least_loss) continue;
    any = true;
    Table::Row row = {grouped(piece.number), grouped(piece.frame),
                      std::string{letter(piece.played.piece)}, std::to_string(piece.loss),
                      std::string(tr_name(name_of(piece.verdict())))};
    if (piece.cause)
      row.insert(row.end(), {std::string(tr_name(name_of(*piece.cause))), piece.sentence});
    table.add(std::move(row));
  }
  if (!any) return;
  table.print();
  fmt::print("\n");
}

void print_charge_chart(const Summary& summary) {
  constexpr int kLongestBar = 40;
  const int most = std::ranges::max(summary.charges);
  if (most == 0) return;
  Table table("lrl", {tr("Charges"), tr("Count"), ""});
  for (int bar = 0; bar < Summary::kBars; ++bar) {
    const int least = least_margin_of_bar(bar);
    const int greatest = least + Summary::kBarFrames - 1;
    std::string name =
        least < 0 ? tr("{least} to {most} frames short", {{"least", -greatest}, {"most", -least}})
                  : tr("{least} to {most} frames to spare", {{"least", least}, {"most", greatest}});
    if (bar + 1 == Summary::kBars) name = tr("{least} or more to spare", {{"least", least}});
    const std::int64_t count = summary.charges[bar];
    table.add({name, grouped(count), std::string((count * kLongestBar + most - 1) / most, '#')});
  }
  fmt::print("\n");
  table.print();
}

void print_review_summary(std::span<const PieceReview> pieces) {
  const Summary summary = summarise(pieces);
  std::vector<std::string> verdicts;
  for (std::size_t i = 0; i < summary.verdicts.size(); ++i) {
    verdicts.push_back(fmt::format("{} {}", tr_name(kNames<review::Verdict>[i]),
                                   grouped(std::int64_t{summary.verdicts[i]})));
  }
  fmt::print("{}\n\n",
             tr_n("Accuracy {accuracy:.1f} over {count} piece: {verdicts}.",
                  "Accuracy {accuracy:.1f} over {count} pieces: {verdicts}.", std::ssize(pieces),
                  {{"accuracy", summary.accuracy}, {"verdicts", tr_list(verdicts)}}));
  Table causes("lrr", {tr("Cause"), tr("Pieces"), tr("Accuracy lost")});
  for (const review::Cause cause : review::kCauses) {
    const auto [count, loss] = summary.causes[static_cast<int>(cause)];
    causes.add(
        {std::string(tr_name(name_of(cause))), grouped(std::int64_t{count}), grouped(loss, 1)});
  }
  causes.print();
  print_charge_chart(summary);
  if (!summary.costliest.empty()) fmt::print("\n{}\n", tr("The costliest moments:"));
  for (const std::int64_t number : summary.costliest) {
    const PieceReview& piece = pieces[number - 1];
    fmt::print("  {}\n", tr("Piece {number}, frame {frame}, loss {loss}. {sentence}",
                            {{"number", grouped(number)},
                             {"frame", grouped(piece.frame)},
                             {"loss", piece.loss},
                             {"sentence", piece.sentence}}));
  }
}

}  // namespace

int review_command(CommandLine& line) {
  std::string path;
  review::Aim aim = review::Aim::either;
  bool all = false;
  bool json = false;
  const Language* language = languages().data();
  line.argument("MOVIE", path, "A movie or a saved state under Sega's rules");
  line.choice("--agent", aim,
              "Judge for staying alive, for points, or by whichever is kinder to each piece");
  line.toggle("--all", all, "List every piece, and not only the inaccuracies and worse");
  line.toggle("--json", json, "Print one JSON object, with every piece");
  language_flag(line, language, "The language of the report, English by default");
  line.footer(
      "Each piece is compared with the best that the human hand could have reached, knowing only "
      "what the player could see.");
  line.parse();

  const Movie movie = read_input_movie(path);
  require_hands(movie.setup.rules, "review");
  use_language(*language);
  std::vector<PieceReview> pieces;
  {
    ProgressBar bar;
    const auto frames = static_cast<double>(movie.frames());
    review_movie(movie, aim, [&](PieceReview piece) {
      bar.show(static_cast<double>(piece.frame) / frames,
               tr_n("{count} piece", "{count} pieces", piece.number));
      pieces.push_back(std::move(piece));
    });
  }
  if (json) {
    print_review_as_json(pieces, aim);
  } else if (pieces.empty()) {
    fmt::print("{}\n", tr("No piece locks in this movie, so there is nothing to judge."));
  } else {
    print_reviewed_pieces(pieces, all ? 0 : review::kInaccuracyLoss);
    print_review_summary(pieces);
  }
  return kDone;
}

}  // namespace yokotame::cli
