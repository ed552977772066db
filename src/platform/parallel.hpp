#pragma once

#include <cstddef>
#include <functional>

namespace yokotame {

inline constexpr int kMaxThreads = 1024;

/// The number of cores, at least 1.
int default_threads();

/// Calls job(0) to job(count - 1), started in that order, on `threads` threads; 0 means one a core.
/// Meanwhile it calls `tick`, if any, on the calling thread ten times a second. If a job throws, no
/// more are started, and the exception is thrown again here.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& job,
                  const std::function<void()>& tick = {});

}  // namespace yokotame
