#include "app/harness.hpp"

#include <doctest/doctest.h>
#include <imgui_internal.h>

namespace yokotame::test {
namespace {

/// A hair over a sixtieth of a second, so that rounding never loses a tick.
constexpr Time kTickTime(16'666'667);

void push_key(Uint32 type, SDL_Keycode key, int modifiers) {
  SDL_Event event{};
  event.key.type = type;
  event.key.state = type == SDL_KEYDOWN ? SDL_PRESSED : SDL_RELEASED;
  event.key.keysym = {SDL_GetScancodeFromKey(key), key, static_cast<Uint16>(modifiers), 0};
  SDL_SetModState(static_cast<SDL_Keymod>(modifiers));
  SDL_PushEvent(&event);
}

}  // namespace

Launch quick_launch(int level, Hand hand) {
  return {.setup = {.level = level}, .players = {{.agent = {AgentKind::classic}, .hand = {hand}}}};
}

Launch person_launch() {
  Launch launch = quick_launch();
  launch.players.front().person = true;
  return launch;
}

Harness::Harness(const Launch& launch) : Harness(launch, {}) {}

Harness::Harness(const Launch& launch, const Options& options) {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_AUDIODRIVER", options.audio_driver, 1);
  SDL_setenv("LANGUAGE", options.system_language, 1);
  // The dummy window never has the focus.
  SDL_setenv(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", 1);
  window_.emplace(launch, options.folder.empty() ? scratch_.path() : options.folder,
                  options.screen);
  session().ai.set_blocking(true);
  window_->update(now_);
}

Point Harness::roll_cell(std::int64_t frame, app::Lane lane) {
  const ImVec2 centre = view().debugger.roll_grid().cell(frame, lane).centre();
  return {static_cast<int>(centre.x), static_cast<int>(centre.y)};
}

Point Harness::roll_strip(std::int64_t frame) {
  return {roll_cell(frame, app::Lane::left).x,
          static_cast<int>(view().debugger.roll_grid().strip().centre().y)};
}

void Harness::wait(Time time) {
  window_->update(now_ += time);
}

void Harness::run(int ticks) {
  for (int i = 0; i < ticks; ++i) wait(kTickTime);
}

bool Harness::run_until(const std::function<bool()>& done, int limit) {
  for (int i = 0; i < limit && !done(); ++i) run();
  return done();
}

void Harness::pause_at(std::int64_t frame) {
  session().playback.run_until({Goal::Kind::frame, frame});
  REQUIRE(run_until([&] { return session().playback.paused(); }));
  draw();
}

void Harness::draw(int ticks) {
  for (int i = 0; i < ticks; ++i) {
    run();
    window_->draw();
    window_->display().present();
  }
}

Canvas Harness::pixels() {
  window_->draw();
  return window_->display().capture();
}

Canvas Harness::picture() {
  if (ImGuiWindow* card = ImGui::FindWindowByName("Notice")) card->HiddenFramesForRenderOnly = 2;
  const Canvas all = pixels();
  const app::Layout places = layout();
  Canvas picture(app().screens.picture_width(), kPictureHeight);
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const Point at = places.on_screen({x, y, 1, 1}).centre();
      picture.set(x, y, all.at(at.x, at.y));
    }
  }
  return picture;
}

void Harness::key_down(SDL_Keycode key, int modifiers) {
  push_key(SDL_KEYDOWN, key, modifiers);
}

void Harness::key_up(SDL_Keycode key) {
  push_key(SDL_KEYUP, key, KMOD_NONE);
}

void Harness::tap(SDL_Keycode key, int modifiers) {
  key_down(key, modifiers);
  key_up(key);
  run();
}

void Harness::hold(SDL_Keycode key, int ticks) {
  key_down(key);
  run(ticks);
  key_up(key);
}

