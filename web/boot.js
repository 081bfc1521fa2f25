// Starts the app, and says why when it cannot. It is inlined in the page's head, so it runs
// before the first paint, and from file:// too.
/* global HUNCH_LANGUAGE */
(() => {
  const root = document.documentElement;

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

  /** @param {string} id */
  const address = (id) => /** @type {HTMLLinkElement} */ (element(id)).href;

  /** A bad copy, such as a captive portal's page, may be in the HTTP cache, where a reload would find it again. */
  async function reloadAfresh() {
    const refetch = async (/** @type {string} */ id) => (await fetch(address(id), { cache: "reload" })).blob();
    await Promise.allSettled(["#app-script", "#app-wasm"].map(refetch));
    location.reload();
  }

  /** @param {string} message */
  function fail(message) {
    if (root.dataset.state === "failed") return;
    root.dataset.state = "failed";
    // An open dialog would leave the message inert.
    element("#app").remove();
    element("#start-up p").textContent = HUNCH_LANGUAGE.translate(message);
    element("#start-up p").setAttribute("role", "alert");
    element("#start-up button").addEventListener("click", reloadAfresh);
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
    const route = location.hash.match(/^#\/*([a-z]*)/i)?.[1].toLowerCase();
    const named = element(`#start-up [data-route="${route}"]`) ?? element('#start-up [data-route=""]');
    for (const name of document.querySelectorAll("#start-up [data-route]"))
      name.toggleAttribute("hidden", name !== named);
  }

  /** @param {unknown} error */
  function failIfFromWasm(error) {
    if (error instanceof Error && /wasm/.test(error.stack ?? "")) fail(FAILURES.panic);
  }

  /**
   * The page fetches the wasm itself, because Safari would download a preload and then ignore it.
   * What will not compile as it streams is left to the app's script, which copes or says why.
   */
  async function fetchWasm() {
    const response = await fetch(address("#app-wasm")).catch(() => Response.error());
    return WebAssembly.compileStreaming(response.clone()).catch(() => response);
  }
  // In a release the link comes before this script, so the work can start at once.
  const canStart = element("#app-wasm") && location.protocol !== "file:" && typeof WebAssembly === "object";
  const earlyWasm = canStart ? fetchWasm() : undefined;

  async function start() {
    nameRoute();
    addEventListener("hashchange", nameRoute);
    await HUNCH_LANGUAGE.loaded;
    if (location.protocol === "file:") return fail(FAILURES.file);
    if (typeof WebAssembly !== "object") return fail(FAILURES.wasm);
    try {
      const app = await import(address("#app-script"));
      await app.default({ module_or_path: earlyWasm ?? fetchWasm() });
    } catch (error) {
      if (origin === "null") return fail(FAILURES.sandbox);
      return fail(error instanceof WebAssembly.CompileError ? FAILURES.unreadable : FAILURES.download);
    }
    // Without a service worker, as on plain HTTP, the games still play while online.
    await keepOffline().catch(() => {});
  }

  /** Installs this build for offline play, and offers any newer one. */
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
      if (registration.waiting && registration.active) dispatchEvent(new Event("hunch:update-ready"));
    };
    function watch() {
      const worker = registration.installing;
      worker?.addEventListener("statechange", () => {
        offer();
        const isNoneKept = worker.state === "redundant" && !registration.active;
        if (isNoneKept) dispatchEvent(new Event("hunch:offline-failed"));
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

  root.dataset.state = "loading";
  root.toggleAttribute("data-framed", window !== top);
  applySavedTheme();
  followRoute();
  addEventListener("hashchange", followRoute);
  addEventListener("hunch:panic", () => fail(FAILURES.panic));
  addEventListener("error", (event) => failIfFromWasm(event.error));
  addEventListener("unhandledrejection", (event) => failIfFromWasm(event.reason));
  addEventListener("DOMContentLoaded", start);
})();
