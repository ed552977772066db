#include "app/coach/moment_lesson.hpp"

#include <fmt/format.h>

#include "ai/sega/review/drills.hpp"
#include "ai/sega/review/wording.hpp"
#include "app/app.hpp"
#include "app/coach/card.hpp"
#include "app/coach/drawing.hpp"
#include "app/ui/widgets.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {

MomentLesson::MomentLesson(App& app, Stage& stage, Track game, review::PieceReview piece)
    : app_(app), stage_(stage), before_(std::move(game)), piece_(std::move(piece)) {
  before_.truncate(piece_.start);
}

bool MomentLesson::locked() const {
  return app_.session.timeline.state(0).pieces >= piece_.number;
}

void MomentLesson::show_better() {
  Track track = before_;
  for (const Input input : piece_.better) track.append(input, InputSource::movie);
  showing_ = true;
  settled_ = false;
  hit_.reset();
  stage_.show(std::move(track), piece_.start);
}

void MomentLesson::retry(bool /*shifted*/) {
  showing_ = settled_ = false;
  hit_.reset();
  stage_.play(before_, 2 * kQuickBeat);
}

bool MomentLesson::proceed() {
  const Timeline& timeline = app_.session.timeline;
  if (!locked() || !app_.session.playback.paused() || timeline.over()) return true;
  Track track = timeline.track(0);
  track.truncate(timeline.frame());
  stage_.play(std::move(track), kQuickBeat);
  return true;
}

void MomentLesson::advance(int /*ticks*/) {
  app_.session.ai.aim_hints(locked() ? std::nullopt : std::optional(piece_.best));
  if (!locked() || settled_) return;
  if (!hit_) {
    const Timeline& timeline = app_.session.timeline;
    const History& history = timeline.history(0);
    const PieceRecord played =
        history.pieces(timeline.frame(), timeline.state(0).pieces - piece_.number + 1).front();
    hit_ = played.pose == piece_.best;
    const std::int64_t start =
        history.at(played.frame - 1).game.as<sega::Game>().state().lock_frame;
    Movie own;
    for (const Input input : history.inputs({start + 1, played.frame})) own.append(input);
    const bool same_piece = played.pose.piece == piece_.best.piece && start == piece_.start;
    miss_ = *hit_ || !same_piece ? ""
                                 : review::explain_miss(history.at(start).game.as<sega::Game>(),
                                                        own.runs, piece_.best);
  }
  stage_.hold_between_pieces();
  settled_ = app_.session.playback.paused();
}

void MomentLesson::draw_on(Canvas& picture, Rect well) const {
  const Timeline& timeline = app_.session.timeline;
  if (timeline.state(0).pieces + 1 != piece_.number) return;
  if (timeline.state(0).phase != Phase::clear)
    draw_placement(picture, well, piece_.best, kRightPlaceColour);
  if (showing_) {
    const auto played =
        std::clamp<std::int64_t>(timeline.frame() - piece_.start, 0, std::ssize(piece_.better));
    draw_marks(picture, well,
               marks_of(timeline.now(0).game, std::span(piece_.better).subspan(played)));
  }
}

bool MomentLesson::draw_card() {
  const Keymap& keymap = app_.keymap;
  bool closed = card_title(fmt::format("Piece {} again", with_commas(piece_.number)));
  if (showing_ || !hit_) {
    ui::wrapped(fmt::format("Lock the {} {}.", letter(piece_.best.piece),
                            review::place_words(piece_.best)));
  } else {
    ui::wrapped(*hit_ ? "That is the best place." : miss_, *hit_ ? ui::kGreen : ui::kRed);
  }
  ImGui::Spacing();
  if (piece_.cause && card_button("Play the better move")) show_better();
  if (card_button("Try again", keymap.shortcut(Action::retry))) retry(false);
  if (locked() && card_button("Play on from here", keymap.shortcut(Action::take_over))) proceed();
  closed = card_button("Back to the review", "Esc") || closed;
  card_speeds(app_);
  return !closed;
}

}  // namespace yokotame::app
