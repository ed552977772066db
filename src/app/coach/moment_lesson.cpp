#include "app/coach/moment_lesson.hpp"

#include "ai/sega/review/wording.hpp"
#include "app/screens/well_marks.hpp"
#include "app/ui/card.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {

MomentLesson::MomentLesson(SessionView& own, Track game, review::PieceReview piece)
    : Lesson(own), before_(std::move(game)), piece_(std::move(piece)) {
  before_.truncate(piece_.start);
  MomentLesson::retry();
  for (const char* id : {"next-mistake", "previous-mistake"}) {
    on(id, [this, id] {
      close();
      practice_.commands.run(id);
    });
  }
}

bool MomentLesson::locked() const {
  return timeline_.state(0).pieces >= piece_.number;
}

void MomentLesson::show_better() {
  rescuing_ = false;
  show_inputs(piece_.better);
}

void MomentLesson::show_rescue(std::span<const Input> inputs) {
  rescuing_ = true;
  show_inputs(inputs);
}

void MomentLesson::show_inputs(std::span<const Input> inputs) {
  Track track = before_;
  for (const Input input : inputs) track.append(input, InputSource::movie);
  showing_ = true;
  settled_ = false;
  hit_.reset();
  show(std::move(track), piece_.start);
}

void MomentLesson::retry() {
  showing_ = rescuing_ = settled_ = false;
  hit_.reset();
  play(before_, 2 * kQuickBeat);
}

void MomentLesson::proceed() {
  if (!locked() || !session_.playback.paused() || timeline_.over()) return;
  Track track = timeline_.track(0);
  track.truncate(timeline_.frame());
  play(std::move(track), kQuickBeat);
}

void MomentLesson::follow(int /*ticks*/) {
  session_.ai.aim_hints(locked() ? std::nullopt : std::optional(piece_.best));
  if (!locked() || settled_ || rescuing_) return;
  if (!hit_) {
    const History& history = timeline_.history(0);
    const PieceRecord played =
        history.pieces(timeline_.frame(), timeline_.state(0).pieces - piece_.number + 1).front();
    hit_ = played.pose == piece_.best;
    const std::int64_t start =
        history.at(played.frame - 1).game.as<sega::Game>().state().lock_frame;
    const bool same_piece = played.pose.piece == piece_.best.piece && start == piece_.start;
    miss_ = *hit_ || !same_piece ? "" : explain_miss(start, played.frame, piece_.best);
  }
  settled_ = hold_between_pieces();
}

void MomentLesson::draw_on(Canvas& picture, Rect well) const {
  if (timeline_.state(0).pieces + 1 != piece_.number) return;
  if (timeline_.state(0).phase != Phase::clear) draw_right_place(picture, well, piece_.best);
  if (showing_) {
    const auto played =
        std::clamp<std::int64_t>(timeline_.frame() - piece_.start, 0, std::ssize(piece_.better));
    draw_marks(picture, well,
               marks_of(timeline_.now(0).game, std::span(piece_.better).subspan(played)));
  }
}

std::string MomentLesson::title() const {
  return tr("Piece {number} again", {{"number", with_commas(piece_.number)}});
}

void MomentLesson::draw_contents() {
  if (rescuing_) {
    ui::wrapped(tr_n("A master takes over here, and lasts {count} more piece.",
                     "A master takes over here, and lasts {count} more pieces.",
                     review::kSavedPieces));
  } else if (showing_ || !hit_) {
    ui::wrapped(
        tr("Lock the {piece} {place}.", {{"piece", std::string(1, letter(piece_.best.piece))},
                                         {"place", review::place_words(piece_.best)}}));
  } else {
    ui::wrapped(*hit_ ? tr("That is the best place.") : miss_, *hit_ ? ui::kGreen : ui::kRed);
  }
  ImGui::Spacing();
  if (piece_.cause && card_button(tr("Play the better move"))) show_better();
  card_button(practice_.commands, "retry");
  if (locked()) card_button(practice_.commands, "take-over", tr("Play on from here"));
  card_button(practice_.commands, "back", tr("Back to the review"));
}

}  // namespace yokotame::app
