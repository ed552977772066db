#include "app/commands/keymap.hpp"

#include <algorithm>

#include "game/names.hpp"

namespace yokotame::app {
namespace {

constexpr std::string_view kNoKey = "none";
constexpr std::string_view kHashKey = "Hash";  // The sign itself would start a comment.

/// What the settings file calls a key.
std::string key_name(SDL_Keycode key) {
  return key == SDLK_HASH ? std::string(kHashKey) : SDL_GetKeyName(key);
}

SDL_Keycode key_named(const std::string& name) {
  if (equal_ignoring_case(name, kHashKey)) return SDLK_HASH;
  // SDL would take the first character of any other text that is not ASCII.
  const SDL_Keycode key = SDL_GetKeyFromName(name.c_str());
  return equal_ignoring_case(key_name(key), name) ? key : SDLK_UNKNOWN;
}

}  // namespace

void Keymap::add(const Command& command) {
  if (!command.rebindable()) return;
  entries_.push_back(
      {command.id, in_browser_ ? command.browser_keys.value_or(command.keys) : command.keys});
}

std::optional<std::size_t> Keymap::index_of(std::string_view id) const {
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    if (equal_ignoring_case(entries_[i].id, id)) return i;
  }
  return std::nullopt;
}

BindingCheck Keymap::checker() const {
  return [this, taken = std::vector<SDL_Keycode>(), counts = std::vector<int>(entries_.size())](
             const Binding& binding) mutable -> std::optional<std::string> {
    const auto index = index_of(binding.action);
    if (!index) {
      std::string names;
      for (const Entry& entry : entries_) names.append(names.empty() ? "" : ", ") += entry.id;
      return tr("unknown action; the actions are {names}", {{"names", names}});
    }
    if (++counts[*index] > 2) return tr("an action has two keys at most");
    if (equal_ignoring_case(binding.key, kNoKey)) return std::nullopt;
    const SDL_Keycode key = key_named(binding.key);
    if (key == SDLK_UNKNOWN) return tr("unknown key; use a name such as A, Left, Keypad 4 or none");
    if (is_reserved(key)) return tr("{key} has a fixed meaning", {{"key", key_name(key)}});
    if (std::ranges::count(taken, key) > 0)
      return tr("{key} is given twice", {{"key", key_name(key)}});
    taken.push_back(key);
    return std::nullopt;
  };
}

void Keymap::load(std::span<const Binding> bindings) {
  for (Entry& entry : entries_) entry.keys = entry.usual;
  for (const Binding& binding : bindings) entries_[index_of(binding.action).value()].keys = {};
  for (const Binding& binding : bindings) {
    bind(binding.action, keys(binding.action)[0] == SDLK_UNKNOWN ? 0 : 1, key_named(binding.key));
  }
}

std::vector<Binding> Keymap::bindings() const {
  std::vector<Binding> changed;
  for (const Entry& entry : entries_) {
    if (entry.keys == entry.usual) continue;
    const auto [first, second] = entry.keys;
    changed.push_back({entry.id, first == SDLK_UNKNOWN ? std::string(kNoKey) : key_name(first)});
    if (second != SDLK_UNKNOWN) changed.push_back({entry.id, key_name(second)});
  }
  return changed;
}

std::string_view Keymap::command_of(SDL_Keycode key) const {
  for (const Entry& entry : entries_) {
    if (key != SDLK_UNKNOWN && std::ranges::count(entry.keys, key) > 0) return entry.id;
  }
  return {};
}

SDL_Keycode Keymap::usable_key(std::string_view id, const KeyLayout& layout) const {
  return keys(id)[key_label(keys(id)[0], layout).empty() ? 1 : 0];
}

void Keymap::bind(std::string_view id, int slot, SDL_Keycode key) {
  for (Entry& entry : entries_) std::ranges::replace(entry.keys, key, SDLK_UNKNOWN);
  entries_[index_of(id).value()].keys[slot] = key;
  for (Entry& entry : entries_) {
    if (entry.keys[0] == SDLK_UNKNOWN) std::swap(entry.keys[0], entry.keys[1]);
  }
}

bool is_reserved(SDL_Keycode key) {
  constexpr auto kFixed =
      std::to_array<SDL_Keycode>({SDLK_ESCAPE, SDLK_LSHIFT, SDLK_RSHIFT, SDLK_LALT, SDLK_RALT});
  const std::string name = key_name(key);
  const bool storable = key_named(name) == key && name.find('#') == std::string::npos;
  return (key >= SDLK_F1 && key <= SDLK_F10) || std::ranges::count(kFixed, key) > 0 || !storable;
}

}  // namespace yokotame::app
