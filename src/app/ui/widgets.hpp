#pragma once

#include <imgui.h>

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/names.hpp"
#include "text/message.hpp"

/// The panels' colours and small parts. Text given to these is never taken for a format.
namespace yokotame::app::ui {

inline constexpr ImU32 kText = IM_COL32(226, 231, 242, 255);
inline constexpr ImU32 kMuted = IM_COL32(139, 150, 178, 255);
inline constexpr ImU32 kFaint = IM_COL32(62, 71, 100, 255);
inline constexpr ImU32 kInset = IM_COL32(10, 13, 25, 255);
inline constexpr ImU32 kRaised = IM_COL32(31, 38, 62, 255);
inline constexpr ImU32 kAmber = IM_COL32(255, 184, 56, 255);
inline constexpr ImU32 kGreen = IM_COL32(96, 214, 136, 255);
inline constexpr ImU32 kCyan = IM_COL32(84, 200, 240, 255);
inline constexpr ImU32 kViolet = IM_COL32(182, 148, 255, 255);
inline constexpr ImU32 kRed = IM_COL32(255, 104, 104, 255);

/// `colour` at `opacity`, from 0 to 1.
ImU32 faded(ImU32 colour, float opacity);
ImU32 colour_of(Tile tile);

/// A length in heights of the font, in whole pixels, so that all follows the UI scale.
float em(float count = 1);
float text_width(std::string_view words);
/// With its lines broken to fit `width`, by the rules of Japanese too.
float text_height(std::string_view words, float width);

/// Whether the window is laid out for fingers, so that whatever can be pressed must be large.
bool large_targets();
void set_large_targets(bool large);
/// The height of a row that can be pressed: `usual` heights of the font, or more for a finger.
float target_height(float usual);

/// The panels' spacing and keyboard habits hold between these two.
void begin_panels();
void end_panels();

/// A rectangle of the screen.
struct Box {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  float right() const { return x + w; }
  float bottom() const { return y + h; }
  ImVec2 min() const { return {x, y}; }
  ImVec2 max() const { return {right(), bottom()}; }
  ImVec2 centre() const { return {x + w / 2, y + h / 2}; }
  Box grown(float by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
  bool contains(ImVec2 at) const {
    return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
  }
};

/// Takes room in the window for an item that the caller draws, and that reacts to either mouse
/// button. A width of 0 is all that is left.
Box canvas(const char* id, float width, float height);
/// Keeps the mouse wheel from scrolling the window while the latest item is hovered.
void claim_wheel();

// Drawing at a given place.

void fill(Box box, ImU32 colour);
void outline(Box box, ImU32 colour, float thickness = 1);
/// `align` is 0 for text that starts at `at`, 0.5 for centred text, and 1 for text that ends there.
void text_at(ImVec2 at, std::string_view words, ImU32 colour = kText, float align = 0);
/// The shape of a pose, centred on `centre`.
void mini_piece(Pose pose, ImVec2 centre, float cell, ImU32 colour);
/// A well that fills `box`.
void mini_stack(const Stack& stack, Box box);

// Items that follow one another.

/// Its lines break if there is a wrap position.
void text(std::string_view words, ImU32 colour = kText);
void wrapped(std::string_view words, ImU32 colour = kText);
/// Wrapped text in a space `lines` high, so that what follows it keeps still.
void paragraph(std::string_view words, int lines, ImU32 colour = kText);
/// A title with a rule, and a remark at its right.
void heading(std::string_view title, std::string_view remark = {});
/// Starts a row with a label; the next item takes the rest of it.
void label(std::string_view words);
/// Explains the latest item while it is hovered.
void tip(std::string_view words);
/// Keeps the next item, `width` wide, on this row if it fits.
void same_row_if_fits(float width);
float button_width(std::string_view words);

/// A row of buttons of which one is lit. Returns whether another was chosen.
bool segments(const char* id, std::span<const std::string_view> names, int& chosen,
              std::span<const std::string_view> tips = {});

/// What to show for each of the names that files and flags use.
std::vector<std::string_view> shown_names(std::span<const std::string_view> names);

template <typename Enum>
bool segments(const char* id, Enum& chosen, std::span<const std::string_view> tips = {}) {
  int index = static_cast<int>(chosen);
  const bool changed = segments(id, shown_names(kNames<Enum>), index, tips);
  chosen = static_cast<Enum>(index);
  return changed;
}

/// A list that drops down. Returns whether another was chosen.
bool combo(const char* id, std::span<const std::string_view> names, int& chosen);

/// A row of tabs, of which `chosen` is in front.
void tab_strip(std::span<const std::string_view> names, int& chosen);

/// A tab of one of ImGui's own bars. It comes to the front if `selected`.
void tab_page(const char* name, bool selected, const std::function<void()>& draw_page);
/// Whether Escape went down, and whether Enter is down, in any version of ImGui.
bool escape_pressed();
bool enter_down();

/// Fields for one line of text. What is typed in one counts once the keyboard leaves it, even if
/// the field has gone by then, unless Escape was pressed.
class TextFields {
 public:
  using Commit = std::function<void(std::string)>;

  void draw(const char* id, const char* hint, const std::string& text, Commit commit);
  /// Call once a frame, after any field would have been drawn.
  void end_frame();
  /// Takes what has been typed so far.
  void commit();

 private:
  std::string draft_;
  Commit commit_;        // Empty unless there is a draft.
  ImGuiID field_ = 0;    // The one that the draft is of.
  bool typing_ = false;  // That was drawn with the keyboard in it on this frame.
};

/// Call before a field that takes only digits or Latin letters, which an input method types in
/// full width.
void fold_typing(const char* id);
/// A field for a whole number. Returns true once the user has entered a new one.
bool number_field(const char* id, int& value, int least, int most);
/// A slider that returns true only once it is let go at a new value.
bool settling_slider(const char* id, int& value, int most, const char* format);

}  // namespace yokotame::app::ui
