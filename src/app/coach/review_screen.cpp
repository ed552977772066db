#include "app/coach/review_screen.hpp"

#include <fmt/format.h>

#include "app/coach/drill_lesson.hpp"
#include "app/coach/moment_lesson.hpp"
#include "app/screens/well_marks.hpp"
#include "app/ui/card.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {

ReviewScreen::ReviewScreen(SessionView& game, DrillShelf& shelf, Store& store)
    : Screen(&game), game_(game), shelf_(shelf), store_(store), tab_(review_tab(*this)) {
  opened_at_ = session_.timeline.frame();
  session_.playback.seek(*opened_at_);
  // Playing on from a mistake is then to watch it, and not to record over it.
  if (session_.timeline.driver(0) == Driver::person) session_.editor.set_driver(0, Driver::movie);
  set_standard(standard_);

  const auto try_again = [this] { stack().push<MomentLesson>(stack().game(), track_, *current()); };
  on("back", [this] { close(); });
  on("review", [this] { game_.debugger.context().front_tab = tab_->name.english; });
  on("next-mistake", [this] { go_to_mistake(false); });
  on("previous-mistake", [this] { go_to_mistake(true); });
  on("retry", try_again, [this] { return current() != nullptr; });
  const auto blamed = [this] { return current() != nullptr && current()->cause; };
  on(
      "show-better", [this] { show_better_move(); }, blamed);
  on(
      "make-drill", [this] { make_drill(); }, blamed);
}

void ReviewScreen::enter() {
  if (!game_.chrome.touch_layout()) game_.chrome.show_panel();
  game_.debugger.add_tab(tab_);
  mark_mistakes();
}

void ReviewScreen::leave() {
  game_.debugger.remove_tab(tab_);
  game_.debugger.context().marks.clear();
  game_.debugger.context().survival.clear();
  game_.debugger.context().guide.reset();
}

void ReviewScreen::set_standard(const review::Standard& standard) {
  standard_ = standard;
  language_ = &current_language();
  job_.start(track_.movie(track_.played()), standard);
  mark_mistakes();
}

bool ReviewScreen::game_changed() const {
  const Timeline& timeline = session_.timeline;
  return timeline.version() != version_ &&
         (timeline.wells() != 1 || timeline.length() < track_.played() ||
          timeline.history(0).at(track_.played()).game != track_.history().end().game);
}

void ReviewScreen::advance(int ticks, Sound& sound) {
  game_.advance(ticks, sound);
  if (game_changed()) return close();
  version_ = session_.timeline.version();
  if (language_ != &current_language()) set_standard(standard_);
  session_.notices.attempt([this] {
    if (job_.poll(session_.ai.advice_deadline())) mark_mistakes();
  });
  if (!job_.running() && opened_at_) {
    // A user who has not looked round meanwhile is taken to the worst moment.
    if (opened_at_ == session_.timeline.frame()) go_to_worst();
    opened_at_.reset();
  }
  std::optional<RollGuide>& guide = game_.debugger.context().guide;
  guide.reset();
  if (const review::PieceReview* piece = current(); piece != nullptr && piece->cause)
    guide = RollGuide{piece->start + 1, piece->better, tr("the better way")};
}

void ReviewScreen::mark_mistakes() {
  PanelContext& context = game_.debugger.context();
  context.marks.clear();
  context.survival.clear();
  for (const review::PieceReview& piece : job_.pieces()) {
    context.survival.push_back({piece.frame, piece.survival});
    if (!piece.is_mistake()) continue;
    TimelineMark::Shape shape = piece.loss < review::kBlunderLoss ? TimelineMark::Shape::triangle
                                                                  : TimelineMark::Shape::square;
    if (lost_the_game(piece)) shape = TimelineMark::Shape::cross;
    context.marks.push_back({piece.spawn, colour_of(piece.verdict()), piece.sentence, shape});
  }
}

bool ReviewScreen::lost_the_game(const review::PieceReview& piece) const {
  return job_.top_out() && job_.top_out()->piece == piece.number;
}

void ReviewScreen::go_to_worst() {
  if (const auto& top_out = job_.top_out()) return go_to(top_out->piece);
  if (!job_.summary().costliest.empty()) go_to(job_.summary().costliest.front());
}

const review::PieceReview* ReviewScreen::current() const {
  const std::vector<review::PieceReview>& pieces = job_.pieces();
  const auto found =
      std::ranges::lower_bound(pieces, session_.timeline.frame(), {}, &review::PieceReview::frame);
  return found == pieces.end() || game_changed() ? nullptr : &*found;
}

void ReviewScreen::go_to(std::int64_t number) {
  session_.playback.seek(job_.pieces()[number - 1].spawn);
}

