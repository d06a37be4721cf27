// Workers that each hold the core. A busy one hears nothing, so the only way to interrupt it is to end it.
import { Problem } from "../page/problem.js";

/** @typedef {import("./core.js").Told | {hasFailed: true}} Message */

/** Work that is no longer wanted gets this long to finish, as a new worker would take about as long to start. */
const GRACE_MS = 100;
const SPARE_AFTER_MS = 300;

export class Lease {
  #worker;
  /** @type {Message[]} */ #inbox = [];
  #wake = () => {};
  isBusy = false;

  /**
   * @param {string} script
   * @param {WebAssembly.Module} compiled
   */
  constructor(script, compiled) {
    this.#worker = new Worker(script);
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = () => this.#receive({ hasFailed: true });
    this.#worker.postMessage(compiled);
  }

  /**
   * Yields each line before the last, and returns the answer; or nothing, if `signal` comes first. Throws a Problem.
   * @param {import("./core.js").Call} call
   * @param {AbortSignal} signal
   * @param {Record<string, import("./core.js").Bytes>} [kept] gets the bytes that the core hands over
   * @returns {AsyncGenerator<Record<string, any>, {answer: any} | undefined>}
   */
  async *ask(call, signal, kept = {}) {
    // The call before may still be running. A second would leave an answer for whoever has this worker next.
    if (signal.aborted) return;
    const wake = () => this.#wake();
    signal.addEventListener("abort", wake);
    this.#inbox = this.#inbox.filter((message) => "hasFailed" in message);
    this.isBusy = true;
    this.#worker.postMessage(call);
    try {
      while (!signal.aborted) {
        const message = this.#inbox.shift();
        if (!message) await new Promise((resume) => (this.#wake = () => resume(undefined)));
        else if ("hasFailed" in message)
          throw new Problem(
            "The browser could not finish this, most likely for want of memory. Your board is kept.",
            { mayPass: true },
          );
        else if ("name" in message) kept[message.name] = message.bytes;
        else if ("error" in message.line)
          throw new Problem(message.line.error.message, { options: message.line.error.options });
        else if ("answer" in message.line) return { answer: message.line.answer };
        else yield message.line;
      }
    } finally {
      signal.removeEventListener("abort", wake);
    }
  }

  end() {
    this.#worker.terminate();
  }

  /** @param {Message} message one that tells of a failure leaves it busy for good */
  #receive(message) {
    if ("line" in message && ("answer" in message.line || "error" in message.line)) this.isBusy = false;
    this.#inbox.push(message);
    this.#wake();
  }
}

export class Pool {
  /** @type {Lease[]} */ #idle = [];
  #start;

  /**
   * @param {string} source of a worker
   * @param {WebAssembly.Module} compiled
   */
  constructor(source, compiled) {
    const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.#start = () => new Lease(script, compiled);
  }

  /** One is kept spare, so that an edit need not wait for a start. */
  take() {
    setTimeout(() => this.#idle.length > 0 || this.#idle.push(this.#start()), SPARE_AFTER_MS);
    return this.#idle.pop() ?? this.#start();
  }

  /** @param {Lease} lease */
  giveBack(lease) {
    if (!lease.isBusy) this.#idle.push(lease);
    else setTimeout(() => (lease.isBusy ? lease.end() : this.#idle.push(lease)), GRACE_MS);
  }

  /**
   * One call, on any worker.
   * @type {Lease["ask"]}
   */
  async *ask(call, signal, kept) {
    const lease = this.take();
    try {
      return yield* lease.ask(call, signal, kept);
    } finally {
      this.giveBack(lease);
    }
  }
}
