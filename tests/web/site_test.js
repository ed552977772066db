// Uses the built site in Chromium, as a person would. tools/check-web runs it.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { test } = require('node:test');
const zlib = require('node:zlib');
const { SITE, Game, downloadSizes, gameWith, testsInChromium, until } = require('./visit.js');

const NATIVE = process.env.YOKOTAME_NATIVE;
const MOVIE = 'yokotame-movie 1\nrules: sega\nseed: 41\ninputs:\n50 L\n';
/** Six blocks in each of the lowest four rows. */
const FUMEN = 'v115@9gF8DeF8DeF8DeF8NeAgH';

const visiting = testsInChromium();
const canvasSize = (page) => page.$eval('#canvas', (canvas) => [canvas.width, canvas.height]);

test('the download is under 2.75 MB in English, and 4 MB in Japanese', () => {
  const { english, japanese } = downloadSizes();
  assert.ok(english < 2.75e6, `${english} bytes`);
  assert.ok(japanese < 4e6, `${japanese} bytes`);
});

visiting('it fills the page, never scrolls, and sounds after the first key', { webgl: true }, async (visit, page) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.sound = this;
      }
    };
  });
  await visit.open();
  assert.deepEqual(await canvasSize(page), [1000, 620]);
  await visit.screenshot('tour');
  await visit.press('Space', 'ArrowDown', 'End', 'PageDown');
  await page.mouse.wheel(0, 500);
  await page.waitForFunction(() => window.sound.state === 'running');
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.setViewportSize({ width: 700, height: 500 });
  await visit.turns();
  assert.deepEqual(await canvasSize(page), [700, 500]);
});

visiting('keys step, rewind and switch hands, and a link brings the game back', {}, async (visit) => {
  await visit.open('?level=15&hand=mash&seed=7&paused&utm_source=x');
  await visit.press('f', 'f', 'f', 'f');
  await gameWith(visit, 'four steps', (game) => game.frame === 4);
  await visit.press('Backspace', 'm');
  const game = await visit.game();
  assert.equal(game.frame, 3);
  assert.deepEqual([game.values('seed'), game.values('level')], [['7'], ['15']]);
  assert.equal(game.values('hand').at(-1), 'human');
  await visit.screenshot('panel');

  await visit.open(await visit.link());
  assert.equal((await visit.game()).text, game.text);
});

for (const flags of [['--level', '15'], ['--level', '15', '--skill', 'beginner'], ['--hand', 'mash'], ['--rules', 'guideline']]) {
  const skip = !NATIVE && 'it needs a native program';
  visiting(`the AI plays the game of sim ${flags.join(' ')}`, { skip }, async (visit) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'yokotame-'));
    execFileSync(NATIVE, ['sim', ...flags, '--seed', '7', '--pieces', '20', '--record', folder], { stdio: 'ignore' });
    const { inputs } = new Game(fs.readFileSync(path.join(folder, '7.movie'), 'utf8'));
    fs.rmSync(folder, { recursive: true });

    await visit.open(`?seed=7${flags.join('=').replace(/=?--/g, '&')}`);
    await visit.press('=', '=', '=');
    const game = await gameWith(visit, '20 pieces', ({ frame }) => frame >= inputs.length);
    assert.deepEqual(game.inputs.slice(0, inputs.length), inputs);
  });
}

visiting('settings, states and unsaved work survive a reload', {}, async (visit) => {
  await visit.open('?seed=9&paused');
  await visit.press('0', 'f', 'f');
  await gameWith(visit, 'two steps', (game) => game.frame === 2);
  await visit.press('Shift+F1');
  await visit.reload();
  await visit.press('F1', '0');
  assert.equal((await visit.game()).frame, 2);
  assert.match((await visit.stored())['settings.txt'], /^mute: off$/m);

  // Input recorded over a movie is work that no past game holds.
  await visit.open(`#game=${zlib.deflateSync(MOVIE).toString('base64url')}`);
  await gameWith(visit, "the movie's end", (game) => game.frame === 50);
  await visit.press('Backspace', 'Enter');
  await visit.page.keyboard.down('ArrowRight');
  await visit.press('f');
  await visit.reload();
  const kept = Object.entries(await visit.stored()).filter(([name]) => name.startsWith('unsaved/'));
  assert.ok(kept.some(([, text]) => new Game(text).inputs.includes('R')));
  await visit.screenshot('recovery');
});

