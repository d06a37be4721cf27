// Questions to the solver and the engines.
import { Problem } from "./problem.js";

/**
 * @typedef {Record<string, string>} Settings
 * @typedef {{settings: Settings, pinned?: Settings, before?: unknown, files?: File[]}} Question
 * @typedef {Record<string, (content: any) => void>} Listeners by the kind of line
 * @typedef {{cancelled: AbortSignal, stopped: AbortSignal}} Signals
 * @typedef {object} BackEnd how a question travels
 * @property {() => Promise<any>} loadSetup
 * @property {(route: string, body: Blob, signals: Signals) => AsyncGenerator<Record<string, any>>} exchange gives the
 *   lines of the reply, or throws a Problem
 */

/** @type {BackEnd} */
let backEnd;

/** @param {BackEnd} chosen */
export function useBackEnd(chosen) {
  backEnd = chosen;
}

/** Asks one question at a time. A new one ends the last, so a late answer is never heard. */
export class Channel {
  #canceller = new AbortController();
  #stopper = new AbortController();

  /** Ends the work, and hears no more of it. */
  cancel() {
    this.#canceller.abort();
  }

  /** Asks long work for its best so far. Returns false if it has been asked already. */
  stop() {
    const isNews = !this.#stopper.signal.aborted;
    this.#stopper.abort();
    return isNews;
  }

  /**
   * @param {string} route
   * @param {Question} question
   * @param {Listeners & {error: (problem: Problem) => void}} listeners
   */
  async ask(route, { files = [], ...question }, listeners) {
    this.cancel();
    this.#canceller = new AbortController();
    this.#stopper = new AbortController();
    const signals = { cancelled: this.#canceller.signal, stopped: this.#stopper.signal };
    const heading = JSON.stringify({ ...question, files: files.map(({ name, size }) => ({ name, size })) });
    try {
      for await (const line of backEnd.exchange(route, new Blob([heading, "\n", ...files]), signals)) {
        if (signals.cancelled.aborted) return;
        const [[kind, content]] = Object.entries(line);
        if (kind === "error") throw new Problem(content.message, { options: content.options });
        listeners[kind]?.(content);
        if (kind === "answer") return;
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!signals.cancelled.aborted) listeners.error(error);
    }
  }
}
