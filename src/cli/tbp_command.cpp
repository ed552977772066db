#include <fmt/format.h>

#include <cstdio>

#include "ai/guideline/agents.hpp"
#include "cli/commands.hpp"
#include "cli/destination.hpp"
#include "cli/game_flags.hpp"
#include "cli/tbp_bot.hpp"

namespace yokotame::cli {
namespace {

/// The next line of standard input, or nothing at its end. A line that is too long is kept only so
/// far as to show that it is.
std::optional<std::string> next_host_line() {
  std::string line;
  for (int c = std::getchar(); c != '\n'; c = std::getchar()) {
    if (c == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() <= TbpBot::kLongestLine) line += static_cast<char>(c);
  }
  return line;
}

void send_to_host(const Json& message) {
  fmt::print("{}\n", message.dump());
  flush_output();
}

}  // namespace

int tbp_command(CommandLine& line) {
  AgentSettings agent;
  bool holds = true;
  declare_agent_flags(line, agent);
  line.toggle("--no-hold", holds, "Never suggest a move that needs the hold", false);
  line.footer(
      "The host sends one JSON object a line on standard input. For a host that passes\n"
      "no arguments, make a link to this program, or a copy, named yokotame-tbp.");
  line.parse();
  check_agent(Ruleset::guideline, agent.kind);

  TbpBot bot(guideline::make_agent(agent), holds);
  send_to_host({{"type", "info"},
                {"name", "Yokotame"},
                {"version", YOKOTAME_VERSION},
                {"author", "The Yokotame project"},
                {"features", Json::array()}});
  for (std::int64_t number = 1; !bot.has_quit(); ++number) {
    const std::optional<std::string> text = next_host_line();
    if (!text) break;
    try {
      if (const std::optional<Json> answer = bot.answer(*text)) send_to_host(*answer);
    } catch (const BadMessage& error) {
      const std::string message = fmt::format("line {}: {}", number, error.what());
      fmt::print(stderr, "yokotame: {}\n", message);
      send_to_host({{"type", "error"}, {"reason", "bad_message"}, {"message", message}});
    }
  }
  return kDone;
}

}  // namespace yokotame::cli
