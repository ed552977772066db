/** Keeps the screen from sleeping while the program wants that. */
export class WakeLock {
  #wanted = false;
  #request = null;

  constructor() {
    // A lock is dropped when its tab is hidden, and Safari gives one only after a touch.
    const askAgain = async () => {
      const lock = await this.#request;
      if (!lock || lock.released) this.#follow();
    };
    document.addEventListener('visibilitychange', askAgain);
    addEventListener('pointerup', askAgain);
  }

  want(wanted) {
    if (this.#wanted === wanted) return;
    this.#wanted = wanted;
    this.#follow();
  }

  #follow() {
    this.#request?.then((lock) => lock?.release());
    const asks = this.#wanted && !document.hidden;
    this.#request = asks ? navigator.wakeLock?.request('screen').catch(() => null) : null;
  }
}
