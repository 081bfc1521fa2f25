import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { filesOf } from "../../scripts/lib/files.js";
import { weigh } from "../../scripts/lib/weigh.js";
import { expect, expectBalls, test } from "./test.js";

function holdWasm(site) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.alter = async (path, body) => (path.endsWith(".wasm") && (await held), body);
  return release;
}

test("the site is within its budgets, and the zip holds all of it", () => {
  for (const { what, bytes, most } of weigh("dist")) expect(bytes, what).toBeLessThanOrEqual(most);
  const zipped = unzipSync(readFileSync("hunch-site.zip"));
  for (const path of filesOf("dist"))
    expect(readFileSync(`dist/${path}`).equals(zipped[`hunch/${path}`]), path).toBe(true);
});

test("home is readable before the wasm arrives, and nothing jumps when it does", async ({ player, page, site }) => {
  const release = holdWasm(site);
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading", { name: "Hunch" })).toBeVisible();
  await expect(page.getByText("Loading the games…")).toBeVisible();
  const link = player.role("link", "One player").last();
  await link.focus();
  const places = () =>
    page
      .getByRole("main")
      .locator(":is(a, h1, h2, p, nav, header), :is(a, h1) *")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const before = await places();
  release();
  await player.ready();
  await expect.poll(() => places()).toEqual(before);
  await expect(link).toBeFocused();
  await expect(page.getByText("Loading the games…")).toBeHidden();
});

test("a game chosen before the wasm arrives opens when it does", async ({ player, page, site }) => {
  const release = holdWasm(site);
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await player.role("link", "Two players").first().click();
  await expect(page.getByRole("heading")).toHaveText(["Asterisks"], { useInnerText: true });
  await expect(page.getByText("Loading…", { exact: true })).toBeVisible();
  release();
  await expect(player.box("Player 1 enter a guess")).toBeFocused();
});

test("while its language is on the way, a link names its game in that language", async ({ page, site }) => {
  await page.route("**/language-es.json", () => {});
  await page.goto(`${site.url}#/guess?lang=es`, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading")).toHaveText(["Adivina el número"], { useInnerText: true });
  await expect(page.getByText("Cargando…", { exact: true })).toBeVisible();
});

test.describe("a plain message and a way on", () => {
  test.use({ expectedErrors: /./ });

  for (const [what, alter, message] of [
    ["the wasm is missing", (path, body) => (path.endsWith(".wasm") ? null : body), "could not be downloaded"],
    ["the script is missing", (path, body) => (path.endsWith(".js") ? null : body), "could not be downloaded"],
    ["the wasm is cut short", (path, body) => (path.endsWith(".wasm") ? body.subarray(0, 9999) : body), "incomplete"],
  ]) {
    test(`when ${what}`, async ({ player, page, site }) => {
      site.alter = alter;
      await page.goto(`${site.url}#/lotto`);
      await expect(page.getByRole("alert")).toContainText(message);
      site.alter = (_, body) => body;
      await player.press("Reload");
      await expect(player.button("Quick pick")).toBeVisible();
    });
  }

  test("when a captive portal's page was cached in place of the script", async ({ player, page, site }) => {
    site.alter = (path, body) => (path.startsWith("app-") && path.endsWith(".js") ? Buffer.from("<h1>Log in") : body);
    await page.goto(`${site.url}#/lotto`);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    site.alter = (_, body) => body;
    await player.press("Reload");
    await expect(player.button("Quick pick")).toBeVisible();
  });

  test("without WebAssembly", async ({ page, site }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("no WebAssembly");
  });

  test("from a file", async ({ page }) => {
    await page.goto(pathToFileURL("dist/index.html").href);
    await expect(page.getByRole("alert")).toContainText("Put this folder on any web server");
  });

  test("after a panic, with the game kept", async ({ player, page }) => {
    await player.open("#/lotto");
    await player.press("Quick pick");
    const picks = await player.balls("Your numbers");
    await page.evaluate(() => {
      Node.prototype.insertBefore = Node.prototype.appendChild = () => {
        throw new Error("broken on purpose");
      };
    });
    await player.press("How to play");
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
    await player.press("Reload");
    await expect(player.button("Draw")).toBeFocused();
    await expectBalls(player, "Your numbers", picks);
  });

  test("the policy refuses code and data from elsewhere", async ({ player, page }) => {
    await player.open();
    const blocked = await page.evaluate(async () => {
      const directives = [];
      const both = new Promise((done) =>
        addEventListener(
          "securitypolicyviolation",
          (event) => directives.push(event.effectiveDirective) === 2 && done(),
        ),
      );
      document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = 1" }));
      // The same test server, under another origin's name.
      await fetch(location.href.replace("127.0.0.1", "localhost")).catch(() => {});
      await both;
      return directives;
    });
    expect(blocked).toEqual(["script-src-elem", "connect-src"]);
  });
});
