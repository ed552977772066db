#include "ai/sega/controller.hpp"

#include "ai/agents.hpp"
#include "ai/positions.hpp"
#include "ai/sega/agents.hpp"
#include "sim/batch.hpp"
#include "yokotame/player.hpp"

namespace yokotame::test {
namespace {

sega::Controller controller_of(HandSettings hand, std::uint32_t jitter_seed = 0) {
  return {make_agent({AgentKind::survive, 100}), hand, jitter_seed};
}

/// Plays until `pieces` have locked in all, and checks every frame against the hand's limit.
std::vector<Input> fly(const sega::Controller& controller, Hand hand, sega::Game& game,
                       ControllerMemory& memory, int pieces) {
  std::vector<Input> inputs;
  int breaches = 0;
  while (!game.over() && game.state().pieces < pieces) {
    inputs.push_back(controller.next_input(game.state(), memory));
    breaches += static_cast<int>(
        broken_limit(hand, memory.hand(), inputs.back(), game.state().revision).has_value());
    memory.record(inputs.back(), game.step(inputs.back()));
  }
  CHECK(breaches == 0);
  return inputs;
}

std::vector<Input> fly(const Setup& setup, HandSettings hand, int pieces,
                       std::uint32_t jitter_seed = 0) {
  sega::Game game(setup);
  ControllerMemory memory;
  return fly(controller_of(hand, jitter_seed), hand.hand, game, memory, pieces);
}

TEST_CASE("every hand keeps its limit at any speed, steady or not") {
  for (const Hand hand : kLimitedHands) {
    for (const int level : {0, 8, 15}) {
      for (const HandSettings settings :
           {HandSettings{hand},
            {hand, kMaster},
            {hand, Skill{.reaction = kMaxReaction, .jitter = kMaxJitter, .slips = 3000}}}) {
        INFO(name_of(hand), " at level ", level, " with jitter ",
             settings.skill.value_or(kFlawless).jitter);
        CHECK_FALSE(fly({.seed = 5, .level = level}, settings, level == 15 ? 40 : 8).empty());
      }
    }
  }
}

TEST_CASE("a steady hand locks each piece at its target") {
  for (const Hand hand : kLimitedHands) {
    const sega::Controller controller = controller_of({hand});
    sega::Game game({.seed = 9, .level = 13});
    ControllerMemory memory;
    while (game.state().pieces < 50) {
      const Input input = controller.next_input(game.state(), memory);
      const std::optional<Pose> target = memory.target();
      const sega::Events events = game.step(input);
      memory.record(input, events);
      if (events.locked) CHECK(game.state().active.pose == target);
      REQUIRE_FALSE(game.over());
    }
  }
}

TEST_CASE("the hand can change on any frame, and take over from a person") {
  Random random(3);
  sega::Game game({.seed = 2, .level = 13});
  ControllerMemory memory;
  int breaches = 0;
  while (game.state().pieces < 60 && !game.over()) {
    const Hand hand = kLimitedHands[random.below(3)];
    const sega::Controller controller = controller_of({hand});
    memory.forget_plan();
    for (int frames = random.below(40); frames > 0; --frames) {
      const Input input = controller.next_input(game.state(), memory);
      breaches += static_cast<int>(
          broken_limit(hand, memory.hand(), input, game.state().revision).has_value());
      memory.record(input, game.step(input));
    }
    const Input meddling = {Lever::up, static_cast<std::uint8_t>(random.below(8))};
    memory.record(meddling, game.step(meddling));
  }
  CHECK(breaches == 0);
  CHECK_FALSE(game.over());
}

TEST_CASE("a saved game and memory go on as the first did") {
  const HandSettings hand = {Hand::human, kMaster};
  const sega::Controller controller = controller_of(hand, 4);
  sega::Game game({.seed = 4, .level = 15});
  ControllerMemory memory;
  for (int frame = 0; frame < 777; ++frame) controller.play_frame(game, memory);
  sega::Game saved_game = game;
  ControllerMemory saved_memory = memory;
  const std::vector<Input> first = fly(controller, hand.hand, game, memory, 30);
  CHECK(fly(controller_of(hand, 4), hand.hand, saved_game, saved_memory, 30) == first);
}

TEST_CASE("no input depends on a piece that has not been shown, or that is too new to use") {
  using enum Piece;
  for (const int reaction : {0, 15}) {
    bool preview_mattered = false;
    for (const Piece piece : kPieces) {
      const auto with_preview = [&](Piece preview) {
        return fly({.level = 15,
                    .queue = {piece, preview},
                    .stack = stack_of({"GG..G.....", "GGG.GGG.G."})},
                   {Hand::human, Skill{.reaction = reaction}}, 1);
      };
      const std::vector<Input> usual = with_preview(I);
      for (const Piece preview : {S, Z, O}) {
        const std::vector<Input> other = with_preview(preview);
        const auto agreed = std::ranges::mismatch(usual, other).in1 - usual.begin();
        CHECK(agreed >= std::min<int>(sega::kEntryDelay + 1 + reaction, std::ssize(usual)));
        preview_mattered = preview_mattered || other != usual;
      }
    }
    CHECK(preview_mattered);
  }
}

TEST_CASE("jitter follows its seed") {
  const Setup setup = {.level = 15};
  const std::vector<Input> first = fly(setup, {Hand::human, Skill{.jitter = 2}}, 10, 1);
  CHECK(fly(setup, {Hand::human, Skill{.jitter = 2}}, 10, 1) == first);
  CHECK(fly(setup, {Hand::human, Skill{.jitter = 2}}, 10, 2) != first);
  CHECK(fly(setup, {Hand::human}, 10, 1) == fly(setup, {Hand::human}, 10, 2));
}

/// Wants one placement and no other.
class Stubborn : public Agent {
 public:
  explicit Stubborn(Pose wanted) : wanted_(wanted) {}

