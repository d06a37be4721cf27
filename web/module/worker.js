// What a worker runs. Its first message is the compiled core, and each later one a call.
import createCore from "chutes-core";
import { startCore } from "./core.js";

/** @type {ReturnType<typeof startCore> | undefined} */
let started;

onmessage = async ({ data }) => {
  try {
    if (started) (await started)(data);
    else await (started = startCore(createCore, data, (told) => postMessage(told)));
  } catch {
    postMessage({ hasFailed: true });
  }
};
