// How a question travels to `chutes serve`. A reply is lines of JSON, and the last is the answer or an error.
import { Problem } from "./problem.js";

const COLLECTING_PAUSE_MS = 100;

/**
 * @param {string} route
 * @param {RequestInit} request
 */
async function post(route, request) {
  const response = await fetch(`api/${route}`, { method: "POST", ...request });
  if (response.body && response.headers.get("Content-Type") === "application/x-ndjson") return response.body;
  const cause = (await response.text()).trim();
  throw new Problem(`${cause[0].toUpperCase()}${cause.slice(1)}.`, { mayPass: response.status !== 413 });
}

/** @param {ReadableStream<BufferSource>} body */
async function* linesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unfinished + piece.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/**
 * Long work leaves its lines in a mailbox, so that it takes none of the browser's few connections.
 * @param {string} name
 * @param {import("./api.js").Signals} signals
 */
async function* collect(name, { cancelled, stopped }) {
  /** @param {string} wish */
  const tell = (wish) => void post(`mailbox/${wish}`, { body: name, keepalive: true }).catch(() => {});
  addEventListener("pagehide", () => tell("abandon"), { signal: cancelled });
  try {
    while (!cancelled.aborted) {
      if (stopped.aborted) tell("stop");
      yield* linesOf(await post("mailbox/collect", { body: name, signal: cancelled }));
      await new Promise((resume) => setTimeout(resume, COLLECTING_PAUSE_MS));
    }
  } finally {
    if (cancelled.aborted) tell("abandon");
  }
}

/**
 * Throws a Problem.
 * @param {string} route
 * @param {Blob} body
 * @param {import("./api.js").Signals} signals
 * @returns {AsyncGenerator<Record<string, any>>}
 */
export async function* exchange(route, body, signals) {
  try {
    for await (const line of linesOf(await post(route, { body, signal: signals.cancelled }))) {
      if (line.mailbox) yield* collect(line.mailbox, signals);
      else yield line;
    }
  } catch (error) {
    if (error instanceof Problem) throw error;
  }
  throw new Problem(
    "The workbench does not answer. Is chutes serve still running? Your edits are kept, and are drawn when it is back.",
    {
      mayPass: true,
      isOffline: true,
    },
  );
}

/** All that the page needs before its first question. */
export const loadSetup = async () => (await fetch("api/setup")).json();
