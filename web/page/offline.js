// The page's side of service_worker.js.

/** A browser may not answer at all while it is short of memory or its storage is locked. */
const PATIENCE_MS = 2000;

/**
 * Call before the program starts. If a newer version is stored, and no other tab is using this one,
 * the page reloads as that version and this never returns.
 */
export async function takeUpdate() {
  const switched = async () => {
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    if (!waiting) return false;
    const { port1, port2 } = new MessageChannel();
    waiting.postMessage('take over', [port2]);
    if (!(await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data))))) return false;
    while (waiting.state !== 'activated' && waiting.state !== 'redundant') {
      await new Promise((resolve) => (waiting.onstatechange = resolve));
    }
    return true;
  };
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  // Plain HTTP and blocked cookies have no service workers.
  if (!(await Promise.race([switched().catch(() => false), late]))) return;
  location.reload();
  await new Promise(() => {});
}

/** Has this version stored for use with no network, or a newer one fetched for the next start. */
export async function keepOffline(assets) {
  try {
    // On a first visit, these came before there was a service worker to keep them.
    navigator.serviceWorker.oncontrollerchange = () => assets.addresses.forEach((address) => fetch(address).catch(() => {}));
    await (await navigator.serviceWorker.register('service_worker.js')).update();
  } catch {
    // There is no network, or there are no service workers. The page needs neither.
  }
}
