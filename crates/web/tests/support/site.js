// A plain static host on loopback, which serves a folder from a sub-path.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const PREFIX = "/games/2048/";

/** Like some hosts, it does not know WebAssembly.
 * @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export class Site {
  /** Contents by path, which a test may change.
   * @type {Map<string, Buffer>} */
  files = new Map();
  /** The path of each file that was sent.
   * @type {string[]} */
  sent = [];
  /** While set, every connection is cut. */
  isDown = false;
  /** While set, a network is sent only in part, and never ends. */
  stallsNetworks = false;
  /** Where a request for a path is sent on to.
   * @type {Map<string, string>} */
  redirects = new Map();
  url = "";
  #server = createServer((request, response) => {
    if (this.isDown) return response.destroy();
    const { pathname } = new URL(request.url ?? "", this.url);
    const target = this.redirects.get(pathname.slice(PREFIX.length));
    if (target !== undefined) return response.writeHead(308, { Location: PREFIX + target }).end();
    const path = pathname.startsWith(PREFIX) ? pathname.slice(PREFIX.length) || "index.html" : "";
    const body = this.files.get(path);
    if (!body) return response.writeHead(404).end();
    this.sent.push(path);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type });
    const stalls = this.stallsNetworks && path.startsWith("network-");
    return stalls ? response.write(body.subarray(0, 1000)) : response.end(body);
  });

  /** @param {string} folder */
  static async serve(folder = join(ROOT, "target/web")) {
    const site = new Site();
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      const path = join(folder, name);
      if (statSync(path).isFile()) site.files.set(name.replaceAll(sep, "/"), readFileSync(path));
    }
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${site.#server.address().port}${PREFIX}`;
    return site;
  }

  close() {
    this.#server.closeAllConnections();
    this.#server.close();
  }
}
