// Starts Firefox or WebKit behind its WebDriver server. Playwright drives only its own builds of them.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { isSnap } from "../../scripts/lib/snap.js";

function which(...names) {
  for (const name of names) {
    try {
      return execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).trim();
    } catch {
      // Try the next name.
    }
  }
}

function findFirefox() {
  const binary = which("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox");
  // Only the snap's own geckodriver can start it, and that one finds it unaided.
  if (binary && isSnap(binary)) return { driver: which("firefox.geckodriver", "/snap/bin/geckodriver") };
  return { isMissing: !binary, driver: which("geckodriver"), binary };
}

const firefox = findFirefox();
/** WebDriver's key for a reference to an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

export const ENGINES = {
  Firefox: {
    missing: firefox.isMissing ? "Firefox" : !firefox.driver && "geckodriver",
    command: (port) => [firefox.driver, `--port=${port}`],
    capabilities: { "moz:firefoxOptions": { binary: firefox.binary, args: ["-headless"] } },
    hasHttpCache: true,
  },
  WebKit: {
    missing: !which("WebKitWebDriver") ? "webkit2gtk-driver" : !which("xvfb-run") && "xvfb",
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
    // Its driver opens only private windows.
    hasHttpCache: false,
  },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Tries `attempt` until it stops throwing, for a minute at most. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + 60_000; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function start({ command, capabilities }) {
  const port = await freePort();
  const [program, ...options] = command(port);
  const driver = spawn(program, options, { stdio: "ignore", detached: true });
  const stop = () => process.kill(-driver.pid);

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await eventually(() => call("GET", "/status"));
    const session = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const post = (path, body = {}) => call("POST", `/session/${session.sessionId}${path}`, body);
    const find = async (xpath) => Object.values(await post("/element", { using: "xpath", value: xpath }))[0];
    return {
      version: session.capabilities.browserVersion,
      open: (url) => post("/url", { url }),
      reload: () => post("/refresh"),
      run: (script, ...args) => post("/execute/sync", { script, args }),
      click: async (xpath) => post(`/element/${await eventually(() => find(xpath))}/click`),
      /** `pointerType` is "touch" or "mouse". */
      tap: async (xpath, pointerType) => {
        const move = { type: "pointerMove", origin: { [ELEMENT]: await eventually(() => find(xpath)) }, x: 0, y: 0 };
        const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
        await post("/actions", {
          actions: [{ type: "pointer", id: pointerType, parameters: { pointerType }, actions }],
        });
      },
      type: async (xpath, text) => post(`/element/${await eventually(() => find(xpath))}/value`, { text }),
      screenshot: async () => Buffer.from(await call("GET", `/session/${session.sessionId}/screenshot`), "base64"),
      quit: () => call("DELETE", `/session/${session.sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
