#include "app/ui/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "app/ui/theme.hpp"
#include "art/picture/picture.hpp"
#include "game/shapes.hpp"
#include "text/line_breaks.hpp"

namespace yokotame::app::ui {
namespace {

auto key_index(auto key) {
#if IMGUI_VERSION_NUM < 18700
  return ImGui::GetKeyIndex(key);
#else
  return key;
#endif
}

/// Edits a copy of `value` that lives while the item is active, and hands it over at the end.
template <typename Item>
bool edit_then_commit(const char* id, int& value, int least, int most, Item item) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID draft_key = ImGui::GetID(id);
  const int kept = storage.GetInt(draft_key, -1);
  int draft = kept < 0 ? value : kept;
  item(draft);
  draft = std::clamp(draft, least, most);
  storage.SetInt(draft_key, ImGui::IsItemActive() ? draft : -1);
  if (!ImGui::IsItemDeactivatedAfterEdit() || draft == value) return false;
  value = draft;
  return true;
}

/// ImGui itself breaks lines only at spaces, which Japanese does not have.
std::string with_line_breaks(std::string_view words, float width) {
  std::string broken;
  for (const std::string_view line :
       break_lines(words, [width](std::string_view part) { return text_width(part) <= width; })) {
    broken.append(line) += '\n';
  }
  if (!broken.empty()) broken.pop_back();
  return broken;
}

}  // namespace

ImU32 faded(ImU32 colour, float opacity) {
  return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(255 * opacity) << IM_COL32_A_SHIFT;
}

ImU32 colour_of(Tile tile) {
  const Rgb rgb = tile_colour(tile);
  return IM_COL32(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, 255);
}

float em(float count) {
  return std::round(count * ImGui::GetFontSize());
}

float text_width(std::string_view words) {
  return words.empty() ? 0 : ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
}

float text_height(std::string_view words, float width) {
  return ImGui::CalcTextSize(with_line_breaks(words, width).c_str()).y;
}

bool large_targets() {
  return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_IsTouchScreen) != 0;
}

void set_large_targets(bool large) {
  ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
  flags = large ? flags | ImGuiConfigFlags_IsTouchScreen : flags & ~ImGuiConfigFlags_IsTouchScreen;
}

float target_height(float usual) {
  return em(large_targets() ? 3 : usual);
}

Box canvas(const char* id, float width, float height) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  if (width <= 0) width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  ImGui::InvisibleButton(id, {width, std::max(height, 1.0F)},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  return {at.x, at.y, width, height};
}

void claim_wheel() {
#if IMGUI_VERSION_NUM < 18900
  ImGui::SetItemUsingMouseWheel();
#else
  ImGui::SetItemKeyOwner(ImGuiKey_MouseWheelY);
#endif
}

void fill(Box box, ImU32 colour) {
  // Whole pixels keep edges sharp, and let the software renderer take its quick path.
  ImGui::GetWindowDrawList()->AddRectFilled({std::round(box.x), std::round(box.y)},
                                            {std::round(box.right()), std::round(box.bottom())},
                                            colour);
}

void outline(Box box, ImU32 colour, float thickness) {
  const float inner = box.h - 2 * thickness;
  fill({box.x, box.y, box.w, thickness}, colour);
  fill({box.x, box.bottom() - thickness, box.w, thickness}, colour);
  fill({box.x, box.y + thickness, thickness, inner}, colour);
  fill({box.right() - thickness, box.y + thickness, thickness, inner}, colour);
}

void text_at(ImVec2 at, std::string_view words, ImU32 colour, float align) {
  if (words.empty()) return;
  request_glyphs(words);
  ImGui::GetWindowDrawList()->AddText({at.x - align * text_width(words), at.y}, colour,
                                      words.data(), words.data() + words.size());
}

void mini_piece(Pose pose, ImVec2 centre, float cell, ImU32 colour) {
  const Shape& shape = shape_of(pose);
  const float left = std::round(centre.x - cell * shape.width() / 2) - cell * shape.left;
  const float top = std::round(centre.y - cell * shape.height() / 2) - cell * shape.top;
  const float side = cell > 4 ? cell - 1 : cell;
  for (const Cell part : shape.cells) {
    fill({left + cell * part.x, top + cell * part.y, side, side}, colour);
  }
}

