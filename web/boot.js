// Starts the app, and says why when it cannot. It is inlined in the page's head, so it runs
// before the first paint, and from file:// too.
(() => {
  const root = document.documentElement;

  const FAILURES = {
    file: "Hunch cannot run straight from a file. Put this folder on any web server, or run “python3 -m http.server” in it and open http://localhost:8000.",
    wasm: "This browser has no WebAssembly, which Hunch needs. Turn it on, or open this page in a recent Chrome, Edge, Firefox or Safari.",
    unreadable:
      "Hunch’s download was incomplete, or this browser is too old to run it. Reload, or try a recent Chrome, Edge, Firefox or Safari.",
    download: "Hunch could not be downloaded. Check the connection, then reload.",
    panic: "Something went wrong, and Hunch has stopped. Your saved games are safe: reload to carry on.",
  };

  /** @param {string} selector */
  const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

  /** @type {() => Promise<unknown>} */
  let refetch = () => Promise.resolve();

  /** @param {string} message */
  function fail(message) {
    if (root.dataset.state === "failed") return;
    root.dataset.state = "failed";
    // An open dialog would leave the message inert.
    element("#app").remove();
    element("#start-up p").textContent = message;
    element("#start-up p").setAttribute("role", "alert");
    element("#start-up button").addEventListener("click", () => refetch().finally(() => location.reload()));
    element("#start-up button").focus();
  }

  function applySavedTheme() {
    try {
      root.dataset.theme = JSON.parse(localStorage.getItem("hunch:save") ?? "").settings.theme;
    } catch {
      // There is no save, or none that can be read. The app deals with that.
    }
  }

  /** Until the app runs, any route but home shows the loading state. */
  function followRoute() {
    root.toggleAttribute("data-away", /^#\/*[^/?]/.test(location.hash));
  }

  /** @param {unknown} error */
  function failIfFromWasm(error) {
    if (error instanceof Error && /wasm/.test(error.stack ?? "")) fail(FAILURES.panic);
  }

  async function start() {
    if (location.protocol === "file:") return fail(FAILURES.file);
    if (typeof WebAssembly !== "object") return fail(FAILURES.wasm);
    /** @param {string} id */
    const address = (id) => /** @type {HTMLLinkElement} */ (element(id)).href;
    try {
      const app = await import(address("#app-script"));
      await app.default({ module_or_path: address("#app-wasm") });
    } catch (error) {
      // A bad copy may be in the HTTP cache, where a reload would find it again.
      if (error instanceof WebAssembly.CompileError)
        refetch = () => fetch(address("#app-wasm"), { cache: "reload" }).then((wasm) => wasm.blob());
      return fail(error instanceof WebAssembly.CompileError ? FAILURES.unreadable : FAILURES.download);
    }
    // Without a service worker, as on plain HTTP, the games still play while online.
    await keepOffline().catch(() => {});
  }

  /** Installs this build for offline play, and offers any newer one. */
  async function keepOffline() {
    if (!document.querySelector("meta[name=release]")) return;
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });

    const offer = () => {
      if (registration.waiting && registration.active) dispatchEvent(new Event("hunch:update-ready"));
    };
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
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
  applySavedTheme();
  followRoute();
  addEventListener("hashchange", followRoute);
  addEventListener("hunch:panic", () => fail(FAILURES.panic));
  addEventListener("error", (event) => failIfFromWasm(event.error));
  addEventListener("unhandledrejection", (event) => failIfFromWasm(event.reason));
  addEventListener("DOMContentLoaded", start);
})();
