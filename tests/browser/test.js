// Every test gets the release build on a host of its own and a paused clock. It fails on a console
// error or on a request to another origin.
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/lib/static-server.js";
import { pauseClock } from "./clock.js";
import { Player } from "./player.js";
import { inLanguage } from "./translated.js";

export { expect };

/** Whether this is `scripts/test --all`. */
export const ALL = Boolean(process.env.HUNCH_ALL);

/** For `test.use`. The quick check otherwise runs under reduced motion, where a draw is instant. */
export const WITH_MOTION = { contextOptions: { reducedMotion: "no-preference" } };

export const test = base.extend({
  /** For tests that break something on purpose. */
  expectedErrors: [null, { option: true }],

  /** The translation that the page is expected to be in. */
  language: [null, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve("dist");
    await use(site);
    site.close();
  },

  /** Pauses a context's clock and watches it for errors. */
  prepare: async ({ site, expectedErrors }, use) => {
    const errors = [];
    await use(async (context) => {
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("request", (request) => {
        if (/^http/.test(request.url()) && !request.url().startsWith(site.url))
          errors.push(`request to ${request.url()}`);
      });
      await pauseClock(context);
    });
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },

  player: async ({ context, page, site, prepare, language }, use) => {
    await prepare(context);
    await use(new Player(page, site.url, language ? inLanguage(language) : undefined));
  },

  /** Gives a player with storage of their own, who opens `url`. */
  otherDevice: async ({ browser, site, prepare }, use) => {
    const contexts = [];
    await use(async (url = site.url) => {
      const context = await browser.newContext();
      contexts.push(context);
      await prepare(context);
      return new Player(await context.newPage(), url);
    });
    for (const context of contexts) await context.close();
  },
});

export const expectBalls = (player, list, numbers) => expect(player.items(list)).toHaveText(numbers.map(String));
