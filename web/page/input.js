// Decides which keys and gestures are the browser's. SDL takes all the others.
import { hideMessage } from './message.js';

function isForBrowser({ key, ctrlKey, altKey, metaKey, shiftKey }) {
  if (['F11', 'F12'].includes(key)) return true;
  if (['Control', 'Alt', 'Meta', 'Shift'].includes(key)) return false;
  if (metaKey || (altKey && !ctrlKey && key.startsWith('Arrow'))) return true;
  if (!ctrlKey || altKey) return false;
  // Ctrl+V comes back to the program with the text, and Ctrl+C may be meant for a message's text.
  if (/^c$/i.test(key) && !getSelection().isCollapsed) return true;
  return /^([lnqtvw0-9=+-]|Tab|PageUp|PageDown)$/i.test(key) || (shiftKey && /^[ijr]$/i.test(key));
}

export function routeInput(canvas) {
  for (const type of ['keydown', 'keypress']) {
    addEventListener(type, (event) => {
      if (event.key === 'Escape') hideMessage();
      if (isForBrowser(event)) event.stopImmediatePropagation();
    }, { capture: true });
  }
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // SDL keeps a click from doing this, which a page inside a frame needs for its keys.
  canvas.addEventListener('pointerdown', () => {
    focus();
    getSelection().removeAllRanges();
  });
}

/**
 * WebKit allows the clipboard only inside the user's own event, so the program answers at once to
 * whatever may ask for it. Call this after SDL has added its own listeners.
 */
export function updateInsideEvents(host, update) {
  // A tap takes this many frames to reach an item, and to press and release it.
  const click = () => [1, 2, 3].forEach(update);
  addEventListener('keydown', (event) => event.ctrlKey && !event.repeat && update());
  addEventListener('mouseup', click);
  addEventListener('touchend', () => host.expectsTap && click());
}

/** A browser lets sound start only at a key, or at the end of a touch or click. */
export function followSound(program) {
  const follow = () => {
    const sound = program.SDL2?.audioContext;
    if (document.hidden) sound?.suspend();
    else if (sound?.state !== 'running') sound?.resume();
  };
  for (const type of ['keydown', 'pointerup', 'touchend']) addEventListener(type, follow, true);
  document.addEventListener('visibilitychange', follow);
}
