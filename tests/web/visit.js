// Serves the built site as the plainest host would, from a sub-path, and opens it in Chromium.
const assert = require('node:assert/strict');
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const zlib = require('node:zlib');
const { chromium } = require('playwright-core');

const SITE = process.env.YOKOTAME_SITE;
const SUB_PATH = '/some/where/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
/** Only a hang takes this long, even on a slow and busy machine. */
const PATIENCE_MS = Number(process.env.YOKOTAME_PATIENCE_MS ?? 180_000);

const DESKTOP = { viewport: { width: 1000, height: 620 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** The gzipped bytes that a first visit fetches, in each language. */
function downloadSizes() {
  const size = (name) => zlib.gzipSync(fs.readFileSync(path.join(SITE, name))).length;
  const english = fs.readdirSync(SITE).filter((name) => !/\.[ot]tf$/.test(name)).reduce((sum, name) => sum + size(name), 0);
  const japanese = english + size('Mplus1.otf');
  return { english, japanese, withRareLetters: japanese + size('VL-PGothic.ttf') };
}

class Server {
  /** Files that it serves in the place of the site's, by name. */
  changed = new Map();
  /** The name of each file whose contents it has sent. */
  sent = [];

  static async start() {
    const server = new Server();
    server.http = http.createServer((request, response) => server.#serve(request, response));
    await new Promise((resolve) => server.http.listen(0, '127.0.0.1', resolve));
    server.address = `http://127.0.0.1:${server.http.address().port}${SUB_PATH}`;
    return server;
  }

  stop() {
    this.http.close();
    this.http.closeAllConnections();
  }

  #serve(request, response) {
    const { pathname } = new URL(request.url, 'http://localhost');
    const name = pathname.startsWith(SUB_PATH) && (pathname.slice(SUB_PATH.length) || 'index.html');
    if (!fs.readdirSync(SITE).includes(name)) return response.writeHead(404).end();
    const contents = this.changed.get(name) ?? fs.readFileSync(path.join(SITE, name));
    const ETag = `"${createHash('md5').update(contents).digest('hex')}"`;
    if (request.headers['if-none-match'] === ETag) return response.writeHead(304, { ETag }).end();
    this.sent.push(name);
    response.writeHead(200, { ETag, 'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream' });
    response.end(contents);
  }
}

/** In the page: the text of each stored file, by its path within the user's folder. */
async function storedFiles() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open('yokotame'));
  const records = await done(database.transaction('files').objectStore('files').getAll());
  database.close();
  return Object.fromEntries(records.map(({ path, bytes }) =>
    [path.replace('/browser/yokotame/', ''), new TextDecoder().decode(bytes)]));
}

/** In the page: lets the program have some updates. */
async function passFrames(left) {
  while (left-- > 0) await new Promise(requestAnimationFrame);
}

function withoutWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
  };
}

/** Calls `probe` until it gives something true, and returns that. */
async function until(what, probe) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
    const found = await probe();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`Waited in vain for ${what}`);
}

/** The text of a saved state or a movie. */
class Game {
  constructor(text) {
    this.text = text;
    this.frame = Number(this.values('frame')[0]);
    /** The first well's, one for each frame, such as "L A". */
    this.inputs = [...text.split(/^end$/m)[0].matchAll(/^(\d+) ([-LRDU](?: [ABC]+)?)/gm)]
      .flatMap(([, count, input]) => Array(Number(count)).fill(input));
  }

  static inLink(link) {
    return new Game(zlib.inflateSync(Buffer.from(link.split('#game=')[1], 'base64url')).toString());
  }

  values(key) {
    return [...this.text.matchAll(new RegExp(`^${key}: (.*)$`, 'gm'))].map(([, value]) => value);
  }
}

/** One user's stay: a tab, with its own storage. */
class Visit {
  /** Console errors, uncaught exceptions, and requests to anywhere else. */
  faults = [];

