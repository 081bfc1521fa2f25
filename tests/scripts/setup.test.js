// scripts/setup, among stand-in tools.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

/** Runs `commands` after sourcing it, with each of `tools` printing its text. */
function run(t, tools, commands, env = {}) {
  const folder = mkdtempSync(`${tmpdir()}/hunch-`);
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(`${folder}/path`);
  for (const [name, text] of Object.entries(tools))
    writeFileSync(`${folder}/path/${name}`, `#!/bin/sh\necho "${text}"`, { mode: 0o755 });
  const installers = 'from_conda() { return 1; }; from_crates() { echo "compile $1"; }';
  return execFileSync("bash", ["-c", `source scripts/setup; ${installers}; ${commands}`], {
    env: { PATH: `${folder}/path:/usr/bin:/bin`, HUNCH_TOOLS: `${folder}/tools`, FOLDER: folder, ...env },
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

test("NO_COLOR is put as Trunk wants it", (t) => {
  const said = ["1", ""].map((NO_COLOR) => run(t, {}, 'echo "${NO_COLOR-unset}"', { NO_COLOR }));
  assert.deepEqual(said, ["true", "unset"]);
});

test("a Trunk or a wasm-opt that is too old is passed over", (t) => {
  const needs = 'need_trunk; need_wasm_opt; echo "${TRUNK_TOOLS_WASM_OPT-}"';
  assert.equal(
    run(t, { trunk: "trunk 0.9.2", "wasm-opt": "wasm-opt version 108" }, needs),
    "compile trunk\nversion_121",
  );
  assert.equal(run(t, { trunk: "trunk 0.21.14", "wasm-opt": "wasm-opt version 123 (version_123)" }, needs), "");
});

test("wasm-bindgen is downloaded, and compiled only if that fails", (t) => {
  const [, version] = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.*)"/);
  const name = `wasm-bindgen-${version}-aarch64-apple-darwin`;
  const tools = { uname: "Darwin arm64", "wasm-bindgen": "wasm-bindgen 0.2.1", made: `wasm-bindgen ${version}` };
  const publish = `(cd "$FOLDER"; mkdir ${name} ${version}; cp path/made ${name}/wasm-bindgen; tar -czf ${version}/${name}.tar.gz ${name})`;
  const need = 'HUNCH_WASM_BINDGEN_RELEASES="file://$FOLDER" need_wasm_bindgen';
  assert.equal(run(t, tools, need), "compile wasm-bindgen-cli");
  assert.equal(run(t, tools, `${publish}; ${need}; wasm-bindgen --version`), `wasm-bindgen ${version}`);
});
