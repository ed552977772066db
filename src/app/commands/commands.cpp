#include "app/commands/commands.hpp"

#include <imgui.h>

#include <algorithm>
#include <ranges>
#include <stdexcept>

#include "app/ui/card.hpp"
#include "app/ui/font.hpp"

namespace yokotame::app {
namespace {

constexpr int kStepRepeatDelay = 20;
constexpr int kStepRepeatGap = 4;

std::string chord_label(Chord chord) {
  std::string label;
  if ((chord.modifiers & KMOD_CTRL) != 0) label += "Ctrl+";
  if ((chord.modifiers & KMOD_ALT) != 0) label += "Alt+";
  if ((chord.modifiers & KMOD_SHIFT) != 0) label += "Shift+";
  return label + key_label(chord.key);
}

}  // namespace

void Commands::add(Section section, std::vector<Command> rows) {
  section.rows = std::move(rows);
  for (const Command& row : sections_.emplace_back(std::move(section)).rows) {
    rows_.push_back(&row);
    keymap.add(row);
  }
}

std::vector<Message> Commands::menus() const {
  std::vector<Message> names;
  for (const Section& section : sections_) {
    if (sections_of(section.menu).front() == &section) names.push_back(section.menu);
  }
  return names;
}

std::vector<const Section*> Commands::sections_of(Message menu) const {
  std::vector<const Section*> found;
  for (const Section& section : sections_) {
    if (std::string_view(section.menu.english) == menu.english) found.push_back(&section);
  }
  return found;
}

const Command& Commands::operator[](std::string_view id) const {
  const auto found = std::ranges::find(rows_, id, &Command::id);
  if (found == rows_.end()) throw std::logic_error("there is no command " + std::string(id));
  return **found;
}

const Command* Commands::with_chord(Chord chord) const {
  for (const Command* row : std::views::reverse(rows_)) {
    if (std::ranges::count(row->chords, chord) > 0 && enabled(row->id)) return row;
  }
  return nullptr;
}

const Command* Commands::with_key(SDL_Keycode key, bool shifted) const {
  const std::string_view id = keymap.command_of(key);
  if (id.empty()) return nullptr;
  const auto with_shift = std::ranges::find(rows_, id, &Command::shift_of);
  return shifted && with_shift != rows_.end() ? *with_shift : &(*this)[id];
}

bool Commands::enabled(std::string_view id) const {
  const Command& command = (*this)[id];
  return target_->own_meaning(command) || (command.run && (!command.enabled || command.enabled()));
}

void Commands::run(std::string_view id) {
  const Command& command = (*this)[id];
  if (const std::function<void()> own = target_->own_meaning(command)) return own();
  if (enabled(id)) {
    target_->make_way(command);
    command.run();
  } else if (command.refusal) {
    notices_.news(command.refusal());
  }
}

void Commands::press(const Command& command, Stick::Source source) {
  if (command.holds) return sticks[command.holds->player].press(command.holds->which, source);
  if (target_->refuses(command)) return;
  if (command.repeats) std::erase_if(held_, [](const Held& held) { return held.command->repeats; });
  held_.push_back({&command, source});
  run(command.id);
}

void Commands::release(Stick::Source source) {
  for (Stick& stick : sticks) stick.release(source);
  for (const Held& held : held_) {
    if (held.source == source && held.command->release) held.command->release();
  }
  std::erase_if(held_, [&](const Held& held) { return held.source == source; });
}

void Commands::release_all() {
  for (Stick& stick : sticks) stick.release_all();
  while (!held_.empty()) release(held_.back().source);
}

void Commands::advance(int ticks) {
  for (Held& held : held_) {
    for (int i = 0; i < ticks && held.command->repeats; ++i) {
      if (++held.ticks >= kStepRepeatDelay && held.ticks % kStepRepeatGap == 0)
        run(held.command->id);
    }
  }
}

void Commands::forget_taps() {
  for (Stick& stick : sticks) stick.forget_taps();
}

std::string Commands::shortcut(std::string_view id) const {
  const Command& command = (*this)[id];
  if (command.rebindable()) return key_label(keymap.usable_key(id));
  const std::vector<std::string> all = shortcuts(command);
  return all.empty() ? "" : all.front();
}

std::string Commands::prompt(std::string_view id) const {
  const Command& command = (*this)[id];
  if (control == Control::touch) {
    if (!command.touch_label.empty()) return tr(command.touch_label);
    return tr("MENU > {item}", {{"item", tr(command.label)}});
  }
  const std::string button = control == Control::pad ? pad_button(command) : "";
  return button.empty() ? shortcut(id) : button;
}

std::vector<std::string> Commands::shortcuts(const Command& command) const {
  std::vector<std::string> labels;
  if (command.rebindable()) {
    for (const SDL_Keycode key : keymap.keys(command.id)) labels.push_back(key_cap(key));
  }
  if (!command.shift_of.empty() && !shortcut(command.shift_of).empty())
    labels.push_back("Shift+" + shortcut(command.shift_of));
  for (const Chord chord : command.chords) labels.push_back(chord_label(chord));
  std::erase(labels, "");
  return labels;
}

std::string Commands::with_shortcut(std::string_view words, std::string_view id) const {
  const std::string key = shortcut(id);
  return key.empty() ? std::string(words) : tr("{words} ({key})", {{"words", words}, {"key", key}});
}

bool menu_item(Commands& commands, std::string_view id) {
  const Command& command = commands[id];
  if (command.draw) {
    command.draw();
    return false;
  }
  const std::string label = command.caption ? command.caption() : tr(command.label);
  request_glyphs(label);
  const std::string key = commands.control == Control::touch ? "" : commands.shortcut(id);
  const bool chosen = ImGui::MenuItem(label.c_str(), key.c_str(),
                                      command.checked && command.checked(), commands.enabled(id));
  if (chosen) commands.run(id);
  return chosen;
}

void card_button(Commands& commands, std::string_view id, const char* label, bool main) {
  const std::string key = commands.control == Control::touch ? "" : commands.prompt(id);
  if (card_button(label != nullptr ? label : tr(commands[id].label), key, main)) commands.run(id);
}

}  // namespace yokotame::app
