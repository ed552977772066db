#include "app/panels/mind_panel.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/panels/widgets.hpp"
#include "app/session/narration.hpp"
#include "game/shapes.hpp"

namespace yokotame::app {
namespace mind {
namespace {

using Choice = Analysis::Choice;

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
float total_size(const Candidate& candidate) {
  float total = 0;
  for (const Term& term : candidate.terms) total += std::abs(static_cast<float>(term.value));
  return std::max(total, 1.0F);
}

std::string signed_value(std::int64_t value) {
  if (value == 0) return "0";
  const std::int64_t size = std::abs(value);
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

const Choice* choice_at(const Analysis& analysis, std::optional<Pose> placement) {
  const auto found = std::ranges::find_if(analysis.choices, [&](const Choice& choice) {
    return choice.candidate.placement == placement;
  });
  return found == analysis.choices.end() ? nullptr : &*found;
}

std::ptrdiff_t rank_of(const Analysis& analysis, const Choice& choice) {
  return &choice - analysis.choices.data() + 1;
}

float row_height() {
  return ui::em(1.3F);
}

void draw_row(ui::Box row, const Analysis& analysis, const Choice& choice, bool is_target) {
  const Candidate& candidate = choice.candidate;
  const auto rank = rank_of(analysis, choice);
  const float y = row.centre().y - ui::em(0.55F);
  ui::text_at({row.x + ui::em(1.4F), y}, std::to_string(rank), is_target ? ui::kAmber : ui::kMuted,
              1);
  ui::mini_piece(candidate.placement, {row.x + ui::em(2.5F), row.centre().y}, ui::em(0.27F),
                 ui::colour_of(tile_of(candidate.placement.piece)));
  ui::text_at({row.x + ui::em(3.5F), y}, columns_of(candidate.placement),
              is_target ? ui::kAmber : ui::kText);
  const std::int64_t behind = std::int64_t{candidate.value} - analysis.choices[0].candidate.value;
  ui::text_at({row.x + ui::em(11), y}, rank == 1 ? "best" : signed_value(behind),
              rank == 1 ? ui::kText : ui::kMuted, 1);

  ui::Box part{row.x + ui::em(11.5F), row.centre().y - ui::em(0.27F), 0, ui::em(0.55F)};
  const float scale = (row.right() - ui::em(0.3F) - part.x) / total_size(candidate);
  for (std::size_t i = 0; i < candidate.terms.size(); ++i) {
    part.w = scale * std::abs(static_cast<float>(candidate.terms[i].value));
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
    const Term& term = candidate.terms[i];
    const float share = 100 * std::abs(static_cast<float>(term.value)) / total_size(candidate);
    const ImU32 colour = term.value == 0 ? ui::kMuted : ui::kText;
    ui::fill({table.x, y + ui::em(0.25F), ui::em(0.55F), ui::em(0.55F)}, term_colour(i));
    ui::text_at({table.x + ui::em(0.9F), y}, term.name, colour);
    ui::text_at({table.right(), y}, fmt::format("{:.0f}%", share), ui::kMuted, 1);

    // Green and red mark the terms on which it beats the best, or loses to it.
    const auto rival = std::ranges::find(best.terms, term.name, &Term::name);
    ImU32 verdict = colour;
    if (rival != best.terms.end() && rival->value != term.value) {
      verdict = term.value > rival->value ? ui::kGreen : ui::kRed;
    }
    ui::text_at({table.right() - ui::em(2.9F), y}, signed_value(term.value), verdict, 1);
  }
  ui::tip(
      "The terms add up to the value. Green ones beat the best candidate's, and red ones lose.");
}

std::string present_plan(const PanelContext& context) {
  if (context.session.stopped(context.well)) return "The game is over.";
  const PilotMemory intention = context.session.intention(context.well);
  std::string words = narrate_plan(context.now().game, intention.planned());
  if (!words.empty()) return words;
  if (context.session.driver(context.well) != Driver::ai) return "The AI is only watching.";
  return context.session.is_match() ? "The lever's next frames do nothing for this piece." : "…";
}

void offer_to_play(PanelContext& context, const Plan& plan) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - ui::button_width("Play it"));
  const bool pressed = ImGui::Button("Play it");
  ui::tip("Write its inputs into the piano roll. Undo takes them out again.");
  if (!pressed) return;
  auto input = plan.inputs.begin();
  const std::int64_t frame = context.session.frame();
  context.session.edit(context.well, frame + 1, frame + std::ssize(plan.inputs),
                       [&](Input) { return *input++; });
}

}  // namespace
}  // namespace mind

