#include <fmt/format.h>

#include "ai/sega/replan/replan.hpp"
#include "cli/commands.hpp"
#include "cli/destination.hpp"
#include "cli/game_flags.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "formats/plural.hpp"
#include "yokotame/sega.hpp"

namespace yokotame::cli {
namespace {

int final_score(const Movie& movie) {
  sega::Game game(movie.setup);
  for (const Input input : inputs_of(movie)) game.step(input);
  return game.state().score;
}

Json replan_json(const Replan& result, const Movie& old, const Movie& movie) {
  Json report = {{"hand", name_of(result.hand)}, {"revision", movie.setup.revision}};
  if (const auto& piece = result.unplaced) {
    report["unplaced"] = {{"number", piece->number},
                          {"cells", cells_json(piece->pose)},
                          {"cause", piece->old_level == piece->new_level ? "reach" : "level"}};
  } else {
    report.update({{"unplaced", nullptr},
                   {"pieces", locked_pieces(movie).size()},
                   {"frames", movie.frames()},
                   {"score", final_score(movie)},
                   {"score_before", final_score(old)},
                   {"changed_frames", result.changed_frames()}});
  }
  return report;
}

std::string failure_text(const UnplacedPiece& piece) {
  const std::string name = fmt::format("piece {} ({})", piece.number, letter(piece.pose.piece));
  if (piece.old_level == piece.new_level) {
    return fmt::format("cannot place {} at {}", name, on_one_line(cells_json(piece.pose)));
  }
  return fmt::format("would clear with {} at level {}, not {},", name, piece.new_level,
                     piece.old_level);
}

}  // namespace

int replan_command(CommandLine& line) {
  std::string file;
  std::filesystem::path out;
  std::optional<Hand> hand;
  int revision = 0;
  bool json = false;
  line.argument("MOVIE", file, "A movie or a saved state under Sega rules");
  line.path("--out", "MOVIE", out, "Where the new movie goes");
  line.option("--hand", "NAME",
              "Whose limit the new inputs keep (tas, mash, human); by default, the movie's own",
              [&](const std::string& word) { hand = limited_hand(word); });
  line.number("--revision", revision, 1, kLatestRevision,
              "The revision of the rules; by default, the movie's own");
  line.toggle("--json", json, "Print one JSON object");
  line.footer("Example: yokotame replan old.movie --revision 2 --out new.movie");
  line.footer(
      "Exit status: 0 done, 1 a piece cannot be placed so or, with the same hand, would\nclear at "
      "another level, 2 bad arguments or a bad file.");
  line.parse();

  if (out.empty()) throw UsageError("--out is needed, such as --out new.movie");
  const Movie old = read_input_movie(file);
  require_hands(old.setup.rules, "replan");
  check_destinations({{"--out", out}});
  if (revision == 0) revision = old.setup.revision;
  if (!hand) hand = hand_of(old.setup, inputs_of(old));

  const Replan result = replan(old, *hand, revision);
  const Movie movie = replanned(old, result, revision);
  const bool written = !result.unplaced && try_writing([&] { save_movie(out, movie); });
  if (json) print_json(replan_json(result, old, movie));
  if (result.unplaced) {
    print_notice(fmt::format("{}: the {} hand {} under revision {}. Nothing was written.", file,
                             name_of(*hand), failure_text(*result.unplaced), revision));
    return kCheckFailed;
  }
  if (!json) {
    fmt::print("The {} hand places {} under revision {} in {}, against {} before; {} changed.\n",
               name_of(*hand), counted(std::ssize(locked_pieces(movie)), "piece"), revision,
               counted(movie.frames(), "frame"), with_commas(old.frames()),
               counted(result.changed_frames(), "frame"));
    fmt::print("It scores {}, against {} before.\n", with_commas(final_score(movie)),
               with_commas(final_score(old)));
  }
  return written ? kDone : kBadInput;
}

}  // namespace yokotame::cli
