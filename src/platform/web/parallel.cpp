#include "platform/parallel.hpp"

namespace yokotame {

int default_threads() {
  return 1;
}

void parallel_for(std::size_t count, int /*threads*/, const std::function<void(std::size_t)>& job,
                  const std::function<void()>& tick) {
  for (std::size_t index = 0; index < count; ++index) {
    job(index);
    if (tick) tick();
  }
}

}  // namespace yokotame
