// The main jobs in WebKit and Firefox, by WebDriver. `tools/check-web --others` runs it.
const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');
const { test } = require('node:test');
const { Thumb } = require('./thumb.js');
const { SITE, Game, Server, gameWith, passFrames, storedFiles, until } = require('./visit.js');

const firefox = (prefs) => ({ 'moz:firefoxOptions': { binary: process.env.YOKOTAME_FIREFOX, args: ['-headless'], prefs } });
const BROWSERS = {
  WebKit: ['WebKitWebDriver', {}],
  Firefox: ['geckodriver', firefox({})],
};
const CONTROL = '\uE009';

async function freePort() {
  const server = net.createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** In the page: notes what comes of the real calls that WebKit is strict about. */
function watchCalls() {
  const { write } = navigator.clipboard;
  navigator.clipboard.write = async (items) => {
    await write.call(navigator.clipboard, items);
    window.copied = await (await items[0].getType('text/plain')).text();
  };
  const { showPicker } = HTMLInputElement.prototype;
  HTMLInputElement.prototype.showPicker = function () {
    showPicker.call(this);
    window.picking = true;
  };
}

/** In the page. Neither driver has a touch screen, so these are the events that one would give. */
async function touchAt(places, milliseconds) {
  const canvas = document.getElementById('canvas');
  const send = (type, touches, changedTouches) => canvas.dispatchEvent(
    Object.assign(new Event(type, { bubbles: true, cancelable: true }), { touches, changedTouches, targetTouches: touches }));
  const lift = () => window.fingers?.length > 0 && send('touchend', [], window.fingers.splice(0));
  lift();
  window.fingers = places.map(([clientX, clientY], identifier) => ({ identifier, clientX, clientY }));
  if (places.length > 0) send('touchstart', window.fingers, window.fingers);
  if (milliseconds) await new Promise((resolve) => setTimeout(resolve, milliseconds)).then(lift);
}

/** As much of a Visit as a Thumb needs. */
class DrivenVisit {
  static async start(program, capabilities) {
    const visit = new DrivenVisit();
    const port = await freePort();
    visit.driver = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
    visit.base = `http://127.0.0.1:${port}`;
    await until(program, () => fetch(`${visit.base}/status`).catch(() => false));
    const alwaysMatch = { ...capabilities, timeouts: { script: 180_000 } };
    visit.base += `/session/${(await visit.send('/session', { capabilities: { alwaysMatch } })).sessionId}`;
    await visit.send('/window/rect', { width: 844, height: 500 });
    return visit;
  }

  async stop() {
    await fetch(this.base, { method: 'DELETE' }).catch(() => {});
    this.driver.kill();
  }

  async send(command, body) {
    const response = await fetch(this.base + command, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.message}`);
    return value;
  }

  evaluate(work, ...args) {
    return this.send('/execute/sync', { script: `return (${work})(...arguments);`, args });
  }

  async open(url) {
    await this.send('/url', { url });
    await until('the page', () => this.evaluate(() => document.body.dataset.state !== 'loading'));
    assert.equal(await this.evaluate(() => document.body.dataset.state === 'running' || document.getElementById('status').textContent), true);
    await this.evaluate(watchCalls);
  }

  async press(...keys) {
    const actions = [...keys.map((value) => ({ type: 'keyDown', value })), ...keys.map((value) => ({ type: 'keyUp', value })).reverse()];
    await this.send('/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    await this.turns();
  }

  async game() {
    await this.evaluate(() => (window.copied = null));
    await this.press(CONTROL, 'k');
    return Game.inLink(await until('a link', () => this.evaluate(() => window.copied)));
  }

  async screenshot(name) {
    const { value } = await (await fetch(`${this.base}/screenshot`)).json();
    fs.mkdirSync(path.join(SITE, '..', 'screenshots'), { recursive: true });
    fs.writeFileSync(path.join(SITE, '..', 'screenshots', `${name}.png`), value, 'base64');
  }

  turns = (count = 3) => this.evaluate(passFrames, count);
  stored = () => this.evaluate(storedFiles);
  touch = (...places) => this.evaluate(touchAt, places);
  tap = (place, milliseconds) => this.evaluate(touchAt, [place], milliseconds);
}

function driving(name, [program, capabilities], body) {
  test(name, async () => {
    const server = await Server.start();
    const visit = await DrivenVisit.start(program, capabilities);
    try {
      await body(visit, server);
    } finally {
      await visit.screenshot(name).catch(() => {});
      await visit.stop();
      server.stop();
    }
  });
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  driving(`in ${name}, a thumb does every job, and Copy and Open work`, browser, async (visit, server) => {
    await visit.open(`${server.address}?level=5`);
    // The page now takes its main pointer for a finger, and the first touch brings the layout for that.
    await visit.press('d');
    await visit.evaluate(() => void Object.defineProperty(MediaQueryList.prototype, 'matches', { get: () => true }));
    await visit.tap([2, 30], 70);
    await visit.turns();
    const thumb = new Thumb(visit, await visit.evaluate(() => ({ width: innerWidth, height: innerHeight })));
    await thumb.switchHandsAndSkills();
    await thumb.useTheMenu();
    await thumb.compareTwo();
    await thumb.pauseAndStep();
    await thumb.playAndSign();
    await thumb.reviewAndDrill();
    await visit.press(CONTROL, 'o');
    await until('the picker', () => visit.evaluate(() => window.picking));
  });

  driving(`in ${name}, it starts with its server stopped`, browser, async (visit, server) => {
    await visit.open(`${server.address}?paused`);
    await visit.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    server.stop();
    await visit.open(`${server.address}?level=15`);
    await gameWith(visit, 'a game', (game) => game.frame > 60);
  });
}

driving('with cookies blocked, Firefox starts and plays', ['geckodriver', firefox({ 'network.cookie.cookieBehavior': 2 })], async (visit, server) => {
  await visit.open(`${server.address}?level=15`);
  await gameWith(visit, 'a game', (game) => game.frame > 60);
});
