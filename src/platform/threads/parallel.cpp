#include "platform/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace yokotame {

int default_threads() {
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMaxThreads);
}

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& job,
                  const std::function<void()>& tick) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) job(index);
    } catch (...) {
      next = count;
      throw;
    }
  };

  std::vector<std::future<void>> workers(
      std::min<std::size_t>(threads > 0 ? threads : default_threads(), count));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
      if (tick) tick();
    }
    worker.get();
  }
}

}  // namespace yokotame
