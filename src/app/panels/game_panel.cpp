#include "app/panels/panels.hpp"

namespace yokotame::app {
namespace {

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

bool choose_difficulty(Difficulty& difficulty) {
  const std::string_view tip =
      tr("The cabinet's difficulty switches, which set each level's gravity.");
  if (ImGui::GetContentRegionAvail().x >= ui::em(14)) {
    return ui::segments("difficulty", difficulty, std::array{tip, tip, tip, tip});
  }
  auto chosen = static_cast<int>(difficulty);
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool changed = ui::combo("##difficulty", ui::shown_names(kNames<Difficulty>), chosen);
  ui::tip(tip);
  difficulty = static_cast<Difficulty>(chosen);
  return changed;
}

}  // namespace

void draw_game_panel(PanelContext& context) {
  Session& session = context.session;
  const Setup& now = session.timeline.setup();
  int level = now.level;
  auto seed = static_cast<int>(now.seed);
  Difficulty difficulty = now.difficulty;

  bool restart = ImGui::Button(tr("Restart"));
  ui::tip(tr("Start this game again (Ctrl+R). Changing anything in this row restarts too."));
  ImGui::SameLine();
  bool plain = false;
  if (now != without_position(now)) {
    plain = ImGui::Button(tr("Plain"));
    ui::tip(tr("Leave this position for an empty well and the seed's pieces."));
    ImGui::SameLine();
  }
  restart |= named_number(tr("Level"), level, kMaxLevel, ui::em(2.4F),
                          tr("The starting level, 0 to 99. Top speed begins at 15."));
  const bool reseeded =
      named_number(tr("Seed"), seed, kSeedCount - 1, ui::em(4.6F),
                   tr("Games since power-on, 0 to 262143. It decides the pieces."));
  restart |= context.mode().has(Option::difficulty) && choose_difficulty(difficulty);
  if (!restart && !reseeded && !plain) return;

  Setup setup = plain ? without_position(now) : now;
  setup.level = level;
  setup.seed = seed;
  setup.difficulty = difficulty;
  if (reseeded) setup.queue.clear();  // With a queue, the seed decides nothing.

  session.editor.restart(setup, session.timeline.players());
}

}  // namespace yokotame::app
