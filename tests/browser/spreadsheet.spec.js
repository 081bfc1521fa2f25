// The lab's CSV, as LibreOffice Calc reads it when it is set to the page's language.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Player } from "./player.js";
import { ALL, expect, test } from "./test.js";
import { inLanguage } from "./translated.js";

/** Each language's number in Calc's import options. */
const LOCALES = { en: 1033, es: 3082, fr: 1036, de: 1031, pt: 1046, uk: 1058, ar: 1025, zh: 2052 };
/** Split at commas and semicolons, quote with ", and read UTF-8 from line 1. */
const OPTIONS = "44/59,34,76,1,";

test.skip(!ALL, "runs under scripts/test --all");
test.skip(!process.env.HUNCH_SKIP_NOTHING && Boolean(spawnSync("soffice", ["--version"]).error), "needs LibreOffice");

/** Each row's cells: a number's value, or else its type. */
function opened(csv, locale, folder) {
  writeFileSync(`${folder}/lab.csv`, csv);
  const options = [`-env:UserInstallation=${pathToFileURL(folder)}/profile`, `--infilter=CSV:${OPTIONS},${locale}`];
  execFileSync("soffice", [...options, "--headless", "--convert-to", "fods", "lab.csv"], {
    cwd: folder,
    stdio: "pipe",
  });
  const rows = readFileSync(`${folder}/lab.fods`, "utf8").split("<table:table-row").slice(1);
  const read = ([cell]) => {
    const attribute = (name) => cell.match(`${name}="([^"]*)"`)?.[1];
    return Array(Number(attribute("repeated") ?? 1)).fill(attribute("office:value") ?? attribute("value-type"));
  };
  return rows.map((row) => [...row.matchAll(/<table:table-cell[^>]*>/g)].flatMap(read));
}

test("in every language, each number of the lab's files opens as that number", async ({ player, page }, testInfo) => {
  test.setTimeout(300_000);
  const hash = "#/lab?seed=otter&tickets=1001&people=9&pick=3&from=10&pick2=1&from2=2&price=1.25&prize2_1=1000.50";
  await player.open(hash);
  await player.labEnded();
  const english = {};
  for (const [tag, locale] of Object.entries(LOCALES)) {
    const native = tag === "en" ? player : new Player(page, player.url, inLanguage(tag));
    await player.open(`${hash}&lang=${tag}`);
    await native.labEnded();
    for (const file of ["Download CSV", "Download everyone’s winnings"]) {
      const csv = await native.download(file);
      expect(csv).toContain(native.say("Price ($)"));
      const cells = opened(csv, locale, testInfo.outputPath());
      expect(cells, `${file} in ${tag}`).toEqual((english[file] ??= cells));
    }
  }
  // 2 + 1 has 21 of 240 ways.
  const [outcome, , expected, oneIn, , price] = english["Download CSV"][6];
  expect([outcome, expected, oneIn, price]).toEqual(["string", "788.3", "11.43", "1.25"]);
});
