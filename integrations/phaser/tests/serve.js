// Serves the folder `integrations` to this computer alone. Run by itself, it prints the example's address.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

export async function serve() {
  const server = createServer(async (request, response) => {
    try {
      // Parsing the address takes out every `..`.
      const path = new URL(request.url, "http://127.0.0.1").pathname;
      const contents = await readFile(join(ROOT, path));
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(contents);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, example: `http://127.0.0.1:${server.address().port}/phaser/example/index.html` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log((await serve()).example);
