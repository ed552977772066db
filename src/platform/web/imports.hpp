#pragma once

#include <cstddef>

/// What the page does for the program. web/imports.js passes each call on.
extern "C" {

/// Width, height, density, and 1 for a touch screen.
void js_measure(double* four);
bool js_has_webgl();
void js_set_full_screen(bool full);
bool js_is_full_screen();
void js_keep_awake(bool awake);
void js_expect_tap(bool expected);
/// A code point, or 0 if it is not known.
int js_character_at(int scancode);
void js_pick_file();
void js_download(const char* path);
/// Answered by yokotame_copied(), if the browser allows it.
void js_write_clipboard(const char* text);
/// Answered by yokotame_clipboard_read().
void js_read_clipboard();
void js_add_link_file(const char* bytes, std::size_t size);
/// Answered by yokotame_link_copied().
void js_copy_link();

void js_show_language(const char* code);
/// A height of 0 is no caret. What is typed comes to yokotame_type().
void js_set_caret(int x, int y, int height);
/// 0 until it has come.
std::size_t js_asset_size(const char* name);
void js_copy_asset(const char* name, char* bytes);

bool js_lock(const char* path);
void js_unlock(const char* path);

int js_open_channel();
void js_close_channel(int channel);
void js_start_task(int channel, std::size_t task, const char* request, std::size_t size);
void js_stop_task(int channel);
/// The size of the oldest message, or -1.
int js_message_size(int channel);
/// Copies that message out, and returns its kind.
int js_take_message(int channel, char* bytes);
/// From a Web Worker to its page.
void js_send_message(int kind, const char* bytes, std::size_t size);
}
