#include <fmt/format.h>
#include <imgui_internal.h>

#include <cmath>

#include "ai/sega/agents.hpp"
#include "app/panels/panels.hpp"
#include "platform/host.hpp"

namespace yokotame::app {
namespace {

constexpr std::size_t kRankedInWell = 3;

/// What the sliders did on this frame.
struct SliderUse {
  bool moved = false;
  bool held = false;
};

/// A bar from zero, with the number at the other end so that nothing hides its sign. The old weight
/// is a mark, and a right click goes back to it.
void weight_slider(const char* id, int& weight, int old, int least, int most, SliderUse& use,
                   std::string_view prefix = "") {
  ImGui::TableNextColumn();
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, 0U);
  ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, 0U);
  ImGui::PushStyleVar(ImGuiStyleVar_GrabMinSize, 1);
  const bool typed = ImGui::TempInputIsActive(ImGui::GetID(id));
  ImGui::PushStyleColor(ImGuiCol_Text, typed ? ui::kText : 0U);
  use.moved |= ImGui::SliderInt(id, &weight, least, most);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor(3);
  use.held |= ImGui::IsItemActive();
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) use.moved |= std::exchange(weight, old) != old;
  if (typed) return;

  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  const auto x_of = [&](int value) {
    const float share = static_cast<float>(std::clamp(value, least, most) - least) /
                        static_cast<float>(most - least);
    return std::round(corner.x + 2 + (size.x - 4) * share);
  };
  const float zero = x_of(0);
  const float now = x_of(weight);
  const ImU32 colour = least >= 0 ? ui::kMuted : weight > 0 ? ui::kGreen : ui::kRed;
  ui::fill({std::min(zero, now), corner.y + 2, std::abs(now - zero), size.y - 4},
           ui::faded(colour, 0.45F));
  if (weight != old) ui::fill({x_of(old) - 1, corner.y + 2, 2, size.y - 4}, ui::kCyan);
  ui::fill({now - 2, corner.y + 1, 4, size.y - 2}, weight == 0 ? ui::kMuted : ui::kAmber);
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const bool on_left = now > corner.x + size.x * 2 / 3;
  ui::text_at(
      {on_left ? corner.x + padding.x : corner.x + size.x - padding.x, corner.y + padding.y},
      std::string(prefix) + std::to_string(weight),
      weight != old ? ui::kAmber
      : weight == 0 ? ui::kMuted
                    : ui::kText,
      on_left ? 0 : 1);
}

void begin_weights_row(std::string_view name, const char* about) {
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  ui::text(name);
  ui::tip(about);
}

class WeightsTab : public Tab {
 public:
  WeightsTab() : Tab(msg("Weights")) {}

  bool offered(const PanelContext& context) const override { return has_classic_weights(context); }
  void draw(PanelContext& context) override;
  /// A slider that goes out of sight has been let go.
  void draw_overlay(PanelContext& context) override;

 private:
  static void draw_presets(PanelContext& context, const AgentSettings& agent);
  static void draw_buttons(PanelContext& context, bool changed);
  /// Returns the term whose row is under the mouse, if any.
  static const ClassicTerm* draw_sliders(ClassicWeights& weights, const ClassicWeights& old,
                                         int stack_height, SliderUse& use);
  void mark_well(PanelContext& context, const ClassicTerm* pointed);

  bool held_ = false;      // On this frame.
  bool was_held_ = false;  // Since the last change.
  std::vector<Pose> ranking_;
  std::optional<std::pair<FrameState, PlayerConfig>> ranked_for_;
};

void WeightsTab::draw_presets(PanelContext& context, const AgentSettings& agent) {
  std::vector<std::string_view> names = {tr("built-in")};
  std::vector<std::string_view> tips = {tr("The plain baseline, which never tries for a tetris.")};
  std::vector<AgentSettings> choices = {agent.switched_to(AgentKind::classic)};
  for (const ClassicPreset& preset : classic_presets()) {
    names.push_back(tr_name(preset.name));
    tips.emplace_back(tr(preset.about));
    choices.push_back({AgentKind::classic, 0, preset.name, std::string(preset.bytes), agent.bot});
  }
  if (const std::optional<ClassicWeights>& edited = context.session.weights.last_edited) {
    names.push_back(tr_name(kEditedWeights));
    tips.emplace_back(tr("The weights that you last moved, even on an earlier day."));
    choices.push_back(with_weights(agent, *edited));
  }
  const auto same =
      std::ranges::find(choices, agent.loaded_weights, &AgentSettings::loaded_weights);
  int chosen = same == choices.end() ? -1 : static_cast<int>(same - choices.begin());
  if (ui::segments("presets", names, chosen, tips))
    context.session.weights.change(context.well, choices[chosen]);
}

void WeightsTab::draw_buttons(PanelContext& context, bool changed) {
  auto button = [first = true](const char* label, const char* tip, bool enabled = true) mutable {
    if (!std::exchange(first, false)) ui::same_row_if_fits(ui::button_width(label));
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label);
    ImGui::EndDisabled();
    ui::tip(tip);
    return pressed;
  };
  if (button(tr("Beside old"),
             tr("Begins again with the old weights on the left and these on the right, on the same "
                "pieces."),
             changed))
    context.commands.run("weights-beside");
  if (button(tr("Compare"), tr("Plays the old weights and these on many seeds, in the background."),
             changed))
    context.commands.run("weights-compare");
  if (button(tr("Keep"), tr("Makes these the old weights, which later changes are tried against."),
             changed))
    context.session.weights.keep_as_old();
  if (button(tr("Open…"), tr("A weights file is read again whenever it changes.")))
    context.commands.run("open");
  if (button(tr("Save…"), tr("Writes these weights to a file, which --weights takes.")))
    context.commands.run("weights-save");
  if (host().has_links && button(tr("Copy link"), tr("Copies a link that opens these weights.")))
    context.commands.run("weights-link");
}

