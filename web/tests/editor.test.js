// The editor, as an artist meets it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";

import { PNG } from "pngjs";

import { Visit, eventually, hitframe, ticksOf } from "./browser.js";

const WINDOW = { viewport: { width: 1000, height: 600 } };
const SPRITE = `format = 1
image = "crab.png"

# The artist's own comment.
[animations.walk]
frames = [{ source = [0, 0, 32, 32], ticks = 6 }]
`;

const PROJECT = `format = 1
kinds.hurt.fields.stun = { type = "number", default = 3 }
export.on_save = true
`;

/** A sheet of two frames, each a square with a clear margin. */
function sheet() {
  const png = new PNG({ width: 64, height: 32 });
  for (let y = 4; y < 28; y++) {
    for (let x = 0; x < 64; x++) if (x % 32 >= 4 && x % 32 < 28) png.data.set([220, x * 3, 60, 255], (y * 64 + x) * 4);
  }
  return PNG.sync.write(png);
}

async function drawHurtBox(visit) {
  await visit.press("1");
  await visit.page.mouse.move(420, 220);
  await visit.page.mouse.down();
  await visit.page.mouse.move(490, 300, { steps: 3 });
  await visit.page.mouse.up();
  await visit.frames();
}

test("a PNG becomes a sprite, whose box outlasts a reload, and whose download the desktop accepts", async (t) => {
  const visit = await Visit.start(t, WINDOW);
  await visit.open("editor/");
  assert.match(await visit.page.title(), /^Hitframe - Editor - \S+$/, "it opens on an example");
  const picture = join(visit.folder, "crab.png");
  writeFileSync(picture, sheet());
  const chooser = visit.page.waitForEvent("filechooser");
  await visit.frames();
  await visit.press("Control+o");
  await (await chooser).setFiles(picture);
  await visit.confirmUntil("Editor - crab");
  await drawHurtBox(visit);
  await visit.shows("Editor - crab *");
  await eventually("a recovery copy", async () => (await visit.stored("saves/unsaved/")).join().includes("rect"));

  // A second tab leaves those edits alone.
  const first = visit.page;
  visit.page = await visit.context.newPage();
  await visit.open("editor/");
  assert.doesNotMatch(await visit.page.title(), /crab/);
  await visit.page.close();
  visit.page = first;

  await visit.open("editor/");
  await visit.confirmUntil("Editor - crab *");
  const [file] = await visit.downloads(1, () => visit.press("Control+s", "Editor - crab"));
  hitframe("check", file);
  const { frames } = Object.values(JSON.parse(hitframe("export", file)).animations)[0];
  assert.deepEqual(frames.map((frame) => frame.boxes.map((box) => box.kind)), [["hurt"], []]);
});

test("another tool's sheet is imported, and its new picture is downloaded with it", async (t) => {
  const visit = await Visit.start(t, WINDOW);
  await visit.open("editor/");
  const frame = (x) => ({ frame: { x, y: 0, w: 32, h: 32 }, duration: 100 });
  const atlas = { frames: { "walk 0": frame(0), "walk 1": frame(32) }, meta: { image: "sheet.png" } };
  await visit.drop({ "sheet.png": sheet(), "newt.json": JSON.stringify(atlas) });
  await visit.confirmUntil("Editor - newt");
  const files = await visit.downloads(2, () => visit.press("Control+s"));
  assert.deepEqual(files.map((file) => basename(file)).sort(), ["newt.png", "newt.toml"]);
  hitframe("check", join(visit.folder, "newt.toml"));
});

test("a sprite in an opened folder is saved in place and exported, but never over another program's change", async (t) => {
  const visit = await Visit.start(t, WINDOW);
  // No dialog can open in a headless browser, so the folder is one from the browser's private disk.
  await visit.page.addInitScript(() => {
    window.showDirectoryPicker = async () => (await navigator.storage.getDirectory()).getDirectoryHandle("art", { create: true });
  });
  const write = (name, bytes) =>
    visit.page.evaluate(async ([name, bytes]) => {
      const stream = await (await (await window.showDirectoryPicker()).getFileHandle(name, { create: true })).createWritable();
      await stream.write(bytes);
      await stream.close();
    }, [name, new Uint8Array(Buffer.from(bytes))]);
  const read = (name = "crab.toml") =>
    visit.page.evaluate(async (name) => (await (await (await window.showDirectoryPicker()).getFileHandle(name)).getFile()).text(), name);
  await visit.open("editor/");
  await write("crab.png", sheet());
  await write("crab.toml", SPRITE);
  await write("hitframe.toml", PROJECT);
  await visit.press("Control+Shift+o", "Editor - crab");
  await drawHurtBox(visit);
  await visit.press("Control+s", "Editor - crab");
  await eventually("the box to be saved", async () => (await read().catch(() => "")).includes("rect"));
  assert.match(await read(), /The artist's own comment/);
  await eventually("the export", async () => /"stun": 3/.test(await read("crab.hitframe.json").catch(() => "")));

  await write("crab.toml", `${SPRITE}# Changed elsewhere.\n`);
  await visit.press("Control+z", "Editor - crab *");
  const [file] = await visit.downloads(1, () => visit.press("Control+s"));
  await visit.says("another program has changed it");
  assert.equal(readFileSync(file, "utf8"), SPRITE);
  assert.match(await read(), /Changed elsewhere/);
});

test("a dropped sprite finds its picture by name, and a file's name stays text", async (t) => {
  const visit = await Visit.start(t, WINDOW);
  await visit.open("editor/");
  const name = "<img src=x onerror=console.error(1)>";
  await visit.drop({ [`${name}.toml`]: SPRITE.replace("crab.png", "../art/crab.png"), "crab.png": sheet() });
  await visit.shows(`Editor - ${name}`);
  await visit.page.evaluate((name) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(65e6)], `${name}.png`));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, name);
  await visit.says(`${name}.png could not be read: it is larger than the limit`);
  assert.equal(await visit.page.locator("img").count(), 0);
});

test("F2 fetches the editor over the game, which then goes on as one recording", async (t) => {
  const visit = await Visit.start(t, { viewport: { width: 800, height: 480 } });
  await visit.open();
  await visit.startGame();
  await visit.page.keyboard.press("ArrowLeft", { delay: 500 });
  await visit.frames();
  await visit.press("F2");
  await eventually("the nearest thing's sprite", async () => (await visit.page.title()).includes("Editor - "));
  await visit.hasPicture();
  assert.deepEqual(await visit.stored("saves/replays/"), []);
  await visit.press("F2", "Coast at Dawn");
  await visit.page.keyboard.press("ArrowRight", { delay: 500 });
  await visit.frames();
  await visit.open();
  await visit.press("Down Down Down Down Down Enter Enter", "Replay");
  const [replay] = await visit.downloads(1, () => visit.press("r"));
  hitframe("replay", "--verify", replay);
  assert.deepEqual([...new Set(ticksOf(replay).map((tick) => tick.x))].sort(), [-1, 0, 1]);
});