void MindPanel::draw(PanelContext& context) {
  if (!may_show_help(context)) return;
  // The way to every candidate is costly, and is needed only when one is pointed at.
  const bool exploring = picked_ || ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows);
  const auto fresh =
      context.analysis(exploring ? Analysis::Depth::paths : Analysis::Depth::choices);
  // The last answer stays up until the next, so that the list does not blink between pieces.
  if (fresh && shown_ && fresh->moment.state().pieces != shown_->moment.state().pieces)
    picked_.reset();
  if (fresh) shown_ = fresh;

  // The plan stands first but is drawn last, since it tells of the candidate under the mouse.
  const ImVec2 plan_corner = ImGui::GetCursorPos();
  ImGui::Dummy({1, ui::em(3) + ImGui::GetStyle().ItemSpacing.y});
  const Analysis::Choice* pointed = nullptr;
  if (shown_ && !shown_->choices.empty()) pointed = draw_candidates(context, *shown_);
  ImGui::SetCursorPos(plan_corner);
  if (pointed == nullptr || !fresh) {
    ui::heading("Plan");
    return ui::paragraph(mind::present_plan(context), 2);
  }

  const AnyGame& game = shown_->moment.game;
  const std::vector<Input> inputs = pointed->plan ? pointed->plan->inputs : std::vector<Input>();
  context.overlay.ghost = {pointed->candidate.placement, ui::kAmber, trace_plan(game, inputs)};
  ui::heading(fmt::format("The way to no. {}", mind::rank_of(*shown_, *pointed)));
  ui::paragraph(inputs.empty() ? "drop it straight, and hope" : narrate_plan(game, inputs), 2);
}

const Analysis::Choice* MindPanel::draw_candidates(PanelContext& context,
                                                   const Analysis& analysis) {
  const std::optional<Pose> target = context.session.intention(context.well).target();
  const Analysis::Choice& best = analysis.choices.front();
  const bool in_delay = analysis.moment.state().phase != sega::Phase::active;
  // In a match these are the well's own wishes, which the shared lever may not grant.
  ui::heading(
      context.session.is_match() ? fmt::format("If well {} were alone", context.well + 1)
                                 : "Candidates",
      fmt::format("{} in reach{}", analysis.choices.size(), in_delay ? ", no preview yet" : ""));
  const float below =
      mind::terms_height(best.candidate) + ImGui::GetFrameHeightWithSpacing() + ui::em(0.7F);
  const float rows = std::floor((ImGui::GetContentRegionAvail().y - below) / mind::row_height());
  const Analysis::Choice* pointed =
      draw_list(analysis, target, std::max(rows, 4.0F) * mind::row_height());
  if (pointed == nullptr) pointed = mind::choice_at(analysis, picked_);

  const Analysis::Choice* told = pointed != nullptr ? pointed : mind::choice_at(analysis, target);
  if (told == nullptr) told = &best;
  ImGui::AlignTextToFramePadding();
  ui::text(fmt::format("Value of no. {}", mind::rank_of(analysis, *told)), ui::kAmber);
  ImGui::SameLine();
  ui::text(mind::signed_value(told->candidate.value));
  if (picked_ && told->plan && analysis.moment == context.now())
    mind::offer_to_play(context, *told->plan);
  mind::draw_terms(told->candidate, best.candidate);
  return pointed;
}

const Analysis::Choice* MindPanel::draw_list(const Analysis& analysis, std::optional<Pose> target,
                                             float height) {
  const Analysis::Choice* pointed = nullptr;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, ui::kInset);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGui::BeginChild("candidates", {0, height});
  for (const Analysis::Choice& choice : analysis.choices) {
    const Pose placement = choice.candidate.placement;
    ImGui::PushID(static_cast<int>(mind::rank_of(analysis, choice)));
    const ui::Box row = ui::canvas("row", 0, mind::row_height());
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) continue;
    if (ImGui::IsItemHovered()) pointed = &choice;
    if (ImGui::IsItemClicked())
      picked_ = picked_ == placement ? std::nullopt : std::optional(placement);
    if (pointed == &choice || picked_ == placement) ui::fill(row, ui::kRaised);
    if (picked_ == placement) ui::outline(row, ui::kAmber);
    mind::draw_row(row, analysis, choice, placement == target);
  }
  ImGui::EndChild();
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  return pointed;
}

}  // namespace yokotame::app
