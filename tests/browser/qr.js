import jsQR from "jsqr";

/** What the QR code on the page says, as a camera would read it. */
export async function scan(page) {
  const picture = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const { data, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return {
        data: canvas.getImageData(0, 0, image.width, image.height).data,
        width: image.width,
        height: image.height,
      };
    },
    [...picture],
  );
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}
