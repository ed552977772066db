// Files that most visitors never need, which the program asks for when it does.
/* global tr -- from index.html */
import { showMessage } from './message.js';

const RETRY_MS = 10_000;

export class LateAssets {
  /** How many are on their way. */
  pending = 0;
  /** Of all that it has sent for. */
  addresses = new Set();

  #program;
  #files = new Map(); // A name, and its bytes or null.
  #warned = false;

  attach(program) {
    this.#program = program;
  }

  /** Its bytes if they have come. The first call sends for them. */
  get(name) {
    if (!this.#files.has(name)) this.#fetch(name);
    return this.#files.get(name);
  }

  async #fetch(name) {
    this.#files.set(name, null);
    ++this.pending;
    try {
      const address = `${name.split('/').pop()}?${document.body.dataset.version}`;
      this.addresses.add(address);
      const response = await fetch(address);
      if (!response.ok) throw new Error(response.status);
      this.#files.set(name, new Uint8Array(await response.arrayBuffer()));
      this.#program._yokotame_redraw();
    } catch {
      if (!this.#warned) showMessage(tr('The Japanese font could not be loaded. Check the connection.'));
      this.#warned = true;
      setTimeout(() => this.#fetch(name), RETRY_MS);
    } finally {
      --this.pending;
    }
  }
}
