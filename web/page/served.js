// Starts the page when `chutes serve` serves it.
import { find } from "./dom.js";
import { begin } from "./main.js";
import * as server from "./server.js";

begin(server).catch(() => (find("#notice").textContent = "The workbench could not start. Reload the page."));