const ClassicTerm* WeightsTab::draw_sliders(ClassicWeights& weights, const ClassicWeights& old,
                                            int stack_height, SliderUse& use) {
  if (!ImGui::BeginTable("weights", 3)) return nullptr;
  float widest = 0;
  for (const ClassicTerm& term : kClassicTerms)
    widest = std::max(widest, ui::text_width(tr_term(term.name)));
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, widest);
  ImGui::TableNextColumn();
  const int high = weights.high_percent(stack_height);
  for (const auto& [heading, percent] :
       {std::pair(msg("Low {percent}%"), 100 - high), std::pair(msg("High {percent}%"), high)}) {
    ImGui::TableNextColumn();
    ui::text(tr(heading, {{"percent", percent}}), percent > 0 ? ui::kText : ui::kMuted);
    ui::tip(
        tr("How much these weights count on this stack. Ctrl and a click types a number. A right "
           "click goes back to the old one."));
  }
  begin_weights_row(tr_term("height"),
                    tr("Between these two heights of the stack, the weights mix."));
  weight_slider("##low", weights.low_stack, old.low_stack, 0, kHeight - 1, use, "≤ ");
  weight_slider("##high", weights.high_stack, old.high_stack, 1, kHeight, use, "≥ ");

  const ClassicTerm* pointed = nullptr;
  for (std::size_t index = 0; index < kClassicTerms.size(); ++index) {
    const ClassicTerm& term = kClassicTerms[index];
    ImGui::PushID(term.name);
    begin_weights_row(tr_term(term.name), tr(term.about));
    bool held = false;
    for (const int side : {0, 1}) {
      weight_slider(side == 0 ? "##low" : "##high", weights.terms[index][side],
                    old.terms[index][side], -term.range, term.range, use);
      held |= ImGui::IsItemActive();
    }
    ImGui::PopID();
    // The whole row, so that the light does not flicker between two.
    const float mouse = ImGui::GetMousePos().y;
    const float gap = ImGui::GetStyle().CellPadding.y;
    if (held || (ImGui::IsWindowHovered() && mouse >= ImGui::GetItemRectMin().y - gap &&
                 mouse < ImGui::GetItemRectMax().y + gap))
      pointed = &term;
  }
  begin_weights_row(tr_term("lever work"), tr("What a push of the human hand's lever costs."));
  weight_slider("##push", weights.push_cost, old.push_cost, 0, 100, use);
  ImGui::EndTable();
  return pointed;
}

/// classic is quick enough to rank here and now, so the well keeps up with a slider.
void WeightsTab::mark_well(PanelContext& context, const ClassicTerm* pointed) {
  const FrameState& now = context.now();
  const bool ranks = context.session.playback.paused() && !now.game.over();
  if (std::pair subject(now, context.session.weights.player(context.well));
      ranks && subject != ranked_for_) {
    ranking_.clear();
    const SoloController& controller = solo_controller_for(subject.second, Ruleset::sega);
    for (const Candidate& candidate : controller.candidates(now.game.state(), now.memory, 0)) {
      if (ranking_.size() < kRankedInWell) ranking_.push_back(candidate.placement);
    }
    ranked_for_ = std::move(subject);
  }
  Board board = context.state().stack.board();
  // While the rows of a clear still stand, the placements are for the stack without them.
  const bool shown = ranks && !ranking_.empty() && board.full_rows() == 0;
  if (shown) context.overlay.ranking = ranking_;
  if (pointed == nullptr) return;
  if (shown && (pointed->feature == Feature::lines || pointed->feature == Feature::tetrises))
    board.add(ranking_.front());
  context.overlay.lit = cells_counted(pointed->feature, board);
}

void WeightsTab::draw(PanelContext& context) {
  if (!may_show_help(context)) return;
  WeightsEditor& editor = context.session.weights;
  const AgentSettings agent = editor.player(context.well).agent;
  ClassicWeights weights = classic_weights_of(agent);
  const ClassicWeights old = editor.old_weights(context.well);
  draw_presets(context, agent);
  draw_buttons(context, weights != old);
  if (!offered(context)) return;

  SliderUse use;
  ImGui::BeginChild("sliders");
  if (context.session.comparison.request()) draw_comparison(context.session.comparison);
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {ui::em(0.15F), 1});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui::em(0.3F), ui::em(0.1F)});
  const ClassicTerm* pointed =
      draw_sliders(weights, old, context.state().stack.board().height(), use);
  ImGui::PopStyleVar(2);
  ImGui::EndChild();

  held_ = use.held;
  if (use.moved) {
    editor.last_edited = ClassicWeights::from_numbers(weights.numbers());
    editor.change(context.well, with_weights(agent, *editor.last_edited), held_);
    was_held_ = held_;
  }
  mark_well(context, pointed);
}

void WeightsTab::draw_overlay(PanelContext& context) {
  if (std::exchange(held_, false) || !std::exchange(was_held_, false)) return;
  WeightsEditor& editor = context.session.weights;
  editor.change(context.well, editor.player(context.well).agent);
}

}  // namespace

bool has_classic_weights(const PanelContext& context) {
  return context.session.timeline.player(context.well).has_classic_weights();
}

std::shared_ptr<Tab> weights_tab() {
  return std::make_shared<WeightsTab>();
}

}  // namespace yokotame::app
