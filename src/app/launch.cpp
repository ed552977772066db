#include "app/launch.hpp"

#include <fmt/core.h>

#include <ctime>
#include <thread>

#include "app/picture/lettering.hpp"
#include "app/window.hpp"

namespace yokotame::app {
namespace {

double processor_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// This thread's processor time, which leaves out waiting for the screen or for a busy core.
Time work_done() {
  timespec spent{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
  return std::chrono::seconds(spent.tv_sec) + Time(spent.tv_nsec);
}

void print_measurement(Window& window, const FrameMeter& meter, double seconds, double processor) {
  const Point size = window.display().size();
  fmt::print("window:       {} x {}, {} renderer\n", size.x, size.y,
             window.display().renderer_name());
  fmt::print("frames drawn: {} in {:.1f} s, {:.1f} a second\n", meter.frames(), seconds,
             static_cast<double>(meter.frames()) / seconds);
  fmt::print("game frames:  {}\n", window.cabinet().session.frame());
  fmt::print(
      "work a frame: {:.1f} ms of processor time at the median, {:.1f} ms at the 99th percentile\n",
      meter.work_ms(0.5), meter.work_ms(0.99));
  fmt::print("processor:    {:.1f}% of one core, all threads\n", 100 * processor / seconds);
}

}  // namespace

int run_window(const Launch& launch) {
  require_pixel_font();
  Window window(launch, user_folder());
  if (launch.full_screen) window.cabinet().settings().full_screen = true;
  window.cabinet().session.set_paused(launch.paused);

  const auto start = std::chrono::steady_clock::now();
  const auto now = [&] { return std::chrono::steady_clock::now() - start; };
  const double processor_at_start = processor_seconds();
  const std::chrono::seconds measure_for(launch.measure_seconds);
  FrameMeter meter;
  while (!window.closed() && (launch.measure_seconds == 0 || now() < measure_for)) {
    const Time began = now();
    const Time work_before = work_done();
    window.update(began);
    if (window.needs_drawing()) {
      window.draw(meter.rate());
      window.display().present();
      meter.add(began, work_done() - work_before);
    }
    // The clock sets the pace. Vsync, where there is any, only keeps the picture from tearing.
    std::this_thread::sleep_until(start + window.next_tick());
  }
  if (launch.measure_seconds > 0) {
    print_measurement(window, meter, std::chrono::duration<double>(now()).count(),
                      processor_seconds() - processor_at_start);
  }
  return 0;
}

}  // namespace yokotame::app
