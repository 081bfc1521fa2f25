import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/static-server.js";
import { benchLab } from "./lab.js";
import { benchLoad } from "./load.js";
import { benchMoves } from "./moves.js";
import { benchStore } from "./store.js";

const PARTS = { lab: benchLab, load: benchLoad, moves: benchMoves, store: benchStore };
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part called ${unknown}. Try ${Object.keys(PARTS).join(", ")}.`);

const site = await serve("dist");
const other = process.env.HUNCH_OTHER_SITE ? await serve(process.env.HUNCH_OTHER_SITE) : undefined;
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}`);
for (const [name, bench] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await bench(browser, site.url, other?.url);
}
await browser.close();
site.close();
other?.close();
