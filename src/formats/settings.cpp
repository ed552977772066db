#include "formats/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "formats/settings_lines.hpp"
#include "game/names.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

constexpr std::string_view kSettingsFormat = "yokotame-settings";

constexpr auto kSwitches = std::to_array<std::pair<std::string_view, bool Settings::*>>({
    {"mute", &Settings::mute},
    {"music", &Settings::music},
    {"scanlines", &Settings::scanlines},
    {"full-screen", &Settings::full_screen},
    {"panel", &Settings::panel},
    {"deck", &Settings::deck},
    {"key-list", &Settings::key_list},
    {"hints", &Settings::hints},
    {"call-outs", &Settings::call_outs},
    {"whole-scale", &Settings::whole_scale},
    {"neutral-frame", &Settings::neutral_frame},
    {"tour-seen", &Settings::tour_seen},
});

void read_switch(const LineReader& reader, const Field& field, Settings& settings) {
  std::string known = "volume, ui-scale, panel-width, language, key, pad";
  for (const auto& [name, member] : kSwitches) {
    known.append(", ").append(name);
    if (name != field.key) continue;
    settings.*member = equal_ignoring_case(field.value, "on");
    if (settings.*member || equal_ignoring_case(field.value, "off")) return;
    reader.fail(tr("{key} must be on or off", {{"key", name}}));
  }
  reader.fail(tr("unknown setting; the settings are {names}", {{"names", known}}));
}

Binding read_binding(const LineReader& reader, const Field& field, const BindingCheck& check) {
  std::string_view words = field.value;
  Binding binding{std::string(take_word(words)), std::string(take_word(words))};
  if (binding.key.empty()) {
    reader.fail(field.key == "key" ? tr("expected an action and a key, as in \"key: pause P\"")
                                   : tr("expected an action and a button, as in \"pad: coin y\""));
  }
  while (!words.empty()) binding.key.append(" ").append(take_word(words));
  if (const auto fault = check ? check(binding) : std::nullopt) reader.fail(*fault);
  return binding;
}

/// A later release may have more languages, so any code will do.
std::string read_language(const LineReader& reader, const Field& field) {
  std::string code = in_lower_case(field.value);
  if (code.empty() || code.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-") != std::string::npos)
    reader.fail(must_be("language", tr("auto, or a code such as en or ja"), field.value));
  return code == "auto" ? "" : code;
}

/// A number, or "auto" for 0.
int read_size(const LineReader& reader, const Field& field, int least, int most) {
  if (equal_ignoring_case(field.value, "auto")) return 0;
  return static_cast<int>(reader.number(field.value, field.key, least, most));
}

std::string size_text(int size) {
  return size == 0 ? "auto" : std::to_string(size);
}

/// What tells a line from the others, whatever its value: the key and, for a binding, its action.
std::string setting_named_by(std::string_view line) {
  const std::size_t colon = line.find(':');
  std::string_view first = line.substr(0, colon);
  std::string name = in_lower_case(take_word(first));
  if (colon == std::string_view::npos || (name != "key" && name != "pad")) return name;
  std::string_view words = line.substr(colon + 1);
  return name + " " + in_lower_case(take_word(words));
}

struct CommentedLine {
  std::string setting;
  std::string above;
  std::string beside;
};

/// The last one holds the comments at the end of the file.
std::vector<CommentedLine> comments_of(std::string_view bytes) {
  LineReader reader(bytes, "settings");
  reader.header(kSettingsFormat, kSettingsVersion);
  std::vector<CommentedLine> lines = {
      {std::string(kSettingsFormat), reader.comments_above(), reader.comment_beside()}};
  while (const auto line = reader.next()) {
    lines.push_back({setting_named_by(*line), reader.comments_above(), reader.comment_beside()});
  }
  lines.push_back({"", reader.comments_above(), ""});
  return lines;
}

/// Each name's bindings come from `ours` if they differ there from `base`, and else from `theirs`.
/// A key that we gave to an action is taken from any other.
std::vector<Binding> merge_bindings(const std::vector<Binding>& base,
                                    const std::vector<Binding>& ours, std::vector<Binding> theirs,
                                    std::string Binding::*name) {
  if (theirs == base) return ours;
  const auto changed = [&](const Binding& binding) {
    const auto those_of = [&](std::vector<Binding> all) {
      std::erase_if(all, [&](const Binding& other) {
        return !equal_ignoring_case(other.*name, binding.*name);
      });
      return all;
    };
    return those_of(base) != those_of(ours);
  };
  std::erase_if(theirs, changed);
  for (const Binding& binding : ours) {
    if (!changed(binding)) continue;
    std::erase_if(theirs, [&](const Binding& other) {
      return binding.key != "none" && equal_ignoring_case(other.key, binding.key);
    });
    theirs.push_back(binding);
  }
  return theirs;
}

}  // namespace

