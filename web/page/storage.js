// Keeps the user's folder in IndexedDB, a record for each file, and tells other tabs of changes.
/* global tr -- from index.html */
import { showMessage } from './message.js';

const HOME = '/browser';
const STORE = 'files';

function finished(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Storage {
  #database = null;
  #records = [];
  #heard = []; // What other tabs have saved while this one was loading.
  #files; // Emscripten's file system.
  #restore = null; // Puts a record into it.
  #tabs = null;
  #ownLocks = new Map(); // A path, and the function that lets it go.
  #otherLocks = new Set();
  #persisting;
  #warned = false;

  async load() {
    try {
      // Before the records are read, so that no change falls between the two.
      this.#tabs = new BroadcastChannel('yokotame'); // Firefox throws if cookies are blocked.
      this.#tabs.onmessage = ({ data }) => this.#hear(data);
      const opening = indexedDB.open('yokotame', 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: 'path' });
      this.#database = await finished(opening);
      this.#records = await finished(this.#database.transaction(STORE).objectStore(STORE).getAll());
    } catch {
      this.#database = null; // The user hears of it when there is something to keep.
    }
    await this.#findLocks();
  }

  /** Call before the program's environment is first read. */
  mount({ FS, ENV }) {
    this.#files = FS;
    ENV.XDG_CONFIG_HOME = HOME;
    FS.mkdirTree(`${HOME}/yokotame`);

    // The program writes every file by renaming a temporary one, so these two see every change.
    const { rename, unlink } = FS;
    FS.rename = (from, to) => {
      rename(from, to);
      this.#keep([from, to]);
    };
    FS.unlink = (path) => {
      unlink(path);
      this.#keep([path]);
    };

    this.#restore = ({ path, bytes, modified }) => {
      if (!bytes) return FS.analyzePath(path).exists && unlink(path);
      FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      FS.writeFile(path, bytes);
      FS.utime(path, modified, modified);
    };
    [...this.#records.splice(0), ...this.#heard.splice(0)].forEach(this.#restore);
    addEventListener('focus', () => this.#findLocks());
  }

  lock(path) {
    if (this.#ownLocks.has(path) || this.#otherLocks.has(path)) return false;
    const released = new Promise((release) => this.#ownLocks.set(path, release));
    navigator.locks?.request(path, { ifAvailable: true }, () => released).catch(() => {});
    return true;
  }

  unlock(path) {
    this.#ownLocks.get(path)();
    this.#ownLocks.delete(path);
  }

  #hear(records) {
    if (this.#restore) records.forEach(this.#restore);
    else this.#heard.push(...records);
    this.#findLocks();
  }

  /** A page that came over plain HTTP from another machine has no locks, and sees none. */
  async #findLocks() {
    const state = await navigator.locks?.query().catch(() => null);
    const names = state?.held.map((lock) => lock.name) ?? [];
    this.#otherLocks = new Set(names.filter((name) => !this.#ownLocks.has(name)));
  }

  /** Stores these files as they now are, all or none. */
  #keep(paths) {
    const records = paths
      .map((path) => this.#files.analyzePath(path))
      .map(({ exists, path }, index) =>
        exists
          ? { path, bytes: this.#files.readFile(path), modified: Number(this.#files.stat(path).mtime) }
          : { path: paths[index] })
      .filter(({ path }) => path.startsWith(`${HOME}/`));
    if (records.length === 0) return;
    this.#tabs?.postMessage(records);
    // Safari may otherwise clear it after a week.
    this.#persisting ??= navigator.storage?.persist?.().catch(() => {});
    try {
      const transaction = this.#database.transaction(STORE, 'readwrite');
      const store = transaction.objectStore(STORE);
      for (const record of records) {
        if (record.bytes) store.put(record);
        else store.delete(record.path);
      }
      transaction.onabort = () => this.#warn();
      transaction.commit(); // At once, since the page may be closing.
    } catch {
      this.#warn();
    }
  }

  #warn() {
    if (this.#warned) return;
    this.#warned = true;
    showMessage(tr('This browser refuses to store Yokotame\'s files, or has no room. Settings, ' +
      'scores and games will last only until you leave the page.'));
  }
}
