#include <doctest/doctest.h>

#include "app/dialogs/export_dialog.hpp"
#include "app/harness.hpp"
#include "formats/fumen.hpp"
#include "session/old_placements.hpp"
#include "support/games.hpp"

namespace yokotame::test::games {
namespace {

Launch paused_movie(int pieces) {
  const Launch launch = top_speed({Hand::mash});
  return {launch.setup, launch.players, simulated(launch, pieces), true};
}

std::string clipboard_text() {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  return text.get();
}

void confirm_text(Harness& harness) {
  Harness::key_down(SDLK_RETURN);
  harness.draw();
  Harness::key_up(SDLK_RETURN);
  harness.draw(2);
}

}  // namespace

TEST_CASE("a piece that is selected in the roll is cut, pasted, cleared and repaired by keys") {
  const Launch launch = paused_movie(6);
  Harness harness(launch);
  const Timeline& timeline = harness.session().timeline;
  const auto whole = [&] { return timeline.history(0).movie(timeline.track(0).recorded()); };
  const FrameRange piece = frames_of_piece(timeline.history(0), 40);
  const Stack final_stack = timeline.history(0).end().state().stack;
  harness.pause_at(30);
  harness.click(harness.roll_strip(40));
  REQUIRE(harness.panels().selection == piece);

  harness.tap(SDLK_x, KMOD_LCTRL);
  CHECK(whole().frames() == launch.movie->frames() - piece.count());
  CHECK(clipboard_text().find(" -\n") != std::string::npos);
  harness.tap(SDLK_v, KMOD_LCTRL | KMOD_LSHIFT);
  CHECK(whole() == *launch.movie);

  SDL_SetClipboardText("3 U\n");
  harness.tap(SDLK_v, KMOD_LCTRL);
  CHECK(timeline.history(0).record(3).input.lever == Lever::up);
  harness.tap(SDLK_DELETE);
  CHECK(timeline.history(0).record(3).input == Input{});
  harness.tap(SDLK_INSERT);
  CHECK(whole().frames() == launch.movie->frames() + 3);
  harness.panels().selection = {2, 21};
  harness.tap(SDLK_DELETE, KMOD_LCTRL);
  REQUIRE(first_moved_piece(timeline.track(0)));
  harness.choose({"Edit", "Replan"});
  CHECK(timeline.history(0).end().state().stack == final_stack);

  harness.tap(SDLK_ESCAPE);
  harness.tap(SDLK_c, KMOD_LCTRL);
  CHECK(has_fumen(clipboard_text()));
}

TEST_CASE("a marker takes a note, and a key goes back to it") {
  Harness harness(paused_movie(2));
  harness.pause_at(45);
  harness.tap(SDLK_m, KMOD_LCTRL);
  harness.draw(4);
  harness.type("Tuck #1");
  confirm_text(harness);
  CHECK(harness.session().timeline.track(0).notes().markers ==
        std::vector<Marker>{{45, "Tuck #1"}});
  harness.tap(SDLK_END);
  harness.tap(SDLK_PAGEUP);
  CHECK(harness.session().timeline.frame() == 45);
}

TEST_CASE("a piece that is dragged across the well gets new inputs") {
  const Movie still = {{.level = 15, .queue = {Piece::O}}, {{100, {}}}};
  Harness harness({still.setup, top_speed().players, still, true});
  harness.pause_at(100);
  const Rect well = harness.layout().on_screen(harness.view().cells_of(0));
  const auto bottom_of = [&](int column) {
    return Point{well.x + well.w * column / kWidth + 2, well.bottom() - 2};
  };
  harness.drag(bottom_of(5), bottom_of(9));
  CHECK(harness.state().stack.board().height(9) == 2);
  CHECK(harness.state().stack.board().height(5) == 0);
  harness.tap(SDLK_z, KMOD_LCTRL);
  CHECK(harness.session().timeline.history(0).movie(100) == still);
}

TEST_CASE("the window exports a selection or the whole game, and can be stopped") {
  const ScratchFolder folder;
  Harness harness(paused_movie(4));
  using Format = app::ExportDialog::Format;
  const auto open_dialog = [&]() -> app::ExportDialog& {
    harness.tap(SDLK_e, KMOD_LCTRL);
    harness.draw(2);
    app::Dialog* dialog = harness.app().dialogs.find(app::ExportDialog::kTitle);
    REQUIRE(dialog != nullptr);
    return static_cast<app::ExportDialog&>(*dialog);
  };
  harness.pause_at(10);
  harness.panels().selection = {30, 34};
  CHECK(contains(open_dialog().start(folder.path()), "cannot write"));
  CHECK(open_dialog().start(folder / "clip.gif").empty());
  harness.draw();
  CHECK(contents_of(folder / "clip.gif").starts_with("GIF89a"));
  CHECK(contains(harness.notice(), "Exported"));

  open_dialog().choice = {Format::fumen};
  open_dialog().start(folder / "all.fumen");
  harness.draw();
  CHECK(decode_fumen(contents_of(folder / "all.fumen"), "f").size() == 4);

  open_dialog().choice.format = Format::mp4;
  open_dialog().start(folder / "stopped.mp4");
  harness.tap(SDLK_ESCAPE);
  harness.draw();
  CHECK(contains(harness.notice(), "Stopped the export"));
  CHECK(!file_exists(folder / "stopped.mp4"));
}

}  // namespace yokotame::test::games
