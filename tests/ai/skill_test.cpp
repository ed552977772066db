#include <map>

#include "ai/positions.hpp"
#include "ai/sega/agents.hpp"
#include "ai/sega/controller.hpp"
#include "ai/sega/skill/rehearsal.hpp"
#include "sim/batch.hpp"
#include "yokotame/player.hpp"

namespace yokotame::test {
namespace {

struct SkilledFrame {
  sega::State state;
  sega::Events events;
  std::optional<Pose> meant;
  bool recovering;
};

/// A game of `survive`, with every frame checked against the hand's limit.
std::vector<SkilledFrame> skilled_game(const Setup& setup, const Skill& skill, int pieces) {
  const sega::Controller controller(make_agent({AgentKind::survive, 1}), {Hand::human, skill},
                                    setup.seed);
  sega::Game game(setup);
  ControllerMemory memory;
  std::vector<SkilledFrame> frames;
  int breaches = 0;
  while (!game.over() && game.state().pieces < pieces) {
    const Input input = controller.next_input(game.state(), memory);
    breaches += static_cast<int>(
        broken_limit(Hand::human, memory.hand(), input, setup.revision, skill.taps).has_value());
    const sega::Events events = game.step(input);
    frames.push_back({game.state(), events, memory.meant(), memory.recovering()});
    memory.record(input, events);
  }
  CHECK(breaches == 0);
  return frames;
}

/// The frames from the start on which two games have the same input.
std::int64_t frames_alike(std::span<const SkilledFrame> a, std::span<const SkilledFrame> b) {
  const auto input = [](const SkilledFrame& frame) { return frame.state.input; };
  return std::ranges::mismatch(a, b, {}, input, input).in1 - a.begin();
}

double commonest_share(const std::map<int, int>& counts) {
  int most = 0;
  int all = 0;
  for (const auto& [value, count] : counts) {
    most = std::max(most, count);
    all += count;
  }
  REQUIRE(all > 30);
  return static_cast<double>(most) / all;
}

TEST_CASE("a master's taps, presses, first turns and charges vary, and it uses several buttons") {
  std::map<int, int> taps;
  std::map<int, int> presses;
  std::map<int, int> first_turns;
  std::map<int, int> charges;
  std::map<int, int> buttons;
  sega::State before;
  std::optional<std::int64_t> spawn;
  for (const auto& [state, events, meant, recovering] :
       skilled_game({.seed = 1, .level = 15}, kMaster, 200)) {
    const bool moved = state.input.lever != before.input.lever;
    if (moved && direction(before.input.lever) != 0 && before.held < 20) ++taps[before.held];
    if (moved && direction(state.input.lever) != 0 && state.phase != sega::Phase::active)
      ++charges[static_cast<int>(state.frames - state.lock_frame)];
    if (before.input.buttons != 0 && state.input.buttons != before.input.buttons)
      ++presses[before.since_press];
    if (state.since_press == 0) ++buttons[state.input.buttons];
    if (events.spawned) spawn = state.frames;
    if (events.turned && spawn)
      ++first_turns[static_cast<int>(state.frames - *std::exchange(spawn, {}))];
    before = state;
  }
  for (const auto* counts : {&taps, &presses, &first_turns, &charges})
    CHECK(commonest_share(*counts) < 0.5);
  CHECK(commonest_share(buttons) < 0.9);
}

TEST_CASE("in mid-game, a new preview changes no input for a reaction time") {
  Random random(7);
  for (const Skill& skill : {kMaster, kRegular, kBeginner}) {
    int changed = 0;
    for (int pair = 0; pair < 12; ++pair) {
      Setup setup = {.seed = static_cast<std::uint32_t>(pair), .level = 15};
      for (int i = 0; i < 8; ++i) setup.queue.push_back(kPieces[random.below(kPieceCount)]);
      const auto first = skilled_game(setup, skill, 8);
      setup.queue[6] = setup.queue[6] == Piece::I ? Piece::O : Piece::I;
      const auto second = skilled_game(setup, skill, 8);
      const auto shown = std::ranges::find_if(first, [](const SkilledFrame& frame) {
        return frame.events.spawned && frame.state.pieces == 5;
      });
      REQUIRE(shown != first.end());
      CHECK(frames_alike(first, second) >= shown->state.frames + skill.reaction);
      changed += static_cast<int>(frames_alike(first, second) < std::ssize(first));
    }
    CHECK(changed > 0);
  }
}

TEST_CASE("a hand sees its own slip only a reaction time later, and then puts some right") {
  Skill clumsy = kMaster;
  clumsy.slips = 1000;
  const std::vector<SkilledFrame> frames = skilled_game({.seed = 2, .level = 9}, clumsy, 120);
  int saved = 0;
  int misplaced = 0;
  std::int64_t spawn = 0;
  for (const auto& [state, events, meant, recovering] : frames) {
    if (events.spawned) spawn = state.frames;
    if (recovering && state.phase == sega::Phase::active && !events.spawned)
      REQUIRE(state.frames > spawn + clumsy.reaction);
    if (!events.locked) continue;
    saved += static_cast<int>(recovering && state.active.pose == meant);
    misplaced += static_cast<int>(state.active.pose != meant);
  }
  CHECK(saved > 0);
  CHECK(misplaced > 0);
}

TEST_CASE("every tap rate keeps its own limit, steady or not, under both revisions") {
  for (int taps = kFewestTaps; taps <= kMostTaps; ++taps) {
    CAPTURE(taps);
    for (Skill skill : {kFlawless, kRegular}) {
      skill.taps = taps;
      const Setup setup = {.seed = 3, .level = 15, .revision = 1 + taps % 2};
      CHECK(skilled_game(setup, skill, 12).back().state.pieces == 12);
    }
  }
}

TEST_CASE("a rehearsal tells a sure plan from one that hangs on a frame") {
  sega::Game game({.level = 15,
                   .queue = {Piece::O},
                   .stack = stack_of(std::vector<std::string>(16, "GGGG..GGG."))});
  while (game.state().phase != sega::Phase::active) game.step({});
  const skill::Rehearsal rehearsal(game.state(), Hand::human, kMaster);
  const skill::Worth worth = [](Pose pose) { return -100 * pose.y; };
  const Pose straight = game.state().stack.board().dropped(game.state().active.pose);
  const skill::Attempt easy = rehearsal.attempt(straight, worth);
  CHECK(easy.misses == 0);
  CHECK_FALSE(easy.otherwise);

  // Only a tap on one of the first two frames keeps it out of the shaft.
  const Pose aside = game.state().stack.board().dropped(moved(game.state().active.pose, -1, 0));
  const skill::Attempt tight = rehearsal.attempt(aside, worth);
  CHECK(tight.late_misses >= kAlwaysSlips / 4);
  CHECK(tight.otherwise == straight);
  CHECK(tight.loss > 0);
}

TEST_CASE("master is the default of the human hand on one well, and flawless of the rest") {
  const Mode& solo = mode_of(Ruleset::sega);
  for (const AgentKind kind : {AgentKind::classic, AgentKind::survive, AgentKind::score}) {
    CHECK(solo.skill_of(kind, {Hand::human}) == kMaster);
    CHECK(solo.skill_of(kind, {Hand::mash}) == kFlawless);
    CHECK(solo.skill_of(kind, {Hand::mash, kRegular}) == kRegular);
    CHECK(mode_of(Ruleset::sega, 2).skill_of(kind, {Hand::human}) == kFlawless);
  }
  CHECK(solo.skill_of(AgentKind::seer, {Hand::human}) == kFlawless);
}

TEST_CASE("a Player with a skill and the game's seed plays the game that sim does") {
  const Setup setup = {.seed = 11, .level = 15};
  Player player(built_in_agent("survive"), Hand::human, kMaster, setup.seed);
  sega::Game game(setup);
  while (game.state().pieces < 20) player.play_frame(game);
  const GameResult result =
      play_batch({.setup = setup, .pieces = 20}, {AgentKind::survive}).front();
  CHECK(result.frames == game.state().frames);
  CHECK(result.score == game.state().score);
  CHECK_THROWS_AS(Player(built_in_agent("survive"), Hand::human, {.taps = 2}),
                  std::invalid_argument);
}

TEST_SUITE("slow") {
  TEST_CASE("the skills are in order") {
    const auto pieces_as = [](const Skill& skill) {
      std::int64_t pieces = 0;
      const Batch batch = {
          .setup = {.level = 15}, .hand = {Hand::human, skill}, .games = 3, .pieces = 400};
      for (const GameResult& game : play_batch(batch, {AgentKind::score, 200}))
        pieces += game.pieces;
      return pieces;
    };
    CHECK(pieces_as(kMaster) == 1200);
    CHECK(2 * pieces_as(kBeginner) < pieces_as(kRegular));
  }

  TEST_CASE("score goes on making tetrises once the counter has stopped") {
    const sega::Controller controller(make_agent({AgentKind::score, 200}), {Hand::human, kMaster},
                                      0);
    sega::Game game({.seed = 1, .level = 15});
    ControllerMemory memory;
    int tetrises = 0;
    while (game.state().pieces < 300 && !game.over()) {
      sega::State stopped = game.state();
      stopped.score = sega::kMaxScore;
      const Input input = controller.next_input(stopped, memory);
      const sega::Events events = game.step(input);
      memory.record(input, events);
      tetrises += static_cast<int>(events.lines == 4);
    }
    CHECK_FALSE(game.over());
    CHECK(3 * 4 * tetrises > game.state().lines);
  }
}

}  // namespace
}  // namespace yokotame::test
