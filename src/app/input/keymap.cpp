#include "app/input/keymap.hpp"

#include <algorithm>

#include "game/names.hpp"

namespace yokotame::app {
namespace {

constexpr std::string_view kNoKey = "none";
constexpr std::string_view kHashKey = "Hash";  // The sign itself would start a comment.

std::optional<Action> action_named(std::string_view name) {
  for (std::size_t i = 0; i < kActions.size(); ++i) {
    if (equal_ignoring_case(kActions[i].name, name)) return static_cast<Action>(i);
  }
  return std::nullopt;
}

SDL_Keycode key_named(const std::string& name) {
  if (equal_ignoring_case(name, kHashKey)) return SDLK_HASH;
  // SDL would take the first character of any other text that is not ASCII.
  const SDL_Keycode key = SDL_GetKeyFromName(name.c_str());
  return equal_ignoring_case(key_name(key), name) ? key : SDLK_UNKNOWN;
}

}  // namespace

Keymap::Keymap(std::span<const Binding> bindings, bool in_browser) {
  std::ranges::transform(kActions, usual_.begin(), &ActionInfo::keys);
  if (in_browser) {
    usual_[static_cast<int>(Action::full_screen)] = {SDLK_8};
    usual_[static_cast<int>(Action::screenshot)] = {SDLK_9};
    usual_[static_cast<int>(Action::p1_a)] = {SDLK_z};  // Ctrl with a stray W would close the tab.
  }
  keys_ = usual_;
  for (const Binding& binding : bindings) {
    keys_[static_cast<int>(action_named(binding.action).value())] = {};
  }
  for (const Binding& binding : bindings) {
    const Action action = action_named(binding.action).value();
    bind(action, keys(action)[0] == SDLK_UNKNOWN ? 0 : 1, key_named(binding.key));
  }
}

BindingCheck Keymap::checker() {
  return [taken = std::vector<SDL_Keycode>(), counts = std::array<int, kActions.size()>()](
             const Binding& binding) mutable -> std::optional<std::string> {
    const auto action = action_named(binding.action);
    if (!action) {
      std::string names;
      for (const ActionInfo& info : kActions) names.append(names.empty() ? "" : ", ") += info.name;
      return "unknown action; the actions are " + names;
    }
    if (++counts[static_cast<int>(*action)] > 2) return "an action has two keys at most";
    if (equal_ignoring_case(binding.key, kNoKey)) return std::nullopt;
    const SDL_Keycode key = key_named(binding.key);
    if (key == SDLK_UNKNOWN) return "unknown key; use a name such as A, Left, Keypad 4 or none";
    if (is_reserved(key)) return key_name(key) + " has a fixed meaning";
    if (std::ranges::count(taken, key) > 0) return key_name(key) + " is given twice";
    taken.push_back(key);
    return std::nullopt;
  };
}

std::optional<Action> Keymap::action_of(SDL_Keycode key) const {
  for (std::size_t i = 0; i < keys_.size() && key != SDLK_UNKNOWN; ++i) {
    if (std::ranges::count(keys_[i], key) > 0) return static_cast<Action>(i);
  }
  return std::nullopt;
}

SDL_Keycode Keymap::usable_key(Action action, const KeyLayout& layout) const {
  return keys(action)[key_label(keys(action)[0], layout).empty() ? 1 : 0];
}

std::string Keymap::shortcut(Action action, bool shifted) const {
  const std::string name = key_label(usable_key(action));
  return shifted && !name.empty() ? "Shift+" + name : name;
}

void Keymap::bind(Action action, int slot, SDL_Keycode key) {
  for (KeyPair& pair : keys_) std::ranges::replace(pair, key, SDLK_UNKNOWN);
  keys_[static_cast<int>(action)][slot] = key;
  for (KeyPair& pair : keys_) {
    if (pair[0] == SDLK_UNKNOWN) std::swap(pair[0], pair[1]);
  }
}

std::vector<Binding> Keymap::bindings() const {
  std::vector<Binding> changed;
  for (std::size_t i = 0; i < keys_.size(); ++i) {
    if (keys_[i] == usual_[i]) continue;
    const std::string action(kActions[i].name);
    const auto [first, second] = keys_[i];
    changed.push_back({action, first == SDLK_UNKNOWN ? std::string(kNoKey) : key_name(first)});
    if (second != SDLK_UNKNOWN) changed.push_back({action, key_name(second)});
  }
  return changed;
}

bool is_reserved(SDL_Keycode key) {
  constexpr auto kFixed =
      std::to_array<SDL_Keycode>({SDLK_ESCAPE, SDLK_LSHIFT, SDLK_RSHIFT, SDLK_LALT, SDLK_RALT});
  const std::string name = key_name(key);
  const bool storable = key_named(name) == key && name.find('#') == std::string::npos;
  return (key >= SDLK_F1 && key <= SDLK_F10) || std::ranges::count(kFixed, key) > 0 || !storable;
}

std::string key_name(SDL_Keycode key) {
  if (key == SDLK_HASH) return std::string(kHashKey);
  return SDL_GetKeyName(key);
}

std::string shortcut_of(Command command) {
  const CommandInfo& info = info_of(command);
  return (info.shifted ? "Ctrl+Shift+" : "Ctrl+") + key_label(info.key);
}

}  // namespace yokotame::app
