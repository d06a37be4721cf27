#!/usr/bin/env node
// The page's core, behind the program's command line, for the known answers and for tests.
import { existsSync, readFileSync } from "node:fs";
import createCore from "../../build-page/bin/core.cjs";
import { startCore } from "../module/core.js";

const words = process.argv.slice(2);
const compiled = new WebAssembly.Module(
  readFileSync(new URL("../../build-page/bin/core.wasm", import.meta.url)),
);
const ask = await startCore(createCore, compiled, ({ line }) => {
  if (!line.answer) throw new Error(JSON.stringify(line));
  process.stdout.write(line.answer.output);
  process.stderr.write(line.answer.messages);
  process.exitCode = line.answer.status;
});
const files = words
  .filter((word) => word === "-" || existsSync(word))
  .map((name) => [name, readFileSync(name === "-" ? 0 : name)]);
ask({ route: "shell", body: Buffer.from(JSON.stringify(words)), gifts: Object.fromEntries(files) });
