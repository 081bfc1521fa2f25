// What the scripts do about tools that are missing, too old or too new.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BUILD_TOOLS, run, rustc, TESTED_RUST, WASM_BINDGEN } from "./machine.js";

/** Runs `commands` after sourcing scripts/setup, on a machine with every tool but for `changes`. */
const afterSetup = (t, changes, commands, env) =>
  run(t, { ...BUILD_TOOLS, ...changes }, `source scripts/setup; ${commands}`, env);

test("NO_COLOR is put as Trunk wants it", (t) => {
  const said = ["1", ""].map((NO_COLOR) => afterSetup(t, {}, 'echo "${NO_COLOR-unset}"', { NO_COLOR }).stdout);
  assert.deepEqual(said, ["true", "unset"]);
});

test("a Trunk that is too old, or that has not been tried, is passed over by name", (t) => {
  const withTrunk = (version) => afterSetup(t, { trunk: `echo trunk ${version}` }, "need_trunk");
  for (const version of ["0.9.2", "0.22.0", "1.0.0"]) {
    const { stderr, calls } = withTrunk(version);
    assert.ok(stderr.includes(`passing over trunk ${version}`), stderr);
    assert.match(calls, /cargo install .*--version 0\.21\.14 --bin trunk/);
  }
  for (const version of ["0.21.14", "0.21.20"]) assert.doesNotMatch(withTrunk(version).calls, /cargo install/);
});

test("Trunk is downloaded, compiled only if that fails, and otherwise asked for", (t) => {
  const tools = { uname: "echo Linux x86_64", trunk: null, published: "echo trunk 0.21.14" };
  const publish = `(cd; mkdir v0.21.14; cp bin/published trunk
    tar -czf v0.21.14/trunk-x86_64-unknown-linux-gnu.tar.gz trunk)`;
  const downloaded = afterSetup(t, tools, `${publish}; need_trunk; trunk --version`);
  assert.equal(downloaded.stdout, "trunk 0.21.14");
  assert.doesNotMatch(downloaded.calls, /cargo install/);

  const { status, stderr, calls } = afterSetup(t, { ...tools, cargo: "exit 101" }, "need_trunk");
  assert.equal(status, 1);
  assert.match(stderr, /Trunk could not be downloaded or built\. Put Trunk 0\.21\.14/);
  assert.equal(calls.match(/cargo install .*/g).length, 1);
});

test("Trunk is told to pass over a wasm-opt that is too old", (t) => {
  const asked = (version) =>
    afterSetup(t, { "wasm-opt": `echo wasm-opt version ${version}` }, 'need_wasm_opt; echo "${TRUNK_TOOLS_WASM_OPT-}"');
  assert.deepEqual([asked("108").stdout, asked("123 version_123").stdout], ["version_121", ""]);
});

test("wasm-bindgen is downloaded, and compiled only if that fails", (t) => {
  const name = `wasm-bindgen-${WASM_BINDGEN}-aarch64-apple-darwin`;
  const tools = {
    uname: "echo Darwin arm64",
    "wasm-bindgen": "echo wasm-bindgen 0.2.1",
    published: BUILD_TOOLS["wasm-bindgen"],
  };
  const publish = `(cd; mkdir ${name} ${WASM_BINDGEN}; cp bin/published ${name}/wasm-bindgen
    tar -czf ${WASM_BINDGEN}/${name}.tar.gz ${name})`;
  const need = "need_wasm_bindgen";
  assert.match(afterSetup(t, tools, need).calls, /cargo install .* wasm-bindgen-cli/);
  const { stdout, calls } = afterSetup(t, tools, `${publish}; ${need}; wasm-bindgen --version`);
  assert.equal(stdout, `wasm-bindgen ${WASM_BINDGEN}`);
  assert.doesNotMatch(calls, /cargo install/);
});

test("an old Rust is named before Cargo runs, or gives way to one from rustup", (t) => {
  const old = { ...BUILD_TOOLS, rustc: rustc("1.75.0") };
  for (const script of ["serve", "test", "build"]) {
    const { status, stderr, calls } = run(t, old, `scripts/${script}`);
    assert.equal(status, 1);
    assert.match(stderr, /rustc 1\.75\.0, which is older than 1\.88[^]*install Rust 1\.88 or later/);
    assert.doesNotMatch(calls, /^(cargo|trunk) /m);
  }
  const rustup = '[ "$1" != run ]';
  const { status, calls } = run(t, { ...old, rustup }, "scripts/serve");
  assert.equal(status, 0);
  assert.ok(calls.includes(`rustup toolchain install ${TESTED_RUST}`), calls);
  assert.doesNotMatch(calls, /rustup default/);
});

test("a newer Rust serves the page, and the checks take the tested one", (t) => {
  const used = (need) => afterSetup(t, { rustc: rustc("1.99.0"), rustup: "" }, `${need}; rustc --version`).stdout;
  assert.deepEqual([used("need_rust"), used("need_rust_for_checks")], ["rustc 1.99.0", `rustc ${TESTED_RUST}`]);
});

test("without Node.js, the checks ask for it at once, and the page is served in English", (t) => {
  for (const node of [null, "echo v18.19.0"]) {
    const tools = { ...BUILD_TOOLS, node, trunk: 'echo "trunk 0.21.14 languages=$HUNCH_ADD_LANGUAGES"' };
    const checked = run(t, tools, "scripts/test");
    assert.equal(checked.status, 1);
    assert.match(checked.stderr, /install Node\.js 20 or later/);
    assert.doesNotMatch(checked.calls, /^(cargo|rustc) /m);

    const served = run(t, tools, "scripts/serve");
    assert.match(served.stderr, /English only: the other languages need Node\.js 20/);
    assert.match(served.stdout, /languages=$/);
    assert.match(run(t, { ...tools, node: BUILD_TOOLS.node }, "scripts/serve").stdout, /languages=1$/);
  }
});

test("a missing linter of shell scripts or workflows is named, and stops no one", (t) => {
  const { status, stderr, calls } = run(t, BUILD_TOOLS, "scripts/test");
  assert.equal(status, 0, stderr);
  assert.match(stderr, /skipped .*: shellcheck actionlint/);
  assert.match(calls, /npx playwright test/);
});

test("a linter or a test that fails, fails the check", (t) => {
  for (const failing of [{ shellcheck: "exit 1" }, { cargo: '[ "$1" != test ]' }, { npx: '[ "$1" != playwright ]' }])
    assert.equal(run(t, { ...BUILD_TOOLS, ...failing }, "scripts/test").status, 1, JSON.stringify(failing));
});

test("scripts/test never uses sudo", (t) => {
  const { status, calls } = run(t, { ...BUILD_TOOLS, chromium: null, sudo: "", "apt-get": "" }, "scripts/test");
  assert.equal(status, 0);
  assert.match(calls, /npx playwright install chromium/);
  assert.doesNotMatch(calls, /sudo|apt-get/);
});
