#include "cli/skill_flags.hpp"

#include <cmath>
#include <cstdlib>

#include "formats/unicode.hpp"

namespace yokotame::cli {
namespace {

int slips_of(const std::string& word) {
  std::string number(trimmed(folded(word)));
  if (number.ends_with('%')) number.pop_back();
  char* end = nullptr;
  const double percent = std::strtod(number.c_str(), &end);
  const bool valid = !number.empty() && *end == '\0' && percent >= 0 && percent <= 100;
  if (!valid)
    throw UsageError(must_be("--slips", tr("a percentage from 0 to 100, such as 1.5"), word));
  const auto slips = static_cast<int>(std::lround(percent * kAlwaysSlips / 100));
  return percent > 0 ? std::max(slips, 1) : 0;
}

}  // namespace

void SkillFlags::declare_limit(CommandLine& line) {
  line.option("--skill", "NAME",
              fmt::format("How well the hand plays ({}); a dial's own flag overrides it",
                          all_names<Skill::Preset>()),
              [this](const std::string& word) {
                choose(CommandLine::named<Skill::Preset>("--skill", word));
              });
  line.number("--taps", taps_, kFewestTaps, kMostTaps, "The most taps a second of the human hand");
}

void SkillFlags::declare(CommandLine& line) {
  declare_limit(line);
  line.number("--reaction", reaction_, 0, kMaxReaction,
              "Frames before anything new on the screen can change an input");
  line.number("--jitter", jitter_, 0, kMaxJitter,
              "The most frames by which a change of input is late");
  line.option("--slips", "PERCENT", "The taps and presses that are missed or doubled (0 to 100)",
              [this](const std::string& word) { slips_ = slips_of(word); });
}

Skill SkillFlags::over(const Skill& usual) const {
  Skill skill = preset_ ? skill_of(*preset_) : usual;
  if (taps_ != kNotGiven) skill.taps = taps_;
  if (reaction_ != kNotGiven) skill.reaction = reaction_;
  if (jitter_ != kNotGiven) skill.jitter = jitter_;
  if (slips_ != kNotGiven) skill.slips = slips_;
  return skill;
}

void SkillFlags::apply(HandSettings& hand, const Mode& mode, AgentKind kind) const {
  hand.skill.reset();
  if (preset_ || std::max({taps_, reaction_, jitter_, slips_}) != kNotGiven)
    hand.skill = over(mode.skill_of(kind, hand));
}

std::string describe_skill(const Skill& skill) {
  const Skill preset = skill_of(skill.preset);
  std::string text(name_of(skill.preset));
  if (skill.taps != preset.taps) text += fmt::format(", taps {}", skill.taps);
  if (skill.reaction != preset.reaction) text += fmt::format(", reaction {}", skill.reaction);
  if (skill.jitter != preset.jitter) text += fmt::format(", jitter {}", skill.jitter);
  if (skill.slips != preset.slips) text += fmt::format(", slips {}%", slips_percent(skill));
  return text;
}

}  // namespace yokotame::cli