void mini_stack(const Stack& stack, Box box) {
  const float cell = box.w / kWidth;
  const float side = cell > 6 ? cell - 1 : cell;
  fill(box, kInset);
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      const Tile tile = stack.at({x, y});
      if (tile != Tile::empty)
        fill({box.x + cell * x, box.y + cell * y, side, side}, colour_of(tile));
    }
  }
}

void text(std::string_view words, ImU32 colour) {
  request_glyphs(words);
  const float wrap = ImGui::GetCurrentWindowRead()->DC.TextWrapPos;
  const std::string lines =
      wrap < 0
          ? std::string(words)
          : with_line_breaks(words, ImGui::CalcWrapWidthForPos(ImGui::GetCursorScreenPos(), wrap));
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::PushTextWrapPos(-1);
  ImGui::TextUnformatted(lines.c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

void wrapped(std::string_view words, ImU32 colour) {
  ImGui::PushTextWrapPos(0);
  text(words, colour);
  ImGui::PopTextWrapPos();
}

void paragraph(std::string_view words, int lines, ImU32 colour) {
  request_glyphs(words);
  const Box box = canvas("paragraph", 0, em() * lines);
  const std::string all = with_line_breaks(words, box.w);
  const ImVec4 clip(box.x, box.y, box.right(), box.bottom());
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, box.min(), colour, all.c_str(), nullptr, 0,
                                      &clip);
  if (std::ranges::count(all, '\n') >= lines) tip(words);
}

void heading(std::string_view title, std::string_view remark) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float right = at.x + ImGui::GetContentRegionAvail().x;
  const float rule_left = at.x + text_width(title) + em(0.5F);
  const float rule_right = right - (remark.empty() ? 0 : text_width(remark) + em(0.5F));
  text(title, kAmber);
  if (rule_right < rule_left) return;
  fill({rule_left, at.y + em(0.55F), rule_right - rule_left, 1}, kFaint);
  text_at({right, at.y}, remark, kMuted, 1);
}

void label(std::string_view words) {
  const float left = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  text(words, kMuted);
  ImGui::SameLine(left + std::max(em(4.8F), text_width(words) + em(0.3F)));
  ImGui::SetNextItemWidth(-FLT_MIN);
}

