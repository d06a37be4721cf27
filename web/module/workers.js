// How a question travels when the page is one file: to a worker.
import { Problem } from "../page/problem.js";

/**
 * @typedef {import("./core.js").Bytes} Bytes
 * @typedef {import("./pool.js").Pool} Pool
 * @typedef {import("../page/api.js").Signals} Signals
 * @typedef {AsyncGenerator<Record<string, any>, {answer: any} | undefined>} Lines
 */

const MOST_WORKERS = 16;
const LEAST_MS_A_PART = 150;
const NOTHING = new Uint8Array();

/**
 * The answer, with no regard for the lines before it.
 * @param {Lines} lines
 */
async function answerOf(lines) {
  let step = await lines.next();
  while (!step.done) step = await lines.next();
  return step.value?.answer;
}

/**
 * A search that is stopped goes on from its saved states in another worker, which wraps it up.
 * @param {Pool} pool
 * @param {string} route
 * @param {Bytes} body
 * @param {Signals} signals
 * @returns {Lines}
 */
async function* askOne(pool, route, body, { cancelled, stopped }) {
  /** @type {Record<string, Bytes>} */
  const states = {};
  const last = yield* pool.ask({ route, body, gifts: {} }, AbortSignal.any([cancelled, stopped]), states);
  if (last || cancelled.aborted) return last;
  return yield* pool.ask({ route, body, gifts: { ...states, stop: NOTHING } }, cancelled);
}

/**
 * The tally of each part of the games, in order. Every core plays one, and they grow until they are worth the asking.
 * @param {Pool} pool
 * @param {Bytes} body
 * @param {{games: number, block: number}} plan
 * @param {AbortSignal} signal
 */
async function* talliesOf(pool, body, { games, block }, signal) {
  let [first, size] = [0, block];
  async function playNext() {
    const [began, ownSize] = [performance.now(), size];
    const part = new TextEncoder().encode(`${first} ${(first = Math.min(first + size, games))}`);
    /** @type {Record<string, Bytes>} */
    const kept = {};
    await answerOf(pool.ask({ route: "games/play", body, gifts: { part } }, signal, kept));
    if (performance.now() - began < LEAST_MS_A_PART) size = Math.max(size, 2 * ownSize);
    return kept.tally;
  }
  const workers = Math.min(navigator.hardwareConcurrency, MOST_WORKERS);
  /** @type {Promise<Bytes>[]} */
  const parts = [];
  while (first < games || parts.length > 0) {
    // A failure is thrown when its turn comes.
    while (first < games && parts.length < workers) parts[parts.push(playNext()) - 1].catch(() => {});
    const tally = await parts.shift();
    if (!tally || signal.aborted) return;
    yield tally;
  }
}

/**
 * One worker adds up what the others play, and draws the frames.
 * @param {Pool} pool
 * @param {Bytes} body
 * @param {Signals} signals
 * @returns {Lines}
 */
async function* simulate(pool, body, { cancelled, stopped }) {
  const lead = pool.take();
  const ending = AbortSignal.any([cancelled, stopped]);
  try {
    const plan = yield* lead.ask({ route: "games/begin", body, gifts: {} }, ending);
    let hasGames = false;
    for await (const tally of plan ? talliesOf(pool, body, plan.answer, ending) : []) {
      yield* lead.ask({ route: "games/add", body: tally, gifts: {} }, cancelled);
      hasGames = true;
    }
    if (!hasGames) throw new Problem("Stopped.");
    return yield* lead.ask({ route: "games/end", body: NOTHING, gifts: {} }, cancelled);
  } finally {
    pool.giveBack(lead);
  }
}

/**
 * @param {Pool} pool
 * @returns {import("../page/api.js").BackEnd}
 */
export function backEndOf(pool) {
  return {
    loadSetup: () =>
      answerOf(pool.ask({ route: "setup", body: NOTHING, gifts: {} }, new AbortController().signal)),
    async *exchange(route, question, signals) {
      const body = new Uint8Array(await question.arrayBuffer());
      const last = yield* route === "simulate"
        ? simulate(pool, body, signals)
        : askOne(pool, route, body, signals);
      if (last) yield last;
    },
  };
}
