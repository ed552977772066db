#pragma once

#include <optional>
#include <string_view>

#include "app/input/actions.hpp"

/// The card beside the well, on which the coach speaks.
namespace yokotame::app {

struct App;
struct Layout;

/// Draw the card's contents between these two.
void begin_coach_card(const App& app, const Layout& layout);
void end_coach_card();

/// The first line, with a cross at its right. Returns whether that was clicked.
bool card_title(std::string_view title);

/// A button as wide as the card, with `key` at its right. The `main` one is lit.
bool card_button(const char* label, std::string_view key = {}, bool main = false);

/// A label with a value at its right.
void card_figure(std::string_view label, std::string_view value);

/// A choice of full, half and quarter speed.
void card_speeds(App& app);

}  // namespace yokotame::app
