#include "app/cabinet/cabinet.hpp"

#include <fmt/core.h>

#include "app/cabinet/screens.hpp"
#include "app/picture/match.hpp"

namespace yokotame::app {
namespace {

void make_sound(Cabinet& cabinet, Mixer& mixer, std::span<const Cue> cues) {
  const Session& session = cabinet.session;
  const Settings& settings = cabinet.settings();
  const bool audible = !settings.mute && settings.volume > 0;
  const bool running = cabinet.arcade.shows_session()
                           ? !session.paused() && !session.over() && !session.movie_ended()
                           : cabinet.arcade.screen() == Screen::name_entry;
  mixer.set_volume(audible ? settings.volume : 0);
  mixer.set_tune(audible && settings.music && running ? std::optional(session.level())
                                                      : std::nullopt);
  if (!audible) return;
  for (const Cue cue : cues) mixer.play(cue);
  // Much faster than the arcade, the effects would be one roar.
  if (session.speed() > 2 || session.happenings().size() > 8) return;
  std::set<Cue> heard;
  for (const Happening& happening : session.happenings()) add_cues(heard, happening.events);
  for (const Cue cue : heard) mixer.play(cue);
}

}  // namespace

Cabinet::Cabinet(const Launch& launch, const std::filesystem::path& folder)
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
  if (!folder.empty()) session.set_state_folder(folder / "states");
}

Cabinet::~Cabinet() {
  arcade.show_game();  // Keeps a score that was being signed.
  store.save_settings();
}

void Cabinet::advance(int ticks) {
  arcade.advance(ticks);
  for (int well = 0; well < kMaxWells; ++well) {
    const bool wanted = settings().hints && arcade.shows_session() && well < session.wells() &&
                        session.driver(well) == Driver::person && !session.stopped(well);
    hints[well] = wanted ? hinters[well].hint(session, well) : Hint{};
    wanted ? session.mark_helped() : hinters[well].rest();
  }
  const std::vector<Cue> cues = arcade.take_cues();
  speaker.use([&](Mixer& mixer) { make_sound(*this, mixer, cues); });
}

bool Cabinet::busy() const {
  return arcade.animating() || session.busy() || std::ranges::any_of(hinters, &Hinter::busy);
}

std::vector<WellView> Cabinet::views() {
  std::vector<WellView> wells;
  for (int well = 0; well < session.wells(); ++well) {
    WellView view{session.now(well).game.state(), session.now(well).effects};
    view.frames_over = arcade.frames_over(well);
    switch (session.driver(well)) {
      case Driver::ai:
        view.player = name_of(session.seat(well).agent.kind);
        if (session.traits().hands) view.hand = name_of(session.seat(well).hand.hand);
        if (settings().panel && debugger.show_target())
          view.target = session.intention(well).target();
        break;
      case Driver::person:
        view.player = fmt::format("{}P", arcade.player_of(well) + 1);
        view.target = hints[well].target;
        // In a match a charge for one well would drag the pieces of the others.
        if (!session.is_match()) view.charge_hint = hints[well].charge;
        break;
      case Driver::movie:
        view.player = "movie";
        break;
    }
    wells.push_back(std::move(view));
  }
  return wells;
}

int Cabinet::picture_width() const {
  return arcade.shows_session() ? match_width(session.wells()) : kPictureWidth;
}

Rect Cabinet::cells_of(int well) const {
  return (session.is_match() ? match_well_rect : well_rect)(well, session.wells());
}

Canvas Cabinet::deck(std::span<const WellView> wells) const {
  if (arcade.shows_session()) return session.is_match() ? draw_match_deck(wells) : draw_deck(wells);
  const NameEntry* entry = arcade.name_entry();
  WellView idle;
  idle.player = fmt::format("{}P", entry == nullptr ? 1 : entry->player() + 1);
  sega::State resting;
  if (entry != nullptr) resting.input = entry->input();
  idle.state = resting;
  return draw_deck({&idle, 1});
}

Canvas Cabinet::picture(std::span<const WellView> wells) const {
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
  if (session.is_match()) return draw_match_picture(wells);
  const bool ranked = session.driver(0) == Driver::person && session.traits().ranked;
  Canvas canvas = draw_picture(wells, ranked ? store.scores().best() : 0);
  if (arcade.screen() == Screen::demo) draw_demo_captions(canvas, arcade.age(), prompts);
  if (arcade.credits() > 0 && wells.size() == 1) draw_credits(canvas, arcade.credits());
  return canvas;
}

}  // namespace yokotame::app
