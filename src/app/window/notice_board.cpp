#include "app/window/notice_board.hpp"

#include "app/ui/card.hpp"
#include "app/ui/theme.hpp"

namespace yokotame::app {
namespace {

constexpr std::size_t kMostShownNotices = 4;
constexpr ImU32 kNewsColour = imgui_colour(0xFFE8B0);
constexpr ImU32 kTroubleColour = imgui_colour(0xFFB0A8);

int reading_ticks(const Notice& notice) {
  const int least = notice.kind == Notice::Kind::news && notice.offer.empty() ? 120 : 300;
  return std::min(least + 3 * static_cast<int>(notice.text.size()), 900);
}

}  // namespace

bool NoticeBoard::advance(int ticks, const std::vector<Notice>& fresh) {
  for (Shown& shown : shown_) shown.ticks_left -= ticks;
  const auto gone = std::erase_if(shown_, [&](const Shown& shown) {
    return shown.ticks_left <= 0 || (!fresh.empty() && shown.notice.kind == Notice::Kind::news);
  });
  for (const Notice& notice : fresh) {
    std::erase_if(shown_, [&](const Shown& shown) { return shown.notice == notice; });
    if (shown_.size() == kMostShownNotices) shown_.erase(shown_.begin());
    shown_.push_back({notice, reading_ticks(notice)});
  }
  return gone > 0 || !fresh.empty();
}

std::string NoticeBoard::text() const {
  std::string all;
  for (const Shown& shown : shown_) all += (all.empty() ? "" : "\n") + shown.notice.text;
  return all;
}

void NoticeBoard::draw(const Layout& layout, const SessionView* view, Commands& commands) {
  if (shown_.empty()) return;
  const std::string all = text();
  const float padding = ui::em(1.5F);
  Rect place = view != nullptr && !layout.touch && layout.menu.h > 0
                   ? layout.on_screen(view->beside_well())
                   : Rect{};
  const float room = static_cast<float>(place.w) - padding;
  if (room < ui::em(5) || ui::text_height(all, room) > place.h) {
    // Prompts, and the stacks of the wells, are in the lower part of the picture.
    const auto width = static_cast<int>(ui::text_width(all) + padding);
    place = layout.picture.grown(-static_cast<int>(ui::em(0.25F)));
    place.x += std::max(place.w - width, 0) / 2;
    place.w = std::min(place.w, width);
  }

  const auto offers = [&](const Shown& shown) {
    return !shown.notice.offer.empty() && commands.enabled(shown.notice.offer);
  };
  draw_card({"Notice", place, false, std::ranges::any_of(shown_, offers)}, [&] {
    for (const Shown& shown : shown_) {
      if (&shown != shown_.data()) ImGui::Separator();
      ui::wrapped(shown.notice.text,
                  shown.notice.kind == Notice::Kind::news ? kNewsColour : kTroubleColour);
      if (offers(shown)) card_button(commands, shown.notice.offer);
    }
  });
}

}  // namespace yokotame::app
