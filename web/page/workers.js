// The page's side of src/platform/worker.hpp.
//
// With no shared memory, a task cannot be told to stop. One that is no longer wanted gets a moment
// to finish, which keeps its Worker's caches, and then its Worker is ended. That moment begins only
// once the Worker has loaded, since the next one would have to load too.
/* global tr -- from index.html */

// Worker::Message::Kind.
const ANSWER = 0;
const ERROR = 2;

const PATIENCE_MS = 1000;
const PATIENCE_WITH_NEXT_TASK_MS = 100;

class Channel {
  /** Those of the wanted task that the program has not yet taken. */
  messages = [];
  /** Whether it has started a task, and never yet heard from one. */
  cold = false;

  #takeWorker;
  #worker = null;
  #state = 'idle'; // Or 'wanted' or 'unwanted', as the task under way is.
  #begun = false;
  #unwantedSince = 0;
  #next = null;
  #timer = 0;

  constructor(takeWorker) {
    this.#takeWorker = takeWorker;
  }

  start(task, request) {
    this.stop();
    this.#next = { task, request };
    if (this.#state === 'idle') this.#becomeIdle();
    else this.#endWorkerSoon();
  }

  stop() {
    this.messages = [];
    this.#next = null;
    if (this.#state === 'idle') return;
    if (this.#state === 'wanted') this.#unwantedSince = performance.now();
    this.#state = 'unwanted';
    this.#endWorkerSoon();
  }

  close() {
    this.stop();
    this.#endWorker();
  }

  #endWorkerSoon() {
    clearTimeout(this.#timer);
    if (!this.#begun) return;
    const patience = this.#next ? PATIENCE_WITH_NEXT_TASK_MS : PATIENCE_MS;
    const left = this.#unwantedSince + patience - performance.now();
    this.#timer = setTimeout(() => this.#endWorker(), left);
  }

  #endWorker() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#becomeIdle();
  }

  /** Starts the next task, if there is one. */
  #becomeIdle() {
    clearTimeout(this.#timer);
    this.#state = this.#next ? 'wanted' : 'idle';
    if (!this.#next) return;
    if (!this.#worker) {
      this.cold = true;
      this.#worker = this.#takeWorker();
      this.#worker.onmessage = ({ data }) => (data === 'begun' ? this.#noteBegun() : this.#receive(data));
      this.#worker.onerror = (event) => this.#receive({ crash: event.message });
    }
    this.#begun = false;
    this.#worker.postMessage(this.#next, [this.#next.request.buffer]);
    this.#next = null;
  }

  #noteBegun() {
    this.#begun = true;
    this.#unwantedSince = performance.now();
    if (this.#state === 'unwanted') this.#endWorkerSoon();
  }

  #receive(message) {
    const crashed = 'crash' in message;
    if (crashed) {
      const bytes = new TextEncoder().encode(message.crash ?? tr('its Worker could not be loaded'));
      message = { kind: ERROR, bytes };
    }
    this.cold = false;
    if (this.#state === 'wanted') this.messages.push(message);
    if (crashed) this.#endWorker();
    else if (message.kind !== ANSWER) this.#becomeIdle();
  }
}

export class Workers {
  #build;
  #spare; // Already loaded, for the next channel that needs one.
  #channels = new Map();
  #opened = 0;

  constructor(build) {
    this.#build = build;
    this.#spare = this.#spawn();
  }

  open() {
    this.#channels.set(this.#opened, new Channel(() => this.#take()));
    return this.#opened++;
  }

  channel(number) {
    return this.#channels.get(number);
  }

  close(number) {
    this.channel(number).close();
    this.#channels.delete(number);
  }

  get warmingUp() {
    return [...this.#channels.values()].some((channel) => channel.cold);
  }

  #spawn() {
    const worker = new Worker(this.#build.worker, { type: 'module' });
    worker.onerror = () => {
      if (this.#spare === worker) this.#spare = null;
    };
    worker.postMessage(this.#build);
    return worker;
  }

  #take() {
    const worker = this.#spare ?? this.#spawn();
    this.#spare = this.#spawn();
    return worker;
  }
}
