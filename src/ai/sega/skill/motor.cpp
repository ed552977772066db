#include "ai/sega/skill/motor.hpp"

#include "game/random.hpp"

namespace yokotame::skill {
namespace {

/// Keeps the stream of faults apart from the uniform randomizer's, which has the same seed.
constexpr std::uint64_t kFaultStream = std::uint64_t{1} << 40;
constexpr int kPressLengths = 4;
constexpr int kAllButtons = kButtonA | kButtonB | kButtonC;

/// The input of one frame, as the hand's actions make it up.
class FrameInput {
 public:
  FrameInput(const HandMemory& hand, const HandLimits& limits, Motor& motor)
      : hand_(hand), limits_(limits), motor_(motor) {
    if (hand.may_use(limits, hand.input.lever)) input_.lever = hand.input.lever;
    if (motor.press_frames > 0 && --motor.press_frames > 0) input_.buttons = hand.input.buttons;
  }

  Input input() const { return input_; }

  /// Each returns false if the action must wait for a later frame.
  bool move(Lever lever) {
    if (moved_) return false;
    if (lever == input_.lever) return true;
    const bool through_neutral = !limits_.may_reverse && is_reversal(hand_.input.lever, lever);
    const Lever next = through_neutral ? Lever::neutral : lever;
    moved_ = hand_.may_use(limits_, next);
    if (moved_) input_.lever = next;
    return moved_ && !through_neutral;
  }

  bool press(int frames) {
    // The engine turns before it shifts, so a press that follows a tap cannot share its frame.
    if (pressed_ || (moved_ && direction(input_.lever) != 0)) return false;
    const int up = ~hand_.input.buttons & kAllButtons;
    if (up == 0 || !hand_.may_press(limits_)) return false;
    // Quick presses roll from one finger to the next.
    const bool rolls = hand_.since_press < kSlowestLimits.press_gap;
    const int wanted = rolls ? up & -(motor_.button << 1) : up;
    const int choice = wanted != 0 ? wanted : up;
    input_.buttons = motor_.button = static_cast<std::uint8_t>(choice & -choice);
    motor_.press_frames = frames;
    pressed_ = true;
    return true;
  }

 private:
  const HandMemory& hand_;
  const HandLimits& limits_;
  Motor& motor_;
  Input input_;
  bool moved_ = false;
  bool pressed_ = false;
};

/// Goes on with a doubled action: a second press, or a release and a second push.
void add_stray(Motor& motor, FrameInput& frame) {
  const bool done = motor.stray_lever == Lever::neutral
                        ? frame.press(Fault{}.press_frames)
                        : frame.move(motor.strays == 2 ? Lever::neutral : motor.stray_lever);
  motor.strays -= static_cast<int>(done);
}

}  // namespace

Faults faults_in_game(const Skill& skill, std::uint32_t seed, std::span<const Action> actions) {
  return [skill, seed, actions](int index) {
    const Action& action = actions[index];
    Random random = Random::at(kFaultStream + seed, 2 * action.frame + (action.press ? 1 : 0));
    Fault fault = {random.below(skill.jitter + 1)};
    fault.press_frames += random.below(kPressLengths);
    if (action.may_slip && random.below(kAlwaysSlips) < skill.slips) {
      fault.slip = random.below(2) == 0 ? Slip::missed : Slip::doubled;
    }
    return fault;
  };
}

sega::Events Trace::step(const HandLimits& limits, std::span<const Action> actions,
                         const Faults& faults) {
  const HandMemory hand = HandMemory::of(state);
  const std::int64_t now = state.frames + 1;
  FrameInput frame(hand, limits, motor);
  if (motor.strays > 0) add_stray(motor, frame);
  while (motor.strays == 0 && motor.done < std::ssize(actions)) {
    const Action& action = actions[motor.done];
    if (now < action.frame) break;
    const Fault fault = faults(motor.done);
    if (now < action.frame + fault.late) break;
    if (fault.slip != Slip::missed &&
        !(action.press ? frame.press(fault.press_frames) : frame.move(action.lever))) {
      break;
    }
    ++motor.done;
    if (fault.slip == Slip::doubled) {
      motor.strays = action.press ? 1 : 2;
      motor.stray_lever = action.press ? Lever::neutral : action.lever;
    }
  }
  return sega::advance(state, frame.input());
}

void Trace::run_to(std::int64_t frame, const HandLimits& limits, std::span<const Action> actions,
                   const Faults& faults) {
  while (state.frames < frame && state.phase != sega::Phase::over) step(limits, actions, faults);
}

Pose Trace::outcome(std::int64_t piece, const HandLimits& limits, std::span<const Action> actions,
                    const Faults& faults) const {
  Trace rest = *this;
  while (rest.state.pieces <= piece && rest.state.phase != sega::Phase::over) {
    const bool left_alone = rest.motor.done == std::ssize(actions) && rest.motor.strays == 0 &&
                            direction(rest.state.input.lever) == 0;
    if (left_alone && rest.state.pieces == piece && rest.state.phase == sega::Phase::active) {
      return rest.state.stack.board().dropped(rest.state.active.pose);
    }
    rest.step(limits, actions, faults);
  }
  return rest.state.active.pose;
}

}  // namespace yokotame::skill
