// A Web Worker. Its first message is the build, and each later one is a task.
// It runs from memory, so it imports only by the addresses in the build.

const send = (kind, bytes) => postMessage({ kind, bytes }, [bytes.buffer]);
let starting;

async function start(build) {
  const program = await (await import(build.instance)).instantiate(build, { host: { send } });
  program._yokotame_prepare_worker();
  return program;
}

onmessage = async ({ data }) => {
  try {
    if (!starting) return await (starting = start(data));
    const program = await starting;
    postMessage('begun');
    const place = program._malloc(data.request.length);
    program.HEAPU8.set(data.request, place);
    program._yokotame_run_task(data.task, place, data.request.length);
    program._free(place);
  } catch (error) {
    postMessage({ crash: String(error.message ?? error) });
  }
};
