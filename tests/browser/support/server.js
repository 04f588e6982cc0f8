// Serves dist/ as a plain static host would: from a sub-path, gzipped, under a strict policy.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const BASE = "/some/sub-path/";
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; " +
  "img-src 'self' data:; style-src 'self'; manifest-src 'self'; base-uri 'none'";
const TYPES = {
  ".bin": "application/octet-stream",
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The built site: a map from path to contents. */
export function readSite() {
  const entries = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(DIST, path).replaceAll("\\", "/"), readFileSync(path)]));
}

const built = readSite();
const zipped = new WeakMap();

/** Starts a server whose `files` a test may change, and whose `sent` lists what it has served. */
export async function serve() {
  const site = { files: new Map(built), sent: [], isDown: false, hasIndex: true };
  const server = createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.slice(BASE.length) || (site.hasIndex && "index.html");
    const file = pathname.startsWith(BASE) && site.files.get(path);
    if (!file) return response.writeHead(404).end();
    if (!zipped.has(file)) zipped.set(file, gzipSync(file));
    site.sent.push({ path, bytes: zipped.get(file).length });
    const headers = { "content-type": TYPES[extname(path)], "content-encoding": "gzip" };
    response.writeHead(200, { ...headers, "content-security-policy": POLICY }).end(zipped.get(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