  constructor(address, page) {
    this.address = address;
    this.page = page;
    page.on('console', (line) => line.type() === 'error' && this.faults.push(line.text()));
    page.on('pageerror', (error) => this.faults.push(error.stack));
    page.on('request', (request) => {
      if (!request.url().startsWith(address) && !request.url().startsWith('blob:')) {
        this.faults.push(`It asked for ${request.url()}`);
      }
    });
  }

  async open(link = '') {
    await this.page.goto('about:blank');
    await this.page.goto(new URL(link, this.address).href);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.waitForSelector('body:not([data-state=loading])', { state: 'attached' });
    if (await this.page.isVisible('#cover')) throw new Error(await this.page.textContent('#status'));
  }

  turns(count = 3) {
    return this.page.evaluate(passFrames, count);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.turns();
    }
  }

  /** What "Copy link" gives. */
  async link() {
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.press('Control+k');
    return until('a link', () => this.page.evaluate(() => navigator.clipboard.readText()));
  }

  /** The game as its link has it. */
  async game() {
    return Game.inLink(await this.link());
  }

  /** The name and text of the file that `action` makes the page download. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: file.suggestedFilename(), text: fs.readFileSync(await file.path(), 'utf8') };
  }

  stored() {
    return this.page.evaluate(storedFiles);
  }

  /** Puts fingers on the screen at these places, and lifts any others. */
  async touch(...places) {
    this.touchscreen ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    // The answer comes only once the page has had a frame, which would make the touch too long.
    const sent = this.touchscreen.send('Input.dispatchTouchEvent', { type: places.length > 0 ? 'touchStart' : 'touchEnd', touchPoints });
    if (places.length === 0) await sent;
  }

  async tap(place, milliseconds) {
    await this.touch(place);
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    await this.touch();
  }

  /** Keeps a picture for a person to look at, beside the site. */
  screenshot(name) {
    return this.page.screenshot({ path: path.join(SITE, '..', 'screenshots', `${name}.png`) });
  }
}

class Site {
  static async start() {
    const site = new Site();
    site.server = await Server.start();
    site.browser = await chromium.launch({
      executablePath: process.env.YOKOTAME_CHROMIUM,
      args: ['--disable-quic', '--enable-unsafe-swiftshader', '--autoplay-policy=document-user-activation-required'],
      timeout: PATIENCE_MS,
    });
    return site;
  }

  /** Without `webgl` it draws in software, which is quicker where there is no graphics card. */
  async visit({ device = DESKTOP, webgl = false, server = this.server, ...options } = {}) {
    const context = await this.browser.newContext({ ...device, ...options, permissions: ['clipboard-read', 'clipboard-write'] });
    if (!webgl) await context.addInitScript(withoutWebGl);
    context.setDefaultTimeout(PATIENCE_MS);
    return new Visit(server.address, await context.newPage());
  }

  async stop() {
    await this.browser.close();
    this.server.stop();
  }
}

/** Returns a function that declares a test in a tab of its own, which must leave no error in the console. */
function testsInChromium() {
  const { after, before, test } = require('node:test');
  let site;
  before(async () => (site = await Site.start()));
  after(() => site.stop());
  return (name, { skip, ownServer, allowed = /^$/, ...options }, body) => test(name, { skip }, async () => {
    const server = ownServer ? await Server.start() : site.server;
    const visit = await site.visit({ ...options, server });
    try {
      await body(visit, visit.page, server);
      assert.deepEqual(visit.faults.filter((fault) => !allowed.test(fault)), []);
    } catch (error) {
      await visit.screenshot(`failed ${name}`).catch(() => {});
      throw error;
    } finally {
      await visit.page.context().close();
      if (ownServer) server.stop();
    }
  });
}

const gameWith = (visit, what, wanted) => until(what, () => visit.game().then((game) => wanted(game) && game));

module.exports = {
  PHONE, PHONE_SIDEWAYS, SITE, Game, Server, Site, Visit, downloadSizes, gameWith, passFrames, storedFiles, testsInChromium, until,
};
