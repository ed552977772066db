#include <fmt/format.h>

#include <cmath>

#include "ai/sega/review/hand_habits.hpp"
#include "app/coach/review_screen.hpp"
#include "app/ui/theme.hpp"
#include "app/ui/widgets.hpp"
#include "art/picture/lettering.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {
namespace {

using review::Summary;

constexpr std::array kCauseTips = {
    msg("The better place was in reach, and the piece went elsewhere."),
    msg("The better place needed a charge that was missing, on the wrong side, or late."),
    msg("The inputs were on their way there, and one came early, late or twice.")};

/// In the cabinet's letters, which stay sharp at any size.
void draw_large_figure(const std::string& figure, ui::Box box) {
  Canvas letters(kLetterSize * static_cast<int>(figure.size()), kLetterSize, kClear);
  draw_text(letters, {0, 0}, figure, kGoldInk);
  const float dot = std::max(std::floor(ui::em(7) / (4 * kLetterSize)), 1.0F);
  const float top = std::round(box.centre().y - dot * kLetterSize / 2);
  for (int y = 0; y < letters.height(); ++y) {
    for (int x = 0; x < letters.width(); ++x) {
      if (letters.at(x, y) != kClear)
        ui::fill({box.x + dot * x, top + dot * y, dot, dot}, imgui_colour(letters.at(x, y)));
    }
  }
}

/// The accuracy in large figures, beside a bar of the verdicts.
void draw_accuracy(const ReviewJob& job) {
  const Summary& summary = job.summary();
  const ui::Box box = ui::canvas("accuracy", 0, ui::em(2.3F));
  const int decimals = summary.accuracy < 99.95 ? 1 : 0;
  draw_large_figure(
      summary.judged() == 0 ? "-" : fmt::format("{:.{}f}", summary.accuracy, decimals), box);

  ui::Box part = {box.x + ui::em(7.3F), box.y + ui::em(0.2F), 0, ui::em(0.7F)};
  const int mistakes = summary.verdicts[static_cast<int>(review::Verdict::mistake)];
  ui::text_at(
      {part.x, box.y + ui::em(1.1F)},
      tr_list(std::array{tr_n("{count} mistake", "{count} mistakes", mistakes),
                         tr_n("{count} blunder", "{count} blunders", summary.verdicts.back())}),
      ui::kMuted);
  const float scale = (box.right() - part.x) / static_cast<float>(std::max(summary.judged(), 1));
  std::string tip =
      tr("The mean mark of a piece, from 100 for the best to 0 for a blunder. Costly pieces weigh "
         "more.");
  for (int verdict = 0; verdict < std::ssize(summary.verdicts); ++verdict) {
    part.w = scale * static_cast<float>(summary.verdicts[verdict]);
    // The worse the verdict, the thinner its part.
    const float inset = part.h * static_cast<float>(verdict) / 11;
    ui::fill({part.x, part.y + inset, part.w, part.h - 2 * inset},
             colour_of(static_cast<review::Verdict>(verdict)));
    part.x += part.w;
    tip += fmt::format("\n{}: {}", tr_name(kNames<review::Verdict>[verdict]),
                       with_commas(summary.verdicts[verdict]));
  }
  ui::tip(tip);
}

void draw_causes(const Summary& summary) {
  ui::heading(tr("Accuracy lost"), tr("pieces"));
  const double most =
      std::max(std::ranges::max(summary.causes, {}, &Summary::Share::loss).loss, 1.0);
  for (const review::Cause cause : review::kCauses) {
    const auto [pieces, loss] = summary.causes[static_cast<int>(cause)];
    const std::string name(name_of(cause));
    const ui::Box row = ui::canvas(name.c_str(), 0, ui::em());
    ui::tip(tr(kCauseTips[static_cast<int>(cause)]));
    ui::text_at(row.min(), tr_name(name), ui::kMuted);
    const ui::Box bar = {row.x + ui::em(4), row.y + ui::em(0.25F),
                         (row.w - ui::em(9.5F)) * static_cast<float>(loss / most), ui::em(0.55F)};
    ui::fill(bar, ui::kViolet);
    ui::text_at({bar.right() + ui::em(0.4F), row.y}, fmt::format("{:.1f}", loss));
    ui::text_at({row.right(), row.y}, with_commas(pieces), ui::kMuted, 1);
  }
}

void draw_charges(const Summary& summary) {
  constexpr int kShortBars = -Summary::kLeastMargin / Summary::kBarFrames;
  ui::heading(tr("Charges"), tr("frames to spare"));
  const ui::Box whole = ui::canvas("charges", 0, ui::em(4.2F));
  const ui::Box chart = {whole.x, whole.y, whole.w, whole.h - ui::em(1.1F)};
  const float width = chart.w / Summary::kBars;
  const int most = std::ranges::max(summary.charges);
  ui::fill(chart, ui::kInset);
  for (int bar = 0; bar < Summary::kBars && most > 0; ++bar) {
    const int count = summary.charges[bar];
    const float x = chart.x + width * static_cast<float>(bar);
    const float height =
        (chart.h - ui::em(1.1F)) * static_cast<float>(count) / static_cast<float>(most);
    if (count == 0) continue;
    ui::fill({x + 2, chart.bottom() - height - 1, width - 4, height + 1},
             bar < kShortBars ? ui::kRed : ui::kGreen);
    ui::text_at({x + width / 2, chart.bottom() - height - ui::em(1.1F)}, std::to_string(count),
                ui::kMuted, 0.5F);
  }
  if (most == 0)
    ui::text_at({chart.centre().x, chart.y + ui::em()}, tr("No piece had a charge"), ui::kMuted,
                0.5F);
  const float full = chart.x + width * kShortBars;
  ui::fill({full, most == 0 ? chart.bottom() - 2 : chart.y, 1, most == 0 ? 2 : chart.h},
           ui::kFaint);
  ui::text_at({chart.x, chart.bottom()}, tr("{frames} short", {{"frames", -Summary::kLeastMargin}}),
              ui::kMuted);
  ui::text_at({full, chart.bottom()}, "0", ui::kMuted, 0.5F);
  ui::text_at(
      {chart.right(), chart.bottom()},
      fmt::format("{}+", Summary::kLeastMargin + Summary::kBarFrames * (Summary::kBars - 1)),
      ui::kMuted, 1);
  ui::tip(
      tr("How long the charge had been full when each piece appeared. Those left of 0 were not yet "
         "full."));
}

void draw_costliest(ReviewScreen& game) {
  const ReviewJob& job = game.job();
  ui::heading(tr("Costliest moments"), tr("loss"));
  if (job.summary().costliest.empty()) ui::text(tr("None: no piece lost much."), ui::kMuted);
  for (const std::int64_t number : job.summary().costliest) {
    const review::PieceReview& piece = job.pieces()[number - 1];
    const std::string name = tr("Piece {number}", {{"number", with_commas(number)}});
    const ui::Box row = ui::canvas(name.c_str(), 0, ui::target_height(1.3F));
    if (ImGui::IsItemClicked()) game.go_to(number);
    if (ImGui::IsItemHovered() || game.current() == &piece) ui::fill(row, ui::kRaised);
    ui::tip(piece.sentence);
    const float y = std::floor(row.centre().y - ui::em(0.55F));
    ui::mini_piece(piece.played, {row.x + ui::em(0.8F), row.centre().y}, ui::em(0.27F),
                   ui::colour_of(tile_of(piece.played.piece)));
    ui::text_at({row.x + ui::em(1.8F), y}, name);
    ui::text_at({row.x + ui::em(8.5F), y}, tr_name(name_of(*piece.cause)), ui::kMuted);
    ui::text_at({row.right() - ui::em(0.3F), y},
                fmt::format("{}{}", piece.loss, sign_of(piece.verdict())),
                colour_of(piece.verdict()), 1);
  }
}

void choose_standard(ReviewScreen& game) {
  const std::array<std::string_view, 3> aim_tips = {
      tr("Blame a piece only for what it loses by both aims."), tr("Judge for staying alive."),
      tr("Judge for points.")};
  review::Standard standard = game.standard();
  ui::label(tr("Judge for"));
  if (ui::segments("aim", standard.aim, aim_tips)) game.set_standard(standard);
  std::array<std::string_view, kNames<Skill::Preset>.size()> skill_tips;
  skill_tips.fill(tr("A better place counts only if this skill gets it 19 times in 20."));
  ui::label(tr("Judge by"));
  if (ui::segments("judge-skill", standard.skill.preset, skill_tips))
    game.set_standard({standard.aim, skill_of(standard.skill.preset)});
}

void draw_habits(const review::Habits& habits) {
  if (!habits.nearest) return;
  ImGui::Spacing();
  ui::heading(tr("Your hand"));
  for (const std::string& sentence : habit_sentences(habits)) ui::wrapped(sentence);
}

void draw_review_panel(ReviewScreen& game) {
  const ReviewJob& job = game.job();
  const int judged = job.summary().judged();
  ui::heading(tr("Accuracy"), job.running()
                                  ? tr_n("{count} piece so far", "{count} pieces so far", judged)
                                  : tr_n("{count} piece", "{count} pieces", judged));
  draw_accuracy(job);
  choose_standard(game);
  ImGui::Spacing();
  draw_causes(job.summary());
  ImGui::Spacing();
  draw_charges(job.summary());
  ImGui::Spacing();
  draw_costliest(game);
  draw_habits(job.habits());
}

class ReviewTab : public Tab {
 public:
  explicit ReviewTab(ReviewScreen& review) : Tab(msg("Review")), review_(review) {}

  void draw(PanelContext& /*context*/) override { draw_review_panel(review_); }

 private:
  ReviewScreen& review_;
};

}  // namespace

ImU32 colour_of(review::Verdict verdict) {
  constexpr std::array kColours = {ui::kGreen, ui::kCyan, IM_COL32(236, 220, 110, 255),
                                   IM_COL32(255, 152, 72, 255), ui::kRed};
  return kColours[static_cast<int>(verdict)];
}

std::string_view sign_of(review::Verdict verdict) {
  constexpr std::array<std::string_view, 5> kSigns = {"", "", " ?!", " ?", " ??"};
  return kSigns[static_cast<int>(verdict)];
}

std::shared_ptr<Tab> review_tab(ReviewScreen& review) {
  return std::make_shared<ReviewTab>(review);
}

}  // namespace yokotame::app
