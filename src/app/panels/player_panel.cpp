#include "app/panels/player_panel.hpp"

#include "app/panels/widgets.hpp"

namespace yokotame::app {
namespace player_panel {
namespace {

using Words = std::string_view;

void choose_driver(PanelContext& context) {
  constexpr std::array<Words, 3> kDrivers = {"AI", "you", "replay"};
  constexpr std::array<Words, 3> kTips = {
      "Hand the well to the AI from this frame on.", "Take over from this frame on.",
      "Play back what is recorded. An edit then keeps all later inputs."};
  int driver = static_cast<int>(context.session.driver(context.well));
  ui::label("Played by");
  if (ui::segments("driver", kDrivers, driver, kTips)) {
    context.session.set_driver(context.well, static_cast<Driver>(driver));
  }
}

bool choose_hand(HandSettings& hand) {
  constexpr std::array<Words, 4> kTips = {
      "No limit: any input on any frame.", "Taps 30 times a second, and never charges DAS. (M)",
      "Taps at most 6 times a second, so it charges DAS and corrects after landing. (M)",
      "Steers for a straight drop and hopes. It never charges ahead."};
  ui::label("Hand");
  return ui::segments("hand", hand.hand, kTips);
}

Words agent_tip(AgentKind kind, Traits traits) {
  constexpr std::array<Words, 4> kTips = {
      "Weighs eight features of the stack after this piece and the next.", "Plays not to top out.",
      "Plays for 999,999 in as few lines as it can.",
      "Looks at one piece and the hold, and keeps the stack flat."};
  if (kind == AgentKind::score && traits.spins) {
    return "Searches the previews and the hold for T-spins and tetrises.";
  }
  return kTips[static_cast<int>(kind)];
}

bool choose_agent(AgentSettings& agent, Ruleset rules) {
  const std::span<const AgentKind> kinds = agents_of(rules);
  std::vector<Words> names;
  std::vector<Words> tips;
  for (const AgentKind kind : kinds) {
    names.push_back(name_of(kind));
    tips.push_back(agent_tip(kind, traits_of(rules)));
  }
  auto chosen = static_cast<int>(std::ranges::find(kinds, agent.kind) - kinds.begin());
  ui::label("Agent");
  if (!ui::segments("agent", names, chosen, tips)) return false;
  agent = {kinds[chosen]};  // An effort and a file of weights belong to one agent.
  return true;
}

bool choose_pace(HandSettings& hand) {
  ui::label("Pace");
  const bool paced = ui::settling_slider("##pace", hand.pace, kMaxPace, "%d frames an action");
  ui::tip("These rules are untimed, so this only sets how fast the AI is to watch.");
  hand.pace = std::max(hand.pace, 1);
  ui::label("Hold");
  return ImGui::Checkbox("the AI may use it", &hand.holds) || paced;
}

bool choose_effort(AgentSettings& agent, Ruleset rules) {
  int effort = agent.effort > 0 ? agent.effort : default_effort(rules, agent.kind);
  ui::label("Effort");
  const bool changed = ui::number_field("##effort", effort, 0, kMaxEffort);
  ui::tip("Boards that one decision may judge. 0 brings back the agent's default.");
  if (changed) agent.effort = effort;
  return changed;
}

bool choose_faults(HandSettings& hand) {
  ui::label("Faults");
  const float half = (ImGui::GetContentRegionAvail().x - 2) / 2;
  ImGui::SetNextItemWidth(half);
  const bool slower = ui::settling_slider("##reaction", hand.reaction, kMaxReaction, "reaction %d");
  ui::tip("Frames before the agent may use a new preview.");
  ImGui::SameLine(0, 2);
  ImGui::SetNextItemWidth(half);
  const bool shakier = ui::settling_slider("##jitter", hand.jitter, kMaxJitter, "jitter %d");
  ui::tip(
      "Each change of input comes up to this many frames late, which the agent cannot foresee.");
  return slower || shakier;
}

}  // namespace
}  // namespace player_panel

void draw_player_panel(PanelContext& context) {
  Session& session = context.session;
  ui::heading("Player");
  if (session.wells() > 1) {
    constexpr std::array<std::string_view, kMaxWells> kWells = {"left", "right"};
    ui::label("Well");
    ui::segments("well", kWells, context.well);
  }
  player_panel::choose_driver(context);

  Seat seat = session.seat(context.well);
  const bool hands = session.traits().hands;
  bool changed = hands && player_panel::choose_hand(seat.hand);
  changed |= player_panel::choose_agent(seat.agent, session.setup().rules);
  changed |= player_panel::choose_effort(seat.agent, session.setup().rules);
  changed |= (hands ? player_panel::choose_faults : player_panel::choose_pace)(seat.hand);
  if (changed) session.set_seat(context.well, seat);
}

}  // namespace yokotame::app
