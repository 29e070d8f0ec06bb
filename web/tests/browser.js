// Serves the site as the plainest of hosts would, and drives it in headless Chromium.
//
// `SITE` is the folder that `web/build` wrote. `HITFRAME` is the desktop's program, and `CHROMIUM` the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = process.env.SITE ?? join(CHECKOUT, "target/site");
const HITFRAME = process.env.HITFRAME ?? join(CHECKOUT, "target/debug/hitframe");
const CHROMIUM = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();

const SUBFOLDER = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
const PATIENCE = Number(process.env.PATIENCE ?? 90_000);
const WEBGPU = [
  "--enable-unsafe-webgpu",
  "--use-webgpu-adapter=swiftshader",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
];

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** What the site's pages say of it. */
export function description() {
  return JSON.parse(readFileSync(join(SITE, "index.html"), "utf8").match(/id="site">(.*)<\/script>/)[1]);
}

/** Runs the desktop's program, and gives what it printed. It throws if that fails. */
export function hitframe(...args) {
  return execFileSync(HITFRAME, args, { encoding: "utf8" });
}

/** The first player's steering and buttons in each tick, as `docs/replays.md` describes the file. */
export function ticksOf(replay) {
  const file = readFileSync(replay);
  const bytes = gunzipSync(file.subarray(12));
  const columns = bytes.subarray(bytes.indexOf(10, bytes.indexOf(10) + 1) + 1);
  const count = columns.length / (file.readUInt16LE(8) < 3 ? 5 : 10);
  const tick = (_, at) => ({ x: columns.readInt8(at), y: columns.readInt8(count + at), buttons: columns[2 * count + at] });
  return Array.from({ length: count }, tick);
}

/** Tries again and again until there is a result. */
export async function eventually(what, attempt) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  assert.fail(`waited in vain for ${what}`);
}

/** One browser with an empty profile, and a host of its own. */
export class Visit {
  /** The paths that the host has been asked for. */
  requests = [];
  /** The errors in the console, and the requests that went elsewhere. The test fails if any are left at its end. */
  errors = [];
  /** The console's errors that match this do not count. */
  expectedError;
  /** A test may set this to answer a request itself, and then returns true. */
  intercept = () => false;
  folder = mkdtempSync(join(tmpdir(), "hitframe-"));

  static async start(test, { webgpu = false, args = [], site = SITE, title = "Hitframe", ...options } = {}) {
    const visit = new Visit();
    visit.site = site;
    visit.title = title;
    const server = createServer((request, response) => visit.#serve(request, response)).listen(0, "127.0.0.1");
    await once(server, "listening");
    visit.root = `http://127.0.0.1:${server.address().port}${SUBFOLDER}`;
    const browser = await chromium.launch({ executablePath: CHROMIUM, args: [...(webgpu ? WEBGPU : []), ...args] });
    test.after(async () => {
      await browser.close();
      server.closeAllConnections();
      server.close();
      rmSync(visit.folder, { recursive: true });
      assert.deepEqual(visit.errors, []);
    });
    visit.context = await browser.newContext({ viewport: { width: 360, height: 480 }, ...options });
    visit.context.setDefaultTimeout(PATIENCE);
    visit.context.on("console", (message) => {
      if (message.type() === "error" && !visit.expectedError?.test(message.text())) visit.errors.push(message.text());
    });
    visit.context.on("weberror", (error) => visit.errors.push(error.error().stack));
    visit.context.on("request", (request) => {
      const isOwn = request.url().includes(`:${server.address().port}/`) && request.method() === "GET";
      if (!isOwn) visit.errors.push(`${request.method()} ${request.url()}`);
    });
    visit.page = await visit.context.newPage();
    return visit;
  }

  #serve(request, response) {
    const path = new URL(request.url, this.root).pathname.replace(SUBFOLDER, "").replace(/(^|\/)$/, "$1index.html");
    this.requests.push(path);
    let contents;
    try {
      contents = readFileSync(join(this.site, path));
    } catch {
      response.statusCode = 404;
    }
    if (this.intercept(path, response, contents)) return;
    response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
    response.end(contents);
  }

  /** Opens a page of the site, and waits until it has drawn. */
  async open(path = "") {
    await this.page.goto(this.root + path);
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    await this.frames();
  }

  /** Waits until the game has had time for a tick and has drawn what follows. */
  frames(count = 3) {
    return this.page.evaluate(async (count) => {
      await new Promise((resolve) => setTimeout(resolve, 20));
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Waits for the screen whose name the page's title gives. */
  async shows(caption) {
    const title = caption ? `${this.title} - ${caption}` : this.title;
    try {
      await eventually(title, async () => this.errors.length > 0 || (await this.page.title()) === title);
    } finally {
      assert.equal(await this.page.title(), title, this.errors.join("\n"));
    }
    await this.frames();
  }

  /** Waits for the page's own cover or notices to say something. */
  says(text) {
    return this.page.getByText(text).waitFor();
  }

  async press(keys, caption) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
      await this.frames();
    }
    if (caption !== undefined) await this.shows(caption);
  }

  /** Presses Enter until a screen shows, for a dialog that may not be up yet. */
  async confirmUntil(caption) {
    await eventually(caption, async () => {
      if ((await this.page.title()) === `${this.title} - ${caption}`) return true;
      await this.press("Enter");
    });
  }

  /** A headless browser hides no tab, so this tells the page whether it is hidden. */
  setHidden(isHidden) {
    return this.page.evaluate((isHidden) => {
      const fake = (value) => ({ value, configurable: true });
      Object.defineProperties(document, { hidden: fake(isHidden), visibilityState: fake(isHidden ? "hidden" : "visible") });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  /** From the title into stage 1, on a first visit. */
  async startGame() {
    await this.press("Enter", "Choose your ship");
    await this.press("Enter Enter", "Lesson");
    await this.press("Escape", "Briefing");
    await this.press("Enter", "Coast at Dawn");
  }

  /** Drops files, which are given by name, on the page. */
  async drop(files) {
    const encoded = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]);
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of files) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      }
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, encoded);
    await this.frames(6);
  }

  /** Saves the downloads that an action brings to the scratch folder, and gives their paths. */
  async downloads(count, action) {
    const downloads = [];
    const collect = (download) => downloads.push(download);
    this.page.on("download", collect);
    await action();
    await eventually(`${count} downloads`, () => downloads.length >= count);
    await this.frames();
    this.page.off("download", collect);
    assert.equal(downloads.length, count);
    const paths = downloads.map((download) => join(this.folder, download.suggestedFilename()));
    await Promise.all(downloads.map((download, index) => download.saveAs(paths[index])));
    return paths;
  }

  /** The text of each stored file whose path starts so. */
  stored(prefix) {
    return this.page.evaluate(async (prefix) => {
      const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await resultOf(indexedDB.open("hitframe"))).transaction("files").objectStore("files");
      const entries = await resultOf(store.getAll(IDBKeyRange.bound(prefix, `${prefix}~`)));
      return entries.map((entry) => new TextDecoder().decode(entry.bytes));
    }, prefix);
  }

  /** Fails if the canvas is blank, or nearly so. */
  async hasPicture() {
    const { data } = PNG.sync.read(await this.page.screenshot());
    const colors = new Set(new Uint32Array(new Uint8Array(data).buffer));
    assert.ok(colors.size > 3000, `the page has only ${colors.size} colours`);
  }
}
