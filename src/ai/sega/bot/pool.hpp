#pragma once

#include <condition_variable>
#include <mutex>

#include "ai/agents.hpp"

namespace yokotame::bot {

/// The running copies of one bot. A question goes to any that is free, so threads may share this.
class Pool {
 public:
  /// The one for these settings, which lasts for as long as anyone holds it.
  static std::shared_ptr<Pool> shared(const BotSettings& settings);

  explicit Pool(BotSettings settings);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  /// Ends the copies' input, and kills any that has not quit a moment later.
  ~Pool();

  /// Sends a line, and hands the reply to `read`. A BotError, from that too, ends the copy. Stopped
  /// does not: its reply is then passed over.
  void ask(const std::string& question, const std::function<void(std::string_view)>& read);

 private:
  class Copy;

  std::unique_ptr<Copy> take();
  /// Null for one that has ended.
  void put_back(std::unique_ptr<Copy> copy);

  BotSettings settings_;
  std::mutex mutex_;
  std::condition_variable freed_;
  std::vector<std::unique_ptr<Copy>> idle_;
  int taken_ = 0;
};

}  // namespace yokotame::bot
