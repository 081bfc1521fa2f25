// A pretend machine for the shell scripts: an empty home, a user who is not root, and only the tools
// that a test names.
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";

const SYSTEM_TOOLS = "bash sh env id dirname cat cp chmod grep sed sort cut mkdir rm tar gzip curl uname".split(" ");
const SYSTEM_PATHS = execFileSync("sh", ["-c", 'for name; do command -v "$name"; done', "-", ...SYSTEM_TOOLS], {
  env: { PATH: "/usr/bin:/bin" },
  encoding: "utf8",
});
const NOBODY = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

export const WASM_BINDGEN = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.*)"/)[1];
export const TESTED_RUST = readFileSync("scripts/setup", "utf8").match(/^tested_rust=(.*)/m)[1];

export function temporaryFolder(t) {
  const folder = mkdtempSync(`${tmpdir()}/hunch-`);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A Rust of this version, unless rustup has chosen another. Its wasm32 target is any folder. */
export const rustc = (version) =>
  `case $1 in --version) echo "rustc \${RUSTUP_TOOLCHAIN:-${version}}";; *) echo /;; esac`;

/** Tools that are new enough, and do nothing. */
export const BUILD_TOOLS = {
  rustc: rustc(TESTED_RUST),
  cargo: "",
  cc: "",
  node: "echo v20.0.0",
  npm: "",
  npx: "",
  trunk: "echo trunk 0.21.14",
  "wasm-bindgen": `echo wasm-bindgen ${WASM_BINDGEN}`,
  "wasm-opt": "echo wasm-opt version 121",
  chromium: "",
};

/**
 * Runs `commands` in a copy of the scripts. Each of `tools` is a line of shell, or is left out if it is
 * null. Gives the exit status, what was printed, and each call of a tool.
 */
export function run(t, tools, commands, env = {}) {
  const home = temporaryFolder(t);
  const bin = `${home}/bin`;
  mkdirSync(bin);
  for (const path of ["scripts", ".ci", "Cargo.toml", "Cargo.lock"])
    cpSync(path, `${home}/clone/${path}`, { recursive: true });
  for (const [place, path] of SYSTEM_PATHS.trim().split("\n").entries())
    if (!(SYSTEM_TOOLS[place] in tools)) symlinkSync(path, `${bin}/${SYSTEM_TOOLS[place]}`);
  for (const [name, body] of Object.entries(tools).filter(([, body]) => body !== null))
    writeFileSync(`${bin}/${name}`, `#!/bin/sh\necho "${name} $*" >> "$HOME/calls"\n${body}`, { mode: 0o755 });
  writeFileSync(`${home}/calls`, "");
  for (const path of [home, bin, `${home}/calls`]) chmodSync(path, 0o777);

  // No test downloads from the network.
  const releases = { HUNCH_TRUNK_RELEASES: `file://${home}`, HUNCH_WASM_BINDGEN_RELEASES: `file://${home}` };
  const variables = { HOME: home, PATH: bin, ...releases, ...env };
  const options = { cwd: `${home}/clone`, env: variables, encoding: "utf8", ...NOBODY };
  const { status, stdout, stderr } = spawnSync(`${bin}/bash`, ["-ec", commands], options);
  return { status, stdout: stdout.trim(), stderr, calls: readFileSync(`${home}/calls`, "utf8") };
}
