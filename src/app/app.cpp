#include "app/app.hpp"

#include <fmt/format.h>

#include "app/arcade/screens.hpp"

namespace yokotame::app {
namespace {

void make_sound(App& app, Mixer& mixer, std::span<const Cue> cues) {
  const Session& session = app.session;
  const Settings& settings = app.settings();
  const bool audible = !settings.mute && settings.volume > 0;
  const bool running = app.arcade.shows_session()
                           ? !session.playback.paused() && !session.timeline.over() &&
                                 !session.timeline.movie_ended()
                           : app.arcade.screen() == Screen::name_entry;
  mixer.set_volume(audible ? settings.volume : 0);
  mixer.set_tune(audible && settings.music && running ? std::optional(session.timeline.level())
                                                      : std::nullopt);
  if (!audible) return;
  for (const Cue cue : cues) mixer.play(cue);
  // Much faster than the arcade, the effects would be one roar.
  if (session.playback.speed() > 2 || session.playback.recent_events().size() > 8) return;
  std::set<Cue> heard;
  for (const WellEvents& recent : session.playback.recent_events()) add_cues(heard, recent.events);
  for (const Cue cue : heard) mixer.play(cue);
}

}  // namespace

App::App(const Launch& launch, const std::filesystem::path& folder)
    : session(launch),
      store(folder,
            [this](std::string notice) {
              fmt::print(stderr, "yokotame: {}\n", notice);
              session.notify(std::move(notice));
            }),
      keymap(store.settings().bindings),
      pads(sticks, store.settings().pad_bindings),
      arcade(launch, session, store, sticks),
      debugger(session, keymap) {
  if (!folder.empty()) session.slots.set_folder(folder / "states");
  features = make_features(*this, launch);
  if (!launch.file_to_open.empty()) open(launch.file_to_open);
}

App::~App() {
  arcade.show_game();  // Keeps a score that was being signed.
  store.save_settings();
}

void App::advance(int ticks) {
  arcade.advance(ticks);
  session.ai.want_hints(settings().hints && arcade.shows_session());
  for (const auto& one : features) one->advance(ticks);
  const std::vector<Cue> cues = arcade.take_cues();
  speaker.use([&](Mixer& mixer) { make_sound(*this, mixer, cues); });
}

bool App::busy() const {
  return arcade.animating() || session.busy() || std::ranges::any_of(features, &Feature::busy);
}

std::vector<WellView> App::views() {
  std::vector<WellView> wells;
  for (int well = 0; well < session.timeline.wells(); ++well) {
    WellView view{session.timeline.now(well).game.state(), session.timeline.now(well).effects};
    view.frames_over = arcade.frames_over(well);
    switch (session.timeline.driver(well)) {
      case Driver::ai:
        view.player = name_of(session.timeline.player(well).agent.kind);
        if (session.timeline.mode().has(Option::hand))
          view.hand = name_of(session.timeline.player(well).hand.hand);
        if (settings().panel && debugger.show_target())
          view.target = session.ai.intention(well).target();
        break;
      case Driver::person:
        view.player = fmt::format("{}P", arcade.player_of(well) + 1);
        view.target = session.ai.hint(well).target;
        view.charge_hint = session.ai.hint(well).charge;
        break;
      case Driver::movie:
        view.player = "movie";
        break;
    }
    wells.push_back(std::move(view));
  }
  for (const auto& one : features) one->adjust(wells);
  return wells;
}

int App::picture_width() const {
  return arcade.shows_session() ? scene().width(session.timeline.wells()) : kPictureWidth;
}

Rect App::cells_of(int well) const {
  return scene().well_rect(well, session.timeline.wells());
}

Canvas App::deck(std::span<const WellView> wells) const {
  if (arcade.shows_session()) return scene().draw_deck(wells);
  const NameEntry* entry = arcade.name_entry();
  WellView idle;
  idle.player = fmt::format("{}P", entry == nullptr ? 1 : entry->player() + 1);
  sega::State resting;
  if (entry != nullptr) resting.input = entry->input();
  idle.state = resting;
  return draw_deck({&idle, 1});
}

Canvas App::picture(std::span<const WellView> wells) const {
  const Prompts prompts = {arcade.credits(), keymap.shortcut(Action::coin),
                           keymap.shortcut(Action::start_1), keymap.shortcut(Action::start_2)};
  switch (arcade.screen()) {
    case Screen::title:
      return draw_title(arcade.age(), prompts);
    case Screen::scores:
      return draw_scores(arcade.age(), store.scores(), arcade.new_place());
    case Screen::name_entry:
      return draw_name_entry(arcade.age(), *arcade.name_entry(), store.scores());
    case Screen::game:
    case Screen::demo:
      break;
  }

  const bool ranked =
      session.timeline.driver(0) == Driver::person && session.timeline.mode().ranked;
  Canvas canvas = scene().draw_picture(wells, ranked ? store.scores().best() : 0);
  if (arcade.screen() == Screen::demo) draw_demo_captions(canvas, arcade.age(), prompts);
  if (arcade.credits() > 0 && wells.size() == 1) draw_credits(canvas, arcade.credits());
  for (const auto& one : features) one->draw_on(canvas);
  return canvas;
}

}  // namespace yokotame::app
