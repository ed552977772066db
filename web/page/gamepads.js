// Gives SDL every pad in the standard layout, which is the only one that it knows in a browser.

/** Where a pad with no standard mapping has its hat. From -1 to 1 it goes clockwise from up. */
const HAT_AXIS = 9;
const FIRST_DPAD_BUTTON = 12;
const STANDARD_BUTTONS = 17;
/** The eighths of a turn that push up, down, left and right. */
const DPAD_WAYS = [[7, 0, 1], [3, 4, 5], [5, 6, 7], [1, 2, 3]];

const button = (pressed) => ({ pressed, value: Number(pressed) });

function standardised(pad) {
  const { id, index, connected, mapping, timestamp, axes } = pad;
  const buttons = [...pad.buttons];
  if (mapping !== 'standard' && axes.length > HAT_AXIS) {
    // At rest it is over 1, or 0 if it has never moved.
    const eighths = axes[HAT_AXIS] === 0 ? -1 : Math.round((axes[HAT_AXIS] + 1) * 3.5);
    while (buttons.length < STANDARD_BUTTONS) buttons.push(button(false));
    buttons.splice(FIRST_DPAD_BUTTON, 4, ...DPAD_WAYS.map((ways) => button(ways.includes(eighths))));
  }
  return { id, index, connected, mapping, timestamp, axes, buttons };
}

export function samplePads() {
  try {
    return [...navigator.getGamepads()].map((pad) => pad && standardised(pad));
  } catch {
    return []; // A frame, or a page that came over plain HTTP, may be refused them.
  }
}

/** A pad appears with its first push. SDL is shown it at rest, so that the push is a change. */
export function followPads() {
  addEventListener('gamepadconnected', (event) => {
    const pad = standardised(event.gamepad);
    const atRest = { timestamp: -1, axes: pad.axes.map(() => 0), buttons: pad.buttons.map(() => button(false)) };
    Object.defineProperty(event, 'gamepad', { value: { ...pad, ...atRest } });
  }, true);
}
