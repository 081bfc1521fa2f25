// The workflow's own steps, on a stand-in for GitHub's runner.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";
import { BUILD_TOOLS, run } from "./machine.js";

const { concurrency, jobs } = parse(readFileSync(".github/workflows/pages.yml", "utf8"));

/** Its user is not root, but has sudo. It has no WebKit, LibreOffice or Arabic font. */
const RUNNER = {
  ...BUILD_TOOLS,
  npx: 'echo "all=$HUNCH_ALL $*"',
  sudo: 'SUDO_USER=runner "$@"',
  "apt-get": '[ -n "$SUDO_USER" ] || exit 100',
  "fc-list": "",
  firefox: "",
  geckodriver: "",
  shellcheck: "",
  actionlint: "",
};

function runJob(t, name, changes) {
  const steps = jobs[name].steps.flatMap((step) => step.run ?? []);
  return run(t, { ...RUNNER, ...changes }, `GITHUB_PATH=$HOME/path\n${steps.join("\n")}`);
}

test("deploying waits only for the quick check, which needs no root", (t) => {
  const { status, stdout, stderr } = runJob(t, jobs.deploy.needs, { sudo: null });
  assert.equal(status, 0, stderr);
  assert.match(stdout, /^all= playwright test/m);
});

test("the full check installs the system's packages through sudo", (t) => {
  const { status, stdout, stderr, calls } = runJob(t, "full-check");
  assert.equal(status, 0, stderr);
  for (const name of ["webkit2gtk-driver", "libreoffice-calc", "fonts-noto-core"])
    assert.match(calls, new RegExp(`^sudo .*apt-get install .*${name}`, "m"));
  assert.match(stdout, /^all=1 playwright test/m);
  assert.match(calls, /engines\.test\.js/);
});

test("the full check skips nothing, and names what it lacks", (t) => {
  for (const [missing, named] of [
    ["sudo", /webkit2gtk-driver.*needs root or sudo/],
    ["actionlint", /install actionlint/],
  ]) {
    const { status, stderr } = runJob(t, "full-check", { [missing]: null });
    assert.equal(status, 1);
    assert.match(stderr, named);
  }
});

test("the summary shows the site's address", (t) => {
  const step = jobs.deploy.steps.at(-1);
  assert.equal(step.env.ADDRESS, jobs.deploy.environment.url);
  const script = `ADDRESS=https://example.org/ GITHUB_STEP_SUMMARY=$HOME/summary\n${step.run}\ncat $HOME/summary`;
  assert.match(run(t, RUNNER, script).stdout, /https:\/\/example\.org\//);
});

test("a push ends the whole of the run before it", () => {
  assert.deepEqual(concurrency, { group: "${{ github.workflow }}-${{ github.ref }}", "cancel-in-progress": true });
});

test("the job that deploying waits for keeps Cargo's work, whatever the translations are", () => {
  const { path, key } = jobs[jobs.deploy.needs].steps.find((step) => step.uses?.startsWith("actions/cache")).with;
  assert.match(path, /^target$/m);
  assert.doesNotMatch(key, /locales|github\.sha/);
});
