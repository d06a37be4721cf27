// The one-file page's workers, with stand-ins that answer only when a test lets them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Pool } from "../module/pool.js";
import { backEndOf } from "../module/workers.js";

const workers = [];

class SlowWorker {
  unanswered = [];

  constructor() {
    workers.push(this);
  }

  postMessage({ route }) {
    if (route) this.unanswered.push(route);
  }

  /** Every answer names the route that it is for. */
  answerOne() {
    const route = this.unanswered.shift();
    if (route === "games/play") this.onmessage({ data: { name: "tally", bytes: new Uint8Array(1) } });
    this.onmessage({ data: { line: { answer: { route, games: 1e9, block: 1 } } } });
  }

  terminate() {
    this.unanswered = [];
  }
}

globalThis.Worker = SlowWorker;
Object.defineProperty(globalThis, "navigator", { value: { hardwareConcurrency: 2 } });

async function answerRounds(count) {
  for (let round = 0; round < count; ++round) {
    await nextTurn();
    for (const worker of workers.filter(({ unanswered }) => unanswered.length > 0)) worker.answerOne();
  }
  await nextTurn();
}

async function lastLineOf(lines) {
  let last;
  for await (const line of lines) last = line;
  return last;
}

for (const rounds of [0, 1, 2, 3, 4]) {
  test(`an edit gets its own answer, if it cancels a simulation at step ${rounds}`, async ({ mock }) => {
    const pauses = [];
    mock.method(globalThis, "setTimeout", (afterwards) => pauses.push(afterwards));
    const backEnd = backEndOf(new Pool("", {}));
    const never = new AbortController().signal;
    const question = { arrayBuffer: async () => new ArrayBuffer(0) };
    const ask = (route, cancelled) =>
      lastLineOf(backEnd.exchange(route, question, { cancelled, stopped: never }));

    const edit = new AbortController();
    const simulation = ask("simulate", edit.signal).catch(() => {});
    await answerRounds(rounds);
    edit.abort();
    await simulation;
    await answerRounds(1);
    for (const afterwards of pauses.splice(0)) afterwards();

    const answers = Promise.all(workers.map(() => ask("solve", never)));
    await answerRounds(2);
    for (const { answer } of await answers) assert.equal(answer.route, "solve");
  });
}
