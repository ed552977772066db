#include "app/window.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <utility>

#include "app/theme.hpp"

namespace yokotame::app {
namespace {

/// ImGui takes a few frames to settle after an event, as when a menu opens and finds its size.
constexpr int kSettlingFrames = 4;

}  // namespace

Window::Window(const Launch& launch, const std::filesystem::path& folder,
               std::optional<Point> screen)
    : cabinet_(launch, folder),
      display_(cabinet_.settings(), cabinet_.picture_width(), screen),
      keyboard_(cabinet_),
      menus_(cabinet_, keyboard_) {}

Layout Window::layout() const {
  return lay_out(display_.size(), cabinet_.store.settings(), display_.ui_scale(),
                 cabinet_.picture_width());
}

bool Window::handle(const SDL_Event& event) {
  display_.handle(event);
  const bool in_dialog = ImGui::GetTopMostPopupModal() != nullptr;
  keyboard_.handle(event, ImGui::GetIO().WantTextInput || in_dialog);
  const Pads::Outcome outcome = cabinet_.pads.handle(event);
  if (outcome.action) cabinet_.perform(*outcome.action);
  if (!outcome.notice.empty()) cabinet_.session.notify(outcome.notice);
  if (event.type == SDL_QUIT) cabinet_.quit = true;
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.drop.file, SDL_free);
    if (event.type == SDL_DROPFILE) cabinet_.session.open_file(dropped.get());
  }
  // A stick at rest may go on reporting tiny movements.
  return event.type != SDL_JOYAXISMOTION && event.type != SDL_CONTROLLERAXISMOTION;
}

void Window::update(Time now) {
  bool stirred = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) stirred |= handle(event);

  const int ticks = clock_.ticks_due(now);
  ticks_undrawn_ = std::min(ticks_undrawn_ + ticks, sega::kFramesPerSecond);
  const auto moving = [&] { return cabinet_.busy() || ImGui::IsAnyItemActive(); };
  const std::int64_t frame = cabinet_.session.frame();
  keyboard_.advance(ticks);
  stirred |= moving();
  cabinet_.advance(ticks);
  stirred |= menus_.advance(ticks) || moving() || frame != cabinet_.session.frame();
  if (stirred) fresh_frames_ = kSettlingFrames;

  display_.apply(cabinet_.settings(), cabinet_.picture_width());
  // Not on every step of a slider that is being dragged.
  if (!ImGui::IsAnyItemActive()) cabinet_.store.save_settings();
}

void Window::draw(double frames_a_second) {
  const auto ticks = static_cast<float>(std::max(std::exchange(ticks_undrawn_, 0), 1));
  fresh_frames_ = std::max(fresh_frames_ - 1, 0);
  display_.begin_frame(ticks / sega::kFramesPerSecond);
  Layout places = layout();

  // The panels come first, since they may change the game that is then drawn.
  if (places.panel.w > 0) {
    std::vector<Rect> wells;
    for (int well = 0; well < cabinet_.session.wells() && cabinet_.arcade.shows_session(); ++well) {
      wells.push_back(places.on_screen(cabinet_.cells_of(well)));
    }
    // ImGui would blend its background, which is a third of the software renderer's work.
    display_.fill(places.panel, kPanelColour);
    cabinet_.debugger.draw(places.panel, wells);
  }

  menus_.draw(places, frames_a_second);
  if (places.key_list.h > 0) draw_key_list(places.key_list, cabinet_.keymap, cabinet_.session);
  // Last, because ImGui 1.86 aborts if a window first appears after a dialog has on the same frame.
  cabinet_.debugger.draw_dialogs();

  places = layout();  // A panel or a menu may have changed the picture's width.
  const std::vector<WellView> views = cabinet_.views();
  const bool scanlines = cabinet_.settings().scanlines;
  display_.draw(picture_, cabinet_.picture(views), places.picture, scanlines);
  if (places.deck.h > 0) display_.draw(deck_, cabinet_.deck(views), places.deck, false);
  display_.end_frame();
}

}  // namespace yokotame::app
