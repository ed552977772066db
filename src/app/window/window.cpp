#include "app/window/window.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <utility>

#include "app/ui/theme.hpp"

namespace yokotame::app {
namespace {

/// ImGui takes a few frames to settle after an event, as when a menu opens and finds its size.
constexpr int kSettlingFrames = 4;

}  // namespace

Window::Window(const Launch& launch, const std::filesystem::path& folder,
               std::optional<Point> screen)
    : app_(launch, folder),
      display_(app_.settings(), app_.picture_width(), screen),
      keyboard_(app_),
      menus_(app_, keyboard_) {}

Layout Window::layout() const {
  return lay_out(display_.size(), app_.store.settings(), display_.ui_scale(), app_.picture_width());
}

bool Window::handle(const SDL_Event& event) {
  display_.handle(event);
  const bool in_dialog = ImGui::GetTopMostPopupModal() != nullptr;
  keyboard_.handle(event, ImGui::GetIO().WantTextInput || in_dialog);
  const Pads::Outcome outcome = app_.pads.handle(event);
  if (outcome.action) app_.perform(*outcome.action);
  if (!outcome.notice.empty()) app_.session.notify(outcome.notice);
  if (event.type == SDL_APP_WILLENTERBACKGROUND || event.type == SDL_APP_TERMINATING ||
      (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
    for (const auto& feature : app_.features) feature->suspend();
  }
  if (event.type == SDL_QUIT) app_.run(Command::quit);
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.drop.file, SDL_free);
    if (event.type == SDL_DROPFILE) app_.open(dropped.get());
  }
  // A stick at rest may go on reporting tiny movements.
  return event.type != SDL_JOYAXISMOTION && event.type != SDL_CONTROLLERAXISMOTION;
}

void Window::update(Time now) {
  bool stirred = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) stirred |= handle(event);

  const int ticks = clock_.ticks_due(now);
  ticks_undrawn_ = std::min(ticks_undrawn_ + ticks, sega::kFramesPerSecond);
  const auto moving = [&] { return app_.busy() || ImGui::IsAnyItemActive(); };
  const std::int64_t frame = app_.session.timeline.frame();
  keyboard_.advance(ticks);
  stirred |= moving();
  app_.advance(ticks);
  stirred |= menus_.advance(ticks) || moving() || frame != app_.session.timeline.frame();
  if (stirred) fresh_frames_ = kSettlingFrames;

  display_.apply(app_.settings(), app_.picture_width());
  display_.set_title(app_.title);
  // Not on every step of a slider that is being dragged.
  if (!ImGui::IsAnyItemActive()) app_.store.save_settings();
}

void Window::draw(double frames_a_second) {
  const auto ticks = static_cast<float>(std::max(std::exchange(ticks_undrawn_, 0), 1));
  fresh_frames_ = std::max(fresh_frames_ - 1, 0);
  display_.begin_frame(ticks / sega::kFramesPerSecond);
  Layout places = layout();

  // The panels come first, since they may change the game that is then drawn.
  if (places.panel.w > 0) {
    std::vector<Rect> wells;
    for (int well = 0; well < app_.session.timeline.wells() && app_.arcade.shows_session();
         ++well) {
      wells.push_back(places.on_screen(app_.cells_of(well)));
    }
    // ImGui would blend its background, which is a third of the software renderer's work.
    display_.fill(places.panel, kPanelColour);
    app_.debugger.draw(places.panel, wells);
  }

  menus_.draw(places, frames_a_second);
  if (places.key_list.h > 0) draw_key_list(places.key_list, app_.keymap, app_.session);
  for (const auto& feature : app_.features) feature->draw_windows(places);
  // Last, because ImGui 1.86 aborts if a window first appears after a dialog has on the same frame.
  for (const auto& feature : app_.features) feature->draw_dialogs();

  places = layout();  // A panel or a menu may have changed the picture's width.
  const std::vector<WellView> views = app_.views();
  const bool scanlines = app_.settings().scanlines;
  display_.draw(picture_, app_.picture(views), places.picture, scanlines);
  if (places.deck.h > 0) display_.draw(deck_, app_.deck(views), places.deck, false);
  display_.end_frame();
}

}  // namespace yokotame::app
