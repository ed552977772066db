// Serves the built site as the plainest host would, from a sub-path, and opens it in Chromium.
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
const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

function serveFile(request, response) {
  const { pathname } = new URL(request.url, 'http://localhost');
  const name = pathname.startsWith(SUB_PATH) && (pathname.slice(SUB_PATH.length) || 'index.html');
  if (!fs.readdirSync(SITE).includes(name)) return response.writeHead(404).end();
  response.writeHead(200, { 'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream' });
  fs.createReadStream(path.join(SITE, name)).pipe(response);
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

  /** Lets the program take some turns. */
  turns(count = 3) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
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
    const packed = Buffer.from((await this.link()).split('#game=')[1], 'base64url');
    return new Game(zlib.inflateSync(packed).toString());
  }

  /** The name and text of the file that `action` makes the page download. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: file.suggestedFilename(), text: fs.readFileSync(await file.path(), 'utf8') };
  }

  /** The text of each stored file, by its path within the user's folder. */
  stored() {
    return this.page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('yokotame'));
      const records = await done(database.transaction('files').objectStore('files').getAll());
      database.close();
      return Object.fromEntries(records.map(({ path, bytes }) =>
        [path.replace('/browser/yokotame/', ''), new TextDecoder().decode(bytes)]));
    });
  }

  /** Keeps a picture for a person to look at, beside the site. */
  screenshot(name) {
    return this.page.screenshot({ path: path.join(SITE, '..', 'screenshots', `${name}.png`) });
  }
}

class Site {
  static async start() {
    const site = new Site();
    site.server = http.createServer(serveFile);
    await new Promise((resolve) => site.server.listen(0, '127.0.0.1', resolve));
    site.address = `http://127.0.0.1:${site.server.address().port}${SUB_PATH}`;
    site.browser = await chromium.launch({
      executablePath: process.env.YOKOTAME_CHROMIUM,
      args: ['--disable-quic', '--enable-unsafe-swiftshader', '--autoplay-policy=document-user-activation-required'],
      timeout: PATIENCE_MS,
    });
    return site;
  }

  /** Without `webgl` it draws in software, which is quicker where there is no graphics card. */
  async visit({ device = DESKTOP, webgl = false } = {}) {
    const context = await this.browser.newContext({ ...device, permissions: ['clipboard-read', 'clipboard-write'] });
    if (!webgl) await context.addInitScript(withoutWebGl);
    context.setDefaultTimeout(PATIENCE_MS);
    return new Visit(this.address, await context.newPage());
  }

  async stop() {
    await this.browser.close();
    this.server.close();
  }
}

module.exports = { PHONE, SITE, Game, Site, until };
