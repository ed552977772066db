// The site on a phone, in Chromium: by touch, and with no network.
const assert = require('node:assert/strict');
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { Thumb } = require('./thumb.js');
const { PHONE, PHONE_SIDEWAYS, SITE, Visit, gameWith, testsInChromium, until } = require('./visit.js');

const visiting = testsInChromium();
const NO_NETWORK = /ERR_CONNECTION_REFUSED|fetching the script/;

/** In the page: the well's share of the height, by the longest bright line of its wall. */
function wellShare(canvas) {
  const { width, height } = canvas;
  const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, width, height).data.buffer);
  let longest = 0;
  for (let x = 0; x < width; ++x) {
    const rows = [];
    for (let y = 0; y < height; ++y) if (pixels[y * width + x] === 0xffc89088) rows.push(y);
    longest = Math.max(longest, rows.length);
  }
  return longest / height;
}

for (const device of [PHONE, PHONE_SIDEWAYS]) {
  const { width, height } = device.viewport;
  const way = height > width ? 'upright' : 'sideways';
  visiting(`at ${width} x ${height}, a thumb does every job`, { device }, async (visit, page) => {
    const thumb = new Thumb(visit, device.viewport);
    const wellIsOver = async (name, share) => {
      await visit.screenshot(`phone ${way} ${name}`);
      if (thumb.upright) assert.ok((await page.$eval('#canvas', wellShare)) >= share, name);
    };
    await visit.open('?level=5');
    await wellIsOver('watching', 0.55);
    await thumb.switchHandsAndSkills();
    await thumb.useTheMenu(() => visit.screenshot(`phone ${way} menu`));
    await thumb.compareTwo();

    const clip = thumb.upright ? { x: 0, y: 640, width, height: 150 } : { x: 380, y: 0, width: 270, height };
    const sheets = [];
    await thumb.pauseAndStep(async () => {
      await visit.screenshot(`phone ${way} stepping`);
      sheets.push(await page.screenshot({ clip }));
    });
    assert.ok(!sheets[0].equals(sheets[1]), 'the sheet explains each frame');

    await thumb.playAndSign(() => wellIsOver('playing', 0.45));
    await thumb.reviewAndDrill(() => visit.screenshot(`phone ${way} review`));
    await visit.screenshot(`phone ${way} drill`);
  });
}

const stored = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

visiting('after one visit it starts and plays with its server stopped', { device: PHONE, ownServer: true, allowed: NO_NETWORK }, async (visit, page, server) => {
  await visit.open('?paused&language=ja');
  await stored(page);
  await until('the font', () => page.evaluate(async () => Boolean(await caches.match('Mplus1.otf'))));
  const session = await page.context().newCDPSession(page);
  const { errors } = await session.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  server.stop();
  await visit.open('?level=15&language=ja');
  await new Thumb(visit, PHONE.viewport).compareTwo();
  assert.ok(await page.isHidden('#message'));
});

visiting('a visit in English stores the site without the Japanese fonts', { ownServer: true }, async (visit, page, server) => {
  await visit.open('?paused');
  await stored(page);
  assert.ok(await page.evaluate(async () => Boolean(await caches.match('program.wasm'))));
  assert.deepEqual(server.sent.filter((name) => /\.[ot]tf$/.test(name)), []);
});

visiting('with no service worker, a loaded page outlasts its server', { ownServer: true, serviceWorkers: 'block' }, async (visit, page, server) => {
  await visit.open('?level=15');
  server.stop();
  await visit.press('w', 'w', 'v', 's', 'v');
  await gameWith(visit, 'new Workers', (game) => game.values('wells')[0] === '2' && game.frame > 60);
});

visiting('an update is taken whole at a later start, and not under another tab', { ownServer: true, allowed: /integrity|SRI|Failed to fetch/ }, async (visit, page, server) => {
  const read = (name) => fs.readFileSync(path.join(SITE, name), 'utf8');
  const digest = (text) => createHash('sha256').update(text).digest('base64');
  const main = `${read('main.js')}window.newer = true;`;
  const worker = read('service_worker.js').replace(digest(read('main.js')), digest(main)).replace('${PREFIX}', '${PREFIX}2');
  const isNewer = (tab) => tab.evaluate(() => Boolean(window.newer));
  const update = () => page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const coming = registration.installing;
    while (coming?.state === 'installing') await new Promise((resolve) => (coming.onstatechange = resolve));
    return Boolean(registration.waiting);
  });
  await visit.open('?paused');
  await stored(page);

  server.changed.set('service_worker.js', worker); // Half of a new version.
  assert.equal(await update(), false);
  server.changed.set('main.js', main);
  await until('the new version', update);
  assert.equal(await isNewer(page), false);

  const other = new Visit(visit.address, await page.context().newPage());
  await other.open('?paused');
  assert.equal(await isNewer(other.page), false);
  await other.page.close();
  await visit.reload();
  assert.equal(await isNewer(page), true);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});
