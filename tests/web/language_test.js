// The site in Japanese, in Chromium: the choice of language, what it downloads, and typing.
const assert = require('node:assert/strict');
const { PHONE, gameWith, testsInChromium, until } = require('./visit.js');

const visiting = testsInChromium();
const languageOf = (page) => page.getAttribute('html', 'lang');

/** The names of the fonts that the page asks for from now on. */
function fontsFetchedBy(page) {
  const names = new Set();
  page.on('request', (request) => {
    const name = new URL(request.url()).pathname.split('/').pop();
    if (/\.[ot]tf$/.test(name)) names.add(name);
  });
  return names;
}

/** Adds a marker, which gives its field the focus, and returns an input method for it. */
async function beginNote(visit) {
  await visit.press('f', 'Control+m');
  await visit.page.waitForSelector('#typing:focus', { state: 'attached' });
  const session = await visit.page.context().newCDPSession(visit.page);
  return {
    compose: (text) => session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length }),
    commit: (text) => session.send('Input.insertText', { text }),
  };
}

visiting('a Japanese browser gets Japanese and one font, unless the link says otherwise', { locale: 'ja-JP' }, async (visit, page) => {
  const fonts = fontsFetchedBy(page);
  await visit.open('?paused&language=en');
  assert.equal(await languageOf(page), 'en');
  assert.deepEqual([...fonts], []);
  await visit.open('?paused&level=15');
  assert.equal(await languageOf(page), 'ja');
  assert.deepEqual([...fonts], ['Mplus1.otf']);
  await visit.screenshot('japanese');
});

visiting('a bad link is refused in its language, which the window keeps', { device: PHONE }, async (visit, page) => {
  await visit.open('?level=100&language=ja');
  assert.equal(await page.textContent('#message-text'),
    "このリンクは開けません: --levelに'100'は使えません。0〜99の整数にしてください");
  assert.equal(await languageOf(page), 'ja');
  await visit.screenshot('japanese bad link');
});

visiting('an input method types in an English page, and takes no key of the game', {}, async (visit, page) => {
  const fonts = fontsFetchedBy(page);
  await visit.open('?paused');
  assert.ok(await page.isHidden('#typing'));
  const method = await beginNote(visit);
  await page.keyboard.type('f1 ');
  await method.compose('たかはし');
  await page.waitForSelector('#typing.composing');
  await visit.screenshot('composing');
  await method.commit('髙橋さんの全消し①');
  await until('both fonts', () => fonts.size === 2);
  await visit.turns(10);
  await visit.screenshot('typed');
  await visit.press('Enter');
  await page.waitForSelector('#typing', { state: 'hidden' });
  const game = await gameWith(visit, 'the note', ({ text }) => text.includes('全消し'));
  assert.deepEqual(game.values('marker'), ['1 f1 髙橋さんの全消し①']);
  assert.equal(game.frame, 1);
});
