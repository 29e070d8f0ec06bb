// Drives the example in headless Chromium, which `CHROMIUM` may name.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, afterEach, before, beforeEach, test } from "node:test";

import { chromium } from "playwright-core";

import { serve } from "./serve.js";

const CHROMIUM = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const CASES = JSON.parse(readFileSync(new URL("../../example/hits.json", import.meta.url), "utf8"));
const TICKS = 64;

let host, browser, page, errors;

before(async () => {
  host = await serve();
  browser = await chromium.launch({ executablePath: CHROMIUM });
});

after(async () => {
  await browser?.close();
  host.server.close();
});

// The game's own clock is stopped, and `step` moves it on.
beforeEach(async () => {
  errors = [];
  page = await browser.newPage({ viewport: { width: 640, height: 400 } });
  page.setDefaultTimeout(90_000);
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.goto(host.example);
  await page.evaluate(async () => {
    Object.assign(window, await import("./duel.js"), await import("../hitframe.js"));
  });
  await page.waitForFunction(() => window.game.scene.scenes[0]?.children.getByName("knight")?.age > 0);
  await page.evaluate(() => {
    const { game } = window;
    game.loop.stop();
    window.scene = game.scene.scenes[0];
    window.step = (ticks = 1) => game.headlessStep(performance.now(), (ticks * 1000) / 60);
    window.spawn = (key, animation) => new window.HitframeSprite(window.scene, 0, 0, key, animation);
  });
});

afterEach(async () => {
  await page.close();
  assert.deepEqual(errors, []);
});

/** Runs in the page, and gives a case's hits in the form of its `touches`. */
function playCase([{ knight, dummy }, ticks]) {
  const actors = Object.entries({ knight, dummy }).map(([key, actor]) => {
    const sprite = window.spawn(key, actor.animation).setOverride(actor.override);
    const [x, y] = actor.scale ?? [1, 1];
    sprite.setScale(sprite.scaleX * x, sprite.scaleY * y).setFlip(actor.flip_x ?? false, actor.flip_y ?? false);
    return { step: [0, 0], angle: 0, spin: 0, ...actor, sprite };
  });
  const [first, second] = actors.map(({ sprite }) => sprite);
  const kinds = ["attack", "grab", "guard", "hurt", "solid"];
  const marks = {};
  for (let tick = 0; tick < ticks; tick++) {
    for (const { sprite, at, step, angle, spin } of actors) {
      sprite.setPosition(at[0] + step[0] * tick, at[1] + step[1] * tick).setAngle(angle + spin * tick);
    }
    window.step();
    for (const kind of kinds) {
      for (const other of kinds.filter((other) => first.hits(kind, second, other).length > 0)) {
        (marks[`${kind} on ${other}`] ??= Array(ticks).fill("."))[tick] = "#";
      }
    }
  }
  first.destroy();
  second.destroy();
  return Object.fromEntries(Object.entries(marks).map(([pair, line]) => [pair, line.join("")]));
}

test("hits come on the library's ticks and on no others", async () => {
  for (const each of CASES) {
    const hits = Object.entries(each.touches).filter(([, line]) => line.includes("#"));
    const touches = Object.fromEntries(hits.map(([pair, line]) => [pair, line.replaceAll("-", ".")]));
    const found = await page.evaluate(playCase, [each, TICKS]);
    assert.deepEqual({ [each.name]: found }, { [each.name]: touches });
  }
});

test("the space bar swings, and the example's dummy turns red on the library's ticks", async () => {
  await page.keyboard.press("Space");
  const { line, caption, animation } = await page.evaluate((ticks) => {
    const { children } = window.scene;
    const [knight, dummy, caption] = ["knight", "dummy", "caption"].map((name) => children.getByName(name));
    const marks = Array(ticks).fill(".");
    knight.on("tick", () => dummy.tint !== 0xffffff && (marks[knight.age] = "#"));
    // One slow frame must lose no tick.
    window.step(ticks);
    return { line: marks.join(""), caption: caption.text, animation: knight.animationName };
  }, TICKS);
  const { touches } = CASES.find(({ name }) => name === "the sword reaches");
  assert.equal(line, touches["attack on hurt"].replaceAll("-", "."));
  assert.match(caption, /^body hit, knockback/);
  assert.equal(animation, "idle");
});

test("a sprite has points, and data of every level", async () => {
  const found = await page.evaluate(() => {
    const knight = window.spawn("knight", "swing").seek(13).setFlipX(true);
    const levels = [knight.file, knight.animation, knight.currentFrame, knight.boxes("attack")[0].hitbox];
    return { tip: knight.point("tip"), data: levels.map(({ data }) => data) };
  });
  const data = [{ health: 12, tags: ["hero", "armoured"] }, { stamina: 1.5 }, { sound: "whoosh" }, { knockback: 2 }];
  assert.deepEqual(found, { tip: { x: -48, y: -68 }, data });
});

test("the sword's box lies on the drawn sword, flipped and turned in a mirrored container", async () => {
  const [red, green, blue] = await page.evaluate(() => {
    const { scene, game } = window;
    scene.children.each((child) => child.setVisible(false));
    const knight = window.spawn("knight", "swing").seek(20).setFlipX(true).setAngle(25).setPosition(6, 4);
    scene.add.container(-10, -50, [knight]).setScale(-1.5, 1.5).setAngle(-10);
    const [sword] = knight.boxes("attack");
    // This lies near the tip, so both the centre and the turn must be right.
    const [x, y] = [sword.x + Math.cos(sword.rotation) * 15, sword.y + Math.sin(sword.rotation) * 15];
    game.step(0, 0);
    const { worldView, zoom } = scene.cameras.main;
    const copy = new OffscreenCanvas(640, 400).getContext("2d");
    copy.drawImage(game.canvas, 0, 0);
    return [...copy.getImageData((x - worldView.x) * zoom, (y - worldView.y) * zoom, 1, 1).data];
  });
  assert.deepEqual([red, green, blue], [0xf2, 0xf5, 0xfa]);
});

test("each age has one tick, from the first, at any frame rate", async () => {
  const ages = await page.evaluate(() => {
    const ages = [];
    window.spawn("knight", "swing").on("tick", ({ age }) => ages.push(age));
    for (const ticks of [0.4, 0.4, 0.4, 2.8, 1]) window.step(ticks);
    return ages;
  });
  assert.deepEqual(ages, [0, 1, 2, 3, 4]);
});

test("an unknown name is refused", async () => {
  await assert.rejects(page.evaluate(() => window.spawn("knight", "swign")), /unknown animation "swign"/);
  await assert.rejects(page.evaluate(() => window.spawn("knight", "idle").setOverride("x")), /unknown override "x"/);
  await assert.rejects(page.evaluate(() => window.spawn("squire", "idle")), /"squire" is not a loaded Hitframe export/);
});