visiting('files open by picker, drop and paste, and save as downloads', {}, async (visit, page) => {
  const chooser = page.waitForEvent('filechooser'); // Early, since it takes a moment to be ready.
  await visit.open('?paused');
  await visit.press('Control+o');
  await (await chooser).setFiles({ name: '横溜め.movie', mimeType: 'text/plain', buffer: Buffer.from(MOVIE) });
  await gameWith(visit, 'the picked movie', (game) => game.values('seed')[0] === '41');

  const saved = await visit.download(() => visit.press('Control+s'));
  assert.equal(saved.name, '横溜め.movie');
  assert.deepEqual(new Game(saved.text).inputs, new Game(MOVIE).inputs);

  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'dropped.movie'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, MOVIE.replace('41', '42'));
  await gameWith(visit, 'the dropped movie', (game) => game.values('seed')[0] === '42');

  await page.evaluate((text) => navigator.clipboard.writeText(text), FUMEN);
  await visit.press('Control+v');
  assert.deepEqual((await visit.game()).values('row'), Array(4).fill('GGGGGG....'));
});

visiting('a bad link gets a message, in which its text stays text', {}, async (visit, page) => {
  const markup = '<img src=x onerror=alert(1)>';
  for (const [link, message] of [
    [`?level=${encodeURIComponent(markup)}`, markup],
    ['#game=eJwrzs9NVQ', 'damaged or cut short'],
  ]) {
    await visit.open(link);
    assert.ok((await page.textContent('#message-text')).includes(message));
    assert.equal(await page.locator('#message img').count(), 0);
  }
});

visiting('a browser with no WebAssembly is told so', {}, async (visit, page) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await assert.rejects(visit.open(), /This browser cannot run Yokotame/);
});

visiting('a hidden tab pauses, and a gamepad plays', {}, async (visit, page) => {
  await visit.open('?paused');
  await page.evaluate(async () => {
    const pressPause = () => {
      for (const type of ['keydown', 'keyup']) {
        dispatchEvent(new KeyboardEvent(type, { key: 'p', code: 'KeyP', keyCode: 80 }));
      }
    };
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    pressPause();
    setHidden(true);
    await new Promise((resolve) => setTimeout(resolve, 1500));
    setHidden(false);
    pressPause();
  });
  assert.ok((await visit.game()).frame <= 4);

  await visit.press('Enter'); // Takes the lever.
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const gamepad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [gamepad];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
  });
  await visit.turns();
  await page.evaluate(() => {
    const [gamepad] = navigator.getGamepads();
    gamepad.buttons[14] = gamepad.buttons[0] = { pressed: true, value: 1 };
    gamepad.timestamp++;
  });
  await visit.turns();
  await visit.press('f');
  assert.equal((await visit.game()).inputs.at(-1), 'L A');
});

visiting('a pad with no standard mapping has a hat, and its first push counts', {}, async (visit, page) => {
  await visit.open('?paused&person');
  await page.evaluate(() => {
    const buttons = Array.from({ length: 12 }, (_, index) => ({ pressed: index === 0, value: Number(index === 0) }));
    const axes = [...Array(9).fill(0), 5 / 7]; // The hat is at the left.
    const gamepad = { id: 'Stick', index: 0, connected: true, mapping: '', timestamp: 1, axes, buttons };
    navigator.getGamepads = () => [gamepad];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
  });
  await visit.turns();
  await visit.press('f');
  assert.deepEqual((await visit.game()).inputs, ['L A']);
});

visiting('keys are named as on the keyboard in use', {}, async (visit, page) => {
  const keyList = async () => {
    await visit.open('?paused');
    await visit.turns(10);
    return page.screenshot({ clip: { x: 0, y: 500, width: 600, height: 120 } });
  };
  const us = await keyList();
  assert.ok(us.equals(await keyList()));
  await page.addInitScript(() => {
    if (navigator.keyboard) navigator.keyboard.getLayoutMap = async () => new Map([['Minus', 'ß'], ['Backquote', '^']]);
  });
  assert.ok(!us.equals(await keyList()));
});

visiting('a copy that is refused is not said to be made', {}, async (visit, page) => {
  await visit.open('?paused');
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('no'))));
  const picture = () => page.$eval('#canvas', (canvas) => canvas.toDataURL());
  await visit.turns(10);
  const before = await picture();
  await visit.press('Control+c');
  assert.match(await page.textContent('#message-text'), /would not let this be copied[^]*v115@/);
  assert.ok((await picture()) === before);
});

visiting('the screen stays awake while a game runs, and may sleep while it is paused', {}, async (visit, page) => {
  await page.addInitScript(() => {
    if (!navigator.wakeLock) return; // On the blank page.
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: () => (lock.released = true) };
      return window.locks[window.locks.push(lock) - 1];
    };
  });
  const held = (count) => page.waitForFunction((all) => window.locks.filter((lock) => !lock.released).length === all, count);
  await visit.open('?show');
  await held(1);
  await visit.screenshot('show');
  await page.evaluate(() => {
    window.locks.at(-1).release(); // As a browser does for a hidden tab.
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await held(1);
  await visit.press('Escape', 'p');
  await held(0);
});
