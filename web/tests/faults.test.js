// Whatever goes wrong, the page says so or recovers.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { SITE, Visit, description } from "./browser.js";

/** The browser itself reports a failed download in the console. */
function allowFailedDownloads(visit) {
  visit.expectedError = /^Failed to load resource/;
}

function packWith(file) {
  return description().packs.find(({ files }) => files.some(([path]) => path === file)).url;
}

test("with neither WebGL2 nor WebGPU, it says so", async (t) => {
  const visit = await Visit.start(t, { args: ["--disable-webgl2", "--disable-webgl"] });
  await visit.page.goto(visit.root);
  await visit.says("needs WebGL2 or WebGPU");
});

test("a first download that is cut short or damaged is reported, and tried again", async (t) => {
  const visit = await Visit.start(t);
  allowFailedDownloads(visit);
  const faults = [(contents) => contents.subarray(0, contents.length >> 1), (contents) => Buffer.from(contents).fill(7, 90_000, 90_010)];
  visit.intercept = (path, response, contents) => path === description().game.wasm.url && faults.length > 0 && response.end(faults.shift()(contents));
  await visit.page.goto(visit.root);
  await visit.says("A download failed or was cut short");
  await visit.page.locator("#cover").waitFor({ state: "hidden" });
  assert.equal(faults.length, 0);
  await visit.hasPicture();
});

test("a stage that will not download waits, can be given up, and starts once it has come", async (t) => {
  const visit = await Visit.start(t);
  allowFailedDownloads(visit);
  visit.intercept = (path, response) => path === packWith("sprites/canyon/borer.png") && response.destroy();
  await visit.open();
  await visit.press("Down Down Down Enter Right Enter", "Loading");
  await visit.press("Escape", "Practice");
  await visit.press("Enter", "Loading");
  visit.intercept = () => false;
  await visit.shows("Red Canyon");
});

test("a cached page of an old release says to reload, and no other file keeps its name through a change", async (t) => {
  const visit = await Visit.start(t);
  allowFailedDownloads(visit);
  for (const [isGone, message] of [[/\.bin$/, "has probably been updated"], [/\.js$/, "could not be loaded"]]) {
    visit.intercept = (path, response) => isGone.test(path) && response.writeHead(404).end();
    await visit.page.goto(visit.root);
    await visit.says(message);
  }
  const fixedNames = readdirSync(SITE, { recursive: true }).filter((path) => path.includes(".") && !/[0-9a-f]{16}/.test(path));
  assert.deepEqual(fixedNames.sort(), ["NOTICES.txt", "editor/index.html", "hitframe-pack.json", "index.html"]);
});

test("with blocked storage it says so, and plays", async (t) => {
  const visit = await Visit.start(t);
  await visit.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await visit.page.goto(visit.root);
  await visit.says("does not let the page store anything");
  await visit.page.locator("#cover").waitFor({ state: "hidden" });
  await visit.startGame();
});

test("with full storage it says so, and plays on", async (t) => {
  const visit = await Visit.start(t);
  const session = await visit.context.newCDPSession(visit.page);
  await visit.page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      return put.call(this, { ...value, filler: crypto.getRandomValues(new Uint8Array(60_000)) }, key);
    };
  });
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(visit.root).origin, quotaSize: 30_000 });
  await visit.open();
  await visit.press("Enter Right");
  await visit.says("storage is full");
  await visit.press("Enter Enter", "Lesson");
});

test("an error in the middle of a frame is shown, and leaves no frozen picture", async (t) => {
  const visit = await Visit.start(t);
  await visit.open();
  await visit.page.evaluate(() => {
    WebGL2RenderingContext.prototype.drawArraysInstanced = WebGL2RenderingContext.prototype.scissor.bind(null);
  });
  await visit.says("Hitframe has stopped");
  assert.match(visit.errors.splice(0).join(), /TypeError/);
});

test("a lost WebGL context pauses the game, which goes on when it is back", async (t) => {
  const visit = await Visit.start(t);
  await visit.open();
  await visit.startGame();
  const context = await visit.page.evaluateHandle(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"));
  await context.evaluate((context) => context.loseContext());
  await visit.says("The graphics have stopped");
  await visit.shows("Paused");
  await context.evaluate((context) => context.restoreContext());
  await visit.page.locator("#cover").waitFor({ state: "hidden" });
  await visit.press("Enter", "Coast at Dawn");
  await visit.hasPicture();
});
