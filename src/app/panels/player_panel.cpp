#include "app/panels/panels.hpp"
#include "app/ui/skill_words.hpp"

namespace yokotame::app {
namespace {

using Words = std::string_view;

void choose_driver(PanelContext& context) {
  const std::array<Words, 3> drivers = {tr(msg("played by", "AI")), tr(msg("played by", "you")),
                                        tr(msg("played by", "replay"))};
  const std::array<Words, 3> tips = {
      tr("Hand the lever to the AI from this frame on."), tr("Take over from this frame on."),
      tr("Play back what is recorded. An edit then keeps all later inputs.")};
  int driver = static_cast<int>(context.session.timeline.driver(context.well));
  ui::label(tr("Played by"));
  if (ui::segments("driver", drivers, driver, tips)) {
    context.session.editor.set_driver(context.well, static_cast<Driver>(driver));
  }
}

/// A row with a button for each of `kinds`, which `tip_of` explains.
template <typename Kind>
bool choose_among(Message label, std::span<const Kind> kinds, Kind& kind, const auto& tip_of) {
  std::vector<Words> names;
  std::vector<Words> tips;
  for (const Kind offered : kinds) {
    names.push_back(tr_name(name_of(offered)));
    tips.emplace_back(tr(tip_of(offered)));
  }
  auto chosen = static_cast<int>(std::ranges::find(kinds, kind) - kinds.begin());
  ui::label(tr(label));
  if (!ui::segments(label.english, names, chosen, tips)) return false;
  kind = kinds[chosen];
  return true;
}

bool choose_hand(PlayerConfig& player, const Mode& mode) {
  static constexpr std::array kTips = {
      msg("No limit: any input on any frame."),
      msg("Taps 30 times a second, and never charges DAS."),
      msg("Taps at most 6 times a second, so it charges DAS and corrects after landing."),
      msg("Steers for a straight drop and hopes. It never charges ahead.")};

  return choose_among<Hand>(msg("Hand"), mode.hands, player.hand.hand,
                            [](Hand hand) { return kTips[static_cast<int>(hand)]; });
}

bool choose_agent(PlayerConfig& player, const Mode& mode) {
  std::vector<AgentKind> kinds(mode.agents.size());
  std::ranges::transform(mode.agents, kinds.begin(), &AgentInfo::kind);
  if (player.agent.bot.command.empty()) std::erase(kinds, AgentKind::bot);
  const auto tip_of = [&](AgentKind kind) { return mode.agent(kind)->summary; };
  if (!choose_among<AgentKind>(msg("Agent"), kinds, player.agent.kind, tip_of)) return false;
  player.agent = player.agent.switched_to(player.agent.kind);
  return true;
}

bool choose_pace(HandSettings& hand) {
  ui::label(tr("Pace"));
  const bool paced = ui::settling_slider("##pace", hand.pace, kMaxPace, tr("%d frames an action"));
  ui::tip(tr("These rules are untimed, so this only sets how fast the AI is to watch."));
  hand.pace = std::max(hand.pace, 1);
  ui::label(tr("Hold"));
  return ImGui::Checkbox(tr("the AI may use it"), &hand.holds) || paced;
}

bool choose_skill(PlayerConfig& player, Ruleset rules) {
  std::array<Words, kSkillWords.size()> tips;
  std::ranges::transform(kSkillWords, tips.begin(),
                         [](const SkillWords& words) { return tr(words.about); });
  Skill::Preset preset = player.skill(rules).preset;
  ui::label(tr("Skill"));
  if (!ui::segments("skill", preset, tips)) return false;
  player.set_skill(preset, rules);
  return true;
}

}  // namespace

void draw_player_panel(PanelContext& context) {
  Session& session = context.session;
  ui::heading(tr("Player"));
  if (session.timeline.wells() > 1) {
    ui::label(tr("Well"));
    ui::segments(
        "well",
        ui::shown_names(std::span(context.text().well_names).first(session.timeline.wells())),
        context.well);
  }
  choose_driver(context);

  PlayerConfig player = session.timeline.player(context.well);
  const Mode& mode = context.mode();
  bool changed = mode.has_hands() && choose_hand(player, mode);
  changed |= mode.has(Option::skill) && choose_skill(player, session.timeline.setup().rules);
  changed |= choose_agent(player, mode);
  changed |= mode.has(Option::pace) && choose_pace(player.hand);
  if (changed) session.editor.set_player(context.well, player);
}

}  // namespace yokotame::app
