// Weights in links, and two tabs on one storage. tools/check-web runs it.
const assert = require('node:assert/strict');
const zlib = require('node:zlib');
const { Visit, gameWith, testsInChromium, until } = require('./visit.js');

const WEIGHTS = 'yokotame-weights 3\nagent: classic\nlow-stack: 4\nhigh-stack: 11\nbumpiness: -77 -88\npush-cost: 3\nend\n';

const visiting = testsInChromium();

visiting('a link opens weights or a preset, and a link to the game carries them on', {}, async (visit) => {
  const weightsIn = (game) => game.values('classic-weights').at(-1);
  await visit.open(`?paused#game=${zlib.deflateSync(WEIGHTS).toString('base64url')}`);
  const own = weightsIn(await gameWith(visit, 'the weights', weightsIn));
  assert.match(own, /^4 11 3 -77 -88( 0)+$/);
  await visit.screenshot('weights');
  await visit.open(await visit.link());
  assert.equal(weightsIn(await visit.game()), own);

  await visit.open('?weights=tetris&hand=mash&level=15');
  const game = await gameWith(visit, 'some play', ({ frame }) => frame > 60);
  assert.deepEqual([game.values('agent'), game.values('weights')], [['classic'], ['tetris']]);
});

visiting('no link starts a bot', {}, async (visit, page) => {
  for (const link of ['?bot=true', '?versus=classic,bot=true']) {
    await visit.open(link);
    assert.match(await page.textContent('#message-text'), /cannot run a bot/);
  }
});

visiting('a tab that is still loading takes in what another saves', { serviceWorkers: 'block' }, async (first, page) => {
  await first.open('?seed=9&paused');
  const second = new Visit(first.address, await page.context().newPage());
  const held = new Promise((resolve) => second.page.route(/program\.wasm/, resolve));
  const loading = second.open('?paused');
  const download = await held;

  await page.bringToFront();
  await first.press('0', 'f', 'f');
  await gameWith(first, 'two steps', (game) => game.frame === 2);
  await first.press('Shift+F2');
  await until('the setting', async () => /^mute: on$/m.test((await first.stored())['settings.txt']));

  await second.page.bringToFront();
  await download.continue();
  await loading;
  await second.press('F2', 'd');
  assert.deepEqual((await second.game()).values('seed'), ['9']);
  await until('its own setting', async () => /^panel: off$/m.test((await second.stored())['settings.txt']));
  assert.match((await second.stored())['settings.txt'], /^mute: on$/m);
});
