// What scripts/phrases runs.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { po } from "gettext-parser";
import { translationsIn } from "./catalogue.js";
import { proofread } from "./proofread.js";
import { template } from "./template.js";

const TEMPLATE = "locales/hunch.pot";

const wanted = template();
const text = po.compile(wanted, { foldLength: 0 }).toString();
if (!process.argv.includes("--check")) writeFileSync(TEMPLATE, text);

const isCurrent = existsSync(TEMPLATE) && readFileSync(TEMPLATE, "utf8") === text;
const faults = isCurrent ? [] : [`${TEMPLATE} is out of date. Run scripts/phrases.`];
for (const { path, tag, bytes } of translationsIn("locales")) {
  try {
    faults.push(...proofread(wanted, po.parse(bytes), tag).map((fault) => `${path}: ${fault}.`));
  } catch (error) {
    faults.push(`${path}: ${error instanceof Error ? error.message : error}`);
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
