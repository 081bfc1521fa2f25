// What the chapters share.

export const FITS = { fits: true };

/** Opens a dialog, looks at it, and closes it. `section` names a part of it to open first. */
export async function lookInDialog(player, look, button, state, section) {
  await player.press(button);
  if (section) await player.dialog.getByText(player.say(section)).click();
  await look(state);
  await player.page.keyboard.press("Escape");
  await player.dialog.waitFor({ state: "detached" });
}

export async function lookAtStatistics(player, look, state) {
  await player.open("#/stats");
  await look(state);
}
