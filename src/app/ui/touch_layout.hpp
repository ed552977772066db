#pragma once

#include <string_view>

#include "app/ui/layout.hpp"
#include "text/message.hpp"

/// The layout for fingers. It has no menu bar and no panel, but large keys, a pad for each thumb,
/// and a sheet that scrolls.
namespace yokotame::app {

/// The least side of anything that a finger must hit, at a UI scale of 1.
inline constexpr int kLeastTarget = 44;

struct TouchKey {
  std::string_view command;
  Message label{};  ///< In the place of the command's Command::touch_label.
  bool lit = false;
};

enum class Sheet : std::uint8_t { none, small, large };

/// What a screen wants round its picture.
struct TouchControls {
  std::vector<TouchKey> keys{};
  bool pads = false;
  Sheet sheet = Sheet::none;
};

/// Whether the picture gets too little width to show its sides.
bool is_narrow(Point window, const TouchControls& controls);

Layout lay_out_for_touch(Point window, float ui_scale, PictureShape shape,
                         const TouchControls& controls, bool with_deck);

}  // namespace yokotame::app
