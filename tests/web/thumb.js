// A thumb's jobs, in any browser. It finds the keys by where docs/phone.md says that they are.
const assert = require('node:assert/strict');
const { gameWith, until } = require('./visit.js');

const WATCHING = ['hand', 'skill', 'vs', 'seer', 'menu', 'fast', 'play', 'pause'];
const PAUSED = ['menu', 'back', 'step', 'hand', 'resume'];
const SIGNING = ['erase', 'done'];
const BEST_TEN = ['menu', 'review', 'watch', 'play'];
const REVIEW = ['close', 'better', 'retry', 'drill', 'next'];
const ROW = 50;

class Thumb {
  #taps = 0;

  constructor(visit, { width, height }) {
    Object.assign(this, { visit, width, height, upright: height > width });
    const padsY = this.upright ? height - 80 : height - 95;
    this.lever = (right, down) => [(this.upright ? width / 4 : 75) + 45 * right, padsY + 60 * down];
    this.buttonA = [this.upright ? width / 2 + 35 : width - 125, padsY + 20];
  }

  /** The middle of a key. Only while playing and reviewing are they not at the bottom. */
  place(name, keys) {
    const index = keys.indexOf(name);
    if (this.upright) {
      const columns = keys.length > 5 ? keys.length / 2 : keys.length;
      const x = (index % columns + 0.5) * this.width / columns;
      if (keys === SIGNING || keys === REVIEW) return [x, this.height * 0.64 + ROW / 2];
      return [x, this.height - ROW / 2 - (index < keys.length - columns ? 60 : 0)];
    }
    const fromEnd = keys.length - 1 - index;
    if (keys === SIGNING) return [this.width - 37 - 75 * fromEnd, ROW / 2];
    return [this.width - 47 - 95 * (fromEnd % 2), this.height - ROW - 97 * Math.floor(fromEnd / 2)];
  }

  /** Taps last 70, 95 and 120 ms in turn. */
  async tap(place) {
    await this.visit.tap(place, 70 + 25 * (this.#taps++ % 3));
    await this.visit.turns(4);
  }

  key(name, keys) {
    return this.tap(this.place(name, keys));
  }

  /** From a running game of the human hand. */
  async switchHandsAndSkills() {
    await this.key('skill', WATCHING);
    await gameWith(this.visit, 'another skill', (game) => game.values('skill').length > 0);
    await this.key('hand', WATCHING);
    await gameWith(this.visit, 'the mash hand', (game) => game.values('hand').includes('mash'));
  }

  /** From a running game of the mash hand. The tap that opens a page must choose nothing on it. */
  async useTheMenu(look = () => {}) {
    const { frame } = await this.visit.game();
    await gameWith(this.visit, 'a frame of mashing', (game) => game.frame > frame);
    await this.key('menu', WATCHING);
    await this.tap([150, 1.75 * ROW]); // Game.
    await this.visit.turns(4);
    await look();
    await this.tap([150, 2.9 * ROW]); // Its first row, under the way back, switches hands.
    await this.visit.turns(4);
    assert.deepEqual((await this.visit.game()).values('hand').slice(-2), ['mash', 'human']);
  }

  async compareTwo() {
    await this.key('vs', WATCHING);
    await gameWith(this.visit, 'two wells', (game) => game.values('wells')[0] === '2' && game.frame > 5);
  }

  /** `look` is called before and after the step. */
  async pauseAndStep(look = () => {}) {
    await this.key('pause', WATCHING);
    const { frame } = await this.visit.game();
    await look();
    await this.key('step', PAUSED);
    await gameWith(this.visit, 'a step', (game) => game.frame === frame + 1);
    await look();
    await this.key('back', PAUSED);
    assert.equal((await this.visit.game()).frame, frame);
    await this.key('resume', PAUSED);
  }

  /** With two thumbs, and then to the top. A link would take its rank, so only its files are read. */
  async playAndSign(look = () => {}) {
    await this.key('play', WATCHING);
    await look();
    await this.visit.touch(this.lever(-1, 0), this.buttonA);
    await this.visit.turns(8);
    await this.visit.touch();
    await this.visit.touch(this.lever(0, 1));
    await until('a score', async () => /^game: --- /m.test((await this.visit.stored())['scores.txt']));
    await this.visit.touch();
    await this.visit.turns(260); // GAME OVER.
    await this.tap(this.buttonA);
    await this.key('done', SIGNING);
    const files = await this.visit.stored();
    assert.match(files['scores.txt'], /^game: A-- /m);
    assert.ok(Object.entries(files).some(([name, text]) => name.startsWith('games/') && /^\d+ L A$/m.test(text)));
  }

  async reviewAndDrill(look = () => {}) {
    await this.key('review', BEST_TEN);
    await until('a drill', async () => {
      await look();
      await this.key('drill', REVIEW);
      return Object.keys(await this.visit.stored()).some((name) => name.startsWith('drills/'));
    });
    await this.visit.turns();
    await this.visit.touch(this.lever(1, 0));
    await gameWith(this.visit, "the drill's lever", (game) => game.values('queue').length > 0 && game.inputs.includes('R'));
    await this.visit.touch();
  }
}

module.exports = { Thumb, WATCHING };
