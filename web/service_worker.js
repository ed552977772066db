// Keeps one whole version of the site, and serves the page from that alone. tools/web fills in the
// name of each file with its digest, so any change to the site is a change to this script.
const FILES = new Map([/* @FILES@ */]);
/** Most visitors never need these, so each is kept only once it has been asked for. */
const LATE = '@LATE@'.split(' ');
const PREFIX = `yokotame ${registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;

/**
 * A file of another version fails its digest. The query is the page's own, so that the browser need
 * not download the program a second time.
 */
async function store(name) {
  const address = name === 'index.html' ? './' : `${name}?@PROGRAM_VERSION@`;
  const response = await fetch(address, { integrity: FILES.get(name), cache: 'no-cache' });
  await (await caches.open(CACHE)).put(name, response.clone());
  return response;
}

/** If any file fails, the browser tries again at a later start. */
function storeVersion() {
  return Promise.all([...FILES.keys()].map(async (name) => {
    if (!LATE.includes(name) || (await caches.match(name))) await (await store(name)).body.cancel();
  }));
}

async function dropOtherVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

/** Another tab would go on with the old program and this version's files. */
async function takeOverIfAlone(port) {
  const tabs = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  const alone = tabs.filter(({ url }) => url.startsWith(registration.scope)).length <= 1;
  port.postMessage(alone);
  if (alone) await skipWaiting();
}

addEventListener('install', (event) => event.waitUntil(storeVersion()));
addEventListener('activate', (event) => event.waitUntil(dropOtherVersions()));
addEventListener('message', (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));

addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = (origin + pathname).replace(registration.scope, '') || 'index.html';
  if (!FILES.has(name)) return;
  event.respondWith(caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? store(name)));
});
