// A static host as strict as GitHub Pages: a sub-path, gzip, max-age=600 and real 404s.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { shortHash } from "./files.js";

const BASE = "/some/school/hunch/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @type {Map<string, Buffer>} By hash. Compressing takes longer than a real host would. */
const compressed = new Map();

/**
 * Serves `folder` on this machine. Setting `site.folder` deploys another build over it, and
 * `site.alter` can change or withhold a file.
 * @param {string} folder
 */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    // Browsers ask for this beside any page that names no icon, such as a picture opened alone.
    if (pathname === "/favicon.ico") return void response.writeHead(204).end();
    const path = pathname.slice(BASE.length) || "index.html";
    const stored = pathname.startsWith(BASE) ? await readFile(join(site.folder, path)).catch(() => null) : null;
    const body = stored && (await site.alter(path, stored));
    if (site.allowsOtherOrigins) response.setHeader("Access-Control-Allow-Origin", "*");
    if (!body) {
      const page = await readFile(join(site.folder, "404.html")).catch(() => "Not found");
      return void response.writeHead(404, { "Content-Type": TYPES[".html"] }).end(page);
    }
    site.served.push(path);
    const key = shortHash(body);
    if (!compressed.has(key)) compressed.set(key, gzipSync(body));
    const headers = {
      "Content-Type": TYPES[extname(path)],
      "Content-Encoding": "gzip",
      "Cache-Control": "max-age=600",
    };
    response.writeHead(200, headers).end(compressed.get(key));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    /** As GitHub Pages does. */
    allowsOtherOrigins: true,
    /** @type {string[]} The path of each file sent, in order. */
    served: [],
    url: `http://127.0.0.1:${port}${BASE}`,
    /** @type {(path: string, body: Buffer) => Buffer | null | Promise<Buffer | null>} */
    alter: (_, body) => body,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
