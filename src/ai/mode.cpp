#include "ai/mode.hpp"

#include <cassert>
#include <stdexcept>

#include "formats/text.hpp"

namespace yokotame {
namespace {

const std::array<Mode, kModeCount>& all_modes() {
  using enum Option;
  static const std::array<Mode, kModeCount> modes = {{
      {.id = ModeId::sega,
       .rules = Ruleset::sega,
       .context = msg("under sega rules"),
       .agents = sega_agents(),
       .hands = {Hand::tas, Hand::mash, Hand::human, Hand::naive},
       .hands_in_turn = {Hand::human, Hand::mash},
       .options = {difficulty, randomizer, skill},
       .figures = {Figures::style},
       .charges = true,
       .reviewable = true,
       .ranked = true},
      {.id = ModeId::guideline,
       .rules = Ruleset::guideline,
       .context = msg("under guideline rules"),
       .agents = guideline_agents(),
       .options = {pace, hold},
       .figures = {Figures::spins},
       .repeats_lever = false},
      // Each input is timed to the frame, and a push belongs to no one piece.
      {.id = ModeId::wells,
       .rules = Ruleset::sega,
       .context = msg("with several wells"),
       .agents = wells_agents(),
       .default_agent = AgentKind::survive,
       .hands = {Hand::tas, Hand::mash, Hand::human},
       .hands_in_turn = {Hand::tas, Hand::mash, Hand::human},
       .default_hand = Hand::tas,
       .options = {difficulty, randomizer},
       .figures = {Figures::wells},
       .seeds_a_game = kMaxWells,
       .charges = true,
       .reviewable = true},
  }};
  return modes;
}

const Mode* find_mode(Ruleset rules, int wells) {
  for (const Mode& mode : all_modes()) {
    if (mode.rules == rules && (mode.seeds_a_game > 1) == (wells > 1)) return &mode;
  }
  return nullptr;
}

}  // namespace

const AgentInfo* Mode::agent(AgentKind kind) const {
  const auto found = std::ranges::find(agents, kind, &AgentInfo::kind);
  return found == agents.end() ? nullptr : &*found;
}

int Mode::effort_of(const AgentSettings& settings) const {
  const AgentInfo* info = agent(settings.kind);
  assert(info != nullptr);
  return settings.effort != 0 ? settings.effort : info->default_effort;
}

Skill Mode::skill_of(AgentKind kind, const HandSettings& hand) const {
  if (!has(Option::skill)) return kFlawless;
  const AgentInfo* info = agent(kind);
  return hand.skill.value_or(info != nullptr && hand.hand == Hand::human ? info->human_skill
                                                                         : kFlawless);
}

Setup Mode::well_setup(Setup game, int well) const {
  game.seed = (seeds_a_game * game.seed + well) % kSeedCount;
  return game;
}

std::optional<std::string> Mode::mismatch(AgentKind kind, const HandSettings& hand) const {
  const Argument here = {"here", tr(context)};
  if (agent(kind) == nullptr) {
    std::vector<AgentKind> kinds(agents.size());
    std::ranges::transform(agents, kinds.begin(), &AgentInfo::kind);
    return tr(kind == AgentKind::neediest
                  ? msg("{here}, the agent must be one of {names}, not '{name}', which plays only "
                        "with --wells")
                  : msg("{here}, the agent must be one of {names}, not '{name}'"),
              {here, {"names", names_of<AgentKind>(kinds)}, {"name", name_of(kind)}});
  }
  if (!has_hands()) return std::nullopt;
  if (std::ranges::count(hands, hand.hand) == 0) {
    return tr("{here}, the hand must be one of {names}, not '{name}'",
              {here, {"names", names_of<Hand>(hands)}, {"name", name_of(hand.hand)}});
  }
  if (!has(Option::skill) && hand.skill.value_or(kFlawless) != kFlawless) {
    return tr(
        "{here}, the skill must be flawless, with 6 taps, and slips, reaction and jitter must be "
        "0: each input is timed to the frame",
        {here});
  }
  return std::nullopt;
}

ControllerFactory Mode::controllers(const AgentSettings& settings, HandSettings hand) const {
  if (const auto cause = mismatch(settings.kind, hand)) throw std::invalid_argument(*cause);
  hand.skill = skill_of(settings.kind, hand);
  return agent(settings.kind)->make(settings, hand);
}

bool has_mode(Ruleset rules, int wells) {
  return find_mode(rules, wells) != nullptr;
}

const Mode& mode_of(Ruleset rules, int wells) {
  const Mode* mode = find_mode(rules, wells);
  if (mode == nullptr) throw std::invalid_argument("several wells on one lever need Sega rules");
  return *mode;
}

}  // namespace yokotame
