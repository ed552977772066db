#include "app/coach/lesson.hpp"

#include "ai/sega/review/drills.hpp"
#include "app/screens/well_marks.hpp"
#include "app/ui/card.hpp"
#include "yokotame/rules.hpp"

namespace yokotame::app {
namespace {

PlayerConfig pupil() {
  return {.person = true};
}

Snapshot practice_game() {
  Snapshot game = new_game({}, {pupil()});
  game.identity->aided.fill(true);
  return game;
}

}  // namespace

Track lesson_track(const Movie& movie) {
  return {movie, {0, pupil()}};
}

Lesson::Lesson(SessionView& own) : Screen(&practice_), practice_(practice_game(), own) {
  session_.playback.set_speed(std::min(own.session.playback.speed(), 0));
  on("back", [this] { close(); });
  for (const char* id : {"retry", "retry-further", "restart"}) on(id, [this] { retry(); });
  for (const char* id : {"take-over", "start-1"}) on(id, [this] { proceed(); });
  const auto hold = [this] { held_ = !held_; };
  on("pause", hold, [this] { return ticks_left_ > 0; });
}

void Lesson::put(Track track, std::int64_t frame) {
  ticks_left_ = 0;
  held_ = false;
  session_.timeline.restore({{std::move(track)}, frame, identity_});
}

void Lesson::play(Track track, int beat) {
  const std::int64_t frame = track.recorded();
  track.begin({frame, pupil()});
  put(std::move(track), frame);
  session_.playback.set_paused(true);
  beat_ = beat;
  ticks_left_ = 3 * beat;
}

void Lesson::show(Track track, std::int64_t frame) {
  // The last lock has time to play out before the movie ends.
  constexpr RecordedRun kRest = {sega::kClearDelay + sega::kEntryDelay, {}};
  track.append({&kRest, 1});
  track.replay({0, pupil()});
  put(std::move(track), frame);
  session_.playback.set_paused(false);
}

bool Lesson::hold_between_pieces() {
  if (timeline_.state(0).phase != Phase::clear && !session_.playback.paused())
    session_.playback.set_paused(true);
  return session_.playback.paused();
}

std::string Lesson::explain_miss(std::int64_t start, std::int64_t lock, Pose meant) const {
  const History& history = timeline_.history(0);
  Movie own;
  for (const Input input : history.inputs({start + 1, lock})) own.append(input);
  return review::explain_miss(history.at(start).game.as<sega::Game>(), own.runs, meant);
}

void Lesson::advance(int ticks, Sound& sound) {
  // A panel has begun another game, which is no longer the lesson.
  if (timeline_.identity() != identity_) return hand_over_game();
  practice_.advance(ticks, sound);
  if (ticks_left_ > 0) {
    ticks_left_ = session_.playback.paused() ? std::max(ticks_left_ - (held_ ? 0 : ticks), 0) : 0;
    practice_.commands.forget_taps();
    if (ticks_left_ == 0) session_.playback.set_paused(false);
  }
  follow(ticks);
}

TouchControls Lesson::touch_controls() const {
  const bool waiting = session_.playback.paused() && (countdown() == 0 || held_);
  const bool playing = timeline_.driver(0) == Driver::person && !timeline_.over() && !waiting;
  return {{{"menu"}, {"back"}, {"retry"}, waiting ? kResumeKey : TouchKey{"pause"}},
          playing,
          Sheet::large};
}

Drawing Lesson::draw() {
  if (timeline_.identity() != identity_) return practice_.draw();
  std::vector<WellView> wells = practice_.wells();
  if (timeline_.driver(0) == Driver::movie) wells.front().player = "coach";
  // The countdown and the result stand where the arrows and the call-outs would.
  if (session_.playback.paused()) wells.front().charge_hint = 0;
  if (timeline_.driver(0) == Driver::person) wells.front().call_outs = false;
  Drawing drawing = practice_.draw(wells);
  const Rect well = practice_.cells_of(0);
  draw_on(drawing.picture, well);
  if (countdown() > 0)
    draw_banner(drawing.picture, well, held_ ? tr("PAUSE") : std::to_string(countdown()), kGoldInk);
  return drawing;
}

void Lesson::draw_windows(const Layout& layout) {
  if (timeline_.identity() != identity_) return;
  draw_coach_card(practice_, layout, title(), [this] {
    draw_contents();
    const std::array<std::string_view, 3> speeds = {tr("Full speed"), "½", "¼"};
    int slowing = -session_.playback.speed();
    if (ui::segments("speed", speeds, slowing)) session_.playback.set_speed(-slowing);
  });
}

void draw_coach_card(SessionView& view, const Layout& layout, std::string_view title,
                     const std::function<void()>& draw_contents) {
  if (layout.touch) {
    // Each has a window of its own, so that it begins at its top.
    return draw_sheet(layout.pads[0].h > 0 ? "Coach strip" : "Coach sheet", layout.sheet, [&] {
      ui::wrapped(title, ui::kAmber);
      draw_contents();
    });
  }
  // It stands under the score, and stops short of the well's frame.
  constexpr int kMargin = 5;
  constexpr int kFrame = 12;
  const Rect well = view.cells_of(0);
  const Rect room = layout.on_screen({kMargin, well.y - 6, well.x - kFrame - kMargin, well.h});
  const auto width = static_cast<int>(std::clamp<float>(room.w, ui::em(9), ui::em(22)));
  draw_card({"Coach", {std::max(room.right() - width, layout.picture.x), room.y, width, room.h}},
            [&] {
              if (card_title(title)) view.commands.run("back");
              draw_contents();
            });
}

}  // namespace yokotame::app
