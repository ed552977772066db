#include "app/window/window.hpp"

#include <imgui.h>

#include <algorithm>
#include <utility>

#include "app/ui/theme.hpp"
#include "app/window/key_list.hpp"
#include "art/picture/thumb_pads.hpp"
#include "platform/files.hpp"

namespace yokotame::app {
namespace {

/// ImGui takes a few frames to settle after an event, as when a menu opens and finds its size.
constexpr int kSettlingFrames = 4;

/// The screen's pixels to one of a touch key's, at a UI scale of 1.
constexpr float kKeyPixel = 1.4F;

bool goes_to_background(const SDL_Event& event) {
  return event.type == SDL_APP_WILLENTERBACKGROUND || event.type == SDL_APP_TERMINATING ||
         (event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                            event.window.event == SDL_WINDOWEVENT_MINIMIZED));
}

bool is_push(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN ||
         event.type == SDL_FINGERDOWN || event.type == SDL_JOYBUTTONDOWN ||
         event.type == SDL_JOYHATMOTION;
}

/// The edge between the picture and the panel. Dragging it sets `panel_width`, as Settings has it,
/// and a double click clears that.
void draw_splitter(const Layout& layout, float ui_scale, int& panel_width) {
  const Rect panel = layout.panel;
  if (panel.x == 0) return;  // It is hidden, or below the picture.
  const float reach = ui::em(0.25F);
  const ui::Box edge = {panel.x - reach, static_cast<float>(panel.y), 2 * reach,
                        static_cast<float>(panel.h)};
  ImGui::SetNextWindowPos(edge.min());
  ImGui::SetNextWindowSize({edge.w, edge.h});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("splitter", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);
  ImGui::InvisibleButton("edge", {edge.w, edge.h});
  const bool held = ImGui::IsItemActive();
  const bool lit = held || ImGui::IsItemHovered();
  if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (lit && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    panel_width = 0;
  } else if (held && ImGui::IsMouseDragging(ImGuiMouseButton_Left) && ImGui::IsMousePosValid()) {
    const auto width = static_cast<int>((panel.right() - ImGui::GetMousePos().x) / ui_scale);
    panel_width = std::clamp(width, kMinPanelWidth, kMaxPanelWidth);
  }
  const float grip = lit ? edge.h : ui::em(3);
  ui::fill({edge.centre().x, edge.centre().y - grip / 2, reach * 3 / 4, grip},
           lit ? ui::kAmber : ui::kMuted);
  ImGui::End();
}

}  // namespace

Window::Window(const Launch& launch, const std::filesystem::path& folder,
               std::optional<Point> screen)
    : app_(launch, folder), display_(app_.chrome.shown(), app_.screens.picture_width(), screen) {
  if (display_.handheld()) {
    app_.chrome.by_touch = true;
    app_.chrome.held_back = {.panel = true, .key_list = true};
    app_.commands.control = Control::touch;
  }
}

Layout Window::layout() {
  Chrome& chrome = app_.chrome;
  const Screen& top = app_.screens.top();
  const Point size = display_.size();
  chrome.phone = display_.phone();
  const TouchControls controls = chrome.touch_layout() ? top.touch_controls() : TouchControls{};
  chrome.narrow = !controls.keys.empty() && is_narrow(size, controls);
  if (!controls.keys.empty())
    return lay_out_for_touch(size, display_.ui_scale(), top.shape(), controls, chrome.shown().deck);
  if (chrome.show) return lay_out_show(size, top.shape());
  return lay_out(size, chrome.shown(), display_.ui_scale(), app_.screens.picture_width());
}

bool Window::handle(const SDL_Event& raw) {
  const SDL_Event event = display_.in_pixels(raw);
  display_.handle(event);
  const bool typing = ImGui::GetIO().WantTextInput || app_.dialogs.modal() != nullptr;
  app_.touch.handle(event, layout(), display_.size());
  app_.keyboard.handle(event, typing);
  if (!typing && !display_.handheld() &&
      (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN)) {
    app_.chrome.by_touch = false;
    app_.commands.control = Control::keyboard;
  }
  if (is_push(event)) app_.show.note_input();
  app_.pads.handle(event);

  if (goes_to_background(event)) app_.suspend();
  if (event.type == SDL_QUIT) app_.files.quit();
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.drop.file, SDL_free);
    if (event.type == SDL_DROPFILE) app_.files.open(path_from_utf8(dropped.get()));
  }
  // A stick at rest may go on reporting tiny movements.
  return event.type != SDL_JOYAXISMOTION && event.type != SDL_CONTROLLERAXISMOTION;
}

void Window::update(Time now) {
  bool stirred = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) stirred |= handle(event);

  const int ticks = clock_.ticks_due(now);
  ticks_undrawn_ = std::min(ticks_undrawn_ + ticks, sega::kFramesPerSecond);
  const auto moving = [&] {
    return app_.busy() || ImGui::IsAnyItemActive() || app_.touch.pointer.busy();
  };
  const auto frame = [&] { return app_.screens.session().timeline.frame(); };
  const std::int64_t frame_before = frame();
  stirred |= moving();
  app_.advance(ticks);
  stirred |= notices_.advance(ticks, app_.notices.take()) || moving() || frame() != frame_before;

  if (display_.left_full_screen() && app_.chrome.shown().full_screen)
    app_.commands.run("full-screen");
  stirred |= display_.apply(app_.chrome.shown(), app_.screens.picture_width());
  if (stirred) fresh_frames_ = kSettlingFrames;
  keep_awake(app_.running() && !display_.hidden());
  expect_tap(app_.touch.pointer.busy());
  display_.set_title(app_.keeper.title());
  // Not on every step of a slider that is being dragged.
  if (!ImGui::IsAnyItemActive()) app_.store.save_settings();
}

