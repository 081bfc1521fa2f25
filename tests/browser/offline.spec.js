import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { filesOf } from "../../scripts/lib/files.js";
import { stamp } from "../../scripts/lib/release.js";
import { expect, test } from "./test.js";
import { inLanguage } from "./translated.js";

test.use({ serviceWorkers: "allow" });

/** Another build: other file names, and a build id that A's page and worker would refuse. */
function buildB(folder) {
  cpSync("dist", folder, { recursive: true });
  const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "latin1")), "latin1");
  for (const name of readdirSync(folder).filter((name) => /^(app|lab|tools)-/.test(name))) {
    const wasm = name + ({ lab: "/worker_bg.wasm", tools: "/tools_bg.wasm" }[name.split("-")[0]] ?? "");
    edit(`${folder}/${wasm}`, (bytes) => bytes.replaceAll("hunch-build-", "HUNCH-BUILD-"));
    renameSync(`${folder}/${name}`, `${folder}/${name.replace("-", "-b")}`);
    edit(`${folder}/index.html`, (page) => page.replaceAll(name, name.replace("-", "-b")));
  }
  for (const name of readdirSync(folder).filter((name) => name.startsWith("language-")))
    edit(`${folder}/${name}`, (json) => `${json}\n`);
  edit(`${folder}/index.html`, (page) => page.replace('name="release" content="1"', 'name="release" content="B"'));
  stamp(folder);
  return folder;
}

const expectBuild = ({ page }, name) => expect(page.locator("meta[name=release]")).toHaveAttribute("content", name);
const cacheNames = ({ page }) => page.evaluate(() => caches.keys());

async function install(player) {
  await player.open("#/lotto");
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.press("Quick pick");
  await player.draw();
}

/** Looks for an update, whose service worker must come to rest in this state. */
async function expectUpdate({ page }, wanted) {
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
    return worker?.state ?? "redundant";
  });
  expect(state).toBe(wanted);
}

/** The page and its worker agree on their build, and the save is there. */
async function expectWhole(player, name) {
  await expectBuild(player, name);
  await player.open("#/lab?tickets=1000");
  await player.labEnded();
  await player.open("#/lotto");
  await expect(player.figure("Tickets")).toHaveText("1");
}

test("after one visit, everything works with the server gone", async ({ player, page, context, site }) => {
  await install(player);
  const cdp = await context.newCDPSession(page);
  const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await cdp.send("Network.clearBrowserCache");
  site.close();
  await player.reload();
  await expectWhole(player, "1");
  await player.open("#/teachers");
  await player.role("link", "Making ten").click();
  await expect(player.box("Title")).toHaveValue("Making ten");
  await player.hunt("index.html?from=chat#/guess?seed=billy+293");
  await player.guess(45);
  await expect(player.main).toContainText("Congratulations!");
});

test("a first visit downloads each file once, and no translation", async ({ player, site }) => {
  await install(player);
  const needed = filesOf("dist").filter((path) => !path.startsWith("language-") && path !== "preview.png");
  expect(site.served.toSorted()).toEqual(needed);
});

test("each language that has been used works offline, also after an update", async ({
  player,
  page,
  site,
}, testInfo) => {
  const kept = () =>
    page.evaluate(async () => {
      // Opening a cache that is not there yet would make one, which could then be the newest.
      const newest = (await caches.keys()).at(-1);
      const requests = newest ? await (await caches.open(newest)).keys() : [];
      return requests.flatMap(({ url }) => url.match(/language-(\w+)/)?.[1] ?? []).sort();
    });
  await player.open("#/lotto?lang=de");
  await expect.poll(kept).toEqual(["de"]);
  expect(site.served.filter((path) => path.startsWith("language-"))).toHaveLength(1);

  site.folder = buildB(testInfo.outputPath("b"));
  await expectUpdate(player, "installed");
  await player.open("#/lotto?lang=fr");
  await expect.poll(kept).toEqual(["de", "fr"]);

  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  site.close();
  await Promise.all([page.waitForEvent("load"), player.press(inLanguage("fr")("Update"))]);
  await expect(player.button(inLanguage("fr")("Quick pick"))).toBeVisible();
  await expectBuild(player, "B");
  await player.open("#/lotto?lang=de");
  await expect(player.button(inLanguage("de")("Quick pick"))).toBeVisible();
});

test("files that go missing from the offline cache come back on the next visit", async ({ player, page, site }) => {
  await install(player);
  const [name] = await cacheNames(player);
  const count = () => page.evaluate(async (name) => (await (await caches.open(name)).keys()).length, name);
  const whole = await count();
  await page.evaluate(async (name) => {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) if (request.url.endsWith(".wasm")) await cache.delete(request);
  }, name);
  await player.reload();
  await expect.poll(count).toBe(whole);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  site.close();
  await player.reload();
  await expectWhole(player, "1");
});

