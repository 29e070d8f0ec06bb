// The game, as a player meets it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";

import { CHECKOUT, PHONE, SITE, Visit, description, eventually, hitframe, ticksOf } from "./browser.js";

const FROZEN = join(CHECKOUT, "tests/replays");

test("by keys into stage 1; the score, a setting and the replay outlast a reload, and the desktop verifies it", async (t) => {
  const visit = await Visit.start(t);
  const settings = async () => JSON.parse(await visit.stored("saves/settings.json")).saved;
  await visit.open();
  await visit.hasPicture();
  await visit.press("Down Down Down Down Down Down Enter", "Options");
  await visit.press("Down Down Down Left Escape Up Up Up Up Up Up", "");
  await visit.startGame();
  // A hidden page saves its game so far, which shows when there is a score.
  await eventually("a score", async () => {
    await visit.page.keyboard.press("z", { delay: 2000 });
    await visit.setHidden(true);
    await visit.setHidden(false);
    await visit.shows("Paused");
    if ((await visit.stored("saves/scores.json")).length > 0) return true;
    await visit.press("Enter", "Coast at Dawn");
  });
  await visit.press("Up Enter", "Enter your name");
  await visit.press("a b Enter", "High scores");
  await eventually("the name to be stored", async () => (await settings()).name === "AB");

  await visit.open();
  await visit.press("Down Down Down Down Enter", "High scores");
  await visit.press("Enter", "Replay");
  const [replay] = await visit.downloads(1, () => visit.press("r"));
  const [{ score, name }, ...others] = Object.values(JSON.parse(await visit.stored("saves/scores.json")).saved).flat();
  assert.deepEqual([score > 0, name, others, (await visit.stored("saves/replays/")).length], [true, "AB", [], 1]);
  assert.equal(JSON.parse(hitframe("replay", "--verify", replay)).score, score);
  // The music was at 8, and goes on from 7 only if the game has read its settings again.
  await visit.press("Escape Escape Down Down Enter", "Options");
  await visit.press("Down Down Down Left");
  await eventually("the music's level to be 6", async () => (await settings()).music === 6);
});

