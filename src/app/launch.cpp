#include "app/launch.hpp"

#include <fmt/format.h>

#include <memory>

#include "ai/sega/agents.hpp"
#include "app/window/window.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"

namespace yokotame::app {
namespace {

/// The window, and all else that lasts from one update of the main loop to the next.
class MainLoop {
 public:
  MainLoop(const Launch& launch, const WindowOptions& options)
      : window_(launch, user_folder()), measure_for_(options.measure_seconds) {
    window_.app().chrome.full_screen_unsaved = options.full_screen;
    if (options.show) window_.app().commands.run("show");
  }

  std::optional<Time> update(Time now) {
    const bool measuring = measure_for_.count() > 0;
    if (window_.closed() || (measuring && now >= measure_for_)) {
      if (measuring) print_measurement(in_seconds(now));
      return std::nullopt;
    }
    const Time work_before = thread_time();
    window_.update(now);
    if (window_.needs_drawing()) {
      window_.draw(meter_.rate());
      window_.display().present();
      meter_.add(now, thread_time() - work_before);
    }
    return window_.next_tick();
  }

 private:
  void print_measurement(double seconds) {
    const Point size = window_.display().size();
    const Session& session = window_.app().game.session;
    fmt::print("window:       {} x {}, {} renderer\n", size.x, size.y,
               window_.display().renderer_name());
    fmt::print("frames drawn: {} in {:.1f} s, {:.1f} a second\n", meter_.frames(), seconds,
               static_cast<double>(meter_.frames()) / seconds);
    fmt::print("game frames:  {}\n", session.timeline.frame());
    fmt::print("late turns:   {} waited for the AI\n", session.playback.late_updates());
    fmt::print(
        "work a frame: {:.1f} ms of processor time at the median, {:.1f} ms at the 99th "
        "percentile\n",
        meter_.work_ms(0.5), meter_.work_ms(0.99));
    fmt::print("processor:    {:.1f}% of one core, all threads\n",
               100 * in_seconds(process_time() - processor_at_start_) / seconds);
  }

  Window window_;
  std::chrono::seconds measure_for_;
  Time processor_at_start_ = process_time();
  FrameMeter meter_;
};

}  // namespace

void read_usual_weights() {
  for (const Skill& skill : {kMaster, kFlawless}) built_in_evaluator(AgentKind::score, skill);
}

int run_window(const Launch& launch, const WindowOptions& options) {
  if (!page()) read_usual_weights();  // On a page, each Worker does.
  run_main_loop(
      [loop = std::make_shared<MainLoop>(launch, options)](Time now) { return loop->update(now); });
  return 0;
}

}  // namespace yokotame::app
