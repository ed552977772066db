#include "app/launch.hpp"

#include <fmt/format.h>

#include "app/window/window.hpp"
#include "art/picture/lettering.hpp"
#include "platform/files.hpp"

namespace yokotame::app {
namespace {

void print_measurement(Window& window, const FrameMeter& meter, double seconds, double processor) {
  const Point size = window.display().size();
  fmt::print("window:       {} x {}, {} renderer\n", size.x, size.y,
             window.display().renderer_name());
  fmt::print("frames drawn: {} in {:.1f} s, {:.1f} a second\n", meter.frames(), seconds,
             static_cast<double>(meter.frames()) / seconds);
  fmt::print("game frames:  {}\n", window.app().session.timeline.frame());
  fmt::print(
      "work a frame: {:.1f} ms of processor time at the median, {:.1f} ms at the 99th percentile\n",
      meter.work_ms(0.5), meter.work_ms(0.99));
  fmt::print("processor:    {:.1f}% of one core, all threads\n", 100 * processor / seconds);
}

}  // namespace

int run_window(const Launch& launch, const WindowOptions& options) {
  require_pixel_font();
  Window window(launch, user_folder());
  if (options.full_screen) window.app().settings().full_screen = true;

  const auto start = steady_time();
  const auto now = [&] { return steady_time() - start; };
  const double processor_at_start = in_seconds(process_time());
  const std::chrono::seconds measure_for(options.measure_seconds);
  FrameMeter meter;
  while (!window.closed() && (options.measure_seconds == 0 || now() < measure_for)) {
    const Time began = now();
    const Time work_before = thread_time();
    window.update(began);
    if (window.needs_drawing()) {
      window.draw(meter.rate());
      window.display().present();
      meter.add(began, thread_time() - work_before);
    }
    // The clock sets the pace. Vsync, where there is any, only keeps the picture from tearing.
    sleep_until(start + window.next_tick());
  }
  if (options.measure_seconds > 0) {
    print_measurement(window, meter, std::chrono::duration<double>(now()).count(),
                      in_seconds(process_time()) - processor_at_start);
  }
  return 0;
}

}  // namespace yokotame::app
