// A browser gives an input method, or a phone's keyboard, only to a real text element. So one sits
// at the caret while a field of the program's has the focus. It shows only what is being composed.
import { callWithText } from './instance.js';

const field = document.getElementById('typing');
/** The code of every key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

export class Typing {
  #program;

  attach(program, canvas) {
    this.#program = program;
    field.addEventListener('input', (event) => (event.isComposing ? this.#show() : this.#commit()));
    field.addEventListener('compositionend', () => this.#commit());

    // SDL still gets the keys that move the caret or delete, but no letter comes twice.
    const keepFromSdl = (event) => event.target === field && event.stopImmediatePropagation();
    addEventListener('keypress', keepFromSdl, true);
    addEventListener('keydown', (event) => {
      if (event.isComposing || event.keyCode === INPUT_METHOD_KEY) keepFromSdl(event);
    }, true);

    // A touch elsewhere would leave the program's field before the composition had reached it.
    canvas.addEventListener('pointerdown', () => field.blur());
    // A phone shows its keyboard only for a focus that comes within the user's own event.
    for (const type of ['touchend', 'mouseup']) {
      canvas.addEventListener(type, () => {
        if (field.hidden) return;
        field.blur();
        field.focus({ preventScroll: true });
      });
    }
  }

  /** In the canvas's pixels. A height of 0 says that no field has the focus. */
  setCaret(x, y, height) {
    const wasHidden = field.hidden;
    field.hidden = height === 0;
    if (field.hidden) return field.blur();
    const css = (pixels) => `${pixels / devicePixelRatio}px`;
    Object.assign(field.style, { top: css(y), height: css(height) });
    field.style.setProperty('--caret', css(x));
    if (wasHidden) field.focus({ preventScroll: true });
  }

  #show() {
    field.classList.toggle('composing', field.value !== '');
    field.style.setProperty('--letters', field.value.length);
  }

  #commit() {
    const text = field.value;
    field.value = '';
    this.#show();
    if (text && !field.hidden) callWithText(this.#program, '_yokotame_type', text);
  }
}
