// The functions of src/platform/web/imports.hpp, as an Emscripten library. Each passes its call to
// the part of page/ that Module.host names.
addToLibrary({
  // SDL's own JavaScript uses these without saying so.
  js_measure__deps: ['$autoResumeAudioContext', '$dynCall', '$setValue', '$stringToUTF8'],
  js_measure: (four) => HEAPF64.set(Module.host.screen.measures, four / 8),
  js_has_webgl: () => Module.host.screen.hasWebGl(),
  js_set_full_screen: (full) => Module.host.screen.setFull(Boolean(full)),
  js_is_full_screen: () => Module.host.screen.isFull(),

  js_keep_awake: (awake) => Module.host.wakeLock.want(Boolean(awake)),
  js_expect_tap: (expected) => void (Module.host.expectsTap = Boolean(expected)),
  js_character_at: (scancode) => Module.host.keyboard.characterAt(scancode),
  // In the place of Emscripten's own.
  emscripten_sample_gamepad_data__deps: ['$JSEvents'],
  emscripten_sample_gamepad_data: () => ((JSEvents.lastGamepadState = Module.host.samplePads()), 0),

  js_pick_file: () => Module.host.files.pick(),
  js_download: (path) => Module.host.files.download(UTF8ToString(path)),
  js_write_clipboard: (text) => void Module.host.clipboard.write(UTF8ToString(text)),
  js_read_clipboard: () => void Module.host.clipboard.read(),
  js_add_link_file: (bytes, size) => Module.host.links.add(HEAPU8.slice(bytes, bytes + size)),
  js_copy_link: () => void Module.host.links.copy(),

  js_show_language: (code) => showLanguage(UTF8ToString(code)),
  js_set_caret: (x, y, height) => Module.host.typing.setCaret(x, y, height),
  js_asset_size: (name) => Module.host.assets.get(UTF8ToString(name))?.length ?? 0,
  js_copy_asset: (name, place) => HEAPU8.set(Module.host.assets.get(UTF8ToString(name)), place),

  js_lock: (path) => Module.host.storage.lock(UTF8ToString(path)),
  js_unlock: (path) => Module.host.storage.unlock(UTF8ToString(path)),

  js_open_channel: () => Module.host.workers.open(),
  js_close_channel: (channel) => Module.host.workers.close(channel),
  js_start_task: (channel, task, request, size) =>
    Module.host.workers.channel(channel).start(task, HEAPU8.slice(request, request + size)),
  js_stop_task: (channel) => Module.host.workers.channel(channel).stop(),
  js_message_size: (channel) => Module.host.workers.channel(channel).messages[0]?.bytes.length ?? -1,
  js_take_message: (channel, place) => {
    const { kind, bytes } = Module.host.workers.channel(channel).messages.shift();
    HEAPU8.set(bytes, place);
    return kind;
  },
  js_send_message: (kind, bytes, size) => Module.host.send(kind, HEAPU8.slice(bytes, bytes + size)),
});