test("by touch into stage 1, where a drag moves the ship by as much while a thumb holds a button", async (t) => {
  const visit = await Visit.start(t, PHONE);
  const session = await visit.context.newCDPSession(visit.page);
  // Places are in field units, of which the screen is 480 across.
  const touch = async (type, ...places) => {
    const touchPoints = places.map(([x, y], id) => ({ x: (x * 390) / 480, y: (y * 390) / 480, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await visit.frames();
  };
  const tap = async (place, caption) => {
    await touch("touchStart", place);
    await touch("touchEnd");
    await visit.shows(caption);
  };
  const [pause, strike] = [[446, 674], [80, 843]];
  await visit.open();
  await tap([240, 611], "Choose your ship");
  await tap([240, 541], "Lesson");
  await tap(pause, "Briefing");
  await tap([240, 300], "Coast at Dawn");
  await touch("touchStart", strike);
  await touch("touchStart", strike, [400, 900]);
  await touch("touchMove", strike, [360, 880]);
  await touch("touchMove", strike, [304, 820]);
  await visit.frames(12);
  await touch("touchEnd");
  await tap(pause, "Paused");
  // Leaving the page ends the game, and saves its replay.
  await visit.open();
  await tap([240, 781], "Replays");
  await tap([240, 117], "Replay");
  const [replay] = await visit.downloads(1, () => tap([298, 744], "Replay"));
  hitframe("replay", "--verify", replay);

  // A drag is recorded in quarter units, and the ship follows at most 18 units of it in a tick.
  const ticks = ticksOf(replay);
  const drags = ticks.filter(({ buttons }) => buttons & 16);
  const moved = (axis) => drags.reduce((sum, tick) => sum + (tick[axis] / 4) * Math.min(1, 72 / Math.hypot(tick.x, tick.y)), 0);
  assert.ok(Math.hypot(moved("x") + 96, moved("y") + 80) < 1, `it moved by ${moved("x")}, ${moved("y")}`);
  assert.ok(drags.every(({ buttons }) => !(buttons & 1)), "the ship holds its fire to charge");
  assert.ok(ticks[0].buttons & 1, "with no button held, it fires");
});

test("the frozen replays verify, and one that is dropped on the game plays", async (t) => {
  const visit = await Visit.start(t);
  await visit.open();
  const verify = (bytes) =>
    visit.page.evaluate(async ([script, bytes]) => (await import(script)).verify(bytes), [visit.root + description().game.script, bytes]);
  const names = readdirSync(FROZEN).filter((name) => name.endsWith(".replay"));
  assert.ok(names.length >= 9);
  for (const name of names) {
    assert.equal(await verify(new Uint8Array(readFileSync(join(FROZEN, name)))), ticksOf(join(FROZEN, name)).length, name);
  }
  const whole = readFileSync(join(FROZEN, "canyon-idle.replay"));
  const changed = gunzipSync(whole.subarray(12));
  changed[changed.length - 1] ^= 1;
  await assert.rejects(verify(new Uint8Array(Buffer.concat([whole.subarray(0, 12), gzipSync(changed)]))), /differs from the recording/);

  await visit.drop({ "canyon.replay": whole });
  await visit.shows("Replay");
  await visit.hasPicture();
});

test("the title shows within 5 MB, the game's code packs to 3 MB, and there are few files", async (t) => {
  const visit = await Visit.start(t);
  let sent = 0;
  // What is asked for beyond the limit is never answered.
  visit.intercept = (path, response, contents) => (sent += contents.length) > 5e6;
  await visit.open();
  await visit.hasPicture();
  const { game } = description();
  assert.ok(game.wasm.size + statSync(join(SITE, game.script)).size <= 3e6);
  assert.ok(readdirSync(SITE, { recursive: true }).length < 1000);
  assert.deepEqual(visit.requests.filter((path) => path.startsWith("editor/")), []);
});

test("the next stage is fetched during this one, and sound starts with the first key", async (t) => {
  const visit = await Visit.start(t);
  await visit.page.addInitScript(() => {
    // To the browser, the test's own scripts count as gestures.
    Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
    addEventListener("keydown", () => (navigator.userActivation.hasBeenActive = true), { capture: true });
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode) connect.call(this, (window.meter = new AnalyserNode(this.context)));
      return connect.call(this, to);
    };
  });
  const peak = () =>
    visit.page.evaluate(() => {
      const samples = new Float32Array(2048);
      window.meter?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
  const hasFetched = (file) => visit.requests.includes(description().packs.find(({ files }) => files.some(([path]) => path === file)).url);
  await visit.open();
  assert.equal(await visit.page.evaluate(() => window.meter), undefined);
  // The keys also keep the demonstration from starting.
  await eventually("the title's music, and stage 1's", async () => {
    await visit.press("F1 F1");
    return hasFetched("music/coast.ogg") && (await peak()) > 0.02;
  });
  assert.ok(!hasFetched("sprites/canyon/borer.png"));
  await visit.startGame();
  await eventually("stage 2", () => hasFetched("sprites/canyon/borer.png") && hasFetched("music/canyon.ogg"));
  assert.ok(!hasFetched("sprites/foundry/foundry-bessemer.png"));

  await visit.setHidden(true);
  await visit.shows("Paused");
  await eventually("silence", () => visit.page.evaluate(() => window.meter.context.state === "suspended"));
});

test("it plays under WebGPU, and opens another device when one is lost", async (t) => {
  const visit = await Visit.start(t, { webgpu: true });
  await visit.page.addInitScript(() => {
    const configure = GPUCanvasContext.prototype.configure;
    GPUCanvasContext.prototype.configure = function (options) {
      window.device = options.device;
      return configure.call(this, options);
    };
  });
  await visit.open();
  await visit.startGame();
  await visit.hasPicture();
  await visit.page.evaluate(() => window.device.destroy());
  await visit.shows("Paused");
  await visit.page.locator("#cover").waitFor({ state: "hidden" });
  await visit.press("Enter", "Coast at Dawn");
  await visit.hasPicture();
});

test("in a frame on another site's page it takes the mouse and the keys, and they scroll nothing", async (t) => {
  const visit = await Visit.start(t, { viewport: { width: 400, height: 500 } });
  const outer = `<link rel="icon" href="data:,"><body style="height: 3000px; margin: 0">
    <iframe src="${visit.root}" width="360" height="480" style="border: 0"></iframe>`;
  visit.intercept = (path, response) => path === "outer" && response.writeHead(200, { "content-type": "text/html" }).end(outer);
  await visit.page.goto(`${visit.root.replace("127.0.0.1", "localhost")}outer`);
  await visit.page.frameLocator("iframe").locator("#cover").waitFor({ state: "hidden" });
  const shows = (caption) => eventually(caption, async () => (await visit.page.frames()[1].title()).endsWith(caption));
  await visit.page.mouse.click(180, 273, { delay: 100 });
  await shows("Choose your ship");
  for (const key of ["ArrowDown", "ArrowDown", "PageDown", "Space"]) await visit.page.keyboard.press(key, { delay: 200 });
  await shows("Lesson");
  assert.equal(await visit.page.evaluate(() => scrollY), 0);

  // The click that brings the focus back falls on Retry, and must not choose it.
  await visit.page.mouse.click(180, 200, { button: "right" });
  await shows("Briefing");
  await visit.page.mouse.click(180, 200);
  await shows("Coast at Dawn");
  await visit.page.mouse.click(380, 490);
  await shows("Paused");
  await visit.page.mouse.click(180, 235, { delay: 100 });
  await visit.page.waitForTimeout(1000);
  await shows("Paused");
  await visit.page.mouse.click(180, 235);
  await shows("Coast at Dawn");
});

test("a pad works the menus, and F11 goes full screen and back", async (t) => {
  const visit = await Visit.start(t);
  await visit.page.addInitScript(() => {
    const fake = (type, fields) => Object.create(type.prototype, Object.getOwnPropertyDescriptors(fields));
    const button = (_, index) => fake(GamepadButton, { pressed: index === window.pressed, value: Number(index === window.pressed) });
    const pad = () => ({ id: "pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, button) });
    navigator.getGamepads = () => [fake(Gamepad, pad())];
  });
  await visit.open();
  await visit.page.evaluate(() => (window.pressed = 0));
  await visit.shows("Choose your ship");

  const isFullscreen = () => visit.page.evaluate(() => document.fullscreenElement !== null);
  await visit.press("F11");
  await eventually("full screen", isFullscreen);
  await visit.page.evaluate(() => document.exitFullscreen());
  await eventually("the setting to follow", async () => !JSON.parse(await visit.stored("saves/settings.json")).saved.fullscreen);
  await visit.press("F11");
  await eventually("full screen again", isFullscreen);
});
