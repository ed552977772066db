#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/destination.hpp"
#include "formats/fumen.hpp"
#include "platform/terminal.hpp"

namespace yokotame::cli {
namespace {

const Command* find_command(std::string_view name) {
  for (const Command& command : kCommands) {
    if (command.name == name) return &command;
  }
  return nullptr;
}

std::string command_overview() {
  std::string text = "Commands ('yokotame COMMAND --help' has the flags of each):\n";
  for (const Command& command : kCommands) {
    text += fmt::format("  {:<10}{}\n", command.name, command.summary);
  }
  return text +
         "\nExamples:\n"
         "  yokotame --level 15                 Watch the AI at top speed\n"
         "  yokotame sim --games 10 --record .  Play ten games and keep their movies\n"
         "  yokotame 0.movie                    Watch one of them\n"
         "\n'yokotame --version' prints the version.";
}

/// A mistyped or misplaced command would otherwise be reported as a missing movie.
void refuse_stray_command(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (word.starts_with('-') || word.find_first_of("./\\\n") != std::string::npos) continue;
    if (has_fumen(word) || file_exists(path_from_utf8(word))) continue;
    if (find_command(word) != nullptr) {
      throw UsageError(fmt::format("the command comes first: yokotame {} [OPTIONS]", word));
    }
    if (&word != &words.front()) continue;
    std::string names;
    for (const Command& command : kCommands) {
      names.append(names.empty() ? "" : ", ").append(command.name);
    }
    throw UsageError(fmt::format("{} is neither a command nor a file; the commands are {}",
                                 in_quotes(word), names));
  }
}

int run_command(std::vector<std::string> words) {
  if (!words.empty() && (words[0] == "--version" || words[0] == "-V")) {
    fmt::print("yokotame {}\n", YOKOTAME_VERSION);
    return kDone;
  }
  if (!words.empty() && words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  if (const Command* command = words.empty() ? nullptr : find_command(words[0])) {
    CommandLine line(fmt::format("yokotame {}", command->name),
                     fmt::format("{}.", command->summary), {words.begin() + 1, words.end()});
    return command->run(line);
  }
  refuse_stray_command(words);
  CommandLine line("yokotame",
                   "Sega's 1988 arcade Tetris, frame by frame, with an AI on the lever.\n"
                   "With no command it opens the window.",
                   std::move(words));
  line.footer(command_overview());
  return kCommands.front().run(line);
}

/// A Tetris Bot Protocol host starts a bot by its path alone, so the name stands for the command.
std::vector<std::string> command_words(int argc, char** argv) {
  std::vector<std::string> words = program_arguments(argc, argv);
  const std::string program = in_lower_case(argc > 0 ? argv[0] : "");
  if (program.ends_with("yokotame-tbp") || program.ends_with("yokotame-tbp.exe")) {
    words.insert(words.begin(), "tbp");
  }
  return words;
}

int run_or_show_help(std::vector<std::string> words) {
  try {
    return run_command(std::move(words));
  } catch (const HelpShown&) {
    return kDone;
  }
}

}  // namespace
}  // namespace yokotame::cli

int main(int argc, char** argv) {
  using namespace yokotame::cli;
  yokotame::prepare_process();
  try {
    const int status = run_or_show_help(command_words(argc, argv));
    flush_output();
    return status;
  } catch (const std::exception& error) {
    yokotame::report_error(error.what());
    return kBadInput;
  }
}