Settings parse_settings(std::string_view bytes, std::string_view name, const BindingCheck& check,
                        const BindingCheck& pad_check) {
  LineReader reader(bytes, name);
  // Whoever has settings of version 1 knows the program.
  Settings settings = {.tour_seen = reader.header(kSettingsFormat, kSettingsVersion) == 1};
  std::set<std::string> seen;
  while (const auto field = next_field_before_end(reader)) {
    if (field->key == "key") {
      settings.bindings.push_back(read_binding(reader, *field, check));
    } else if (field->key == "pad") {
      settings.pad_bindings.push_back(read_binding(reader, *field, pad_check));
    } else if (!seen.insert(field->key).second) {
      reader.fail(tr("{key} is given twice", {{"key", field->key}}));
    } else if (field->key == "volume") {
      settings.volume = static_cast<int>(reader.number(field->value, "volume", 0, kMaxVolume));
    } else if (field->key == "ui-scale") {
      settings.ui_scale = read_size(reader, *field, kMinUiScale, kMaxUiScale);
    } else if (field->key == "panel-width") {
      settings.panel_width = read_size(reader, *field, kMinPanelWidth, kMaxPanelWidth);
    } else if (field->key == "language") {
      settings.language = read_language(reader, *field);
    } else {
      read_switch(reader, *field, settings);
    }
  }
  return settings;
}

std::string format_settings(const Settings& settings) {
  std::string text = fmt::format("{} {}\nvolume: {}\nui-scale: {}\npanel-width: {}\n",
                                 kSettingsFormat, kSettingsVersion, settings.volume,
                                 size_text(settings.ui_scale), size_text(settings.panel_width));
  text += fmt::format("language: {}\n", settings.language.empty() ? "auto" : settings.language);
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

std::string rewrite_settings(const Settings& settings, std::string_view old_bytes) {
  std::vector<CommentedLine> old = comments_of(old_bytes);
  std::string text;
  const std::string fresh = format_settings(settings);
  for (std::string_view rest = fresh; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(line.size() + 1);
    // The comments of bindings that have gone stay, above the end.
    for (const CommentedLine& gone : rest.empty() ? std::span(old) : std::span<CommentedLine>()) {
      if (gone.setting == "end" || gone.setting.empty()) continue;
      text += gone.above;
      if (!gone.beside.empty()) text.append(trimmed(gone.beside)) += '\n';
    }
    const auto same = std::ranges::find(old, setting_named_by(line), &CommentedLine::setting);
    if (same == old.end()) {
      text.append(line) += '\n';
    } else {
      text.append(same->above).append(line).append(same->beside) += '\n';
      old.erase(same);
    }
  }
  return text + old.back().above;
}

Settings merge_settings(const Settings& base, const Settings& ours, Settings theirs) {
  const auto merge = [&](auto member) {
    if (ours.*member != base.*member) theirs.*member = ours.*member;
  };
  for (const auto number : {&Settings::volume, &Settings::ui_scale, &Settings::panel_width}) {
    merge(number);
  }
  merge(&Settings::language);
  for (const auto& [name, member] : kSwitches) merge(member);
  theirs.bindings = merge_bindings(base.bindings, ours.bindings, theirs.bindings, &Binding::action);
  theirs.pad_bindings =
      merge_bindings(base.pad_bindings, ours.pad_bindings, theirs.pad_bindings, &Binding::key);
  return theirs;
}

}  // namespace yokotame
