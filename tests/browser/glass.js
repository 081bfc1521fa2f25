// Raw touches, as a phone sends them.

export async function middle(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Like Android, it gives each new finger the lowest id that is free. */
export async function glassOf(page) {
  const cdp = await page.context().newCDPSession(page);
  const fingers = new Set();
  const send = (type, touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  const glass = {
    /** Takes a place or a locator, and gives the finger. */
    async down(where) {
      const id = [0, 1, 2].find((id) => [...fingers].every((finger) => finger.id !== id));
      const finger = { ...("x" in where ? where : await middle(where)), id };
      await send("touchStart", [...fingers.add(finger)]);
      return finger;
    },
    async up(finger) {
      fingers.delete(finger);
      await send("touchEnd", [finger]);
    },
    tap: async (where) => glass.up(await glass.down(where)),
    /** Each move is a finger, and how far it goes across and down. */
    async slide(...moves) {
      for (let step = 0; step < 10; step++) {
        for (const [finger, x, y] of moves) Object.assign(finger, { x: finger.x + x / 10, y: finger.y + y / 10 });
        await send("touchMove", [...fingers]);
      }
    },
    async swipe(where, x, y) {
      const finger = await glass.down(where);
      await glass.slide([finger, x, y]);
      await glass.up(finger);
    },
    zoom: (pageScaleFactor) => cdp.send("Emulation.setPageScaleFactor", { pageScaleFactor }),
  };
  return glass;
}
