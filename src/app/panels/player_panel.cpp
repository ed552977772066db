#include "app/panels/player_panel.hpp"

#include "app/panels/widgets.hpp"

namespace yokotame::app {
namespace player_panel {
namespace {

using Words = std::string_view;

void choose_driver(PanelContext& context) {
  constexpr std::array<Words, 3> kDrivers = {"AI", "you", "replay"};
  constexpr std::array<Words, 3> kTips = {
      "Hand the lever to the AI from this frame on.", "Take over from this frame on.",
      "Play back what is recorded. An edit then keeps all later inputs."};
  int driver = static_cast<int>(context.session.driver(context.well));
  ui::label("Played by");
  if (ui::segments("driver", kDrivers, driver, kTips)) {
    context.session.set_driver(context.well, static_cast<Driver>(driver));
  }
}

/// A row with a button for each of `kinds`, which `tip_of` explains.
template <typename Kind>
bool choose_among(const char* label, std::span<const Kind> kinds, Kind& kind, const auto& tip_of) {
  std::vector<Words> names;
  std::vector<Words> tips;
  for (const Kind offered : kinds) {
    names.push_back(name_of(offered));
    tips.push_back(tip_of(offered));
  }
  auto chosen = static_cast<int>(std::ranges::find(kinds, kind) - kinds.begin());
  ui::label(label);
  if (!ui::segments(label, names, chosen, tips)) return false;
  kind = kinds[chosen];
  return true;
}

bool choose_hand(Seat& seat) {
  static constexpr std::array kHands = {Hand::tas, Hand::mash, Hand::human, Hand::naive};
  static constexpr std::array<Words, 4> kTips = {
      "No limit: any input on any frame.", "Taps 30 times a second, and never charges DAS.",
      "Taps at most 6 times a second, so it charges DAS and corrects after landing.",
      "Steers for a straight drop and hopes. It never charges ahead."};
  const auto hands = seat.plays_match() ? std::span<const Hand>(wells::kHands) : kHands;
  return choose_among("Hand", hands, seat.hand.hand,
                      [](Hand hand) { return kTips[static_cast<int>(hand)]; });
}

Words agent_tip(AgentKind kind, Traits traits) {
  switch (kind) {
    case AgentKind::classic:
      return "Weighs eight features of the stack after this piece and the next.";
    case AgentKind::survive:
      return "Plays not to top out.";
    case AgentKind::score:
      return traits.spins ? "Searches the previews and the hold for T-spins and tetrises."
                          : "Plays for 999,999 in as few lines as it can.";
    case AgentKind::flat:
      return "Looks at one piece and the hold, and keeps the stack flat.";
    case AgentKind::neediest:
      break;
  }
  return "Plays one whole piece in the highest well, and ignores the others meanwhile.";
}

bool choose_agent(Seat& seat, Ruleset rules) {
  const std::span<const AgentKind> kinds = seat.plays_match() ? wells::kAgents : agents_of(rules);
  const auto tip_of = [&](AgentKind kind) { return agent_tip(kind, traits_of(rules)); };
  if (!choose_among("Agent", kinds, seat.agent.kind, tip_of)) return false;
  seat.agent = {seat.agent.kind};  // An effort and a file of weights belong to one agent.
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

bool choose_effort(Seat& seat, Ruleset rules) {
  AgentSettings& agent = seat.agent;
  int effort = agent.effort;
  if (effort == 0)
    effort =
        seat.plays_match() ? wells::default_effort(agent.kind) : default_effort(rules, agent.kind);
  ui::label("Effort");
  const bool changed = ui::number_field("##effort", effort, 0, kMaxEffort);
  const bool joint = seat.plays_match() && agent.kind != AgentKind::neediest;
  ui::tip(std::string(joint ? "Frames that one search may try."
                            : "Boards that one decision may judge.") +
          " 0 brings back the agent's default.");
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
    constexpr std::array<std::string_view, kMaxWells> kSides = {"left", "right"};
    constexpr std::array<std::string_view, kMaxWells> kNumbers = {"1", "2", "3", "4"};
    ui::label("Well");
    ui::segments("well", std::span(session.is_match() ? kNumbers : kSides).first(session.wells()),
                 context.well);
  }
  player_panel::choose_driver(context);

  Seat seat = session.seat(context.well);
  const bool hands = session.traits().hands;
  bool changed = hands && player_panel::choose_hand(seat);
  changed |= player_panel::choose_agent(seat, session.setup().rules);
  changed |= player_panel::choose_effort(seat, session.setup().rules);
  // A match has no faults: each of its inputs is timed to the frame.
  if (!seat.plays_match())
    changed |= (hands ? player_panel::choose_faults : player_panel::choose_pace)(seat.hand);
  if (changed) session.set_seat(context.well, seat);
}

}  // namespace yokotame::app
