#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <string>
#include <vector>

namespace yokotame::test {

/// Letters that follow one another on a line.
struct SeenText {
  std::string words;
  ImRect ink;
  const ImDrawList* window = nullptr;
  bool cut = false;  ///< At its left or right.
};

/// All that Dear ImGui's latest frame shows, read from its triangles, however it was drawn.
std::vector<SeenText> seen_text();

}  // namespace yokotame::test
