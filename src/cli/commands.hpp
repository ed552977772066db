#pragma once

#include <array>
#include <string_view>

#include "cli/command_line.hpp"

/// The commands, each in a file of its own. One declares its flags, calls line.parse(), does its
/// work and returns the exit status.
namespace yokotame::cli {

int play_command(CommandLine& line);
int sim_command(CommandLine& line);
int compare_command(CommandLine& line);
int verify_command(CommandLine& line);
int reach_command(CommandLine& line);
int review_command(CommandLine& line);
int route_command(CommandLine& line);
int tune_command(CommandLine& line);
int study_command(CommandLine& line);
int bench_command(CommandLine& line);
int render_command(CommandLine& line);
int replan_command(CommandLine& line);
int perft_command(CommandLine& line);
int tbp_command(CommandLine& line);

struct Command {
  std::string_view name;
  int (*run)(CommandLine&);
  std::string_view summary;
};

/// In the order of the help. The first is run when no command is named.
inline constexpr auto kCommands = std::to_array<Command>({
    {"play", play_command, "Open the window, with the AI playing or a movie"},
    {"sim", sim_command, "Play games without a window and report on them"},
    {"compare", compare_command, "Play two settings on the same seeds and give the difference"},
    {"verify", verify_command, "Play a movie back and print the final state"},
    {"reach", reach_command, "List every placement that a hand can give the first piece"},
    {"review", review_command, "Judge every piece of a movie, and say what went wrong"},
    {"render", render_command, "Draw a frame of a movie as a PNG, or make a GIF or a video"},
    {"replan", replan_command, "Make a movie's placements with another hand or revision"},
    {"route", route_command, "Search a known piece list for the fewest lines to 999,999"},
    {"tune", tune_command, "Train the weights of survive or score by self-play"},
    {"study", study_command, "Play the research game with a published policy"},
    {"bench", bench_command, "Measure the speed of the engine and the AI"},
    {"perft", perft_command, "Count the ways to place a queue of pieces under Guideline rules"},
    {"tbp", tbp_command, "Play Guideline rules over the Tetris Bot Protocol"},
});

}  // namespace yokotame::cli
