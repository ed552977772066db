#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "app/panels/panels.hpp"
#include "game/shapes.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

constexpr std::array kTermColours = {ui::kCyan,
                                     ui::kAmber,
                                     ui::kViolet,
                                     ui::kGreen,
                                     ui::kRed,
                                     IM_COL32(98, 130, 255, 255),
                                     IM_COL32(240, 140, 200, 255),
                                     IM_COL32(196, 214, 96, 255),
                                     IM_COL32(255, 144, 84, 255),
                                     IM_COL32(150, 226, 214, 255)};

ImU32 term_colour(std::size_t index) {
  return kTermColours[index % kTermColours.size()];
}

/// A term's share is its size among the sizes of all, as they pull both ways.
double total_size(const Candidate& candidate) {
  double total = 0;
  for (const CandidateTerm& term : candidate.terms) total += std::abs(term.value);
  return total > 0 ? total : 1;
}

std::string signed_value(double value) {
  if (value == 0) return "0";
  // Only a bot's numbers can be such.
  if (value != std::round(value) || std::abs(value) > 1e12) return fmt::format("{:+.4g}", value);
  const auto size = static_cast<std::int64_t>(std::abs(value));
  const std::string digits =
      size < 10'000'000 ? with_commas(size) : with_commas(size / 1'000'000) + "M";
  return (value > 0 ? "+" : "-") + digits;
}

/// Columns count from 0 here, as everywhere else in the program.
std::string columns_of(Pose pose) {
  const Shape& shape = shape_of(pose);
  if (shape.width() == 1) return fmt::format("x {}", pose.x + shape.left);
  return fmt::format("x {}-{}", pose.x + shape.left, pose.x + shape.right);
}

/// Rounded down, so that only what cannot fail is 100%.
std::string chance_of(const Candidate& candidate) {
  return fmt::format("{:.0f}%", std::floor(100 * candidate.chance.value_or(1) + 1e-6));
}

std::string risk_words(const Candidate& candidate) {
  if (!candidate.otherwise) return tr("It always comes off.");
  return tr(candidate.otherwise->turn == candidate.placement.turn
                ? msg("{chance} come off; else {columns}.")
                : msg("{chance} come off; else {columns}, turned wrong."),
            {{"chance", chance_of(candidate)}, {"columns", columns_of(*candidate.otherwise)}});
}

const Candidate* candidate_at(const Analysis& analysis, std::optional<Pose> placement) {
  const auto found = std::ranges::find_if(analysis.candidates, [&](const Candidate& candidate) {
    return candidate.placement == placement;
  });
  return found == analysis.candidates.end() ? nullptr : &*found;
}

std::ptrdiff_t rank_of(const Analysis& analysis, const Candidate& candidate) {
  return &candidate - analysis.candidates.data() + 1;
}

float row_height() {
  return ui::em(1.3F);
}

void draw_row(ui::Box row, const Analysis& analysis, const Candidate& candidate, bool is_target,
              bool was_played) {
  const auto rank = rank_of(analysis, candidate);
  const float y = row.centre().y - ui::em(0.55F);
  ui::text_at({row.x + ui::em(1.4F), y}, std::to_string(rank), is_target ? ui::kAmber : ui::kMuted,
              1);
  ui::mini_piece(candidate.placement, {row.x + ui::em(2.5F), row.centre().y}, ui::em(0.27F),
                 ui::colour_of(tile_of(candidate.placement.piece)));
  ui::text_at({row.x + ui::em(3.5F), y}, columns_of(candidate.placement),
              is_target ? ui::kAmber : ui::kText);
  const double behind = candidate.value - analysis.candidates[0].value;
  ui::text_at({row.x + ui::em(11), y},
              rank == 1 ? std::string(tr_name("best")) : signed_value(behind),
              rank == 1 ? ui::kText : ui::kMuted, 1);

  ui::Box part{row.x + ui::em(11.5F), row.centre().y - ui::em(0.27F), 0, ui::em(0.55F)};
  if (candidate.chance) {
    part.x += ui::em(2.7F);
    ui::text_at({part.x - ui::em(0.4F), y}, chance_of(candidate), ui::kMuted, 1);
  }
  if (was_played) ui::text_at({row.right() - ui::em(0.3F), y}, tr("played"), ui::kCyan, 1);
  const float end =
      row.right() - ui::em(0.3F) - (was_played ? ui::text_width(tr("played")) + ui::em(0.3F) : 0);
  const double scale = std::max(end - part.x, 0.0F) / total_size(candidate);
  for (std::size_t i = 0; i < candidate.terms.size(); ++i) {
    part.w = static_cast<float>(scale * std::abs(candidate.terms[i].value));
    ui::fill(part, ui::faded(term_colour(i), 0.85F));
    part.x += part.w;
  }
}

