// Measures the built site in Chromium. `tools/check-web --measure` runs it.
const fs = require('node:fs');
const path = require('node:path');
const { PHONE, SITE, Server, Site, downloadSizes, until } = require('./visit.js');

const WINDOW = { viewport: { width: 1280, height: 720 } };
const TRACE_MS = 30_000;

function printDownload() {
  for (const [name, bytes] of Object.entries(downloadSizes())) {
    console.log(`download:   ${(bytes / 1e6).toFixed(2)} MB gzipped, ${name}`);
  }
}

/** The processor time of every task on the page's thread, from each frame's start to the next's. */
function workByFrame(events) {
  const frames = events.filter(({ name }) => name === 'FireAnimationFrame').sort((a, b) => a.ts - b.ts);
  const { pid, tid } = frames[0];
  const work = frames.map(() => 0);
  for (const task of events) {
    if (task.name !== 'RunTask' || task.pid !== pid || task.tid !== tid || !task.tdur) continue;
    const frame = frames.findLastIndex(({ ts }) => ts <= task.ts + task.dur);
    if (frame >= 0) work[frame] += task.tdur / 1000;
  }
  return work.sort((a, b) => a - b);
}

async function printWork(site, options, name) {
  const visit = await site.visit(options);
  await visit.open('?level=15');
  await visit.screenshot('measured');
  await visit.page.waitForTimeout(5000); // The browser optimises what has run for a while.
  await site.browser.startTracing(visit.page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await visit.page.waitForTimeout(TRACE_MS);
  const work = workByFrame(JSON.parse(await site.browser.stopTracing()).traceEvents);
  const share = (part) => work[Math.floor(part * (work.length - 1))].toFixed(1);
  console.log(`page:       ${share(0.5)} ms a frame at the median and ${share(0.99)} ms at the 99th ` +
    `percentile, of ${work.length} frames at level 15 ${name}`);
  await visit.page.context().close();
}

async function printWaits(site) {
  const visit = await site.visit({ device: { viewport: { width: 480, height: 400 } } });
  const lines = [];
  visit.page.on('console', (line) => lines.push(line.text()));
  await visit.open('?level=15&measure=120');
  await visit.page.waitForTimeout(120_000);
  await until('the report', () => lines.some((line) => line.startsWith('processor:')));
  console.log(lines.filter((line) => /^(frames drawn|game frames|late turns):/.test(line)).join('\n'));
}

/** In a Worker, which Chromium's throttle leaves alone: each answer takes four times as long. */
function slowWorker() {
  const post = postMessage.bind(self);
  let since;
  addEventListener('message', () => (since = performance.now()));
  self.postMessage = (...message) => {
    for (const end = since + 4 * (performance.now() - since); performance.now() < end;);
    post(...message);
    since = performance.now();
  };
}

/** A phone's page and Workers, with a quarter of this machine's speed. */
async function printSlowPhone(site) {
  const server = await Server.start();
  server.changed.set('worker.js', `(${slowWorker})();${fs.readFileSync(path.join(SITE, 'worker.js'))}`);
  const visit = await site.visit({ device: PHONE, server, serviceWorkers: 'block' });
  await visit.open('?level=15');
  await visit.page.waitForTimeout(5000);
  const session = await visit.page.context().newCDPSession(visit.page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const now = async () => [performance.now(), (await visit.game()).frame];
  for (const [name, keys] of [['master', []], ['then mashing', ['m']], ['then two wells', ['v']]]) {
    await visit.press(...keys);
    const [start, firstFrame] = await now();
    const pictures = await visit.page.evaluate(async (milliseconds) => {
      let count = 0;
      for (const end = performance.now() + milliseconds; performance.now() < end; ++count) await new Promise(requestAnimationFrame);
      return count;
    }, TRACE_MS);
    const [end, lastFrame] = await now();
    console.log(`slow phone: ${(1000 * (lastFrame - firstFrame) / (end - start)).toFixed(1)} game frames and ` +
      `${(1000 * pictures / TRACE_MS).toFixed(1)} pictures a second (${name})`);
  }
  await visit.page.context().close();
  server.stop();
}

(async () => {
  printDownload();
  const site = await Site.start();
  try {
    await printSlowPhone(site);
    await printWork(site, { device: PHONE }, 'on a phone, with no graphics card');
    await printWork(site, { device: WINDOW, webgl: true }, 'with the panel open');
    await printWaits(site);
  } finally {
    await site.stop();
  }
})();
