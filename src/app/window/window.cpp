#include "app/window/window.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "app/ui/key_list.hpp"
#include "app/ui/splitter.hpp"
#include "app/ui/theme.hpp"
#include "platform/files.hpp"

namespace yokotame::app {
namespace {

/// ImGui takes a few frames to settle after an event, as when a menu opens and finds its size.
constexpr int kSettlingFrames = 4;

/// Whether a menu is open, or a window of ImGui's takes clicks at this place.
bool covered_by_imgui(Point at) {
  const ImGuiContext& imgui = *ImGui::GetCurrentContext();
  return !imgui.OpenPopupStack.empty() ||
         std::ranges::any_of(imgui.Windows, [&](const ImGuiWindow* window) {
           return window->Active && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
                  !window->IsFallbackWindow && window->Rect().Contains(imgui_point(at.x, at.y));
         });
}

bool goes_to_background(const SDL_Event& event) {
  return event.type == SDL_APP_WILLENTERBACKGROUND || event.type == SDL_APP_TERMINATING ||
         (event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                            event.window.event == SDL_WINDOWEVENT_MINIMIZED));
}

/// A click on the picture, or a pad's button.
bool skips_tour(const SDL_Event& event) {
  if (event.type == SDL_MOUSEBUTTONDOWN) {
    return event.button.which != SDL_TOUCH_MOUSEID && !ImGui::GetIO().WantCaptureMouse;
  }
  return event.type == SDL_JOYBUTTONDOWN;
}

}  // namespace

Window::Window(const Launch& launch, const std::filesystem::path& folder,
               std::optional<Point> screen)
    : app_(launch, folder), display_(app_.shown(), app_.picture_width(), screen) {
  if (!display_.handheld()) return;
  app_.by_touch = true;
  app_.held_back = {.panel = true, .key_list = true};
}

Layout Window::layout() const {
  return lay_out(display_.size(), app_.shown(), display_.ui_scale(), app_.picture_width(),
                 app_.by_touch);
}

bool Window::handle(const SDL_Event& event) {
  display_.handle(event);
  const bool typing = ImGui::GetIO().WantTextInput || ImGui::GetTopMostPopupModal() != nullptr;
  if (event.type == SDL_KEYDOWN && !typing && !display_.handheld()) app_.by_touch = false;
  keyboard_.handle(event, typing);
  touch_.handle(event, layout(), display_.size(), covered_by_imgui);
  if (skips_tour(event)) app_.tour.skip();
  const Pads::Outcome outcome = app_.pads.handle(event);
  if (outcome.action) app_.perform(*outcome.action);
  if (!outcome.notice.empty()) app_.session.notify(outcome.notice);
  if (goes_to_background(event)) go_to_background();
  if (event.type == SDL_QUIT) app_.run(Command::quit);
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.drop.file, SDL_free);
    if (event.type == SDL_DROPFILE) app_.open(path_from_utf8(dropped.get()));
  }
  // A stick at rest may go on reporting tiny movements.
  return event.type != SDL_JOYAXISMOTION && event.type != SDL_CONTROLLERAXISMOTION;
}

void Window::go_to_background() {
  if (app_.arcade.person_playing()) {
    app_.session.playback.set_paused(true);
    app_.session.notify("Paused while you were away. " +
                        (app_.by_touch ? "PAUSE" : app_.keymap.shortcut(Action::pause)) +
                        " goes on");
  }
  for (const auto& feature : app_.features) feature->suspend();
}

void Window::update(Time now) {
  bool stirred = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) stirred |= handle(event);

  const int ticks = clock_.ticks_due(now);
  ticks_undrawn_ = std::min(ticks_undrawn_ + ticks, sega::kFramesPerSecond);
  const auto moving = [&] { return app_.busy() || ImGui::IsAnyItemActive(); };
  const std::int64_t frame = app_.session.timeline.frame();
  keyboard_.advance(ticks);
  touch_.advance(ticks);
  stirred |= moving();
  app_.advance(ticks);
  stirred |= notices_.advance(ticks) || moving() || frame != app_.session.timeline.frame();
  if (display_.left_full_screen() && app_.shown().full_screen) app_.perform(Action::full_screen);
  stirred |= display_.apply(app_.shown(), app_.picture_width());
  if (stirred) fresh_frames_ = kSettlingFrames;
  display_.set_title(app_.title);
  // Not on every step of a slider that is being dragged.
  if (!ImGui::IsAnyItemActive()) app_.store.save_settings();
}

void Window::draw(double frames_a_second) {
  const auto ticks = static_cast<float>(std::max(std::exchange(ticks_undrawn_, 0), 1));
  fresh_frames_ = std::max(fresh_frames_ - 1, 0);
  display_.begin_frame(ticks / sega::kFramesPerSecond);
  const Layout places = layout();

  // The panels come first, since they may change the game that is then drawn.
  if (places.panel.w > 0 && places.panel.h > 0) draw_panel(places);
  menus_.draw(places, frames_a_second);
  if (places.key_list.h > 0) {
    draw_key_list(places.key_list, app_.keymap, app_.session.timeline.mode());
  }
  if (!app_.tour.playing()) {
    for (const auto& feature : app_.features) feature->draw_windows(places);
  }
  notices_.draw(places);
  // Last, because ImGui 1.86 aborts if a window first appears after a dialog has on the same frame.
  for (const auto& feature : app_.features) feature->draw_dialogs();

  draw_machine(layout());  // A panel or a menu may have changed the picture's width.
  // ImGui would blend the panel's background, which is a third of the software renderer's work.
  display_.fill(places.panel, kPanelColour);
  display_.end_frame();
}

void Window::draw_panel(const Layout& places) {
  std::vector<Rect> wells;
  for (int well = 0; well < app_.session.timeline.wells() && app_.arcade.shows_session(); ++well) {
    wells.push_back(places.on_screen(app_.cells_of(well)));
  }
  app_.debugger.draw(places.panel, wells);
  draw_splitter(places, display_.ui_scale(), app_.settings().panel_width);
}

void Window::draw_machine(const Layout& places) {
  // Only the margins are cleared, which halves the software renderer's work in full screen.
  const Point size = display_.size();
  const Rect picture = places.picture;
  const int bottom = picture.bottom() + places.deck.h;
  const int right = places.panel.x > 0 ? places.panel.x : size.x;
  for (const Rect margin :
       {Rect{0, 0, right, picture.y},
        {0, bottom, right, size.y - bottom},
        {0, picture.y, picture.x, bottom - picture.y},
        {picture.right(), picture.y, right - picture.right(), bottom - picture.y}}) {
    display_.fill(margin, kBackdropColour);
  }

  SDL_Renderer* renderer = display_.renderer();
  const std::vector<WellView> views = app_.views();
  picture_.draw(renderer, app_.picture(views), picture, app_.settings().scanlines);
  if (places.deck.h > 0) deck_.draw(renderer, app_.deck(views), places.deck);
  for (int pad = 0; pad < std::ssize(pads_); ++pad) {
    const Rect area = places.pads[pad];
    if (area.w > 0 && area.h > 0)
      pads_[pad].draw(renderer, touch_.draw_pad(pad, area, views), area);
  }
}

}  // namespace yokotame::app