void Harness::type(std::string_view text) {
  for (const char letter : text) {
    SDL_Event event{};
    event.text.type = SDL_TEXTINPUT;
    event.text.text[0] = letter;
    SDL_PushEvent(&event);
  }
  draw();
}

void Harness::move_mouse(Point to) {
  mouse_ = to;
  SDL_Event event{};
  event.motion.type = SDL_MOUSEMOTION;
  event.motion.x = to.x;
  event.motion.y = to.y;
  SDL_PushEvent(&event);
  draw();
}

void Harness::mouse_button(bool down, int button) {
  SDL_Event event{};
  event.button.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
  event.button.button = static_cast<Uint8>(button);
  event.button.state = down ? SDL_PRESSED : SDL_RELEASED;
  event.button.x = mouse_.x;
  event.button.y = mouse_.y;
  SDL_PushEvent(&event);
  draw();
}

void Harness::click(Point at, int button) {
  move_mouse(at);
  mouse_button(true, button);
  mouse_button(false, button);
  draw();
}

void Harness::drag(Point from, Point to) {
  move_mouse(from);
  mouse_button(true);
  move_mouse(to);
  mouse_button(false);
}

void Harness::choose(const std::vector<const char*>& labels) {
  draw(2);
  ImGuiContext& imgui = *ImGui::GetCurrentContext();
  ImGuiID menu = ImGui::FindWindowByName("##MainMenuBar")->GetID("##menubar");
  for (const char* label : labels) {
    imgui.NavNextActivateId = ImHashStr(label, 0, menu);
    draw(2);
    if (!imgui.OpenPopupStack.empty()) menu = imgui.OpenPopupStack.back().Window->ID;
  }
}

void Harness::drop_file(const std::filesystem::path& path) {
  SDL_Event event{};
  event.drop.type = SDL_DROPFILE;
  event.drop.file = SDL_strdup(path.c_str());
  SDL_PushEvent(&event);
}

void Harness::lose_focus() {
  SDL_Event event{};
  event.window.type = SDL_WINDOWEVENT;
  event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  SDL_PushEvent(&event);
}

void Harness::finger(Uint32 type, Point at, int id) {
  const Point size = window_->display().size();
  SDL_Event event{};
  event.tfinger.type = type;
  event.tfinger.fingerId = id;
  event.tfinger.x = static_cast<float>(at.x) / static_cast<float>(size.x);
  event.tfinger.y = static_cast<float>(at.y) / static_cast<float>(size.y);
  SDL_PushEvent(&event);
}

void Harness::touch(Point at) {
  finger(SDL_FINGERDOWN, at);
  draw();
  run(5);
  finger(SDL_FINGERUP, at);
  draw(4);
}

void Harness::touch_key(std::string_view command) {
  const std::vector<app::TouchKey> keys = app().screens.top().touch_controls().keys;
  const auto key = std::ranges::find(keys, command, &app::TouchKey::command);
  INFO(command);
  REQUIRE(key != keys.end());
  const Point at = layout().keys.at(key - keys.begin()).centre();
  finger(SDL_FINGERDOWN, at);
  run(6);
  finger(SDL_FINGERUP, at);
  run();
}

void Harness::swipe(Point from, Point to) {
  finger(SDL_FINGERDOWN, from);
  for (int step = 0; step <= 3; ++step) {
    finger(SDL_FINGERMOTION,
           {from.x + (to.x - from.x) * step / 3, from.y + (to.y - from.y) * step / 3});
    draw();
  }
  finger(SDL_FINGERUP, to);
  draw(3);
}

VirtualPad::VirtualPad(bool known)
    : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
          known ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_ARCADE_STICK,
          SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 1))) {}

VirtualPad::~VirtualPad() {
  for (int device = 0; device < SDL_NumJoysticks(); ++device) {
    if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick_)) {
      SDL_JoystickDetachVirtual(device);
    }
  }
  SDL_JoystickClose(joystick_);
}

}  // namespace yokotame::test
