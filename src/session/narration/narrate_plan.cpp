#include <algorithm>
#include <optional>
#include <utility>

#include "game/names.hpp"
#include "game/sega/rules.hpp"
#include "game/shapes.hpp"
#include "session/narration/narration.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

bool under_overhang(const Board& board, Pose pose) {
  return std::ranges::any_of(cells(pose),
                             [&](Cell cell) { return board.height(cell.x) > kHeight - cell.y; });
}

std::string toward(Message phrase, Lever lever) {
  return tr(phrase, {{"side", tr_name(name_of(lever))}});
}

/// Turns the frames of a plan into phrases, joining those that a player would think of as one.
class PlanTeller {
 public:
  explicit PlanTeller(const sega::State& state)
      : lever_(state.input.lever),
        landed_(state.phase == sega::Phase::active && state.active.lock > 0) {}

  void note(const sega::State& state, const sega::Events& events) {
    const Lever lever = state.input.lever;
    if (slide_ && !events.repeated) end_slide();
    if (std::exchange(lever_, lever) != lever) pushed_ = false;
    if (events.spawned && direction(lever) != 0) {
      say(toward(msg("charge {side}"), lever));
      charged_ = lever;
    }
    if (charged_ != lever) charged_ = Lever::neutral;
    if (events.turned) say(tr(msg("in a plan", "turn")));
    if (events.repeated) {
      note_slide(state);
    } else if (events.shifted) {
      note_tap(state, events);
    }
    note_descent(state, events);
    if (events.locked) {
      if (slide_) end_slide();
      say(lever == Lever::down ? tr(msg("in a plan", "lock")) : tr("let it lock"));
    }
    // A plan made during a delay ends before its piece can be steered.
    const bool steered = events.locked || (state.phase == sega::Phase::active && !events.spawned);
    waiting_ = steered ? std::nullopt : std::optional(lever);
  }

  std::string finish() {
    if (slide_) end_slide();
    if (waiting_ && phrases_.said.empty()) {
      say(direction(*waiting_) == 0 ? tr("wait for the piece")
                                    : toward(msg("charge {side}"), *waiting_));
    }
    return phrases_.text();
  }

 private:
  void say(const std::string& words) { phrases_.say(words); }

  void note_tap(const sega::State& state, const sega::Events& events) {
    const Lever lever = state.input.lever;
    const Board& board = state.stack.board();
    const Pose pose = state.active.pose;
    Message phrase = events.was_grounded ? msg("nudge {side}") : msg("tap {side}");
    if (under_overhang(board, pose)) phrase = msg("tuck {side}");
    if (pushed_ && sega::is_double_shift(state)) {
      // The tap of the frame before was the first half.
      phrases_.said[push_phrase_].words = toward(msg("double shift {side}"), lever);
      pushed_ = false;
      return;
    }
    say(toward(phrase, lever));
    pushed_ = true;
    push_phrase_ = phrases_.said.size() - 1;
  }

  void note_slide(const sega::State& state) {
    const Lever lever = state.input.lever;
    if (pushed_ && phrases_.said[push_phrase_].times == 1) {
      // What looked like a tap was the start of a charge.
      phrases_.said[push_phrase_].words = toward(msg("hold {side}"), lever);
      charged_ = lever;
    }
    pushed_ = false;

    const Pose beyond = moved(state.active.pose, direction(lever), 0);
    const Shape& shape = shape_of(beyond);
    const bool named = charged_ == lever;
    Message phrase = named ? msg("in a plan", "slide") : msg("slide {side}");
    if (beyond.x + shape.left < 0 || beyond.x + shape.right >= kWidth) {
      phrase = named ? msg("slide to the wall") : msg("slide {side} to the wall");
    } else if (!state.stack.board().fits(beyond)) {
      phrase = named ? msg("slide to the stack") : msg("slide {side} to the stack");
    }
    slide_ = toward(phrase, lever);
  }

  void end_slide() {
    say(*slide_);
    slide_.reset();
    if (std::exchange(landed_in_slide_, false)) say(tr(msg("in a plan", "land")));
  }

  void note_descent(const sega::State& state, const sega::Events& events) {
    const bool dropped = events.fell && state.input.lever == Lever::down && events.points > 0;
    if (dropped &&
        (phrases_.said.empty() || phrases_.said.back().words != tr(msg("in a plan", "drop"))))
      say(tr(msg("in a plan", "drop")));
    if (events.fell && events.was_grounded && !slide_ && !dropped) say(tr("step down"));
    if (!events.landed || std::exchange(landed_, true)) return;
    if (slide_) {
      landed_in_slide_ = true;
    } else if (!dropped) {
      say(tr(msg("in a plan", "land")));
    }
  }

  Phrases phrases_;
  std::optional<std::string> slide_;  // How the slide under way would be told if it ended now.
  std::optional<Lever> waiting_;
  Lever charged_ = Lever::neutral;  // A side that has been named, and is still held.
  bool pushed_ = false;             // The lever is still held after the tap at `push_phrase_`.
  std::size_t push_phrase_ = 0;
  Lever lever_;  // On the frame before.
  bool landed_;
  bool landed_in_slide_ = false;
};

}  // namespace

void Phrases::say(const std::string& words) {
  if (said.empty() || said.back().words != words) {
    said.push_back({words});
  } else {
    ++said.back().times;
  }
}

std::string Phrases::text() const {
  std::vector<std::string> all;
  for (const auto& [words, times] : said) {
    const Argument move = {"move", words};
    if (times > 2) {
      all.push_back(tr_n("{move} {count} time", "{move} {count} times", times, {move}));
    } else {
      all.push_back(times == 2 ? tr("{move} twice", {move}) : words);
    }
  }
  return tr_list(all);
}

std::string narrate_plan(sega::Game game, std::span<const Input> inputs) {
  PlanTeller teller(game.state());
  for (const Input input : inputs) {
    const sega::Events events = game.step(input);
    if (game.over()) break;
    teller.note(game.state(), events);
    if (events.locked) break;
  }
  return teller.finish();
}

std::vector<Pose> trace_plan(sega::Game game, std::span<const Input> inputs) {
  std::vector<Pose> path;
  if (game.state().phase == sega::Phase::active) path.push_back(game.state().active.pose);
  for (const Input input : inputs) {
    const bool locked = game.step(input).locked;
    const sega::State& state = game.state();
    const bool in_play = locked || state.phase == sega::Phase::active;
    if (in_play && (path.empty() || path.back() != state.active.pose)) {
      path.push_back(state.active.pose);
    }
    if (locked) break;
  }
  return path;
}

}  // namespace yokotame
