// A maker's own game, packed with the web player that `web/build --player` wrote to the folder `PLAYER`.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { CHECKOUT, Visit, eventually, hitframe } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "hitframe-"));
after(() => rmSync(folder, { recursive: true }));
const game = join(folder, "crab-attack");
const packed = { site: join(folder, "site"), title: "Crab Attack" };
hitframe("new", "--blank", game);
hitframe("pack", game, "--out", packed.site, "--web", process.env.PLAYER ?? join(CHECKOUT, "target/player"));
const icon = readFileSync(join(game, "icon.png"));
rmSync(game, { recursive: true });

test("a packed game has its own title, icon, credits and saves, and no editor", async (t) => {
  const visit = await Visit.start(t, packed);
  await visit.open();
  await visit.shows("");
  await visit.hasPicture();
  const linked = async (relation) => {
    const address = await visit.page.locator(`link[rel=${relation}]`).getAttribute("href");
    return readFileSync(join(packed.site, address));
  };
  assert.deepEqual(await linked("icon"), icon);
  assert.match(String(await linked("license")), /The Hitframe developers/);
  await visit.press("F2 Up Enter", "Credits");
  await visit.press("Escape Up Up Enter", "Options");
  await visit.press("Down Down Down Left");
  await eventually("its own settings", async () => (await visit.stored("saves/game-crab-attack/settings.json")).length > 0);
  assert.deepEqual(await visit.stored("saves/settings.json"), []);
});

test("a packed game's page names that game when it cannot run", async (t) => {
  const visit = await Visit.start(t, { ...packed, args: ["--disable-webgl2", "--disable-webgl"] });
  await visit.page.goto(visit.root);
  await visit.says("Crab Attack needs WebGL2 or WebGPU");
  assert.doesNotMatch(await visit.page.locator("body").innerText(), /hitframe/i);
});
