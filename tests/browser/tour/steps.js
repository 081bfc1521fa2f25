// What the chapters share.

export const FITS = { fits: true };

/** Opens a dialog, looks at it, and closes it. `sections` name the parts of it to open first. */
export async function lookInDialog(player, look, button, state, ...sections) {
  await player.press(button);
  for (const section of sections) await player.dialog.locator("summary").getByText(player.say(section)).click();
  await look(state);
  await player.page.keyboard.press("Escape");
  await player.dialog.waitFor({ state: "detached" });
}

export async function lookAtStatistics(player, look, state) {
  await player.open("#/stats");
  await look(state);
}
