/**
 * Stops time for every page of a context, so that no timer can race a test. `player.wait` moves it.
 * Events take their time stamps from this clock, and Yew never puts a render off while it stands still.
 */
export async function pauseClock(context) {
  await context.clock.install({ time: "2026-01-01" });
  await context.clock.pauseAt("2026-01-02");
}
