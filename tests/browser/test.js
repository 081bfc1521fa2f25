// Every test gets the release build on a host of its own, and fails on a console error or on a
// request to another origin.
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/lib/static-server.js";
import { Player } from "./player.js";
import { inLanguage } from "./translated.js";

export { expect };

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

  player: async ({ context, page, site, expectedErrors, language }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(site.url))
        errors.push(`request to ${request.url()}`);
    });
    await use(new Player(page, site.url, language ? inLanguage(language) : undefined));
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});
