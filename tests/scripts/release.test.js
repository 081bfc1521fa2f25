import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "node-html-parser";
import { compile, keyOf, translationsIn } from "../../scripts/lib/catalogue.js";
import { phrasesInRust } from "../../scripts/lib/extract.js";
import { finishPage, withAddress } from "../../scripts/lib/page.js";
import { temporaryFolder } from "./machine.js";

const built = readFileSync("target/trunk/index.html", "utf8");
const METAS = { release: "1", "lab-worker": "moved.js" };

test("the policy does not depend on the title", () => {
  const page = finishPage(built.replace("<title>", '<title lang="en">'), METAS);
  assert.match(page, /<meta http-equiv="Content-Security-Policy" content="default-src 'self'/);
});

test("a release step that cannot find what it edits fails", () => {
  for (const [part, named] of [
    ["charset=", /meta\[charset\]/],
    ['name="lab-worker"', /lab-worker/],
    ['name="release"', /release/],
    ['id="app-wasm"', /app-wasm/],
  ]) {
    assert.throws(() => finishPage(built.replace(part, "data-gone="), METAS), named);
  }
});

test("a link's picture has the site's address if that is known, and otherwise works at any path", () => {
  const image = (page) => parse(page).querySelector('meta[property="og:image"]').getAttribute("content");
  assert.equal(image(built), "preview.png");
  assert.ok(existsSync("dist/preview.png"));
  for (const address of ["https://example.org/hunch", "https://example.org/hunch/"])
    assert.equal(image(withAddress(built, address)), "https://example.org/hunch/preview.png");
  assert.throws(() => withAddress(built, "example.org"), /HUNCH_SITE_URL.*“example\.org”/);
});

test("phrases are found in calls, and not in comments or other texts", () => {
  const code = `// tr("no")
    let a = (r#"tr("no")"#, '"', "tr(", tr("Say \\"hi\\""), tr_in("prize", "None"));
    // Translators: a count.
    plural!(\n"{count} try",\n"{count} tries", n)`;
  assert.deepEqual(JSON.parse(JSON.stringify(phrasesInRust(code))), [
    { context: "", english: 'Say "hi"' },
    { context: "prize", english: "None" },
    { context: "", english: "{count} try", plural: "{count} tries", note: "a count." },
  ]);
});

test("a catalogue holds its plural rule as a table, and only finished phrases", () => {
  const file = `msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n
    msgid "Yes"\nmsgstr "Oui"\n\nmsgid "No"\nmsgstr ""\n\n#, fuzzy\nmsgid "Maybe"\nmsgstr "Bof"`;
  assert.deepEqual(compile(Buffer.from(file), "fr"), {
    locale: "fr",
    direction: "ltr",
    plural_forms: "00".padEnd(201, "1"),
    phrases: { [keyOf("", "Yes")]: ["Oui"] },
  });
});

test("the development server's hook adds every language to Trunk's page", (t) => {
  const staged = temporaryFolder(t);
  writeFileSync(`${staged}/index.html`, built);
  const [, hook] = readFileSync("Trunk.toml", "utf8").match(/command_arguments = \["-c", '(.*)'\]/);
  const listed = (HUNCH_ADD_LANGUAGES) => {
    execFileSync("sh", ["-c", hook], { env: { ...process.env, TRUNK_STAGING_DIR: staged, HUNCH_ADD_LANGUAGES } });
    const page = parse(readFileSync(`${staged}/index.html`, "utf8"));
    return JSON.parse(page.querySelector("meta[name=languages]").getAttribute("content") || "[]");
  };
  assert.deepEqual(listed(""), []);
  const languages = listed("1");
  const tags = (all) => all.map(({ tag }) => tag).sort();
  assert.deepEqual(tags(languages), tags(translationsIn("locales")));
  for (const { address } of languages) assert.ok(existsSync(`${staged}/${address}`), address);
});
