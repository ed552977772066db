#include "app/ui/notice_board.hpp"

#include "app/app.hpp"
#include "app/ui/theme.hpp"
#include "app/ui/widgets.hpp"

namespace yokotame::app {
namespace {

/// A notice longer than this tells of trouble, and is not pushed aside by the next.
constexpr std::size_t kLongNotice = 80;
constexpr std::size_t kMaxWaitingNotices = 4;
constexpr int kMostLinesBesideWell = 7;

int reading_ticks(const std::string& notice) {
  return std::min(120 + 3 * static_cast<int>(notice.size()), 720);
}

}  // namespace

bool NoticeBoard::advance(int ticks) {
  const std::string before = notice();
  for (std::string& fresh : app_.session.notices.take()) {
    std::erase_if(notices_,
                  [&](const auto& old) { return old.size() < kLongNotice || old == fresh; });
    if (notices_.size() == kMaxWaitingNotices) notices_.pop_front();
    if (notices_.empty()) age_ = 0;
    notices_.push_back(std::move(fresh));
  }
  if (!notices_.empty()) age_ += ticks;
  if (!notices_.empty() && age_ > reading_ticks(notices_.front())) {
    notices_.pop_front();
    age_ = 0;
  }
  return notice() != before;
}

void NoticeBoard::draw(const Layout& layout) const {
  if (notices_.empty()) return;
  const std::string& text = notices_.front();
  const auto width = static_cast<int>(ui::text_width(text) + ui::em(1.5F));
  Rect place = beside_well(app_, layout);
  const bool fits = width < kMostLinesBesideWell * (place.w - static_cast<int>(ui::em(2)));
  if (!fits) {
    place = layout.picture.grown(-static_cast<int>(ui::em(0.25F)));
    place.x += std::max(place.w - width, 0) / 2;
    place.w = std::min(place.w, width);
  }
  if (begin_card("Notice", place, !fits, false)) ui::wrapped(text, imgui_colour(0xFFE8B0));
  end_card();
}

Rect beside_well(const App& app, const Layout& layout) {
  const Timeline& timeline = app.session.timeline;
  if (!app.arcade.shows_session() || app.tour.playing() || timeline.wells_a_lever() > 1) return {};
  const Rect first = app.cells_of(0);
  const int left = first.right() + 11;
  const int right = timeline.wells() == 1 ? kPictureWidth - 4 : app.cells_of(1).x - 11;
  return layout.on_screen({left, first.y + 2, right - left, first.h + 14});
}

bool begin_card(const char* id, Rect place, bool at_bottom, bool takes_clicks) {
  ImGui::SetNextWindowPos(imgui_point(place.x, at_bottom ? place.bottom() : place.y),
                          ImGuiCond_Always, {0, at_bottom ? 1.0F : 0.0F});
  ImGui::SetNextWindowSize(imgui_point(place.w, 0));
  ImGui::PushStyleColor(ImGuiCol_Border, imgui_colour(kAccentColour));
  return ImGui::Begin(id, nullptr,
                      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                          ImGuiWindowFlags_NoFocusOnAppearing |
                          (takes_clicks ? 0 : ImGuiWindowFlags_NoInputs));
}

void end_card() {
  ImGui::End();
  ImGui::PopStyleColor();
}

}  // namespace yokotame::app
