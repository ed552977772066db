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
std::vector<Plan> plans_for_first_piece(const sega::State& state, Hand hand, int taps) {
  std::vector<Pose> placements = reachable(state, {}, hand, taps);
  std::ranges::sort(placements, {}, [](Pose pose) { return cells(pose); });
  std::vector<Plan> plans;
  plans.reserve(placements.size());
  for (const Pose placement : placements) {
    plans.push_back(plan_to(state, {}, hand, placement, taps).value());
  }
  return plans;
}

void print_plans_as_json(const std::vector<Plan>& plans, Piece piece, Hand hand,
                         std::int64_t frame) {
  Json placements = Json::array();
  for (const Plan& plan : plans) {
    placements.push_back({{"cells", cells_json(plan.target)},
                          {"frames", plan.inputs.size()},
                          {"inputs", movie_lines(plan.inputs)}});
  }
  print_json({{"frame", frame},
              {"piece", std::string{letter(piece)}},
              {"hand", name_of(hand)},
              {"placements", placements}});
}

void print_plans_as_table(const std::vector<Plan>& plans) {
  Table table("lrl", {"Cells (x,y)", "Frames", "Inputs"});
  for (const Plan& plan : plans) {
    std::string covered;
    for (const Cell cell : cells(plan.target)) covered += fmt::format("{},{:<2} ", cell.x, cell.y);
    covered.pop_back();
    table.add({covered, std::to_string(plan.inputs.size()),
               fmt::format("{}", fmt::join(movie_lines(plan.inputs), ", "))});
  }
  if (!plans.empty()) table.print();
}

/// Ends a sentence, for a file that has more positions than one.
std::string which_position(const Document& document) {
  if (document.kind == DocumentKind::movie) return ", at the start of the movie";
  if (document.kind != DocumentKind::saved_state) return "";
  return fmt::format(", on the stack of frame {}", document.state.frame);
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
  SkillFlags skill;
  skill.declare_limit(line);
  line.toggle("--json", json, "Print one JSON object");
  SetupFlags overrides(line);
  line.footer("The inputs are movie lines, from frame 1 to the lock.");
  line.parse();

  const Document document = overrides.read(position);
  const Setup setup = overrides.applied_to(position_in(document));
  require_hands(setup.rules, "reach");
  const sega::State state = sega::Game(setup).state();
  const std::vector<Plan> plans = plans_for_first_piece(state, hand, skill.over(kFlawless).taps);
  if (json) {
    print_plans_as_json(plans, state.next, hand, document.state.frame);
    if (document.kind == DocumentKind::movie)
      print_notice(document.name + " is a movie; this is the position that it begins from.");
  } else {
    print_plans_as_table(plans);
    fmt::print("{} of {} for the {} hand{}.\n", counted(std::ssize(plans), "placement"),
               letter(state.next), name_of(hand), which_position(document));
  }
  return kDone;
}

}  // namespace yokotame::cli