std::string Window::status(double frames_a_second) const {
  const Session& session = app_.screens.session();
  std::string line;
  const auto add = [&](const std::string& words) { line += (line.empty() ? "" : "  ·  ") + words; };
  if (!app_.speaker.present() || app_.chrome.settings.mute) add(tr("no sound"));
  if (session.playback.speed() != 0)
    add(tr("speed {speed}", {{"speed", speed_name(session.playback.speed())}}));
  const bool shown = app_.screens.top().view() != nullptr;
  if (shown && session.timeline.movie_ended()) {
    add(tr("end of the movie"));
  } else if ((shown ? session.playback.paused() : !app_.screens.top().running()) ||
             app_.dialogs.modal() != nullptr) {
    add(tr("paused"));
  } else if (shown && session.timeline.over()) {
    add(tr("game over"));
  } else {
    add(frames_a_second < 1 ? tr("running") : tr("{rate:.0f} fps", {{"rate", frames_a_second}}));
  }
  return line;
}

void Window::draw(double frames_a_second) {
  const auto ticks = static_cast<float>(std::max(std::exchange(ticks_undrawn_, 0), 1));
  fresh_frames_ = std::max(fresh_frames_ - 1, 0);
  if (const auto mouse = app_.touch.pointer.step()) display_.set_mouse(mouse->at, mouse->down);
  display_.begin_frame(ticks / sega::kFramesPerSecond);

  const Layout places = layout();
  ui::set_large_targets(places.touch);
  // The panels come first, since they may change the game that is then drawn.
  if (places.panel.w > 0 && places.panel.h > 0) draw_panel(places);
  if (places.menu.h > 0) draw_menu_bar(app_.commands, status(frames_a_second));
  if (places.key_list.h > 0)
    draw_key_list(places.key_list, app_.commands, app_.screens.session().timeline.mode());
  // A panel, a menu or a card may change the screen, and so the layout.
  app_.screens.top().draw_windows(layout());
  notices_.draw(layout(), app_.screens.top().view(), app_.commands);
  app_.dialogs.draw();

  if (app_.chrome.show && !ImGui::GetIO().WantCaptureMouse)
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);

  draw_machine(layout());
  // ImGui would blend the panel's background, which is a third of the software renderer's work.
  display_.fill(places.panel, kPanelColour);
  display_.end_frame();
}

void Window::draw_panel(const Layout& places) {
  std::vector<Rect> wells;
  if (const SessionView* shown = app_.screens.top().view()) {
    for (int well = 0; well < shown->session.timeline.wells(); ++well)
      wells.push_back(places.on_screen(shown->cells_of(well)));
  }
  app_.screens.view().debugger.draw(places.panel, wells);
  draw_splitter(places, display_.ui_scale(), app_.chrome.settings.panel_width);
}

void Window::draw_machine(const Layout& places) {
  // Only the margins are cleared, which halves the software renderer's work in full screen.
  const Point size = display_.size();
  const Rect picture = places.picture;
  const int bottom = picture.bottom() + (places.touch ? 0 : places.deck.h);
  const int right = places.panel.x > 0 ? places.panel.x : size.x;
  for (const Rect margin :
       {Rect{0, 0, right, picture.y},
        {0, bottom, right, size.y - bottom},
        {0, picture.y, picture.x, bottom - picture.y},
        {picture.right(), picture.y, right - picture.right(), bottom - picture.y}}) {
    display_.fill(margin, kBackdropColour);
  }

  SDL_Renderer* renderer = display_.renderer();
  Drawing drawing = app_.screens.top().draw();
  if (places.visible.w < drawing.picture.width())
    drawing.picture = drawing.picture.middle(places.visible.w);
  if (places.deck_pixels < drawing.deck.width())
    drawing.deck = drawing.deck.middle(places.deck_pixels);
  picture_.draw(renderer, drawing.picture, picture, app_.chrome.settings.scanlines);
  if (places.deck.h > 0) deck_.draw(renderer, drawing.deck, places.deck);
  if (places.touch) draw_touch_controls(places, drawing.controls);
}

void Window::draw_touch_controls(const Layout& places, const WellView& controls) {
  SDL_Renderer* renderer = display_.renderer();
  display_.fill(places.sheet, kPanelColour);
  keys_.draw(renderer, app_.touch.draw_keys(places, kKeyPixel * display_.ui_scale()),
             places.key_block);
  for (int pad = 0; pad < std::ssize(pads_); ++pad) {
    const Rect area = places.pads[pad];
    if (area.w <= 0 || area.h <= 0) continue;
    pads_[pad].draw(renderer,
                    (pad == 0 ? draw_lever_pad : draw_button_pad)(pad_size(area), controls), area);
  }
}

}  // namespace yokotame::app
