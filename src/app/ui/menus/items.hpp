#pragma once

#include <imgui.h>

#include "app/app.hpp"

/// The menus of the bar. Each draws its items between BeginMenu() and EndMenu().
namespace yokotame::app {

void draw_file_menu(App& app);
void draw_edit_menu(App& app);
void draw_game_menu(App& app);
void draw_coach_menu(App& app);
void draw_view_menu(App& app);
void draw_sound_menu(App& app);
/// The part of the Game menu that plays the shipped movies.
void draw_route_items(App& app);

/// An item that shows its key, and does what the key does.
void menu_item(App& app, Action action, bool checked = false, bool enabled = true);
/// With no `label`, it has the command's own.
void menu_item(App& app, Command command, const char* label = nullptr, bool enabled = true);

}  // namespace yokotame::app
