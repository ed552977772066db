#include "app/ui/panels/game_panel.hpp"

#include <fmt/format.h>

#include "app/ui/widgets.hpp"

namespace yokotame::app {
namespace {

bool fits_one_row(float width) {
  return width >= ui::em(41);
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

bool choose_rules(const PanelContext& context, Ruleset& rules) {
  auto chosen = static_cast<int>(rules);
  ImGui::SetNextItemWidth(ui::em(7));
  const bool changed = ImGui::Combo("##rules", &chosen, "Sega\0Guideline\0");
  ui::tip(context.with_key("The rules: Sega's of 1988, or the modern ones with hold and T-spins",
                           Action::switch_rules));
  rules = static_cast<Ruleset>(chosen);
  return changed;
}

bool choose_revision(int& revision) {
  const int before = revision;
  ImGui::SetNextItemWidth(ui::em(3.4F));
  if (ImGui::BeginCombo("##revision", fmt::format("Rev. {}", revision).c_str(),
                        ImGuiComboFlags_NoArrowButton)) {
    for (int each = kLatestRevision; each >= 1; --each) {
      if (ImGui::Selectable(fmt::format("Revision {}", each).c_str(), each == before)) {
        revision = each;
      }
    }
    ImGui::EndCombo();
  }
  ui::tip("The revision of the rules. The latest is the most exact; an old movie keeps its own.");
  return revision != before;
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
  restart |= choose_revision(revision);
  if (one_row) ImGui::SameLine();
  constexpr std::string_view kTip =
      "The cabinet's difficulty switches, which set each level's gravity.";
  restart |= choose_rules(context, rules);
  if (context.mode().has(Option::difficulty)) {
    ImGui::SameLine();
    restart |= ui::segments("difficulty", difficulty, std::array{kTip, kTip, kTip, kTip});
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
