#include "art/picture/hand_work.hpp"

#include <doctest/doctest.h>

#include "art/picture/enlarge.hpp"
#include "art/tour/takes.hpp"

namespace yokotame::test {
namespace {

WellView view_in(const Take& take, int frame) {
  return {.state = take.state(frame), .effects = take.at(frame).effects, .call_outs = true};
}

std::string call_outs_in(const Take& take, int frame) {
  std::string text;
  for (const CallOut& one : call_outs_of(view_in(take, frame))) {
    text.append(one.title).append(": ").append(one.detail);
  }
  return text;
}

TEST_CASE("call-outs name a charged slide, a burst of taps and a correction, and then go") {
  const Take charged = play_to_the_wall(Hand::human);
  CHECK(call_outs_in(charged, charged.spawn_frame).empty());
  CHECK(call_outs_in(charged, charged.lock_frame) == "CHARGED: SLID 4 COLUMNS");
  CHECK(call_outs_in(charged, charged.lock_frame + 50).empty());
  const Take mashed = play_to_the_wall(Hand::mash);
  CHECK(call_outs_in(mashed, mashed.spawn_frame + 1).empty());
  CHECK(call_outs_in(mashed, mashed.lock_frame) == "MASHED: 4 TAPS AT 30/S");
  const Take corrected = play_into_the_notch();
  CHECK(call_outs_in(corrected, corrected.lock_frame) == "CORRECTED: TURNED AND NUDGED");

  const auto path = mashed.handling().path();
  CHECK(path.front().pose.x == 3);
  CHECK(path.back().pose == mashed.target);
  CHECK(std::ranges::count(path, Effects::Move::fall, &Effects::Step::move) + 4 ==
        std::ssize(path));
}

TEST_CASE("call-outs and the trail stay inside the well, and never hide a block") {
  const Take take = play_to_the_wall(Hand::mash);
  WellView view = view_in(take, take.last_move_frame);
  const Canvas with = draw_picture({&view, 1});
  view.call_outs = false;
  Canvas expected = draw_picture({&view, 1});
  CHECK(with != expected);
  const Status status = view.status();
  for (int index = 0; index < kWidth * kHeight; ++index) {
    const Cell cell = {index % kWidth, index / kWidth};
    if (status.stack.board().filled(cell) || std::ranges::count(cells(status.active), cell) > 0) {
      continue;
    }
    const Rect at = cell_rect(well_rect(0, 1), cell);
    for (int i = 0; i < at.w * at.h; ++i) {
      expected.set(at.x + i % at.w, at.y + i / at.w, with.at(at.x + i % at.w, at.y + i / at.w));
    }
  }
  CHECK(with == expected);
}

TEST_CASE("enlarged by any factor, every pixel has the same area and a sharp middle") {
  Canvas stripes(16, 16);
  for (int x = 0; x < 16; x += 2) stripes.fill({x, 0, 1, 16}, 0x0000FF);
  for (const int side : {16, 29, 32, 38, 75}) {
    CAPTURE(side);
    Canvas large(side, side, kWhite);
    const Enlarger enlarger({16, 16}, {side, side});
    enlarger.update({}, stripes, large.pixels(), side);
    for (int stripe = 0; stripe < 16; stripe += 2) {
      int blue = 0;
      int mixed = 0;
      for (int x = stripe * side / 16; x * 16 < (stripe + 1) * side; ++x) {
        blue += static_cast<int>(large.at(x, side / 2));
        mixed += large.at(x, side / 2) == 0xFF ? 0 : 1;
      }
      CHECK(std::abs(blue - 255 * side / 16) <= 3);
      CHECK(mixed <= 2);
    }

    Canvas changed = stripes;
    changed.set(5, 7, 0xFF0000);
    Canvas afresh(side, side);
    enlarger.update({}, changed, afresh.pixels(), side);
    enlarger.update(stripes, changed, large.pixels(), side);
    CHECK(large == afresh);
  }
}

}  // namespace
}  // namespace yokotame::test
