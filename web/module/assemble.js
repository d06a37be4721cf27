// Usage: node assemble.js CORE_FOLDER LICENCES_FOLDER OUTPUT. Puts the page and the compiled core into one file.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const [coreFolder, licencesFolder, output] = process.argv.slice(2);

/** Nothing can be fetched, and nothing sent. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:; style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'";

/** @param {string} path from this folder */
const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @param {string} name */
const pageFile = (name) => readFileSync(pathOf(`../page/${name}`), "utf8");

/** @param {string} entry */
const bundle = (entry) =>
  execFileSync(
    "esbuild",
    [
      pathOf(entry),
      "--bundle",
      "--format=iife",
      "--log-level=warning",
      `--alias:chutes-core=${coreFolder}/core.cjs`,
    ],
    {
      encoding: "utf8",
    },
  );

/**
 * @param {string} id
 * @param {string | Uint8Array} content
 */
const packed = (id, content) =>
  `<script type="application/gzip" id="${id}">${gzipSync(content, { level: 9 }).toString("base64")}</script>`;

const licences = readdirSync(licencesFolder).map(
  (name) => `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(`${licencesFolder}/${name}`)}`,
);

/** @type {[string | RegExp, string][]} */
const replacements = [
  [/"icon\.svg"/g, `"data:image/svg+xml;base64,${btoa(pageFile("icon.svg"))}"`],
  ['<link rel="stylesheet" href="style.css">', `<style>${pageFile("style.css")}</style>`],
  [
    '<script type="module" src="served.js"></script>',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><meta name="chutes-game" content="">`,
  ],
  [
    "</body>",
    [
      packed("core", readFileSync(`${coreFolder}/core.wasm`)),
      packed("worker", bundle("worker.js")),
      packed("licence-texts", licences.join("\n\n")),
      `<script>${bundle("file.js")}</script>`,
      "</body>",
    ].join("\n"),
  ],
];

let page = pageFile("index.html");
for (const [part, replacement] of replacements) {
  if (!page.match(part)) throw new Error(`index.html has no ${part}`);
  page = page.replace(part, () => replacement);
}
writeFileSync(output, page);
