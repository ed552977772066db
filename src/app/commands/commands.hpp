#pragma once

#include <deque>

#include "app/commands/keymap.hpp"
#include "session/notices.hpp"

namespace yokotame::app {

/// Rows that stand together in a menu and in Help.
struct Section {
  Message menu;
  Message submenu{};
  bool in_bar = true;   ///< Otherwise only Help and the key settings list it.
  bool series = false;  ///< Its rows are numbered, and Help gives them one line.
  std::vector<Command> rows{};
};

/// What the user last touched.
enum class Control : std::uint8_t { keyboard, pad, touch };

/// The screens, as the commands see them.
class CommandTarget {
 public:
  CommandTarget() = default;
  CommandTarget(const CommandTarget&) = delete;
  CommandTarget& operator=(const CommandTarget&) = delete;
  virtual ~CommandTarget() = default;

  /// What the top screen does for a command, in the place of the row's `run`; or nothing.
  virtual std::function<void()> own_meaning(const Command& command) = 0;
  /// A key or a button has gone down, for this command or for none. Returns whether that closed the
  /// top screen.
  virtual bool interrupt(const Command* command) = 0;
  /// Whether a key, button or finger for it is more likely a slip than a wish.
  virtual bool refuses(const Command& command) = 0;
  /// Closes the screens that are outside its scope.
  virtual void make_way(const Command& command) = 0;
};

/// The table of commands, the keys that they have, and the two players' sticks.
class Commands {
 public:
  explicit Commands(Notices& notices) : notices_(notices) {}

  /// Must be called before any command runs.
  void set_target(CommandTarget& target) { target_ = &target; }
  /// The menus, and their items, are in the order of these calls.
  void add(Section section, std::vector<Command> rows);

  std::vector<Message> menus() const;
  std::vector<const Section*> sections_of(Message menu) const;
  const std::vector<const Command*>& rows() const { return rows_; }
  /// Throws std::logic_error if there is none.
  const Command& operator[](std::string_view id) const;
  /// The enabled row that has the chord, or null.
  const Command* with_chord(Chord chord) const;
  /// The row that the keymap gives to a key, or its form with Shift; or null.
  const Command* with_key(SDL_Keycode key, bool shifted = false) const;

  bool enabled(std::string_view id) const;
  void run(std::string_view id);

  bool interrupt(const Command* command) { return target_->interrupt(command); }
  /// A key, a pad's button or a finger has gone down for a command, or has come up.
  void press(const Command& command, Stick::Source source);
  void release(Stick::Source source);
  void release_all();
  /// Repeats a step that is held. The system's own key repeat differs from desk to desk, and a
  /// finger has none.
  void advance(int ticks);
  /// Drops the taps that no frame has used.
  void forget_taps();

  /// The label of its first key, such as "Shift+F" or "Ctrl+R", or nothing.
  std::string shortcut(std::string_view id) const;
  /// What a prompt tells the user to press for it, on the control in use.
  std::string prompt(std::string_view id) const;
  /// The labels of all its keys.
  std::vector<std::string> shortcuts(const Command& command) const;
  /// `words`, and after them the shortcut in brackets, if there is one.
  std::string with_shortcut(std::string_view words, std::string_view id) const;

  Control control = Control::keyboard;
  /// The name of a command's button on the pads, or nothing.
  std::function<std::string(const Command&)> pad_button;
  Keymap keymap;
  std::array<Stick, kPlayers> sticks;

 private:
  struct Held {
    const Command* command;
    Stick::Source source;
    int ticks = 0;
  };

  Notices& notices_;
  CommandTarget* target_ = nullptr;
  std::deque<Section> sections_;
  std::vector<const Command*> rows_;
  std::vector<Held> held_;
};

/// The command as an item of an open menu, with its key. Returns whether it was chosen.
bool menu_item(Commands& commands, std::string_view id);
/// The same as a button of a card. With no `label`, it has the command's own.
void card_button(Commands& commands, std::string_view id, const char* label = nullptr,
                 bool main = false);

}  // namespace yokotame::app