float terms_height(const Candidate& candidate) {
  return ui::em(1.1F) * candidate.terms.size();
}

void draw_terms(const Candidate& candidate, const Candidate& best) {
  const ui::Box table = ui::canvas("terms", 0, terms_height(candidate));
  float y = table.y;
  for (std::size_t i = 0; i < candidate.terms.size(); ++i, y += ui::em(1.1F)) {
    const CandidateTerm& term = candidate.terms[i];
    const double share = 100 * std::abs(term.value) / total_size(candidate);
    const ImU32 colour = term.value == 0 ? ui::kMuted : ui::kText;
    ui::fill({table.x, y + ui::em(0.25F), ui::em(0.55F), ui::em(0.55F)}, term_colour(i));
    ui::text_at({table.x + ui::em(0.9F), y}, tr_term(term.name), colour);
    ui::text_at({table.right(), y}, fmt::format("{:.0f}%", share), ui::kMuted, 1);

    // Green and red mark the terms on which it beats the best, or loses to it.
    const auto rival = std::ranges::find(best.terms, term.name, &CandidateTerm::name);
    ImU32 verdict = colour;
    if (rival != best.terms.end() && rival->value != term.value) {
      verdict = term.value > rival->value ? ui::kGreen : ui::kRed;
    }
    ui::text_at({table.right() - ui::em(2.9F), y}, signed_value(term.value), verdict, 1);
  }
  ui::tip(tr(
      "The terms add up to the value. Green ones beat the best candidate's, and red ones lose."));
}

std::string present_plan(const PanelContext& context) {
  if (context.session.timeline.stopped(context.well)) return tr("The game is over.");
  const ControllerMemory intention = context.session.ai.intention(context.well);
  std::string words = narrate_plan(context.now().game, intention.planned());
  if (!words.empty()) return words;
  if (context.session.timeline.driver(context.well) != Driver::ai)
    return tr("The AI is only watching.");
  return tr(context.text().no_plan);
}

void offer_to_play(PanelContext& context, const Plan& plan) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - ui::button_width(tr("Play it")));
  const bool pressed = ImGui::Button(tr("Play it"));
  ui::tip(tr("Write its inputs into the piano roll. Undo takes them out again."));
  if (!pressed) return;
  auto input = plan.inputs.begin();
  const std::int64_t frame = context.session.timeline.frame();
  context.session.editor.edit(context.well, frame + 1, frame + std::ssize(plan.inputs),
                              [&](Input) { return *input++; });
}

class MindTab : public Tab {
 public:
  MindTab() : Tab(msg("Mind")) {}

  void draw(PanelContext& context) override;

 private:
  /// Returns the candidate that is pointed at or picked, or null.
  const Candidate* draw_candidates(PanelContext& context, const Analysis& analysis);
  /// Returns the candidate under the mouse, or null.
  const Candidate* draw_list(const Analysis& analysis, std::optional<Pose> target,
                             std::optional<Pose> played, float height);

  std::shared_ptr<const Analysis> shown_;
  std::optional<Pose> picked_;
  std::optional<Pose> scrolled_to_;  // The played placement that the list last brought into view.
};