test("a tab that stays open while an update changes the save's format overwrites nothing", async ({
  player,
  page,
  site,
}, testInfo) => {
  await install(player);
  const old = await player.newTab();
  await old.open("#/lotto");

  site.folder = buildB(testInfo.outputPath("b"));
  await expectUpdate(player, "installed");
  await Promise.all([page.waitForEvent("load"), player.press("Update")]);
  await player.ready();
  await expectWhole(player, "B");
  // What a later format's migration writes last.
  await page.evaluate(() => localStorage.setItem("hunch:save", JSON.stringify({ app: "hunch", format: 99 })));

  await expect(old.notices).toContainText("Please update");
  const migrated = await player.stored();
  await old.draw("Same numbers");
  await expect(old.figure("Tickets")).toHaveText("2");
  await old.open("#/lab?tickets=1000");
  await old.labEnded();
  await expect.poll(() => old.stored()).toEqual(migrated);
});

test("build B is offered, never forced, and each tab stays whole", async ({ player, page, site }, testInfo) => {
  await install(player);
  await page.evaluate(async () => {
    await caches.open("another site");
    await caches.open(`hunch ${location.origin}/other/ 1`);
    localStorage.setItem("theirs", "kept");
  });
  const other = await player.newTab();
  await other.open("#/lotto");

  site.folder = buildB(testInfo.outputPath("b"));
  await expectUpdate(player, "installed");
  await expect(player.notices).toContainText("A new version");
  await player.reload();
  await expectWhole(player, "1");

  await Promise.all([page.waitForEvent("load"), player.press("Update")]);
  await player.ready();
  await expectWhole(player, "B");
  await expectWhole(other, "1");

  await other.page.close();
  await expect.poll(async () => (await player.reload(), (await cacheNames(player)).length)).toBe(3);
  await expect
    .poll(() => cacheNames(player))
    .toEqual(expect.arrayContaining(["another site", expect.stringContaining("/other/")]));
  await expect.poll(() => player.stored("theirs")).toBe("kept");

  await player.open("#/settings");
  await player.press("Erase");
  await player.dialog.getByRole("button", { name: "Erase", exact: true }).click();
  await expect(player.main).toContainText("was erased");
  await expect.poll(() => cacheNames(player)).toHaveLength(3);
  await expect.poll(() => player.stored("theirs")).toBe("kept");
});

test("a new tab leaves an old tab the build that it is using", async ({ player, page, site }, testInfo) => {
  await install(player);
  const updating = await player.newTab();
  await updating.open("#/stats");
  site.folder = buildB(testInfo.outputPath("b"));
  await expectUpdate(updating, "installed");
  await Promise.all([updating.page.waitForEvent("load"), updating.press("Update")]);
  await updating.page.close();

  const fresh = await player.newTab();
  await fresh.open("#/stats");
  await expectWhole(fresh, "B");
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await expectWhole(player, "1");
  await expect.poll(() => cacheNames(player)).toHaveLength(2);
});

test("when the Cache API rejects, a reload comes from the network", async ({ player, context }) => {
  await install(player);
  await context.serviceWorkers()[0].evaluate(() => {
    caches.match = caches.keys = caches.open = () => Promise.reject(new Error("Internal error"));
  });
  await player.reload();
  await expectWhole(player, "1");
});

test.describe("on another host", () => {
  test.use({ expectedErrors: /404|integrity/ });

  test("404.html may come with status 404, and leads home from any depth", async ({ player, page, site }) => {
    site.alter = (path, body) => (path === "404.html" ? null : body);
    await install(player);
    for (const path of ["guess/", "a/b/c"]) {
      await page.goto(site.url + path);
      await player.role("link", "← Hunch").click();
      await expect(page).toHaveURL(site.url);
    }
  });

  test("a build that cannot be kept for offline play is named", async ({ player, site }) => {
    site.alter = (path, body) => (path === "icon-512.png" ? null : body);
    await player.open("#/lotto");
    await expect(player.notices).toContainText("it will need a network");
  });
});

test.describe("a broken deploy", () => {
  test.use({ expectedErrors: /404|integrity|Failed to fetch/ });

  for (const [fault, spoil] of [
    ["one file missing", (folder) => rmSync(`${folder}/${readdirSync(folder).find((name) => name.endsWith(".wasm"))}`)],
    ["a stale page", (folder) => cpSync("dist/index.html", `${folder}/index.html`)],
  ]) {
    test(`with ${fault} leaves build A whole`, async ({ player, site }, testInfo) => {
      await install(player);
      site.folder = buildB(testInfo.outputPath("b"));
      spoil(site.folder);
      await expectUpdate(player, "redundant");
      await player.reload();
      await expect(player.notices).toBeHidden();
      await expectWhole(player, "1");
      await expect.poll(() => cacheNames(player)).toHaveLength(1);
    });
  }
});

test("a development server at the same address drives out the kept release", async ({ player, page, site }) => {
  await install(player);
  site.alter = (path, body) =>
    ({
      "sw.js": readFileSync("web/sw.js"),
      "index.html": Buffer.from("<title>development</title><link rel=icon href=icon.svg>"),
    })[path] ?? body;
  // The development server allows no caching.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload({ waitUntil: "commit" });
  await expect(page).toHaveTitle("development", { timeout: 30_000 });
  await expect.poll(() => cacheNames(player)).toEqual([]);
});
