// Every screen and state, in chapters that each start from empty storage. The screen, phrase and
// translation tests and scripts/pictures all take it.
//
// A chapter calls `look` with the name of each state that it reaches. `FITS` marks the states that must
// need no scrolling. A chapter with `hasNames` gives its players `name`, if there is one.
import { readdirSync } from "node:fs";

// Each file here exports its `chapters`, so a new activity only adds a file.
const files = readdirSync(new URL(".", import.meta.url)).filter((file) => file !== "index.js");
const modules = await Promise.all(files.sort().map((file) => import(`./${file}`)));

export const CHAPTERS = modules.flatMap((module) => module.chapters ?? []);
