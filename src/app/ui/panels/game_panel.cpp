#include "app/ui/panels/game_panel.hpp"

#include <fmt/format.h>

#include "app/ui/widgets.hpp"

namespace yokotame::app {
namespace {

bool fits_one_row(float width) {
  return width >= ui::em(36);
}

Setup without_position(Setup setup) {
  setup.queue.clear();
  setup.stack = setup.hidden_rows = {};
  setup.hold.reset();
  return setup;
}

bool named_number(const char* name, int& value, int most, float width, std::string_view tip) {
  ImGui::AlignTextToFramePadding();
  ui::text(name, ui::kMuted);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(width);
  ImGui::PushID(name);
  const bool changed = ui::number_field("##number", value, 0, most);
  ImGui::PopID();
  ui::tip(tip);
  ImGui::SameLine();
  return changed;
}

std::string rules_label(Ruleset rules, int revision) {
  constexpr std::array<std::string_view, kNames<Ruleset>.size()> kLabels = {"Sega", "Guideline"};
  return fmt::format("{} rev. {}", kLabels[static_cast<std::size_t>(rules)], revision);
}

/// One list has every revision of both rulesets.
bool choose_rules(const PanelContext& context, Ruleset& rules, int& revision) {
  const std::string before = rules_label(rules, revision);
  ImGui::SetNextItemWidth(ImGui::CalcTextSize(before.c_str()).x + ui::em(2.4F));
  if (ImGui::BeginCombo("##rules", before.c_str())) {
    for (int i = 0; i < std::ssize(kNames<Ruleset>) * kLatestRevision; ++i) {
      const auto each = static_cast<Ruleset>(i / kLatestRevision);
      const int number = kLatestRevision - i % kLatestRevision;
      const std::string label = rules_label(each, number);
      if (!ImGui::Selectable(label.c_str(), label == before)) continue;
      rules = each;
      revision = number;
    }
    ImGui::EndCombo();
  }
  ui::tip(context.with_key("The rules: Sega's of 1988, or the modern ones with hold and T-spins",
                           Action::switch_rules) +
          ". The latest revision is the most exact; an old movie keeps its own.");
  return rules_label(rules, revision) != before;
}

bool choose_difficulty(Difficulty& difficulty) {
  constexpr std::string_view kTip =
      "The cabinet's difficulty switches, which set each level's gravity.";
  if (ImGui::GetContentRegionAvail().x >= ui::em(14)) {
    return ui::segments("difficulty", difficulty, std::array{kTip, kTip, kTip, kTip});
  }
  auto chosen = static_cast<int>(difficulty);
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool changed = ImGui::Combo("##difficulty", &chosen, "easy\0normal\0hard\0hardest\0");
  ui::tip(kTip);
  difficulty = static_cast<Difficulty>(chosen);
  return changed;
}

}  // namespace

float game_panel_height(float width) {
  return (fits_one_row(width) ? 1 : 2) * ImGui::GetFrameHeightWithSpacing();
}

void draw_game_panel(PanelContext& context) {
  Session& session = context.session;
  const bool one_row = fits_one_row(ImGui::GetContentRegionAvail().x);
  const Setup& now = session.timeline.setup();
  int level = now.level;
  auto seed = static_cast<int>(now.seed);
  Difficulty difficulty = now.difficulty;
  Ruleset rules = now.rules;
  int revision = now.revision;

  bool restart = ImGui::Button("Restart");
  ui::tip("Start this game again (Ctrl+R). Changing anything in this row restarts too.");
  ImGui::SameLine();
  bool plain = false;
  if (now != without_position(now)) {
    plain = ImGui::Button("Plain");
    ui::tip("Leave this position for an empty well and the seed's pieces.");
    ImGui::SameLine();
  }
  restart |= named_number("Level", level, kMaxLevel, ui::em(2.4F),
                          "The starting level, 0 to 99. Top speed begins at 15.");
  const bool reseeded = named_number("Seed", seed, kSeedCount - 1, ui::em(4.6F),
                                     "Games since power-on, 0 to 262143. It decides the pieces.");
  if (!one_row) ImGui::NewLine();
  restart |= choose_rules(context, rules, revision);
  if (context.mode().has(Option::difficulty)) {
    ImGui::SameLine();
    restart |= choose_difficulty(difficulty);
  }
  if (!restart && !reseeded && !plain) return;

  Setup setup = under_rules(plain ? without_position(now) : now, rules);
  setup.revision = revision;
  setup.level = level;
  setup.seed = seed;
  setup.difficulty = difficulty;
  if (reseeded) setup.queue.clear();  // With a queue, the seed decides nothing.

  session.editor.restart(setup, session.timeline.players());
}

}  // namespace yokotame::app