  void rate(const Observation& /*seen*/, std::span<const Pose> placements,
            std::span<Value> values) const override {
    std::ranges::transform(placements, values.begin(),
                           [&](Pose pose) { return pose == wanted_ ? 1000 : 0; });
  }

 private:
  Pose wanted_;
};

TEST_CASE(
    "the naive hand rests, then presses every 6 frames and holds the lever, then holds down") {
  const Pose wanted = {Piece::T, 2, 0, 17};
  sega::Game game({.level = 8, .queue = {Piece::T}});
  ControllerMemory memory;
  const std::vector<Input> inputs =
      fly({std::make_shared<Stubborn>(wanted), {Hand::naive}, 0}, Hand::naive, game, memory, 1);
  CHECK(game.state().active.pose == wanted);
  for (int frame = 0; frame < std::ssize(inputs); ++frame) {
    // The ceiling blocks the first press. The lever shifts on its 1st, 21st and 22nd frames.
    const int since_spawn = frame - 31;
    const Lever steering = since_spawn < 22 ? Lever::left : Lever::down;
    CHECK(inputs[frame].lever == (since_spawn < 0 ? Lever::neutral : steering));
    CHECK((inputs[frame].buttons != 0) ==
          (since_spawn == 0 || since_spawn == 6 || since_spawn == 12));
  }
}

TEST_CASE("a Player puts a piece where a user's own agent wants it") {
  const Pose wanted = {Piece::I, 1, 7, 16};
  Player player(std::make_shared<Stubborn>(wanted), Hand::human);
  sega::Game game({.level = 15, .queue = {Piece::I}});
  while (!player.play_frame(game).locked) {
  }
  CHECK(game.state().active.pose == wanted);
  CHECK_THROWS_AS(built_in_agent("best"), std::invalid_argument);
}

TEST_CASE("a lost position is played to its end") {
  Stack tower;
  for (int y = 1; y < kHeight; ++y) {
    for (int x = 1; x < kWidth - 1; ++x) tower.set({x, y}, Tile::garbage);
  }
  for (const AgentKind kind : {AgentKind::classic, AgentKind::survive, AgentKind::score}) {
    for (const Hand hand : {Hand::tas, Hand::mash, Hand::human, Hand::naive}) {
      const Batch batch = {.setup = {.level = 15, .queue = {Piece::I, Piece::O}, .stack = tower},
                           .hand = {hand}};
      const GameResult result = play_batch(batch, {kind, 100}).front();
      CHECK(result.topped_out);
      CHECK(result.pieces == 1);
    }
  }
}

}  // namespace
}  // namespace yokotame::test
