#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "ai/sega/planner.hpp"
#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "cli/json.hpp"
#include "cli/table.hpp"
#include "formats/movie_text.hpp"

namespace yokotame::cli {
namespace {

/// The way to each placement of the first piece, in the order of their cells.
std::vector<Plan> plans_for_first_piece(const sega::State& state, Hand hand) {
  std::vector<Pose> placements = reachable(state, {}, hand);
  std::ranges::sort(placements, {}, [](Pose pose) { return cells(pose); });
  std::vector<Plan> plans;
  plans.reserve(placements.size());
  for (const Pose placement : placements) {
    plans.push_back(plan_to(state, {}, hand, placement).value());
  }
  return plans;
}

std::vector<std::string> movie_lines(const Plan& plan) {
  Movie movie;
  for (const Input input : plan.inputs) movie.append(input);
  std::vector<std::string> lines(movie.runs.size());
  std::ranges::transform(movie.runs, lines.begin(), format_run);
  return lines;
}

void print_plans_as_json(const std::vector<Plan>& plans, Piece piece, Hand hand) {
  Json placements = Json::array();
  for (const Plan& plan : plans) {
    placements.push_back({{"cells", cells_json(plan.target)},
                          {"frames", plan.inputs.size()},
                          {"inputs", movie_lines(plan)}});
  }
  print_json(
      {{"piece", std::string{letter(piece)}}, {"hand", name_of(hand)}, {"placements", placements}});
}

void print_plans_as_table(const std::vector<Plan>& plans, Piece piece, Hand hand) {
  Table table("lrl", {"Cells (x,y)", "Frames", "Inputs"});
  for (const Plan& plan : plans) {
    std::string covered;
    for (const Cell cell : cells(plan.target)) covered += fmt::format("{},{:<2} ", cell.x, cell.y);
    covered.pop_back();
    table.add({covered, std::to_string(plan.inputs.size()),
               fmt::format("{}", fmt::join(movie_lines(plan), ", "))});
  }
  if (!plans.empty()) table.print();
  fmt::print("{} of {} for the {} hand.\n", counted(std::ssize(plans), "placement"), letter(piece),
             name_of(hand));
}

}  // namespace

int reach_command(CommandLine& line) {
  std::string position;
  Hand hand = Hand::human;
  bool json = false;
  line.argument("POSITION", position,
                "A position, a fumen, a saved state or the start of a movie; the game flags "
                "override its settings");
  line.option("--hand", "NAME", "Whose limit to keep (tas, mash, human; default human)",
              [&](const std::string& word) { hand = limited_hand(word); });
  line.toggle("--json", json, "Print one JSON object");
  SetupFlags overrides(line);
  line.footer("The inputs are movie lines, from frame 1 to the lock.");
  line.parse();

  const Setup setup = overrides.read_position(position);
  require_hands(setup.rules, "reach");
  const sega::Game game(setup);
  const auto print_plans = json ? print_plans_as_json : print_plans_as_table;
  print_plans(plans_for_first_piece(game.state(), hand), game.state().next, hand);
  return kDone;
}

}  // namespace yokotame::cli
