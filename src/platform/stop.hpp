#pragma once

#include <atomic>

/// How a long search is called off. It need not be handed anything: it calls throw_if_stopped()
/// every millisecond or so, and whoever runs it holds a StopScope.
namespace yokotame {

/// No std::exception, so that it passes through the handlers for errors.
struct Stopped {};

/// While this lives, setting `flag` stops the searches on this thread. Null stops none.
class StopScope {
 public:
  explicit StopScope(const std::atomic<bool>* flag);
  StopScope(const StopScope&) = delete;
  StopScope& operator=(const StopScope&) = delete;
  ~StopScope();

 private:
  const std::atomic<bool>* outer_;
};

/// Throws Stopped. A cache must be fit to use afterwards.
void throw_if_stopped();

}  // namespace yokotame
