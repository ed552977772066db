// The size of the page, full screen, and the passing of frames.

export class Screen {
  /** As js_measure() has them. */
  measures = [];

  #canvas;
  #finger = matchMedia('(pointer: coarse)');
  #entering = false;

  constructor(canvas) {
    this.#canvas = canvas;
    this.measure();
  }

  measure() {
    const { width, height } = this.#canvas.getBoundingClientRect();
    const pixels = (length) => Math.max(1, Math.round(length * devicePixelRatio));
    this.measures = [pixels(width), pixels(height), devicePixelRatio, Number(this.#finger.matches)];
  }

  hasWebGl() {
    return document.createElement('canvas').getContext('webgl') !== null;
  }

  isFull() {
    return this.#entering || Boolean(document.fullscreenElement);
  }

  setFull(full) {
    if (!full) return void (document.fullscreenElement && document.exitFullscreen());
    // A browser refuses unless the user has just acted, as with a setting from the last visit.
    if (!document.fullscreenEnabled || navigator.userActivation?.isActive === false) return;
    this.#entering = true;
    const settle = () => (this.#entering = false);
    document.documentElement.requestFullscreen().then(settle, settle);
  }
}

/**
 * The program's time. A screen of about 60 or 120 Hz is taken for exactly that, so that jitter in
 * the browser's clock does not give one picture two game frames and the next none.
 */
export class FrameClock {
  static #STEP_MS = 1000 / 120;

  now = 0;
  #last = null;

  /** Time stands still until the next tick. */
  hold() {
    this.#last = null;
  }

  tick(browserTime) {
    const passed = this.#last === null ? 0 : browserTime - this.#last;
    const steps = Math.round(passed / FrameClock.#STEP_MS) * FrameClock.#STEP_MS;
    // Starting between two game frames keeps rounding from mattering.
    if (this.now === 0 && passed > 0) this.now = FrameClock.#STEP_MS / 2;
    this.now += Math.abs(passed - steps) < 1.01 ? steps : passed;
    this.#last = browserTime;
  }
}
