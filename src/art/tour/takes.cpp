#include "art/tour/takes.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "ai/sega/controller.hpp"
#include "yokotame/player.hpp"
#include "yokotame/rules.hpp"

namespace yokotame {
namespace {

/// Long enough for a tetris to be celebrated, and for the next piece to land.
constexpr int kShortTakeFrames = 170;
constexpr int kLongTakeFrames = 60 * sega::kFramesPerSecond;

/// Wants one placement on one board, and plays on from there as `classic`.
class AimedAgent : public Agent {
 public:
  AimedAgent(const Board& board, Pose target) : board_(board), target_(target) {}

  void rate(const Observation& seen, std::span<const Pose> placements,
            std::span<Value> values) const override {
    if (seen.board != board_) return classic_->rate(seen, placements, values);
    std::ranges::transform(placements, values.begin(),
                           [&](Pose pose) { return pose == target_ ? 1'000'000 : 0; });
  }

 private:
  std::shared_ptr<const Agent> classic_ = built_in_agent("classic");
  Board board_;
  Pose target_;
};

/// `rows` ends with the one on the floor.
Setup top_speed_position(std::string_view queue, std::initializer_list<std::string_view> rows) {
  Setup setup = {.level = sega::kTopSpeedLevel};
  setup.revision = kLatestRevision;
  for (const char name : queue) setup.queue.push_back(*piece_from_letter(name));
  int y = kHeight - static_cast<int>(rows.size());
  for (const std::string_view row : rows) {
    for (int x = 0; x < kWidth; ++x) {
      if (const auto piece = piece_from_letter(row[x])) setup.stack.set({x, y}, tile_of(*piece));
    }
    ++y;
  }
  return setup;
}

void note_first_piece(Take& take, const sega::State& state, const Events& events) {
  const auto frame = static_cast<int>(state.frames);
  const auto first_time = [&](int& when, bool now) {
    if (now && when == 0) when = frame;
  };
  const bool sideways = direction(state.input.lever) != 0;
  first_time(take.push_frame, sideways);
  first_time(take.charged_frame, sideways && state.held >= sega::das_delay(state));
  first_time(take.spawn_frame, events.spawned);
  first_time(take.landing_frame, events.landed);
  first_time(take.blocked_frame, events.shift_blocked && state.active.pose.x != take.target.x);
  first_time(take.lock_frame, events.locked);
  if (events.shifted || events.turned) take.last_move_frame = frame;
}

Take play_take(const Setup& setup, Hand hand, Pose target, int most_frames) {
  Take take = {.hand = hand, .target = target};
  const Skill skill = hand == Hand::human ? kMaster : kFlawless;
  const sega::Controller controller(std::make_shared<AimedAgent>(setup.stack.board(), target),
                                    {hand, skill}, setup.seed);
  // As in mid-game, the first piece has been on show for a while.
  ControllerMemory memory;
  for (int frame = 0; frame < skill.reaction; ++frame) memory.record({}, {});
  sega::Game game(setup);
  FrameState now{AnyGame(setup)};
  take.frames.push_back(now);
  while (!game.over() && take.last_frame() < most_frames) {
    const Events events = controller.play_frame(game, memory);
    if (take.lock_frame == 0) note_first_piece(take, game.state(), events);
    now.play({game.state().input, InputSource::ai});
    take.frames.push_back(now);
  }
  return take;
}

}  // namespace

Take play_to_the_wall(Hand hand) {
  const Setup setup = top_speed_position("IJTJOTJZJZOJ", {"........L.",  //
                                                          ".......JL.",  //
                                                          "OO.....JL.",  //
                                                          "OOT...JJS.",  //
                                                          "LTTTSSZZS.",  //
                                                          "LJJSSOOZZ.",  //
                                                          "LLJTTOOLL.",  //
                                                          "ZZJTJJSOL.",  //
                                                          "IZZLJISSL.",  //
                                                          "ILLLJITSZ.",  //
                                                          "IOOSSITZZ.",  //
                                                          "IOSSLITZJ."});
  return play_take(setup, hand, {Piece::I, 1, 7, kHeight - 4},
                   hand == Hand::naive ? kLongTakeFrames : kShortTakeFrames);
}

Take play_into_the_notch() {
  const Setup setup = top_speed_position("TOJ", {"LLL.......",  //
                                                 "LS........",  //
                                                 "ISS.......",  //
                                                 "IJSOOZZ...",  //
                                                 "IJJOOTZZL.",  //
                                                 "IZZJTTLLL.",  //
                                                 "OOZZJTSSI.",  //
                                                 "OOTJJSSOI.",  //
                                                 "LTTTZZJJI.",  //
                                                 "LSSIIZZJI.",  //
                                                 "SSLLLOOJT.",  //
                                                 "JJLZZOOTT."});
  return play_take(setup, Hand::human, {Piece::T, 3, 2, 8}, kShortTakeFrames);
}

}  // namespace yokotame
