// Serves dist/ as a plain static host would: from a sub-path, gzipped, under a strict policy.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const BASE = "/some/sub-path/";
const policy = (relays) =>
  `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self' ${relays.join(" ")}; ` +
  "img-src 'self' data:; style-src 'self'; manifest-src 'self'; base-uri 'none'";
const TYPES = {
  ".bin": "application/octet-stream",
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** A built site: a map from path to contents. */
export function readSite(folder = "dist") {
  const root = fileURLToPath(new URL(`../../../${folder}`, import.meta.url));
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(root, path).replaceAll("\\", "/"), readFileSync(path)]));
}

const built = readSite();
const zipped = new WeakMap();

/** Starts a server whose `files` a test may change, and whose `sent` lists what it has served. */
export async function serve() {
  const site = { files: new Map(built), sent: [], isDown: false, hasIndex: true, allowed: [] };
  const stalls = new Map();
  const answer = (path, response) => {
    const file = site.files.get(path);
    if (!file) return response.writeHead(404).end();
    if (!zipped.has(file)) zipped.set(file, gzipSync(file));
    site.sent.push({ path, bytes: zipped.get(file).length });
    const headers = { "content-type": TYPES[extname(path)], "content-encoding": "gzip" };
    response.writeHead(200, { ...headers, "content-security-policy": policy(site.allowed) }).end(zipped.get(file));
  };
  const server = createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.startsWith(BASE) && (pathname.slice(BASE.length) || (site.hasIndex && "index.html"));
    if (stalls.has(path)) stalls.get(path).push(response);
    else answer(path, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.close = () => server.close().closeAllConnections();

  /** Names these relays in relays.json, and allows them in the policy. */
  site.list = (...relays) => {
    site.files.set("relays.json", Buffer.from(JSON.stringify(relays)));
    site.allowed.push(...relays);
  };

  /** Where a file that is loaded later is, in the release's folder. */
  site.pathOf = (name) => {
    const path = [...site.files.keys()].find((path) => path.endsWith(`/${name}`));
    if (!path) throw new Error(`the site has no ${name}`);
    return path;
  };

  /** Answers 404 for a file, until the function that this returns is called. */
  site.withhold = (name) => {
    const path = site.pathOf(name);
    const file = site.files.get(path);
    site.files.delete(path);
    return () => site.files.set(path, file);
  };

  /** Leaves the requests for a file `waiting`, until they are answered or refused. Later ones are served. */
  site.stall = (name) => {
    const [path, waiting] = [site.pathOf(name), []];
    stalls.set(path, waiting);
    const end = (reply) => () => stalls.delete(path) && waiting.forEach(reply);
    return {
      waiting,
      answer: end((response) => answer(path, response)),
      refuse: end((response) => response.writeHead(504).end()),
    };
  };

  /** Replaces the site with another release, as a host does: the old one's folder is gone. */
  site.publish = (next) => {
    const [old] = site.pathOf("net.bin").split("/");
    const renamed = (text) => text.replaceAll(old, next);
    const stamped = (path, file) => (["index.html", "sw.js"].includes(path) ? Buffer.from(renamed(`${file}`)) : file);
    site.files = new Map([...site.files].map(([path, file]) => [renamed(path), stamped(path, file)]));
  };

  /** Runs `script` first in each worker that starts from now on, where a page's init script cannot reach. */
  site.beforeWorkers = (script) => {
    const path = site.pathOf("worker_loader.js");
    site.files.set(path, Buffer.from(`(${script})();${site.files.get(path)}`));
  };
  return site;
}
