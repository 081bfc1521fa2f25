import { isSnap, sharedFolder } from "./snap.js";

// scripts/setup finds the browser and names it in HUNCH_CHROMIUM. Without it, Playwright uses its own.
const executablePath = process.env.HUNCH_CHROMIUM || undefined;

const DISABLED_FEATURES = [
  // Each new window would load these pages and start a spare process, which doubles a short test's time.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
  // Chromium reads only the last such list, so it must repeat what matters here of Playwright's own.
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
  ...["SuppressFullscreenFromUnfocusedView", "MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying"],
];

export const launchOptions = {
  executablePath,
  args: [`--disable-features=${DISABLED_FEATURES.join(",")}`],
  downloadsPath: executablePath && isSnap(executablePath) ? sharedFolder("chromium") : undefined,
};
