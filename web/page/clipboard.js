/* global tr -- from index.html */
import { callWithText } from './instance.js';
import { showMessage } from './message.js';

export class Clipboard {
  #program;

  attach(program, files) {
    this.#program = program;
    addEventListener('paste', (event) => {
      event.preventDefault();
      const text = event.clipboardData.getData('text/plain');
      if (event.clipboardData.files.length > 0) files.open(event.clipboardData.files[0]);
      else callWithText(program, '_yokotame_paste', text);
    });
  }

  async write(text) {
    if (await this.#settle(navigator.clipboard?.writeText(text), text)) this.#program._yokotame_copied();
  }

  /**
   * The same for a promise of text, or of null for none. It must be asked for now, inside the
   * user's event. Resolves to whether there was no refusal.
   */
  async writeLater(promise) {
    const blob = promise.then((text) => text === null ? Promise.reject() : new Blob([text], { type: 'text/plain' }));
    const writing = window.ClipboardItem
      ? navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })])
      : blob.then(async () => navigator.clipboard.writeText(await promise));
    for (const pending of [blob, writing]) pending.catch(() => {});
    const text = await promise;
    return text === null || this.#settle(writing, text);
  }

  async #settle(writing, text) {
    if (await writing?.then(() => true, () => false)) return true;
    showMessage(tr('The browser would not let this be copied. Select it and copy it:\n\n{text}', { text }));
    return false;
  }

  async read() {
    let text;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      await null; // The program must not be called while it is calling us.
      text = prompt(tr('Paste here:'));
    }
    if (text !== null) callWithText(this.#program, '_yokotame_clipboard_read', text);
  }
}
