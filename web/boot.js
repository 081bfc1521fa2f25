// Runs whichever of the two builds the address needs, and says why when it cannot. It is inlined in the
// page's head, so it runs before the first paint, and from file:// too.
/* global HUNCH_LANGUAGE */
(() => {
  const root = document.documentElement;
  /** As in src/storage/header.rs. Only the tools can migrate an older save. */
  const SAVE_FORMAT = 4;

  /** Marks a text for translators. @param {string} english */
  const msgid = (english) => english;

  const FAILURES = {
    file: msgid(
      "Hunch cannot run straight from a file. Put this folder on any web server, or run “python3 -m http.server” in it and open http://localhost:8000.",
    ),
    wasm: msgid(
      "This browser has no WebAssembly, which Hunch needs. Turn it on, or open this page in a recent Chrome, Edge, Firefox or Safari.",
    ),
    unreadable: msgid(
      "Hunch’s download was incomplete, or this browser is too old to run it. Reload, or try a recent Chrome, Edge, Firefox or Safari.",
    ),
    download: msgid("Hunch could not be downloaded. Check the connection, then reload."),
    sandbox: msgid(
      "The page around Hunch keeps it in a sandbox where it cannot load. Add “allow-same-origin” to the frame, or open Hunch in a tab of its own.",
    ),
    panic: msgid("Something went wrong, and Hunch has stopped. Your saved games are safe: reload to carry on."),
  };

  /** @param {string} selector */
  const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

  /** @typedef {"games" | "tools"} BuildName */
  /** @typedef {{ run(handover?: string): Promise<string> }} Build */

  /** Its script and its wasm. @param {BuildName} name */
  function filesOf(name) {
    const inFolder = (/** @type {string} */ file) => element("meta[name=tools]").getAttribute("content") + file;
    const linked = (/** @type {string} */ id) => /** @type {HTMLLinkElement} */ (element(id)).href;
    return name === "games" ? ["#app-script", "#app-wasm"].map(linked) : ["tools.js", "tools_bg.wasm"].map(inFolder);
  }

  /** A bad copy, such as a captive portal's page, may be in the HTTP cache, where a reload would find it again. */
  async function reloadAfresh() {
    await Promise.allSettled(filesOf(current).map(async (file) => (await fetch(file, { cache: "reload" })).blob()));
    location.reload();
  }

  /** @param {string} message */
  function fail(message) {
    if (root.dataset.state === "failed") return;
    root.dataset.state = "failed";
    // An open dialog would leave the message inert.
    element("#app").replaceChildren();
    element("#start-up .failure").textContent = HUNCH_LANGUAGE.translate(message);
    element("#start-up .failure").setAttribute("role", "alert");
    element("#start-up button").onclick = reloadAfresh;
    if (window === top) element("#start-up button").focus();
  }

  function applySavedTheme() {
    const themeOfFormat1 = () => JSON.parse(localStorage.getItem("hunch:save") ?? "").settings.theme;
    try {
      root.dataset.theme = JSON.parse(localStorage.getItem("hunch:setting:theme") ?? "null") ?? themeOfFormat1();
    } catch {
      // There is no save, or none that can be read. The app deals with that.
    }
  }

  /** Until the app runs, any route but home shows the loading state. */
  function followRoute() {
    root.toggleAttribute("data-away", /^#\/*[^/?]/.test(location.hash));
  }

  function nameRoute() {
    const route = location.hash.match(/^#\/*([a-z-]*)/i)?.[1].toLowerCase();
    const named = element(`#start-up [data-route="${route}"]`) ?? element('#start-up [data-route=""]');
    for (const name of document.querySelectorAll("#start-up [data-route]"))
      name.toggleAttribute("hidden", name !== named);
  }

  /** @param {unknown} error */
  function failIfFromWasm(error) {
    if (error instanceof Error && /wasm/.test(error.stack ?? "")) fail(FAILURES.panic);
  }

  /** Only a guess, to save a download: a build that finds that it is the wrong one hands over. @returns {BuildName} */
  function firstBuild() {
    if (/^#\/*(lab|lesson|saved|settings|stats|teachers)\b/i.test(location.hash)) return "tools";
    try {
      return JSON.parse(localStorage.getItem("hunch:save") ?? "{}").format < SAVE_FORMAT ? "tools" : "games";
    } catch {
      return "games";
    }
  }

  /**
   * The page fetches the wasm itself, because Safari would download a preload and then ignore it.
   * What will not compile as it streams is left to the build's script, which copes or says why.
   * @param {string} address
   */
  async function fetchWasm(address) {
    const response = await fetch(address).catch(() => Response.error());
    return WebAssembly.compileStreaming(response.clone()).catch(() => response);
  }

  /** @type {Partial<Record<BuildName, Promise<Build>>>} */
  const builds = {};
  let failures = 0;

  /** @param {BuildName} name @returns {Promise<Build>} */
  async function download(name) {
    const [script, wasm] = filesOf(name);
    const module_or_path = fetchWasm(wasm);
    // A browser remembers an import that failed, so another try needs another address.
    const build = await import(failures ? `${script}?${failures}` : script);
    await build.default({ module_or_path });
    return build;
  }

  /** Runs one build until it hands over to the other, and so on for as long as the page is open. */
  async function runBuilds() {
    for (let handover; ; current = current === "games" ? "tools" : "games") {
      try {
        const build = await (builds[current] ??= download(current));
        // Each build's Yew marks the element that it draws in as its own.
        element("#app").replaceWith(element("#app").cloneNode());
        handover = await build.run(handover);
      } catch (error) {
        const isUnreadable = error instanceof WebAssembly.CompileError;
        fail(origin === "null" ? FAILURES.sandbox : isUnreadable ? FAILURES.unreadable : FAILURES.download);
        delete builds[current];
        failures++;
        // Back leads to the build that has run, with whatever it could not store.
        await new Promise((done) => addEventListener("hashchange", done, { once: true }));
      }
      root.dataset.state = "loading";
      element("#home").hidden = false;
      followRoute();
    }
  }

  /** Events that no build was there to hear. @type {string[]} */
  const untold = [];

  /** @param {string} name */
  function tell(name) {
    if (root.dataset.state === "ready") dispatchEvent(new Event(name));
    else untold.push(name);
  }

  function showReady() {
    if (root.dataset.state === "loading") root.dataset.state = "ready";
    untold.splice(0).forEach(tell);
  }

  async function start() {
    nameRoute();
    addEventListener("hashchange", nameRoute);
    await HUNCH_LANGUAGE.loaded;
    if (location.protocol === "file:") return fail(FAILURES.file);
    if (typeof WebAssembly !== "object") return fail(FAILURES.wasm);
    await runBuilds();
  }

  /** Installs this release for offline play, and offers any newer one. */
  async function keepOffline() {
    if (!element("meta[name=release]").getAttribute("content")) return;
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });

    // A build that is waiting needs it too, since it may take over offline.
    const keepLanguage = () => {
      const { tag } = HUNCH_LANGUAGE.current();
      if (tag !== "en") for (const worker of [registration.active, registration.waiting]) worker?.postMessage({ tag });
    };

    const offer = () => {
      keepLanguage();
      if (registration.waiting && registration.active) tell("hunch:update-ready");
    };
    function watch() {
      const worker = registration.installing;
      worker?.addEventListener("statechange", () => {
        offer();
        const isNoneKept = worker.state === "redundant" && !registration.active;
        if (isNoneKept) tell("hunch:offline-failed");
      });
    }
    registration.addEventListener("updatefound", watch);
    addEventListener("hunch:language", keepLanguage);
    watch();
    offer();

    addEventListener("hunch:update", () => {
      // With none waiting, another tab has already let the new build in.
      if (!registration.waiting) return location.reload();
      registration.waiting.addEventListener("statechange", () => location.reload());
      registration.waiting.postMessage("take-over");
    });
    // An installed app can stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  let current = firstBuild();
  // In a release the links come before this script, so the work can start at once.
  if (element("#app-wasm") && location.protocol !== "file:" && typeof WebAssembly === "object")
    (builds[current] = download(current)).catch(() => {});

  root.dataset.state = "loading";
  root.toggleAttribute("data-framed", window !== top);
  applySavedTheme();
  followRoute();
  addEventListener("hashchange", followRoute);
  addEventListener("hunch:ready", showReady);
  // This fetches the other build. Without a service worker, as on plain HTTP, the site still works online.
  addEventListener("hunch:ready", () => keepOffline().catch(() => {}), { once: true });
  addEventListener("hunch:panic", () => fail(FAILURES.panic));
  addEventListener("error", (event) => failIfFromWasm(event.error));
  addEventListener("unhandledrejection", (event) => failIfFromWasm(event.reason));
  addEventListener("DOMContentLoaded", start);
})();
