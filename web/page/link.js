// A link's query holds the window's flags. After "#game=" it may hold a file, in zlib and base64url:
// that part is never sent to the host, which might refuse a long address.
/* global tr -- from index.html */

const FILE_KEY = 'game';
const LONGEST_LINK = 8000;
const LARGEST_FILE = 16 * 2 ** 20;
/** What other sites add to the links that they pass on. */
const TRACKING = /^(utm_.*|fbclid|gclid|igshid|msclkid|ref|ref_src)$/;

async function transform(bytes, stream) {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks = [];
  for (let size = 0; size <= LARGEST_FILE; size += chunks.at(-1).length) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
  }
  throw new RangeError('too large');
}

async function encode(bytes) {
  const packed = await transform(bytes, new CompressionStream('deflate'));
  const letters = Array.from(packed, (byte) => String.fromCharCode(byte)).join('');
  return btoa(letters).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function decode(text) {
  try {
    const letters = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    const packed = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    return await transform(packed, new DecompressionStream('deflate'));
  } catch (error) {
    throw new Error(error instanceof RangeError ? tr('its game is too large') : tr('its game is damaged or cut short'));
  }
}

/** Not URLSearchParams, which would turn a fumen's "+" into a space. */
function pairsOf(part) {
  return part.slice(1).split('&').filter(Boolean).map((pair) => {
    try {
      return pair.match(/^([^=]*)(?:=(.*))?$/s).slice(1).map((word) => word && decodeURIComponent(word));
    } catch {
      throw new Error(tr('"{text}" has a faulty % escape', { text: pair.slice(0, 40) }));
    }
  });
}

/** The program's arguments, and the bytes of a file or null. Throws an Error that says why not. */
export async function readLink({ search, hash }) {
  const words = [];
  for (const [key, value] of pairsOf(search)) {
    if (TRACKING.test(key)) continue;
    if (!/^[a-z][a-z0-9-]*$/.test(key)) throw new Error(tr('"{text}" is not a flag', { text: key.slice(0, 40) }));
    words.push(value ? `--${key}=${value}` : `--${key}`);
  }
  if (words.join().length > LONGEST_LINK) throw new Error(tr('its query is too long'));
  const game = pairsOf(hash).find(([key]) => key === FILE_KEY);
  return { words, file: game ? await decode(game[1] ?? '') : null };
}

export class Links {
  #program;
  #clipboard;
  #files = [];

  attach(program, clipboard) {
    this.#program = program;
    this.#clipboard = clipboard;
    // A link to another game differs only after the "#", so the browser would not load it.
    addEventListener('hashchange', () => location.reload());
  }

  add(bytes) {
    this.#files.push(bytes);
  }

  /** Copies a link to the first of the added files that is short enough, and not empty. */
  async copy() {
    const start = `${location.origin}${location.pathname}?paused#${FILE_KEY}=`;
    const all = Promise.all(
      this.#files.splice(0).map(async (bytes) => bytes.length > 0 && start + (await encode(bytes))));
    const fits = (link) => link && link.length <= LONGEST_LINK;
    if (await this.#clipboard.writeLater(all.then((links) => links.find(fits) ?? null))) {
      this.#program._yokotame_link_copied((await all).findIndex(fits));
    }
  }
}
