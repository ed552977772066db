// Runs show mode for a simulated day, and prints its memory and storage every hour.

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <malloc.h>

#include "app/harness.hpp"

namespace yokotame::test {
namespace {

std::uintmax_t bytes_in(const std::filesystem::path& folder) {
  std::uintmax_t bytes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
    bytes += entry.is_regular_file() ? entry.file_size() : 0;
  return bytes;
}

}  // namespace

TEST_CASE("a day of the show") {
  const ScratchFolder folder;
  Harness window(quick_launch(), {.screen = {640, 480}, .folder = folder.path()});
  window.command("show");
  const auto update_time = std::chrono::microseconds(66'667);  // Four frames.
  std::vector<std::size_t> peaks;
  std::vector<std::uintmax_t> stored;
  for (int hour = 1; hour <= 24; ++hour) {
    std::size_t peak = 0;
    for (int update = 0; update < 3600 * 15; ++update) {
      window.wait(update_time);
      if (update % 150 != 0) continue;
      window.draw();
      const auto heap = ::mallinfo2();
      peak = std::max(peak, heap.uordblks + heap.hblkhd);
    }
    peaks.push_back(peak);
    stored.push_back(bytes_in(folder.path()));
    fmt::print("hour {}: {} parts, {:.1f} MB of heap at the peak, {} bytes stored\n", hour,
               window.app().show.parts_begun(), static_cast<double>(peak) / 1e6, stored.back());
    std::fflush(stdout);
  }
  CHECK(std::ranges::max(peaks) < peaks[1] + peaks[1] / 10);
  CHECK(stored.back() == stored.front());
}

}  // namespace yokotame::test
