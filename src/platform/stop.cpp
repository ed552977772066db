#include "platform/stop.hpp"

#include <utility>

namespace yokotame {
namespace {

thread_local const std::atomic<bool>* stop_flag = nullptr;

}  // namespace

StopScope::StopScope(const std::atomic<bool>* flag) : outer_(std::exchange(stop_flag, flag)) {}

StopScope::~StopScope() {
  stop_flag = outer_;
}

void throw_if_stopped() {
  if (stop_flag != nullptr && stop_flag->load(std::memory_order_relaxed)) throw Stopped();
}

}  // namespace yokotame
