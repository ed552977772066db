#include "app/menus/menus.hpp"

namespace yokotame::app {

void add_coach_commands(Commands& commands, ScreenStack& screens, Coach& coach, Cabinet& cabinet,
                        GameKeeper& keeper, Dialogs& dialogs) {
  constexpr Message kMenu = msg("Coach");
  Settings& settings = screens.game().chrome.settings;
  Session& game = screens.game().session;
  const auto switch_hints = [&] {
    settings.hints = !settings.hints;
    game.notices.news(settings.hints ? tr("Hints on while you play") : tr("Hints off"));
  };
  const auto review = [&] { cabinet.after_signing([&] { coach.review(); }); };
  const auto nothing_to_retry = [] {
    return tr("Trying again is for a drill, a route, or a piece of a review");
  };
  const auto no_mistake = [] { return tr("Go to a mistake first"); };
  const auto show_records = [&] {
    cabinet.bests().save();
    show_progress(dialogs, coach, keeper.past_games(), game);
  };
  const auto ask_for_level = [&] {
    cabinet.after_signing([&] { show_same_pieces(dialogs, cabinet, game.timeline.setup()); });
  };
  const auto learn_this_game = [&] {
    const History& history = screens.game().debugger.context().history();
    coach.learn(game_name(game.timeline.setup(), game.files.path()),
                history.movie(history.end().frame()), game.timeline.frame());
  };

  // clang-format off
  commands.add({kMenu}, {
      {.id = "hints", .label = msg("Hints"), .keys = {SDLK_h}, .pad_name = "hints",
       .checked = [&] { return settings.hints; }, .run = switch_hints},
  });
  commands.add({kMenu}, {
      {.id = "review", .label = msg("Review this game"), .keys = {SDLK_e}, .touch_label = msg("REVIEW"),
       .scope = Scope::session, .risk = Risk::aids, .run = review},
      {.id = "next-mistake", .label = msg("Next mistake"), .keys = {SDLK_n}, .touch_label = msg("a mistake", "NEXT"),
       .scope = Scope::session, .risk = Risk::aids, .run = review},
      {.id = "previous-mistake", .label = msg("Previous mistake"), .shift_of = "next-mistake",
       .scope = Scope::session, .risk = Risk::aids, .run = review},
      {.id = "retry", .label = msg("Try again"), .keys = {SDLK_r}, .touch_label = msg("RETRY"),
       .scope = Scope::session, .risk = Risk::aids, .refusal = nothing_to_retry},
      {.id = "progress", .label = msg("Progress…"),
       .run = show_records},
  });
  commands.add({.menu = kMenu, .in_bar = false}, {
      {.id = "retry-further", .label = msg("In a route's lesson, back to the last all clear"),
       .shift_of = "retry", .scope = Scope::session, .refusal = nothing_to_retry},
      {.id = "show-better", .label = msg("Play the better move"), .touch_label = msg("BETTER"),
       .refusal = no_mistake},
      {.id = "make-drill", .label = msg("Make it a drill"), .touch_label = msg("DRILL"),
       .refusal = no_mistake},
  });
  commands.add({kMenu}, {
      {.id = "drills", .label = msg("Drills…"), .run = [&] { show_drills(dialogs, coach); }},
      {.id = "same-pieces", .label = msg("Same pieces again…"), .run = ask_for_level},
  });
  // clang-format on

  std::vector<Command> routes;
  routes.reserve(kPowerOnRoutes.size() + 1);
  for (const PowerOnRoute& route : kPowerOnRoutes) {
    routes.push_back({.id = "learn-" + std::string(route.name),
                      .label = route.label,
                      .run = [&coach, &route] { coach.learn(tr(route.label), route.movie()); }});
  }
  routes.push_back(
      {.id = "learn-this-game", .label = msg("This game, from here"), .run = learn_this_game});
  commands.add({kMenu, msg("Learn a route")}, std::move(routes));
}

}  // namespace yokotame::app