void tip(std::string_view words) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive()) return;
  // A finger hovers while it is down, and only a long touch asks for this.
  if (large_targets() && ImGui::GetCurrentContext()->HoveredIdTimer < 0.5F) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(22));
  text(words);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void same_row_if_fits(float width) {
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

float button_width(std::string_view words) {
  return text_width(words) + 2 * ImGui::GetStyle().FramePadding.x;
}

bool segments(const char* id, std::span<const std::string_view> names, int& chosen,
              std::span<const std::string_view> tips) {
  const auto count = static_cast<float>(names.size());
  float spare = ImGui::GetContentRegionAvail().x - (count - 1);
  for (const std::string_view name : names) spare -= text_width(name);

  const int before = chosen;
  ImGui::PushID(id);
  for (int i = 0; i < std::ssize(names); ++i) {
    if (i > 0) ImGui::SameLine(0, 1);
    const float width = i + 1 < std::ssize(names)
                            ? std::max(std::floor(text_width(names[i]) + spare / count), 1.0F)
                            : 0;
    ImGui::PushID(i);
    const Box box = canvas("segment", width, ImGui::GetFrameHeight());
    ImGui::PopID();
    if (ImGui::IsItemClicked()) chosen = i;
    const ImU32 rest =
        ImGui::GetColorU32(ImGui::IsItemHovered() ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg);
    fill(box, i == chosen ? kAmber : rest);
    text_at({box.centre().x, box.y + ImGui::GetStyle().FramePadding.y}, names[i],
            i == chosen ? kInset : kText, 0.5F);
    if (i < std::ssize(tips)) tip(tips[i]);
  }
  ImGui::PopID();
  return chosen != before;
}

std::vector<std::string_view> shown_names(std::span<const std::string_view> names) {
  std::vector<std::string_view> shown(names.size());
  std::ranges::transform(names, shown.begin(), tr_name);
  return shown;
}

bool combo(const char* id, std::span<const std::string_view> names, int& chosen) {
  std::string items;
  for (const std::string_view name : names) items.append(name) += '\0';
  return ImGui::Combo(id, &chosen, items.c_str());
}

void tab_strip(std::span<const std::string_view> names, int& chosen) {
  const Box strip = canvas("tabs", 0, em(1.5F));
  float spare = strip.w;
  for (const std::string_view name : names) spare -= text_width(name);
  fill({strip.x, strip.bottom() - 1, strip.w, 1}, kFaint);
  Box tab = strip;
  for (int index = 0; index < std::ssize(names); ++index) {
    const std::string_view name = names[index];
    tab.w = text_width(name) + spare / static_cast<float>(names.size());
    const bool hovered = ImGui::IsItemHovered() && tab.contains(ImGui::GetMousePos());
    if (hovered && ImGui::IsItemClicked()) chosen = index;
    if (hovered || index == chosen) fill(tab, kRaised);
    if (index == chosen) fill({tab.x, tab.bottom() - 2, tab.w, 2}, kAmber);
    text_at({tab.centre().x, tab.y + em(0.15F)}, name, index == chosen ? kAmber : kText, 0.5F);
    tab.x += tab.w;
  }
}

void begin_panels() {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      large_targets() ? ImVec2(em(0.7F), em()) : ImVec2(em(0.45F), em(0.22F)));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.45F), em(0.33F)});
  // Tab is the fast-forward key, so it must not move the keyboard into a field.
  ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true);
}

void end_panels() {
  ImGui::PopItemFlag();
  ImGui::PopStyleVar(2);
}

void tab_page(const char* name, bool selected, const std::function<void()>& draw_page) {
  if (!ImGui::BeginTabItem(name, nullptr, selected ? ImGuiTabItemFlags_SetSelected : 0)) return;
  draw_page();
  ImGui::EndTabItem();
}

bool escape_pressed() {
  return ImGui::IsKeyPressed(key_index(ImGuiKey_Escape));
}

bool enter_down() {
  return ImGui::IsKeyDown(key_index(ImGuiKey_Enter));
}

void TextFields::draw(const char* id, const char* hint, const std::string& text, Commit commit) {
  constexpr std::size_t kRoomToType = 1024;
  std::string shown = text + std::string(kRoomToType, '\0');
  const bool edited = ImGui::InputTextWithHint(id, hint, shown.data(), shown.size());
  shown.resize(shown.find('\0'));
  request_glyphs(shown);
  const ImGuiID field = ImGui::GetID(id);
  if (edited && (field == field_ || !commit_)) {
    field_ = field;
    draft_ = shown;
    commit_ = std::move(commit);
  }
  if (field != field_) return;
  typing_ = ImGui::IsItemActive();
  if (escape_pressed() || draft_ == text) commit_ = {};
}

void TextFields::end_frame() {
  if (!std::exchange(typing_, false)) commit();
}

void TextFields::commit() {
  if (commit_) std::exchange(commit_, {})(draft_);
}

void fold_typing(const char* id) {
  if (ImGui::GetActiveID() != ImGui::GetID(id)) return;
  for (ImWchar& code : ImGui::GetIO().InputQueueCharacters) {
    if (code >= u'！' && code <= u'～') code -= u'！' - u'!';
  }
}

bool number_field(const char* id, int& value, int least, int most) {
  fold_typing(id);
  return edit_then_commit(id, value, least, most,
                          [&](int& draft) { ImGui::InputInt(id, &draft, 0, 0); });
}

bool settling_slider(const char* id, int& value, int most, const char* format) {
  return edit_then_commit(id, value, 0, most,
                          [&](int& draft) { ImGui::SliderInt(id, &draft, 0, most, format); });
}

}  // namespace yokotame::app::ui
