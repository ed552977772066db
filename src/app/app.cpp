#include "app/app.hpp"

#include <fmt/format.h>

#include "app/arcade/screens.hpp"
#include "yokotame/rules.hpp"

namespace yokotame::app {
namespace {

/// A clear has had all its effects by then.
constexpr int kPlayOutFrames = sega::kClearDelay + sega::kEntryDelay;

/// The well as it would be after up to `frames` more with no input, but before a piece appears.
FrameState played_out(FrameState well, int frames) {
  for (FrameState next = well; frames > 0; --frames) {
    next.play({});
    if (next.state().phase != Phase::clear && next.state().phase != Phase::entry) break;
    well = next;
  }
  return well;
}

void make_sound(App& app, Mixer& mixer, const std::set<Cue>& cues) {
  const Session& session = app.session;
  const Settings& settings = app.settings();
  const bool audible = !settings.mute && settings.volume > 0;
  const bool running = app.arcade.shows_session()
                           ? !session.playback.paused() && !session.timeline.over() &&
                                 !session.timeline.movie_ended()
                           : app.arcade.screen() == Screen::name_entry;
  mixer.set_volume(audible ? settings.volume : 0);
  mixer.set_tune(audible && settings.music && running && !app.tour.playing()
                     ? std::optional(session.timeline.level())
                     : std::nullopt);
  if (!audible) return;
  for (const Cue cue : cues) mixer.play(cue);
  // Much faster than the arcade, the effects would be one roar.
  if (session.playback.speed() > 2 || session.playback.unlimited()) return;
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
  if (page()) settings().full_screen = false;  // A page may not take the screen unasked.
  tour.start_with(launch);
  features = make_features(*this, launch);
  if (!launch.file_to_open.empty()) open(launch.file_to_open);
}

App::~App() {
  arcade.show_game();  // Keeps a score that was being signed.
  store.save_settings();
}

void App::advance(int ticks) {
  std::set<Cue> cues;
  const int game_ticks = tour.playing() ? 0 : ticks;
  const bool was_running = !session.playback.paused();
  tour.advance(ticks, cues);
  for (Stick& stick : sticks) stick.set_neutral_frame(settings().neutral_frame);
  arcade.advance(game_ticks);
  play_out_movie(game_ticks, was_running);
  session.ai.want_hints(settings().hints && arcade.shows_session());
  for (const auto& one : features) one->advance(game_ticks);
  // Someone who pauses or steps wants a closer look. On a phone, the panel would hide the keys.
  if (session.playback.paused() && !tour.playing() && !by_touch) held_back = {};
  if (arcade.credits() > 0 && !by_touch) held_back.key_list = false;  // A player needs the keys.
  for (const Cue cue : arcade.take_cues()) cues.insert(cue);
  speaker.use([&](Mixer& mixer) { make_sound(*this, mixer, cues); });
}

/// A route ends on the lock that reaches 999,999. Steps still show that very frame.
void App::play_out_movie(int ticks, bool was_running) {
  if (!session.timeline.movie_ended() || session.timeline.now(0).events.lines == 0) {
    frames_past_end = 0;
  } else if (was_running || frames_past_end > 0) {
    frames_past_end = std::clamp(frames_past_end + ticks, 1, kPlayOutFrames);
  }
}

bool App::busy() const {
  const bool playing_out = frames_past_end > 0 && frames_past_end < kPlayOutFrames;
  return tour.playing() || playing_out || arcade.animating() || session.busy() ||
         std::ranges::any_of(features, &Feature::busy);
}

Settings App::shown() const {
  Settings now = store.settings();
  now.panel = now.panel && !held_back.panel && !tour.playing();
  now.key_list = now.key_list && !held_back.key_list && !tour.playing();
  now.deck = now.deck || tour.playing();
  now.full_screen = now.full_screen || full_screen_unsaved;
  return now;
}

void App::show_panel(bool shown) {
  tour.skip();
  settings().panel = shown;
  held_back = {};
}

WellView App::view_of(int well) {
  const Timeline& timeline = session.timeline;
  const FrameState now = played_out(timeline.now(well), frames_past_end);
  WellView view{now.game.state(), now.effects};
  view.frames_over = arcade.frames_over(well);
  view.call_outs = settings().call_outs;
  if (timeline.driver(well) == Driver::movie) {
    view.player = "movie";
    return view;
  }
  // The deck's figures are those of the present player alone.
  const std::int64_t start = timeline.track(well).segment_at(timeline.frame()).start;
  if (start > 0 && start <= timeline.frame()) {
    view.effects.style = now.effects.style.since(timeline.history(well).at(start).effects.style);
  }
  if (timeline.driver(well) == Driver::ai) {
    view.ai = true;
    view.player = name_of(timeline.player(well).agent.kind);
    if (timeline.mode().has_hands()) view.hand = name_of(timeline.player(well).hand.hand);
    if (shown().panel && debugger.show_target()) view.target = session.ai.intention(well).target();
  } else {
    const bool two_people = timeline.levers() == 2 && timeline.driver(1 - well) == Driver::person;
    view.player = two_people ? fmt::format("YOU {}P", arcade.player_of(well) + 1) : "YOU";
    view.target = session.ai.hint(well).target;
    view.charge_hint = session.ai.hint(well).charge;
  }
  return view;
}

std::vector<WellView> App::views() {
  std::vector<WellView> wells;
  wells.reserve(session.timeline.wells());
  for (int well = 0; well < session.timeline.wells(); ++well) wells.push_back(view_of(well));
  for (const auto& one : features) one->adjust(wells);
  return wells;
}

int App::picture_width() const {
  const bool game = arcade.shows_session() && !tour.playing();
  return game ? scene().width(session.timeline.wells()) : kPictureWidth;
}

Rect App::cells_of(int well) const {
  return scene().well_rect(well, session.timeline.wells());
}

WellView App::controls_view(std::span<const WellView> wells) const {
  if (arcade.shows_session() && !tour.playing()) {
    return session.timeline.driver(0) == Driver::person ? wells.front() : wells.back();
  }
  const NameEntry* entry = arcade.name_entry();
  sega::State resting = sega::Game().state();
  if (entry != nullptr) resting.input = entry->input();
  return {.state = resting,
          .player = fmt::format("{}P", entry == nullptr ? 1 : entry->player() + 1)};
}

Canvas App::deck(std::span<const WellView> wells) const {
  if (tour.playing()) return tour.deck();
  if (arcade.shows_session()) return scene().draw_deck(wells);
  const WellView idle = controls_view(wells);
  return draw_deck({&idle, 1});
}

Canvas App::picture(std::span<const WellView> wells) const {
  if (tour.playing()) return tour.picture();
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
  tour.draw_on(canvas);
  return canvas;
}

}  // namespace yokotame::app
