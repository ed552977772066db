// Loads the program, joins it to the page, and gives it an update for each frame.
/* global cannotRun, tooOld, tr -- from index.html */
import { LateAssets } from './assets.js';
import { Clipboard } from './clipboard.js';
import { Files } from './files.js';
import { followPads, samplePads } from './gamepads.js';
import { followSound, routeInput, updateInsideEvents } from './input.js';
import { callWithText, instantiate } from './instance.js';
import { Keyboard } from './keyboard.js';
import { Links, readLink } from './link.js';
import { showMessage } from './message.js';
import { keepOffline, takeUpdate } from './offline.js';
import { FrameClock, Screen } from './screen.js';
import { Storage } from './storage.js';
import { Typing } from './typing.js';
import { WakeLock } from './wake_lock.js';
import { Workers } from './workers.js';

const LONGEST_WARM_UP_MS = 5000;
const LINK_FILE = 'link.movie';
const canvas = document.getElementById('canvas');
const page = document.body.dataset;
/** What the program has printed since this was last emptied. */
const printed = [];

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(tr('the server answered {status}', { status: response.status }));
  const reader = response.body.getReader();
  const chunks = [];
  for (let size = 0; ; size += chunks.at(-1).length) {
    // The server's own count is of compressed bytes, if it gives one.
    const share = Math.min(1, size / Number(page.size));
    document.getElementById('progress').value = share;
    document.getElementById('status').textContent = tr('Loading {percent}%', { percent: Math.floor(100 * share) });
    const { done, value } = await reader.read();
    if (done && size !== Number(page.size)) throw new Error(tr('the download is incomplete'));
    if (done) return new Blob(chunks).arrayBuffer();
    chunks.push(value);
  }
}

/** A copy of a script in memory, so that a Worker can start after the server has gone. */
async function keepScript(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(tr('the server answered {status}', { status: response.status }));
  return URL.createObjectURL(new Blob([await response.text()], { type: 'text/javascript' }));
}

async function loadBuild() {
  const address = (name) => new URL(`${name}?${page.version}`, import.meta.url).href;
  const [bytes, script, instance, worker] = await Promise.all([
    download(address('program.wasm')),
    ...['program.js', 'instance.js', 'worker.js'].map((name) => keepScript(address(name))),
  ]);
  return { script, instance, worker, module: await WebAssembly.compile(bytes) };
}

function print(line) {
  console.info(line);
  if (printed.push(line.replace(/^yokotame: /, '')) > 200) printed.shift();
}

/** Opens the window on the link's game. After a bad link, only its language counts. */
async function openWindow(program) {
  const { lang } = document.documentElement;
  callWithText(program, '_yokotame_speak', lang);
  try {
    const { words, file } = await readLink(location);
    if (file) program.FS.writeFile(LINK_FILE, file);
    if (program.callMain(file ? [LINK_FILE, ...words] : [...words]) === 0) return;
    if (!words.includes('--help')) throw new Error(printed.join('\n'));
    showMessage(printed.join('\n'));
  } catch (error) {
    showMessage(tr('This link cannot be opened: {cause}', { cause: error.message }));
  }
  printed.length = 0;
  if (program.callMain(/[?&]language=/.test(location.search) ? [`--language=${lang}`] : []) !== 0) throw new Error(printed.join('\n'));
}

function run(program, host) {
  const { assets, screen, wakeLock, workers } = host;
  const clock = new FrameClock();
  const stop = (cause) => {
    cannotRun(tr('Yokotame has stopped. Reload the page to start it again.\n{cause}', { cause }));
    wakeLock.want(false);
    program.SDL2?.audio?.scriptProcessorNode.disconnect();
  };
  const update = () => {
    if (page.state === 'stopped') return;
    printed.length = 0;
    screen.measure();
    try {
      if (!program._yokotame_update(clock.now)) stop(printed.join('\n'));
    } catch (error) {
      stop(error.message);
      throw error;
    }
  };

  // The game waits behind the cover for the AI's first answer and its font, rather than stalling in view.
  const warmUpEnds = performance.now() + LONGEST_WARM_UP_MS;
  const frame = (time) => {
    if (!document.hidden) {
      if (page.state === 'running') clock.tick(time);
      update();
    }
    const warm = !workers.warmingUp || time > warmUpEnds;
    if (page.state === 'loading' && warm && assets.pending === 0) page.state = 'running';
    if (page.state !== 'stopped') requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  updateInsideEvents(host, update);

  // A hidden page gets no frames, and may never get another.
  const suspend = () => {
    clock.hold();
    program._yokotame_suspend();
    update();
  };
  document.addEventListener('visibilitychange', () => document.hidden && suspend());
  addEventListener('pagehide', suspend);
  canvas.addEventListener('webglcontextlost', () => {
    suspend();
    stop(tr('The browser took away its graphics.'));
  });
}

async function main() {
  await takeUpdate();
  const storage = new Storage();
  const keyboard = new Keyboard();
  const [build] = await Promise.all([loadBuild(), storage.load(), keyboard.load()]);
  const host = {
    storage,
    keyboard,
    samplePads,
    wakeLock: new WakeLock(),
    screen: new Screen(canvas),
    workers: new Workers(build),
    files: new Files(),
    clipboard: new Clipboard(),
    links: new Links(),
    assets: new LateAssets(),
    typing: new Typing(),
  };
  const preRun = [(module) => storage.mount(module)];
  const program = await instantiate(build, { host, canvas, preRun, print, printErr: print });
  host.files.attach(program);
  host.clipboard.attach(program, host.files);
  host.links.attach(program, host.clipboard);
  host.assets.attach(program);
  host.typing.attach(program, canvas);
  routeInput(canvas);
  followPads();
  followSound(program);
  program._yokotame_choose_renderer();
  await openWindow(program);
  run(program, host);
  keepOffline(host.assets);
}

main().catch((error) => {
  const unsupported = error instanceof WebAssembly.CompileError;
  cannotRun(unsupported ? tooOld : tr('Yokotame could not be loaded: {cause}', { cause: error.message }));
});
