#pragma once

#include <stdexcept>

#include "platform/packing.hpp"
#include "platform/worker.hpp"

namespace yokotame {

/// An exception that ended a job, in its own words.
class JobError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// How a job hands over each answer.
template <typename Answer>
using Reply = std::function<void(const Answer&)>;

/// The one way to work in the background. The work is a plain function,
/// `void work(const Request&, const Reply<Answer>&)`, that may reply any number of times. Both
/// types are copied (see packing.hpp), and the work must use nothing else of the caller's, not even
/// its files: in a browser it runs in another copy of the program.
template <typename Answer>
class Job {
 public:
  /// Stops any work that is under way, and forgets its answers.
  template <auto Work, typename Request>
  void start(const Request& request) {
    worker_.start(task<Work, Request>, pack(request));
    running_ = true;
  }

  void stop() {
    if (running_) worker_.stop();
    running_ = false;
  }

  /// True until take() has found that there are no more answers.
  bool running() const { return running_; }

  /// The oldest answer, if one comes before steady_time() is `deadline`. A browser never waits.
  /// Throws JobError.
  std::optional<Answer> take(Time deadline = {}) {
    using Kind = Worker::Message::Kind;
    const std::optional<Worker::Message> message =
        running_ ? worker_.receive(deadline) : std::nullopt;
    if (!message) return std::nullopt;
    if (message->kind == Kind::answer) return unpack<Answer>(message->bytes);
    running_ = false;
    if (message->kind == Kind::error) throw JobError(message->bytes);
    return std::nullopt;
  }

 private:
  template <auto Work, typename Request>
  static void task(std::string_view request, const Worker::Send& send) {
    Work(unpack<Request>(request), [&](const Answer& answer) {
      send({Worker::Message::Kind::answer, pack(answer)});
    });
  }

  Worker worker_;
  bool running_ = false;
};

}  // namespace yokotame
