#pragma once

#include <stdexcept>

#include "ai/guideline/agent.hpp"
#include "cli/json.hpp"

namespace yokotame::cli {

/// A line that the bot cannot use. It has changed nothing.
class BadMessage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The bot's side of the Tetris Bot Protocol (github.com/tetris-bot-protocol/tbp-spec).
class TbpBot {
 public:
  static constexpr std::size_t kLongestLine = std::size_t{1} << 20;

  TbpBot(std::shared_ptr<const guideline::Agent> agent, bool holds)
      : agent_(std::move(agent)), holds_(holds) {}

  /// Takes one line from the host, and gives the answer if it needs one. Throws BadMessage.
  std::optional<Json> answer(std::string_view line);

  bool has_quit() const { return quit_; }

 private:
  guideline::Observation& game(std::string_view needed_by);
  Json suggest();
  void play(guideline::Placement placement);

  std::shared_ptr<const guideline::Agent> agent_;
  bool holds_;
  std::optional<guideline::Observation> game_;
  bool quit_ = false;
};

}  // namespace yokotame::cli
