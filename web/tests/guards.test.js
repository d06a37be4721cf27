// Each guard and limit, against a server that these tests start on loopback.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ask, post, shell, startServer, visitMailbox } from "./support.js";

const BOARD = { grid: "6x5", add: "3:22,27:1" };
const ENDLESS = { ...BOARD, games: "1e15" };
let server, folder;

before(async () => {
  folder = await mkdtemp(`${tmpdir()}/chutes-`);
  await writeFile(`${folder}/private.txt`, "7 7 0\n");
  server = await startServer(undefined, { cwd: folder });
});
after(() => Promise.all([server.stop(), rm(folder, { recursive: true })]));

async function statusOf(options, body) {
  const sent = request({ host: "127.0.0.1", port: server.port, ...options }).end(body);
  const [response] = await once(sent, "response");
  response.resume();
  return response.statusCode;
}

async function eventually(condition) {
  for (let tries = 0; !(await condition()); ++tries) {
    assert.ok(tries < 400, `never: ${condition}`);
    await sleep(50);
  }
}

test("it listens on loopback, and says so", () => {
  assert.match(server.address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  assert.match(server.reach, /Only this machine/);
  assert.throws(() => shell(`chutes serve --no-open --port ${server.port}`), {
    status: 2,
    message: /cannot listen on .* in use/,
  });
});

test("it opens the browser at its address, and hands it no pipe to hold open", async () => {
  const holdsAPipe = `for file in /proc/$$/fd/*; do [ -p $file ] || [ -S $file ] && exit; done`;
  const script = `#!/bin/sh\n${holdsAPipe}\necho "$1" >${folder}/opened\n`;
  await writeFile(`${folder}/xdg-open`, script, { mode: 0o755 });
  const opener = await startServer([], { env: { PATH: folder } });
  try {
    await eventually(
      async () => (await readFile(`${folder}/opened`, "utf8").catch(() => "")) === `${opener.address}\n`,
    );
  } finally {
    await opener.stop();
  }
});

test("Host must be localhost, an IP address or its own name", async () => {
  for (const host of ["localhost", "LOCALHOST:1", "127.0.0.1:80", "[::1]:80", "[::1]"]) {
    assert.equal(await statusOf({ headers: { host } }), 200, host);
  }
  for (const host of [
    "other.test",
    "localhost.other.test",
    "127.0.0.1.other.test:80",
    "localhost:80@other.test",
    "127.1",
  ]) {
    assert.equal(await statusOf({ headers: { host } }), 403, host);
  }
  assert.equal(await statusOf({ headers: ["Host", "localhost", "Host", "other.test"] }), 403);
  // To the resolver this is 127.0.0.1; to the guard it is a name.
  const named = await startServer(["--no-open", "--host", "127.1"]);
  try {
    assert.equal(await statusOf({ port: named.port, headers: { host: "127.1" } }), 200);
  } finally {
    await named.stop();
  }
});

test("Origin must be its own", async () => {
  const from = (origin) =>
    statusOf(
      { method: "POST", path: "/api/solve", headers: { origin } },
      JSON.stringify({ settings: BOARD }),
    );
  assert.equal(await from(`http://127.0.0.1:${server.port}`), 200);
  for (const origin of [
    "null",
    "",
    "http://other.test",
    "http://127.0.0.1:1",
    `https://127.0.0.1:${server.port}`,
  ]) {
    assert.equal(await from(origin), 403, origin);
  }
});

test("no request names a file, or lifts a limit", async () => {
  const files = await readdir(folder);
  for (const name of ["boards", "from", "output", "figures", "out-dir", "max-memory", "threads", "budget"]) {
    const { error } = await ask(server, "design", {
      ...BOARD,
      target: "rolls.mean=9",
      [name]: "private.txt",
    });
    assert.match(error.message, /has no setting/);
  }
  const body = `${JSON.stringify({ settings: {}, files: [{ name: "private.txt", size: 6 }] })}\n2 2 0\n`;
  assert.match(
    await (await fetch(`${server.address}api/open`, { method: "POST", body })).text(),
    /"grid":"2x2"/,
  );
  for (const path of ["/private.txt", "/../private.txt", "/%2e%2e/private.txt"])
    assert.equal(await statusOf({ path }), 404);
  assert.deepEqual(await readdir(folder), files);
});

test("what is too large, or makes no sense, is refused", async () => {
  const solve = { method: "POST", path: "/api/solve" };
  const large = Buffer.alloc(4 * 2 ** 20 + 1);
  assert.equal(await statusOf(solve, large), 413);
  assert.equal(await statusOf({ ...solve, headers: { "transfer-encoding": "chunked" } }, large), 413);
  assert.equal(await statusOf({ headers: { cookie: "x".repeat(17_000) } }), 431);
  for (const body of ["", "[".repeat(60_000), '{"settings":{"grid":7}}', '{"settings":{}}'])
    assert.equal(await statusOf(solve, body), 400);
  assert.match((await ask(server, "solve", { grid: "51x50" })).error.message, /2,500 squares/);
  assert.match((await ask(server, "random", { size: "2000" })).error.message, /2,500 squares/);
  assert.equal((await visitMailbox(server, "collect", "guessed")).status, 404);
});

test("a request that never comes whole is dropped", async () => {
  const socket = connect(server.port, "127.0.0.1").resume();
  socket.write("GET / HTTP/1.1\r\n");
  await once(socket, "close");
});

test("connections are limited", async () => {
  const sockets = Array.from({ length: 256 }, () => connect(server.port, "127.0.0.1").resume());
  await Promise.all(sockets.map((socket) => once(socket, "connect")));
  assert.equal(await statusOf({}), 503);
  for (const socket of sockets) socket.destroy();
  await eventually(async () => (await statusOf({})) === 200);
});

test("long work is limited, leaves edits their turn, and ends with its page", async () => {
  const responses = await Promise.all(Array.from({ length: 17 }, () => post(server, "simulate", ENDLESS)));
  const refused = responses.filter(({ status }) => status === 503);
  assert.equal(refused.length, 1);
  assert.match(await refused[0].text(), /limit of 16/);
  assert.ok((await ask(server, "solve", BOARD)).answer);
  for (const response of responses.filter(({ ok }) => ok))
    await visitMailbox(server, "abandon", (await response.json()).mailbox);
  await eventually(
    async () => (await ask(server, "simulate", { ...BOARD, games: "9" }).catch(() => ({}))).answer,
  );
});
