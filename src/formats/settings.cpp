#include "formats/settings.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/settings_lines.hpp"
#include "game/names.hpp"

namespace yokotame {
namespace {

constexpr std::string_view kSettingsFormat = "yokotame-settings";
constexpr int kSettingsVersion = 1;

constexpr auto kSwitches = std::to_array<std::pair<std::string_view, bool Settings::*>>({
    {"mute", &Settings::mute},
    {"music", &Settings::music},
    {"scanlines", &Settings::scanlines},
    {"full-screen", &Settings::full_screen},
    {"panel", &Settings::panel},
    {"deck", &Settings::deck},
    {"key-list", &Settings::key_list},
    {"hints", &Settings::hints},
});

void read_switch(const LineReader& reader, const Field& field, Settings& settings) {
  std::string known = "volume, ui-scale, key, pad";
  for (const auto& [name, member] : kSwitches) {
    known.append(", ").append(name);
    if (name != field.key) continue;
    settings.*member = equal_ignoring_case(field.value, "on");
    if (settings.*member || equal_ignoring_case(field.value, "off")) return;
    reader.fail(fmt::format("{} must be on or off", name));
  }
  reader.fail("unknown setting; the settings are " + known);
}

Binding read_binding(const LineReader& reader, const Field& field, const BindingCheck& check) {
  std::string_view words = field.value;
  Binding binding{std::string(take_word(words)), std::string(take_word(words))};
  if (binding.key.empty()) {
    reader.fail(field.key == "key" ? "expected an action and a key, as in \"key: pause P\""
                                   : "expected an action and a button, as in \"pad: coin y\"");
  }
  while (!words.empty()) binding.key.append(" ").append(take_word(words));
  if (const auto fault = check ? check(binding) : std::nullopt) reader.fail(*fault);
  return binding;
}

}  // namespace

Settings parse_settings(std::string_view bytes, std::string_view name, const BindingCheck& check,
                        const BindingCheck& pad_check) {
  LineReader reader(bytes, name);
  reader.header(kSettingsFormat, kSettingsVersion);
  Settings settings;
  std::set<std::string> seen;
  while (const auto field = next_field_before_end(reader)) {
    if (field->key == "key") {
      settings.bindings.push_back(read_binding(reader, *field, check));
    } else if (field->key == "pad") {
      settings.pad_bindings.push_back(read_binding(reader, *field, pad_check));
    } else if (!seen.insert(field->key).second) {
      reader.fail(field->key + " is given twice");
    } else if (field->key == "volume") {
      settings.volume = static_cast<int>(reader.number(field->value, "volume", 0, kMaxVolume));
    } else if (field->key != "ui-scale") {
      read_switch(reader, *field, settings);
    } else if (!equal_ignoring_case(field->value, "auto")) {
      settings.ui_scale =
          static_cast<int>(reader.number(field->value, "ui-scale", kMinUiScale, kMaxUiScale));
    }
  }
  return settings;
}

std::string format_settings(const Settings& settings) {
  std::string text = fmt::format(
      "{} {}\nvolume: {}\nui-scale: {}\n", kSettingsFormat, kSettingsVersion, settings.volume,
      settings.ui_scale == 0 ? "auto" : std::to_string(settings.ui_scale));
  for (const auto& [name, member] : kSwitches) {
    text += fmt::format("{}: {}\n", name, settings.*member ? "on" : "off");
  }
  for (const Binding& binding : settings.bindings) {
    text += fmt::format("key: {} {}\n", binding.action, binding.key);
  }
  for (const Binding& binding : settings.pad_bindings) {
    text += fmt::format("pad: {} {}\n", binding.action, binding.key);
  }
  return text + "end\n";
}

}  // namespace yokotame
