#include "app/menus/menus.hpp"
#include "app/screens/seer_view.hpp"
#include "app/ui/skill_words.hpp"
#include "game/sega/rules.hpp"
#include "platform/assets.hpp"

namespace yokotame::app {
namespace {

constexpr Message kGameMenu = msg("Game");

/// The same game again from its first frame.
void restart(Session& session) {
  if (session.timeline.driver(0) != Driver::movie)
    return session.editor.restart(Setup(session.timeline.setup()), session.timeline.players());
  const bool paused = session.playback.paused();
  session.playback.seek(0);
  session.playback.set_paused(paused);
}

void restart_at_top_speed(Session& session) {
  Setup setup = session.timeline.setup();
  setup.level = sega::kTopSpeedLevel;
  session.editor.restart(setup, session.timeline.players());
}

/// After a hand that has no turn, such as naive, comes the first.
Hand next_hand(const Mode& mode, Hand hand) {
  const auto place = std::ranges::find(mode.hands_in_turn, hand);
  return std::distance(place, mode.hands_in_turn.end()) > 1 ? *std::next(place)
                                                            : mode.hands_in_turn.front();
}

const char* hand_notice(Hand hand) {
  if (hand == Hand::tas) return tr("TAS hand: any input on any frame");
  return hand == Hand::mash ? tr("Mash hand: 30 taps a second, and never a charge")
                            : tr("Human hand: 6 taps a second at most, so it charges DAS");
}

void switch_hands(Session& session) {
  const Timeline& timeline = session.timeline;
  const char* notice = tr("No AI is playing, so there is no hand to switch");
  for (int well = 0; well < timeline.wells(); well += timeline.wells_per_seat()) {
    if (timeline.driver(well) != Driver::ai) continue;
    PlayerConfig player = timeline.player(well);
    player.hand.hand = next_hand(timeline.mode(), player.hand.hand);
    session.editor.set_player(well, player);
    notice = timeline.seats() == 1 ? hand_notice(player.hand.hand) : tr("Switched the AI's hands");
  }
  session.notices.news(notice);
}

/// Gives every AI a skill: that one, or else the next after its own.
void set_skills(Session& session, std::optional<Skill::Preset> preset) {
  const Timeline& timeline = session.timeline;
  const char* notice = tr("No AI is playing, so there is no skill to change");
  for (int well = 0; well < timeline.wells(); ++well) {
    if (timeline.driver(well) != Driver::ai) continue;
    PlayerConfig player = timeline.player(well);
    const auto next =
        (static_cast<std::size_t>(player.skill(Ruleset::sega).preset) + 1) % kSkillWords.size();
    player.set_skill(preset.value_or(static_cast<Skill::Preset>(next)), Ruleset::sega);
    session.editor.set_player(well, player);
    notice = tr(kSkillWords[static_cast<int>(player.skill(Ruleset::sega).preset)].about);
  }
  session.notices.news(notice);
}

void add_skill_commands(Commands& commands, ScreenStack& screens) {
  const auto row = [&screens](std::string id, Message label, std::optional<Skill::Preset> preset) {
    return Command{
        .id = std::move(id),
        .label = label,
        .scope = Scope::session,
        .risk = Risk::replaces,
        .enabled = [&screens] { return screens.session().timeline.mode().has(Option::skill); },
        .refusal = [] { return tr("Skills are for one well under Sega rules"); },
        .run = [&screens, preset] { set_skills(screens.session(), preset); }};
  };
  std::vector<Command> rows;
  for (std::size_t index = 0; index < kSkillWords.size(); ++index) {
    const auto preset = static_cast<Skill::Preset>(index);
    rows.push_back(row("skill-" + std::string(name_of(preset)), kSkillWords[index].label, preset));
    rows.back().checked = [&screens, preset] {
      const Timeline& timeline = screens.session().timeline;
      return timeline.player(timeline.wells() - 1).skill(timeline.setup().rules).preset == preset;
    };
  }
  rows.push_back(row("switch-skill", msg("Next skill"), std::nullopt));
  rows.back().shift_of = "switch-hand";
  rows.back().touch_label = msg("SKILL");
  commands.add({kGameMenu, msg("Skill")}, std::move(rows));
}

/// Puts `rival` beside the human hand or, if they are there already, goes back to one well.
void toggle_versus(Session& session, PlayerConfig ai, Hand rival) {
  const Timeline& timeline = session.timeline;
  ai.hand.hand = Hand::human;
  PlayerConfig other = ai;
  other.hand.hand = rival;
  const bool leaving =
      timeline.seats() == 2 && (rival == Hand::mash || timeline.player(0).hand.hand == rival);
  session.editor.restart(Setup(timeline.setup()),
                         leaving ? std::vector{ai} : std::vector{other, ai});
}

/// Every AI that is playing goes back to the usual agent if any is the seer. Otherwise the seer
/// starts a game of its own.
void toggle_seer(Session& session) {
  const Timeline& timeline = session.timeline;
  if (seer_plays(timeline, 0) || seer_plays(timeline, timeline.wells() - 1)) {
    for (int well = 0; well < timeline.wells(); ++well) {
      PlayerConfig player = timeline.player(well);
      player.agent = {};
      if (seer_plays(timeline, well)) session.editor.set_player(well, player);
    }
    return session.notices.news(tr("The usual AI has the controls: it knows only the next piece"));
  }
  const PlayerConfig seer = {.agent = {AgentKind::seer}};
  session.editor.restart({.difficulty = timeline.setup().difficulty, .seed = timeline.setup().seed},
                         {seer});
  // A change of rules gives the players those rules' usual agent.
  session.editor.set_player(0, seer);
  session.playback.set_paused(false);
  session.notices.news(tr("The seer works out the piece list from what it is shown"));
}

/// Starts again with one lever, wired to `count` wells.
void wire_lever(Session& session, const PlayerConfig& alone, int count) {
  PlayerConfig player = count == 1 ? alone : session.timeline.player(0).rewired(count);
  player.person = session.timeline.driver(0) == Driver::person;
  session.notices.news(
      count == 1 ? tr("One well")
                 : tr("{wells} wells on one lever. The score is the product of their lines",
                      {{"wells", count}}));
  session.editor.restart(Setup(session.timeline.setup()), {player});
}

void switch_rules(Session& session) {
  const Setup& setup = session.timeline.setup();
  const Ruleset next = setup.rules == Ruleset::sega ? Ruleset::guideline : Ruleset::sega;
  // Two AIs differ only in their hands or agents, and would be twins under other rules.
  std::vector<PlayerConfig> players = session.timeline.players();
  if (std::ranges::none_of(players, &PlayerConfig::person)) players = {players.back()};
  session.editor.restart(under_rules(setup, next), players);
  session.notices.news(next == Ruleset::sega ? tr("Sega rules")
                                             : tr("Guideline rules: hold, hard drop and T-spins"));
}

void switch_revision(Session& session) {
  Setup setup = session.timeline.setup();
  setup.revision = setup.revision == 1 ? kLatestRevision : 1;
  session.editor.restart(setup, session.timeline.players());
}

void take_over(Session& session, int well) {
  // Enter is the natural key at a game over, and must not give a score away to the AI.
  if (session.timeline.stopped(well)) return;
  const bool handing_back = session.timeline.driver(well) == Driver::person;
  session.editor.set_driver(well, handing_back ? Driver::ai : Driver::person);
  if (handing_back) return session.notices.news(tr("The AI has the controls"));
  session.notices.news(
      session.timeline.track(well).waiting()
          ? tr("You have the controls. The recorded frames play on until you press a key")
          : tr("You have the controls"));
}

/// A row for watching the AI in another way, which only rules with hands have.
Command needing_hands(Command row, Commands& commands, const ScreenStack& screens) {
  row.risk = Risk::replaces;
  row.enabled = [&screens, also = row.enabled] {
    return screens.session().timeline.mode().has_hands() || (also && also());
  };
  row.refusal = [&commands] {
    return tr("Hands, speeds and matches belong to Sega rules. {key} goes back to them",
              {{"key", commands.prompt("switch-rules")}});
  };
  return row;
}

void add_watching_commands(Commands& commands, ScreenStack& screens, Cabinet& cabinet) {
  Session& game = screens.game().session;
  const auto hands = [&](Command row) { return needing_hands(std::move(row), commands, screens); };
  // clang-format off
  commands.add({kGameMenu}, {
      hands({.id = "switch-hand", .label = msg("Switch mash and human"), .keys = {SDLK_m}, .touch_label = msg("HAND"),
             .scope = Scope::session, .run = [&] { switch_hands(screens.session()); }}),
      hands({.id = "versus", .label = msg("Mash beside human"), .keys = {SDLK_v}, .touch_label = msg("VS"),
             .scope = Scope::game, .enabled = [&] { return game.timeline.seats() == 2; },
             .run = [&] { toggle_versus(game, cabinet.ai_player(), Hand::mash); }}),
      hands({.id = "versus-naive", .label = msg("Naive beside human"), .shift_of = "versus",
             .scope = Scope::game, .run = [&] { toggle_versus(game, cabinet.ai_player(), Hand::naive); }}),
      hands({.id = "top-speed", .label = msg("Restart at top speed"), .keys = {SDLK_t}, .touch_label = msg("FAST"),
             .scope = Scope::game, .run = [&] { restart_at_top_speed(game); }}),
      {.id = "restart", .label = msg("Restart"), .chords = {{SDLK_r, KMOD_CTRL}}, .touch_label = msg("AGAIN"),
       .scope = Scope::game, .run = [&] { restart(game); }},
  });
  add_skill_commands(commands, screens);
  commands.add({kGameMenu}, {
      {.id = "seer", .label = msg("Watch the seer chain all clears"), .keys = {SDLK_s}, .touch_label = msg("SEER"),
       .scope = Scope::game, .risk = Risk::replaces, .run = [&] { toggle_seer(game); }},
  });
  // clang-format on

  std::vector<Command> routes;
  for (const PowerOnRoute& route : kPowerOnRoutes) {
    const auto watch = [&game, &route] {
      game.editor.play_movie(route.movie());
      game.playback.set_paused(false);
    };
    routes.push_back({.id = "watch-" + std::string(route.name),
                      .label = route.label,
                      .scope = Scope::game,
                      .run = watch});
  }
  commands.add({kGameMenu, msg("Watch a route")}, std::move(routes));

  constexpr std::array kCounts = {msg("wells", "One"), msg("wells", "Two"), msg("wells", "Three"),
                                  msg("wells", "Four")};
  std::vector<Command> wells;
  for (int count = 1; count <= kMaxWells; ++count) {
    wells.push_back(
        hands({.id = "wells-" + std::to_string(count),
               .label = kCounts[count - 1],
               .scope = Scope::game,
               .checked = [&game, count] { return game.timeline.wells_per_seat() == count; },
               .run = [&game, &cabinet, count] { wire_lever(game, cabinet.ai_player(), count); }}));
  }
  wells.push_back(hands({.id = "more-wells",
                         .label = msg("One more well on the lever"),
                         .keys = {SDLK_w},
                         .scope = Scope::game,
                         .run = [&] {
                           wire_lever(game, cabinet.ai_player(),
                                      game.timeline.wells_per_seat() % kMaxWells + 1);
                         }}));
  commands.add({kGameMenu, msg("Wells on one lever")}, std::move(wells));
}

}  // namespace

Movie PowerOnRoute::movie() const {
  const std::string file = std::string(name) + ".movie";
  return parse_movie(asset("movies/" + file), file);
}

void add_control_commands(Commands& commands, Chrome& chrome) {
  const auto row = [](const char* id, Message label, KeyPair keys, PlayerSwitch holds,
                      std::string_view pad_name = {}) {
    return Command{.id = id,
                   .label = label,
                   .keys = keys,
                   .pad_name = pad_name,
                   .scope = Scope::session,
                   .holds = holds};
  };
  Command first_button = row("p1-a", msg("1P button A"), {SDLK_z, SDLK_LCTRL}, {0, Switch::a}, "a");
  first_button.browser_keys = {SDLK_z};  // Ctrl with a stray W would close the tab.
  commands.add({.menu = msg("Lever and buttons"), .in_bar = false},
               {
                   row("p1-left", msg("1P left"), {SDLK_LEFT}, {0, Switch::left}, "left"),
                   row("p1-right", msg("1P right"), {SDLK_RIGHT}, {0, Switch::right}, "right"),
                   row("p1-down", msg("1P down"), {SDLK_DOWN}, {0, Switch::down}, "down"),
                   row("p1-up", msg("1P up"), {SDLK_UP, SDLK_SPACE}, {0, Switch::up}, "up"),
                   first_button,
                   row("p1-b", msg("1P button B"), {SDLK_x}, {0, Switch::b}, "b"),
                   row("p1-c", msg("1P button C"), {SDLK_c}, {0, Switch::c}, "c"),
                   row("p2-left", msg("2P left"), {SDLK_j}, {1, Switch::left}),
                   row("p2-right", msg("2P right"), {SDLK_l}, {1, Switch::right}),
                   row("p2-down", msg("2P down"), {SDLK_k}, {1, Switch::down}),
                   row("p2-up", msg("2P up"), {SDLK_i}, {1, Switch::up}),
                   row("p2-a", msg("2P button A"), {SDLK_u}, {1, Switch::a}),
                   row("p2-b", msg("2P button B"), {SDLK_o}, {1, Switch::b}),
                   row("p2-c", msg("2P button C"), {SDLK_SEMICOLON}, {1, Switch::c}),
               });
  // A screen gives it a meaning, and later rows take its key while they have a use for it.
  commands.add({.menu = msg("Going back"), .in_bar = false},
               {{.id = "back",
                 .label = msg("Leave the title, a review, a lesson, the show or full screen"),
                 .chords = {{SDLK_ESCAPE}},
                 .touch_label = msg("CLOSE"),
                 .enabled = [&] { return chrome.show || chrome.shown().full_screen; },
                 .run = [&] { commands.run(chrome.show ? "show" : "full-screen"); }}});
}

void add_game_commands(Commands& commands, ScreenStack& screens, Cabinet& cabinet) {
  Session& game = screens.game().session;
  const auto play_free = [&cabinet] {
    cabinet.add_credit();
    cabinet.start(1);
  };
  add_watching_commands(commands, screens, cabinet);
  // clang-format off
  commands.add({kGameMenu, msg("Rules")}, {
      {.id = "switch-rules", .label = msg("Guideline rules"), .keys = {SDLK_g},
       .scope = Scope::game, .risk = Risk::replaces,
       .checked = [&] { return game.timeline.setup().rules == Ruleset::guideline; },
       .run = [&] { switch_rules(game); }},
      {.id = "switch-revision", .label = msg("Revision 1, as in old movies"), .scope = Scope::game,
       .checked = [&] { return game.timeline.setup().revision == 1; },
       .run = [&] { switch_revision(game); }},
  });
  commands.add({kGameMenu}, {
      {.id = "coin", .label = msg("Insert a coin"), .keys = {SDLK_5}, .pad_name = "coin",
       .run = [&] { cabinet.insert_coin(); }},
      {.id = "start-1", .label = msg("Start, one player"), .keys = {SDLK_1}, .pad_name = "start",
       .run = [&] { cabinet.start(1); }},
      {.id = "start-2", .label = msg("Start, two players"), .keys = {SDLK_2},
       .run = [&] { cabinet.start(2); }},
      {.id = "free-play", .label = msg("Play, with no coin"), .touch_label = msg("PLAY"),
       .risk = Risk::replaces, .run = play_free},
      {.id = "watch", .label = msg("Watch the AI play"), .touch_label = msg("WATCH"),
       .risk = Risk::replaces, .run = [&] { cabinet.start_ai(); }},
      {.id = "challenge", .label = msg("Play beside the AI"), .run = [&] { cabinet.challenge(); }},
      {.id = "take-over", .label = msg("Take over or hand back"), .keys = {SDLK_RETURN},
       .pad_name = "take-over", .touch_label = msg("JOIN"), .scope = Scope::session,
       .run = [&] { take_over(screens.session(), screens.view().debugger.context().well); }},
  });
  commands.add({kGameMenu}, {
      {.id = "best-ten", .label = msg("Best ten"), .run = [&] { cabinet.show_scores(); }},
      {.id = "title", .label = msg("Title and demo"), .run = [&] { cabinet.show_title(); }},
  });
  commands.add({.menu = kGameMenu, .in_bar = false}, {
      {.id = "skip-stall", .label = msg("Skip a movie's stall"), .chords = {{SDLK_SPACE}}},
  });
  // clang-format on
}

}  // namespace yokotame::app
