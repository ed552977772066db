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
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      showMessage(tr('The browser would not let this be copied. Select it and copy it:\n\n{text}', { text }));
    }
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
