// What each key types on the user's keyboard. SDL knows only a US one.

const FIRST_SCANCODE = 4;
/** The main block, in the order of SDL's scancodes. */
const CODES = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...[...'1234567890'].map((digit) => `Digit${digit}`),
  ...Array(5), 'Minus', 'Equal', 'BracketLeft', 'BracketRight', 'Backslash', undefined,
  'Semicolon', 'Quote', 'Backquote', 'Comma', 'Period', 'Slash',
];

export class Keyboard {
  #characters = new Map();

  /** Only Chromium tells the whole layout. Elsewhere a key is known once it has been pressed. */
  async load() {
    addEventListener('keydown', ({ code, key, shiftKey, ctrlKey, altKey, metaKey }) => {
      if (!shiftKey && !ctrlKey && !altKey && !metaKey) this.#learn(code, key);
    }, true);
    const layout = await navigator.keyboard?.getLayoutMap().catch(() => null);
    layout?.forEach((key, code) => this.#learn(code, key));
  }

  /** A code point, or 0 if it is not known. */
  characterAt(scancode) {
    return this.#characters.get(CODES[scancode - FIRST_SCANCODE]) ?? 0;
  }

  #learn(code, key) {
    if (code && key?.length === 1) this.#characters.set(code, key.toLowerCase().codePointAt(0));
  }
}
