import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

/** The text of each printed page. */
export async function printed(page, format) {
  const pdf = await getDocument({ data: new Uint8Array(await page.pdf({ format })) }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    const words = items.map((item) => item.str.trim()).filter(Boolean);
    pages.push(words.join(" "));
  }
  return pages;
}
