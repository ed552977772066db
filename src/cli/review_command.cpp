#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ai/sega/review/hand_habits.hpp"
#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/language_flag.hpp"
#include "cli/progress.hpp"
#include "cli/skill_flags.hpp"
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
          {"sentence", piece.cause ? Json(piece.sentence) : Json()},
          {"survival", piece.survival},
          {"lost", piece.lost}};
}

Json top_out_json(const review::TopOut& top_out) {
  const Json origin = {{"piece", or_null(top_out.origin)}, {"sentence", top_out.origin_sentence}};
  return {{"piece", top_out.piece},
          {"cause", name_of(top_out.cause)},
          {"sentence", top_out.sentence},
          {"origin", top_out.origin ? origin : Json()},
          {"rescue", movie_lines(top_out.rescue)}};
}

Json habits_json(const review::Habits& habits) {
  return {{"taps", habits.tap_gap ? Json(in_hundredths(habits.taps_a_second())) : Json()},
          {"charge_spread", or_null(habits.charge_spread)},
          {"nearest_skill", habits.nearest ? Json(name_of(*habits.nearest)) : Json()}};
}

void print_review_as_json(const review::Review& review, const review::Standard& standard) {
  const std::vector<PieceReview>& pieces = review.pieces;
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
  printer.add("agent", name_of(standard.aim));
  printer.add("skill", name_of(standard.skill.preset));
  printer.add_list("pieces", pieces.size(),
                   [&](std::size_t i) { return reviewed_piece_json(pieces[i]); });
  printer.add("summary", {{"accuracy", in_hundredths(summary.accuracy)},
                          {"verdicts", verdicts},
                          {"causes", causes},
                          {"charges", charges},
                          {"costliest", summary.costliest},
                          {"hand", habits_json(review.habits)}});
  printer.add("top_out", review.top_out ? top_out_json(*review.top_out) : Json());
  JsonPrinter::finish();
}

void print_reviewed_pieces(std::span<const PieceReview> pieces, int least_loss) {
  Table table("rrlrlll", {tr("No."), tr("Frame"), tr("Piece"), tr("Loss"), tr("Verdict"),
                          tr("Cause"), tr("What happened")});
  bool any = false;
  for (const PieceReview& piece : pieces) {
    if (piece.loss < least_loss) continue;
    any = true;
    Table::Row row = {
        grouped(piece.number), grouped(piece.frame), std::string{letter(piece.played.piece)},
        std::to_string(piece.loss),
        piece.lost ? tr("(already lost)") : std::string(tr_name(name_of(piece.verdict())))};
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
                  "Accuracy {accuracy:.1f} over {count} pieces: {verdicts}.", summary.judged(),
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

void print_top_out(const review::TopOut& top_out) {
  fmt::print("\n");
  if (top_out.piece > 0)
    fmt::print("{}\n",
               tr("The game was lost with piece {number}.", {{"number", grouped(top_out.piece)}}));
  fmt::print("  {}\n", top_out.sentence);
  if (top_out.origin) fmt::print("  {}\n", top_out.origin_sentence);
}

void print_review(const review::Review& review, int least_loss) {
  print_reviewed_pieces(review.pieces, least_loss);
  print_review_summary(review.pieces);
  if (review.habits.nearest) fmt::print("\n");
  for (const std::string& sentence : habit_sentences(review.habits)) fmt::print("{}\n", sentence);
  if (review.top_out) print_top_out(*review.top_out);
}

}  // namespace

int review_command(CommandLine& line) {
  std::string path;
  review::Standard standard;
  SkillFlags skill;
  bool all = false;
  bool json = false;
  const Language* language = languages().data();
  line.argument("MOVIE", path, "A movie or a saved state under Sega's rules");
  line.choice("--agent", standard.aim,
              "Judge for staying alive, for points, or by whichever is kinder to each piece");
  skill.declare(line);
  line.toggle("--all", all, "List every piece, and not only the inaccuracies and worse");
  line.toggle("--json", json, "Print one JSON object, with every piece");
  language_flag(line, language, "The language of the report, English by default");
  line.footer(
      "Each piece is compared with the best that a master, or another --skill, gets 19 times in "
      "20,\n"
      "knowing only what could have been seen a reaction time earlier.");
  line.parse();

  const Movie movie = read_input_movie(path);
  require_hands(movie.setup.rules, "review");
  use_language(*language);
  standard.skill = skill.over(standard.skill);
  review::Review review;
  {
    ProgressBar bar;
    const auto frames = static_cast<double>(movie.frames());
    review = review_movie(movie, standard, [&](const PieceReview& piece) {
      bar.show(static_cast<double>(piece.frame) / frames,
               tr_n("{count} piece", "{count} pieces", piece.number));
    });
  }
  if (json) {
    print_review_as_json(review, standard);
  } else if (review.pieces.empty()) {
    fmt::print("{}\n", tr("No piece locks in this movie, so there is nothing to judge."));
  } else {
    print_review(review, all ? 0 : review::kInaccuracyLoss);
  }
  return kDone;
}

}  // namespace yokotame::cli