void MindTab::draw(PanelContext& context) {
  if (!may_show_help(context)) return;
  // The way to every candidate is costly, and is needed only when one is pointed at.
  const bool exploring = picked_ || ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows);
  const auto fresh =
      context.analysis(exploring ? Analysis::Depth::paths : Analysis::Depth::candidates);
  // The last answer stays up until the next, so that the list does not blink between pieces.
  if (fresh && shown_ && fresh->position.state().pieces != shown_->position.state().pieces)
    picked_.reset();
  if (fresh) shown_ = fresh;

  // The plan stands first but is drawn last, since it tells of the candidate under the mouse.
  const ImVec2 plan_corner = ImGui::GetCursorPos();
  ImGui::Dummy({1, ui::em(3) + ImGui::GetStyle().ItemSpacing.y});
  const Candidate* pointed = nullptr;
  if (shown_ && !shown_->candidates.empty()) pointed = draw_candidates(context, *shown_);
  ImGui::SetCursorPos(plan_corner);
  if (pointed == nullptr || !fresh) {
    ui::heading(tr("Plan"));
    return ui::paragraph(present_plan(context), 2);
  }

  const AnyGame& game = shown_->position.game;
  const std::vector<Input> inputs = pointed->plan ? pointed->plan->inputs : std::vector<Input>();
  context.overlay.ghost = {pointed->placement, ui::kAmber, trace_plan(game, inputs)};
  if (pointed->otherwise) context.overlay.otherwise = {*pointed->otherwise, ui::kMuted};
  ui::heading(tr("The way to no. {rank}", {{"rank", rank_of(*shown_, *pointed)}}));
  ui::paragraph(inputs.empty() ? tr("drop it straight, and hope") : narrate_plan(game, inputs), 2);
}

const Candidate* MindTab::draw_candidates(PanelContext& context, const Analysis& analysis) {
  const std::optional<Pose> target = context.session.ai.intention(context.well).target();
  const Candidate& best = analysis.candidates.front();
  const bool in_delay = analysis.position.state().phase != sega::Phase::active;

  ui::heading(for_well(context.text().candidates_heading, context.well),
              tr(in_delay ? msg("{number} in reach, no preview yet") : msg("{number} in reach"),
                 {{"number", analysis.candidates.size()}}));
  const float below = terms_height(best) + ImGui::GetFrameHeightWithSpacing() + ui::em(0.7F) +
                      (best.chance ? ImGui::GetTextLineHeightWithSpacing() : 0);
  const float rows = std::floor((ImGui::GetContentRegionAvail().y - below) / row_height());
  // While the list is of an earlier piece, nothing in it is marked.
  const bool current = analysis.position.state().pieces == context.state().pieces;
  std::optional<Pose> played;
  if (const auto lock = context.history().next_lock(context.now().frame()); lock && current)
    played = lock->pose;
  const Candidate* pointed =
      draw_list(analysis, target, played, std::max(rows, 4.0F) * row_height());
  if (pointed == nullptr) pointed = candidate_at(analysis, picked_);

  const Candidate* told = pointed != nullptr ? pointed : candidate_at(analysis, target);
  if (told == nullptr) told = candidate_at(analysis, played);
  if (told == nullptr) told = &best;
  ImGui::AlignTextToFramePadding();
  ui::text(tr("Value of no. {rank}", {{"rank", rank_of(analysis, *told)}}), ui::kAmber);
  ImGui::SameLine();
  ui::text(signed_value(told->value));
  if (picked_ && told->plan && analysis.position == context.now())
    offer_to_play(context, *told->plan);
  if (told->chance) {
    ui::text(risk_words(*told), ui::kMuted);
    ui::tip(
        tr("The chance that this hand gets there from this frame, and where the piece most often "
           "ends up if not."));
  }
  draw_terms(*told, best);
  return pointed;
}

const Candidate* MindTab::draw_list(const Analysis& analysis, std::optional<Pose> target,
                                    std::optional<Pose> played, float height) {
  const Candidate* pointed = nullptr;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, ui::kInset);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGui::BeginChild("candidates", {0, height});
  for (const Candidate& candidate : analysis.candidates) {
    const Pose placement = candidate.placement;
    ImGui::PushID(static_cast<int>(rank_of(analysis, candidate)));
    const ui::Box row = ui::canvas("row", 0, row_height());
    ImGui::PopID();
    if (placement == played && std::exchange(scrolled_to_, played) != played)
      ImGui::SetScrollHereY(1);
    if (!ImGui::IsItemVisible()) continue;
    if (ImGui::IsItemHovered()) pointed = &candidate;
    if (ImGui::IsItemClicked())
      picked_ = picked_ == placement ? std::nullopt : std::optional(placement);
    if (pointed == &candidate || picked_ == placement) ui::fill(row, ui::kRaised);
    if (picked_ == placement) ui::outline(row, ui::kAmber);
    draw_row(row, analysis, candidate, placement == target, placement == played);
  }
  ImGui::EndChild();
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  return pointed;
}

}  // namespace

std::shared_ptr<Tab> mind_tab() {
  return std::make_shared<MindTab>();
}

}  // namespace yokotame::app
