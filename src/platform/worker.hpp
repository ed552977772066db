#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "platform/clock.hpp"

namespace yokotame {

/// Runs one task at a time in the background. Only bytes pass between the two sides, so the other
/// side may be a thread or another copy of the program. Use it through Job.
class Worker {
 public:
  struct Message {
    enum class Kind : std::uint8_t { answer, done, error };
    Kind kind = Kind::done;  ///< A task's last message is `done` or `error`.
    std::string bytes{};     ///< The answer, or the error in words.
  };
  using Send = std::function<void(Message)>;
  using Task = void (*)(std::string_view request, const Send& send);

  Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  /// Stops any task that is under way, and starts this one. It does not wait for either.
  void start(Task task, std::string request);
  /// No further message of the task will be received.
  void stop();
  /// The oldest message. Waits for one until steady_time() is `deadline`, if the system can wait.
  std::optional<Message> receive(Time deadline);

  /// For the other side: runs a task and sends its last message, unless it is stopped.
  static void run(Task task, std::string_view request, const Send& send);

 private:
  struct Channel;
  std::unique_ptr<Channel> channel_;
};

}  // namespace yokotame