void ReviewScreen::go_to_mistake(bool backwards) {
  const std::vector<review::PieceReview>& pieces = job_.pieces();
  const int least = std::ranges::any_of(pieces, &review::PieceReview::is_mistake)
                        ? review::kMistakeLoss
                        : review::kInaccuracyLoss;
  std::vector<std::int64_t> frames;
  for (const review::PieceReview& piece : pieces) {
    if (piece.loss >= least) frames.push_back(piece.spawn);
  }
  if (frames.empty()) {
    return session_.notices.news(job_.running() ? tr("No mistake so far")
                                                : tr("This game has no mistake"));
  }
  // From the last it goes round to the first.
  const std::int64_t now = session_.timeline.frame();
  const std::ptrdiff_t index = backwards
                                   ? std::ranges::lower_bound(frames, now) - frames.begin() - 1
                                   : std::ranges::upper_bound(frames, now) - frames.begin();
  session_.playback.seek(frames[(index + std::ssize(frames)) % std::ssize(frames)]);
}

void ReviewScreen::show_better_move() {
  stack().push<MomentLesson>(stack().game(), track_, *current()).show_better();
}

void ReviewScreen::show_rescue() {
  const review::TopOut& top_out = job_.top_out().value();
  stack()
      .push<MomentLesson>(stack().game(), track_, job_.pieces()[top_out.piece - 1])
      .show_rescue(top_out.rescue);
}

void ReviewScreen::make_drill() {
  const review::PieceReview& piece = *current();
  Drill drill = drill_from(track_.history().at(piece.start).game.as<sega::Game>(), piece);
  shelf_.keep(drill);
  stack().push<DrillLesson>(stack().game(), shelf_, store_, std::move(drill));
}

TouchControls ReviewScreen::touch_controls() const {
  return {{{"back"}, {"show-better"}, {"retry"}, {"make-drill"}, {"next-mistake"}},
          false,
          Sheet::large};
}

Drawing ReviewScreen::draw() {
  Drawing drawing = game_.draw();
  const review::PieceReview* piece = current();
  if (piece == nullptr || !piece->cause) return drawing;
  const Timeline& timeline = session_.timeline;
  const Rect well = game_.cells_of(0);
  // The rows of the clear before it must have gone.
  if (timeline.state(0).phase != Phase::clear || timeline.frame() == piece->frame) {
    draw_wrong_place(drawing.picture, well, piece->played);
    draw_right_place(drawing.picture, well, piece->best);
  }
  draw_marks(drawing.picture, well,
             marks_of(track_.history().at(piece->start).game, piece->better));
  return drawing;
}

void ReviewScreen::draw_verdict(const review::PieceReview& piece) {
  constexpr std::array kVerdicts = {msg("Best"), msg("Good"), msg("Inaccuracy"), msg("Mistake"),
                                    msg("Blunder")};
  if (piece.lost) return ui::wrapped(tr("The game was already lost."), ui::kMuted);
  if (piece.cause) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ui::text_at({at.x + ImGui::GetContentRegionAvail().x, at.y},
                tr("{cause}, loss {loss}",
                   {{"cause", tr_name(name_of(*piece.cause))}, {"loss", piece.loss}}),
                ui::kMuted, 1);
  }
  ui::text(fmt::format("{}{}", tr(kVerdicts[static_cast<int>(piece.verdict())]),
                       sign_of(piece.verdict())),
           colour_of(piece.verdict()));
  if (!piece.cause) return;
  if (lost_the_game(piece)) ui::wrapped(tr("This piece lost the game."), ui::kAmber);
  ui::wrapped(piece.sentence);
  ui::text(tr("× played"), ui::kRed);
  ui::same_row_if_fits(ui::text_width(tr("■ better")));
  ui::text(tr("■ better"), ui::kGreen);
  ImGui::Spacing();
  if (lost_the_game(piece) && !job_.top_out()->rescue.empty()) {
    if (card_button(tr("Play the rescue"))) show_rescue();
  } else if (card_button(tr("Play the better move"))) {
    show_better_move();
  }
  card_button(game_.commands, "retry");
  if (card_button(tr("Make it a drill"))) make_drill();
  if (lost_the_game(piece)) draw_top_out(*job_.top_out());
}

void ReviewScreen::draw_top_out(const review::TopOut& top_out) {
  if (!top_out.origin) return;
  ui::wrapped(top_out.origin_sentence, ui::kMuted);
  if (card_button(tr("Go to that piece"))) go_to(*top_out.origin);
}

void ReviewScreen::draw_windows(const Layout& layout) {
  const std::string title = current() != nullptr ? tr("Review: piece {number}",
                                                      {{"number", with_commas(current()->number)}})
                                                 : tr("Review");
  draw_coach_card(game_, layout, title, [&] {
    // This comes before all that changes size, so the mouse can stay on it.
    if (!layout.touch) card_button(game_.commands, "next-mistake", nullptr, true);
    if (job_.running()) ImGui::ProgressBar(job_.progress(), {-FLT_MIN, ui::em(0.5F)}, "");
    if (const review::PieceReview* piece = current()) {
      draw_verdict(*piece);
    } else if (job_.running()) {
      card_figure(tr("Judging"),
                  tr_n("{count} piece", "{count} pieces", std::ssize(job_.pieces())));
    } else {
      card_figure(tr("Accuracy"), fmt::format("{:.1f}", job_.summary().accuracy));
    }
    if (layout.touch) tab_->draw(game_.debugger.context());
  });
}

}  // namespace yokotame::app
