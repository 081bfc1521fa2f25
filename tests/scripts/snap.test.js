// Finding the browsers where, as on Ubuntu, they are snaps.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { temporaryFolder } from "./machine.js";

/** A folder of commands. Each is a script, or with `null` a link to `snap`. */
function commands(t, scripts) {
  const bin = temporaryFolder(t);
  symlinkSync("/bin/sh", `${bin}/sh`);
  for (const [name, body] of Object.entries({ snap: "", ...scripts }))
    if (body === null) symlinkSync(`${bin}/snap`, `${bin}/${name}`);
    else writeFileSync(`${bin}/${name}`, `#!/bin/sh\n${body}`, { mode: 0o755 });
  return bin;
}

/** The value of an expression, where `found` is a module that was loaded in this environment. */
function evaluate(module, expression, env) {
  const code = `const found = await import("${module}"); console.log(JSON.stringify(${expression}))`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "--eval", code], { env }));
}

test("a Chromium that is a snap downloads into the snap's own folder", (t) => {
  const bin = commands(t, { chromium: null, "chromium-browser": 'exec /snap/bin/chromium "$@"', chrome: "" });
  const folderOf = (name) =>
    evaluate("./scripts/lib/chromium.js", "found.launchOptions", { HOME: "/home/me", HUNCH_CHROMIUM: `${bin}/${name}` })
      .downloadsPath;
  const own = "/home/me/snap/chromium/common/hunch";
  assert.deepEqual(["chromium", "chromium-browser", "chrome"].map(folderOf), [own, own, undefined]);
});

test("a Firefox that is a snap is started by its own geckodriver, which is not given the wrapper", (t) => {
  const started = (PATH) =>
    evaluate(
      "./tests/engines/webdriver.js",
      '[found.ENGINES.Firefox.command(1)[0], found.ENGINES.Firefox.capabilities["moz:firefoxOptions"].binary]',
      { PATH },
    );
  const snap = commands(t, { firefox: 'exec /snap/bin/firefox "$@"', geckodriver: "", "firefox.geckodriver": null });
  assert.deepEqual(started(snap), [`${snap}/firefox.geckodriver`, null]);
  const plain = commands(t, { firefox: "", geckodriver: "" });
  assert.deepEqual(started(plain), [`${plain}/geckodriver`, `${plain}/firefox`]);
});
