#include "app/stall_offer.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/app.hpp"
#include "app/ui/notice_board.hpp"
#include "app/ui/widgets.hpp"

namespace yokotame::app {

void StallOffer::advance(int /*ticks*/) {
  const Timeline& timeline = app_.session.timeline;
  if (!app_.arcade.shows_session() || timeline.wells() > 1 || timeline.driver(0) != Driver::movie ||
      app_.session.playback.paused()) {
    stall_.reset();
    looked_at_.reset();
    return;
  }
  const std::pair now(timeline.version(), timeline.frame() / sega::kFramesPerSecond);
  if (std::exchange(looked_at_, now) != now)
    stall_ = stall_at(timeline.history(0), timeline.frame());
  if (stall_ && timeline.frame() >= stall_->last) stall_.reset();
}

bool StallOffer::press(SDL_Keycode key, int /*modifiers*/) {
  const auto action = app_.keymap.action_of(key);
  if (!stall_ || key != SDLK_SPACE || (action && !is_switch(*action))) return false;
  skip();
  return true;
}

void StallOffer::skip() {
  app_.session.playback.seek(std::exchange(stall_, std::nullopt)->last);
  app_.session.playback.set_paused(false);
}

void StallOffer::draw_windows(const Layout& layout) {
  if (!stall_) return;
  const std::int64_t seconds =
      std::max<std::int64_t>(stall_->last - app_.session.timeline.frame(), 0) /
      sega::kFramesPerSecond;
  const Rect place = beside_well(app_, layout);
  if (begin_card("Stall", place, true, true)) {
    ui::text("Stalling on purpose", ui::kAmber);
    ui::wrapped(
        fmt::format("For {}:{:02} more, it lets the timer raise the level, so that each "
                    "line is worth more.",
                    seconds / 60, seconds % 60));
    if (ImGui::Button(app_.by_touch ? "Skip ahead" : "Skip ahead (Space)", {-1, 0})) skip();
  }
  end_card();
}

}  // namespace yokotame::app
